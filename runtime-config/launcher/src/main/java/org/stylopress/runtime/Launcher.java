package org.stylopress.runtime;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The command line: boots a feature and hands the arguments to its commands bundle. */
public final class Launcher {
    /** How long Ctrl-C waits for the run to notice. */
    private static final long CANCEL_SECONDS = 3;

    /** A framework that is still starting cannot be closed, and on a busy machine the start is slow. */
    private static final long BOOT_SECONDS = 60;

    private Launcher() {}

    public static void main(String[] arguments) {
        // Felix writes the Java version with the locale's digits, and then cannot read Arabic or Persian ones.
        Locale.setDefault(Locale.Category.FORMAT, Locale.ROOT);
        System.exit(run(Collections.singletonList(arguments)));
    }

    /** Runs commands in one framework, and returns the highest of their exit codes. */
    static int run(List<String[]> commands) {
        CountDownLatch finished = new CountDownLatch(1);
        CountDownLatch booted = new CountDownLatch(1);
        AtomicReference<@Nullable Container> running = new AtomicReference<>();
        Thread caller = Thread.currentThread();
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> cancel(caller, booted, finished, running), "stylopress-exit"));
        try {
            List<Invocation> invocations = new ArrayList<>();
            for (String[] arguments : commands) {
                invocations.add(Invocation.parse(arguments));
            }
            try (Container container = Container.start(feature(invocations.get(0)))) {
                running.set(container);
                booted.countDown();
                int code = 0;
                for (Invocation invocation : invocations) {
                    code = Math.max(code, invocation.runIn(container));
                }
                return code;
            }
        } catch (Invocation.WrongCall failure) {
            System.err.println("error: " + failure.getMessage());
            return 2;
        } catch (BootException failure) {
            // A service asked for after Ctrl-C may fail in ways not worth a message.
            if (!caller.isInterrupted()) {
                System.err.println("stylopress: " + failure.getMessage());
            }
            return 1;
        } finally {
            booted.countDown();
            finished.countDown();
        }
    }

    /** The distribution's folder. */
    static Path home() {
        return Path.of(System.getProperty("stylopress.home", "."));
    }

    private static Feature feature(Invocation invocation) {
        return Feature.read(home(), System.getProperty("stylopress.feature", invocation.mode().feature));
    }

    /** Lets an unfinished run clean up after itself, or does so for one that ignores the interrupt. */
    private static void cancel(
            Thread caller,
            CountDownLatch booted,
            CountDownLatch finished,
            AtomicReference<@Nullable Container> running) {
        try {
            booted.await(BOOT_SECONDS, TimeUnit.SECONDS);
            caller.interrupt();
            if (!finished.await(CANCEL_SECONDS, TimeUnit.SECONDS)) {
                Container container = running.get();
                if (container != null) {
                    container.close();
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
