package org.stylopress.commands;

import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.stylopress.api.Progress;
import org.stylopress.corpus.Corpus;

/**
 * Where a command runs. It writes UTF-8 to the streams and closes none of them.
 *
 * @param directory what relative paths start from
 * @param terminal whether a person watches {@code err}, so that it may show progress
 * @param loaded the corpora that a shell keeps in memory between commands, by name
 * @param heapSetting how the user gives this process a larger heap, with {@code %s} for its size
 * @param progress hears how far the command has come, where no terminal shows it
 */
public record Session(
        InputStream in,
        PrintStream out,
        PrintStream err,
        Path directory,
        boolean terminal,
        Map<String, Corpus> loaded,
        String heapSetting,
        Progress progress) {
    /** A session in a process that the launcher has started. */
    public Session(
            InputStream in,
            PrintStream out,
            PrintStream err,
            Path directory,
            boolean terminal,
            Map<String, Corpus> loaded) {
        this(in, out, err, directory, terminal, loaded, "STYLOPRESS_OPTS=-Xmx%s in the environment", Progress.NONE);
    }

    /** A session of one command. */
    public Session(InputStream in, PrintStream out, PrintStream err, Path directory, boolean terminal) {
        this(in, out, err, directory, terminal, new HashMap<>());
    }

    public Session withHeapSetting(String setting) {
        return new Session(in, out, err, directory, terminal, loaded, setting, progress);
    }

    public Session withProgress(Progress listener) {
        return new Session(in, out, err, directory, terminal, loaded, heapSetting, listener);
    }
}
