package sixelboy.testkit.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import sixelboy.testkit.Await;
import sixelboy.testkit.Finished;
import sixelboy.testkit.Tools;

/** A real OpenSSH server on 127.0.0.1, with a configuration, keys and a home folder of its own. */
public final class Sshd implements AutoCloseable {
    public static final String HOST = "127.0.0.1";

    private static final Path PROGRAM = Path.of("/usr/sbin/sshd");
    private static final String CONFIG = """
            ListenAddress %1$s:%2$d
            HostKey %3$s/host
            AuthorizedKeysFile %3$s/authorized_keys
            PidFile %3$s/pid
            SetEnv HOME=%3$s
            AuthenticationMethods publickey
            StrictModes no
            PermitUserRC no
            PrintMotd no
            PrintLastLog no
            """;

    private final Path folder;
    private final int port;
    private final Process server;
    private int keys;

    public Sshd(Path temporary) throws IOException, InterruptedException {
        Tools.require("ssh", "ssh-keygen");
        if (!Files.isExecutable(PROGRAM)) {
            Tools.missing("sshd");
        }
        if (System.getProperty("user.name").equals("root")) {
            // As root, sshd wants the empty folder that its service would have made.
            Files.createDirectories(Path.of("/run/sshd"));
        }
        folder = Files.createTempDirectory(temporary, "sshd");
        try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        Files.writeString(folder.resolve("known_hosts"), "[%s]:%d %s".formatted(HOST, port, newKey("host")));
        Path config = Files.writeString(folder.resolve("config"), CONFIG.formatted(HOST, port, folder));
        Path log = folder.resolve("log");
        server = new ProcessBuilder(PROGRAM.toString(), "-D", "-f", config.toString(), "-E", log.toString()).start();
        Await.until("sshd to listen", () -> Files.exists(folder.resolve("pid")) || !server.isAlive());
        assertTrue(server.isAlive(), Files.readString(log));
    }

    /**
     * Lets a new key in, and returns the {@code ssh} that logs in with it. Add a command to it, if there is to be one.
     *
     * @param keyOptions what stands before the key in {@code authorized_keys}, such as {@code restrict,pty}
     * @param sshOptions such as {@code -t}
     */
    public ProcessBuilder client(String keyOptions, String... sshOptions) throws IOException, InterruptedException {
        String key = "key" + ++keys;
        String line = (keyOptions + " " + newKey(key)).stripLeading();
        Files.writeString(
                folder.resolve("authorized_keys"), line, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        List<String> ssh = new ArrayList<>(List.of("ssh", "-F", "none", "-p", String.valueOf(port)));
        ssh.addAll(List.of("-i", folder.resolve(key).toString(), "-oIdentitiesOnly=yes", "-oIdentityAgent=none"));
        ssh.addAll(List.of("-oUserKnownHostsFile=" + folder.resolve("known_hosts"), "-oBatchMode=yes"));
        ssh.add("-oLogLevel=ERROR");
        ssh.addAll(List.of(sshOptions));
        ssh.add(HOST);
        return new ProcessBuilder(ssh).directory(folder.toFile());
    }

    /** The same client, with a slow link between it and the server, which its compression therefore helps. */
    public ProcessBuilder throttle(ProcessBuilder client, int bytesPerSecond) {
        Tools.require("nc", "pv");
        client.command().add(1, "-oProxyCommand=sh -c 'nc -N %s %d | pv -qL %d'".formatted(HOST, port, bytesPerSecond));
        return client;
    }

    /** The key option that forces a program on whoever logs in. */
    public static String forcing(ProcessBuilder program) {
        return "command=\"" + commandLine(program).replace("\"", "\\\"") + "\"";
    }

    /** What makes the far shell run a program, in its folder and with the variables that were set for it. */
    public static String commandLine(ProcessBuilder program) {
        List<String> words = new ArrayList<>(List.of("env"));
        if (program.directory() != null) {
            words.add("--chdir=" + program.directory());
        }
        program.environment().forEach((name, value) -> {
            if (!value.equals(System.getenv(name))) {
                words.add(name + "=" + value);
            }
        });
        words.addAll(program.command());
        return "exec " + Processes.quote(words);
    }

    /** Returns the public key's line. */
    private String newKey(String name) throws IOException, InterruptedException {
        var keygen = new ProcessBuilder("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", name, "-f", name);
        Finished made = Finished.run(keygen.directory(folder.toFile()));
        assertEquals(0, made.status(), made.err());
        return Files.readString(folder.resolve(name + ".pub"));
    }

    @Override
    public void close() {
        Processes.end(server);
    }
}
