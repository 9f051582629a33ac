package sixelboy.app.play.doctor;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import sixelboy.app.play.device.DeviceReport;
import sixelboy.app.play.storage.Folders;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.cli.Commands;
import sixelboy.app.shared.cli.HelpOption;
import sixelboy.terminal.session.Session;

/** {@code sixelboy doctor}. */
@Command(name = "doctor", description = "Check this terminal, its keys, sound and gamepads, and name the cures.")
public final class DoctorCommand implements Callable<Integer> {
    private static final int TOPIC_COLUMNS = 10;
    private static final int TEXT_COLUMNS = 70;

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Mixin
    final HelpOption help = new HelpOption();

    @Override
    public Integer call() throws IOException, InterruptedException {
        print(terminal());
        DeviceReport devices = DeviceReport.take(Folders.platform().cache());
        print(List.of(
                new Finding("Sound", devices.sound().found(), devices.sound().cure()),
                new Finding(
                        "Gamepads",
                        devices.gamepads().found(),
                        devices.gamepads().cure())));
        return Commands.FINE;
    }

    private static List<Finding> terminal() throws IOException, InterruptedException {
        if (!Session.canOpen()) {
            return List.of(new Finding(
                    "Terminal",
                    "none: input or output is redirected",
                    "Run this in the window where you want to play. With ssh, add -t; with docker, add -it."));
        }
        try (Session session = Session.open()) {
            return TerminalFindings.of(session);
        }
    }

    private void print(List<Finding> findings) {
        var table = Help.TextTable.forColumns(
                Help.defaultColorScheme(Help.Ansi.OFF),
                new Help.Column(TOPIC_COLUMNS, 0, Help.Column.Overflow.SPAN),
                new Help.Column(TEXT_COLUMNS, 0, Help.Column.Overflow.WRAP));
        for (Finding finding : findings) {
            table.addRowValues(finding.topic(), Wording.harmless(finding.found()));
            if (!finding.cure().isEmpty()) {
                table.addRowValues("", "Cure: " + finding.cure());
            }
        }
        PrintWriter out = spec.commandLine().getOut();
        out.print(table);
        out.flush();
    }
}
