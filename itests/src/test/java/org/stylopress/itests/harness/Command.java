package org.stylopress.itests.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** A run of the launcher script as a process of its own. Closing it ends the process. */
public final class Command implements AutoCloseable {
    private static final long PATIENCE_SECONDS = 120;

    private final Path out;
    private final Path err;
    private final Process process;

    public record Result(int code, String out, String err) {}

    /** Runs the checkout's launcher to its end. */
    public static Result stylopress(String... arguments) throws Exception {
        return run(of(Checkout.LAUNCHER, arguments));
    }

    /** A process to adjust before it starts, with this JDK and none of the user's JVM options. */
    public static ProcessBuilder of(Path launcher, String... arguments) {
        ProcessBuilder builder = new ProcessBuilder(launcher.toString());
        builder.command().addAll(List.of(arguments));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().keySet().removeAll(Set.of("STYLOPRESS_OPTS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
        return builder;
    }

    public static Result run(ProcessBuilder builder) throws Exception {
        try (Command command = new Command(builder)) {
            return command.await();
        }
    }

    public Command(ProcessBuilder builder) throws IOException {
        out = Files.createTempFile("command", ".out");
        err = Files.createTempFile("command", ".err");
        process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    }

    /** Returns all the output so far. */
    public String awaitOutput(String text) throws Exception {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (process.isAlive()
                && System.nanoTime() < deadline
                && !Files.readString(out).contains(text)) {
            Thread.sleep(20);
        }
        assertThat(Files.readString(out)).as(Files.readString(err)).contains(text);
        return Files.readString(out);
    }

    public long pid() {
        return process.pid();
    }

    /** Sends SIGTERM, which the JVM treats as it does Ctrl-C. A background job would ignore SIGINT itself. */
    public void cancel() {
        process.destroy();
    }

    public Result await() throws Exception {
        assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS))
                .as("the process has ended")
                .isTrue();
        return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
    }

    @Override
    public void close() throws IOException {
        process.destroyForcibly();
        Files.delete(out);
        Files.delete(err);
    }
}
