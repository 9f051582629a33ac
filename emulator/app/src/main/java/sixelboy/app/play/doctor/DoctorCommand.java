package sixelboy.app.play.doctor;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import sixelboy.app.play.device.DeviceReport;
import sixelboy.app.play.storage.Folders;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.cli.Commands;
import sixelboy.app.shared.cli.HelpOption;
import sixelboy.terminal.session.Finding;
import sixelboy.terminal.session.HostSystem;
import sixelboy.terminal.session.Session;

/** {@code sixelboy doctor}. */
@Command(
        name = "doctor",
        description = "Name what is wrong with this terminal, its keys, sound or gamepads, and the cure.")
public final class DoctorCommand implements Callable<Integer> {
    private static final int TOPIC_COLUMNS = 10;
    private static final int TEXT_COLUMNS = 70;

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Mixin
    final HelpOption help = new HelpOption();

    @Option(names = "--all", description = "Also list what works.")
    boolean all;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Map<String, Finding> findings = new LinkedHashMap<>(terminal());
        DeviceReport devices = DeviceReport.take(Folders.platform().cache(), System.getenv());
        findings.put("Sound", devices.sound());
        findings.put("Gamepads", devices.gamepads());
        findings.values().removeIf(finding -> !all && !finding.isObstacle());
        PrintWriter out = spec.commandLine().getOut();
        if (findings.isEmpty()) {
            out.println("Nothing is in the way. --all lists what was checked.");
        }
        out.print(table(findings));
        out.flush();
        return Commands.FINE;
    }

    private static Map<String, Finding> terminal() throws IOException, InterruptedException {
        if (!Session.canOpen()) {
            String cure = HostSystem.isRemote(System.getenv())
                    ? "Connect with ssh -t."
                    : "Run this in the window where you want to play. With docker, add -it.";
            return Map.of("Terminal", new Finding("none: input or output is redirected", cure));
        }
        try (Session session = Session.open()) {
            return TerminalFindings.of(session);
        }
    }

    private static Help.TextTable table(Map<String, Finding> findings) {
        var table = Help.TextTable.forColumns(
                Help.defaultColorScheme(Help.Ansi.OFF),
                new Help.Column(TOPIC_COLUMNS, 0, Help.Column.Overflow.SPAN),
                new Help.Column(TEXT_COLUMNS, 0, Help.Column.Overflow.WRAP));
        findings.forEach((topic, finding) -> {
            table.addRowValues(topic, Wording.harmless(finding.found()));
            if (finding.isObstacle()) {
                table.addRowValues("", "Cure: " + finding.cure());
            }
        });
        return table;
    }
}
