package org.stylopress.commands.internal.call;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.stylopress.api.Document;
import org.stylopress.api.InputException;
import org.stylopress.api.PluginException;
import org.stylopress.api.Progress;
import org.stylopress.commands.Command;
import org.stylopress.commands.Session;
import org.stylopress.corpus.Corpus;
import org.stylopress.corpus.CorpusException;
import org.stylopress.kernels.output.Printable;

/** A session as one run of a command uses it. */
public final class Call implements AutoCloseable {
    private static final long MOST_HELD_CHARACTERS = 64L << 20;

    /** A command's work. */
    public interface Work {
        void run(Call call) throws IOException;
    }

    private final Session session;
    private final Writer out;
    private final MemoryNeed memory = new MemoryNeed();
    private final Set<String> untold = new LinkedHashSet<>();
    private final List<Path> inputs = new ArrayList<>();
    private @Nullable TextStore store;

    private Call(Session session) {
        this.session = session;
        this.out = new HeldOutput(session.out());
    }

    /** Does the work, and turns its failure into a message and an exit code. */
    public static int run(Session session, Work work) {
        Call call = new Call(session);
        try (call) {
            MemoryWatch.run(work, call);
            call.out.close();
            return Command.DONE;
        } catch (InputException e) {
            if (e instanceof CorpusException unread) {
                call.untold.addAll(unread.warnings());
            }
            call.warn(List.copyOf(call.untold));
            call.tell("error: " + e.getMessage());
            return Command.WRONG_INPUT;
        } catch (InvalidPathException e) {
            call.tell("error: Cannot use the path " + e.getInput() + ": " + e.getReason() + ".");
            return Command.WRONG_INPUT;
        } catch (CancellationException e) {
            call.tell("Cancelled.");
        } catch (IOException | RuntimeException | Error e) {
            call.tell("error: " + call.explain(e));
        }
        return Command.FAILED;
    }

    public InputStream in() {
        return session.in();
    }

    private String explain(Throwable failure) {
        if (MemoryNeed.caused(failure)) {
            return memory.explain(Runtime.getRuntime().maxMemory(), session.heapSetting());
        }
        if (failure instanceof UncheckedIOException unchecked) {
            return explain(Objects.requireNonNull(unchecked.getCause()));
        }
        if (failure instanceof IOException || failure instanceof PluginException) {
            return String.valueOf(failure.getMessage());
        }
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        return trace.toString().replace("\t", "  ").stripTrailing();
    }

    /** Notes the size of the texts that the run works on. */
    public Corpus workOn(Corpus corpus) {
        memory.hasRead(corpus, store == null ? Long.MAX_VALUE : MOST_HELD_CHARACTERS);
        return corpus;
    }

    /** From here on, the texts read take at most a quarter of this budget. The others wait on disk until the call ends. */
    public void limitTextsInMemory(long memoryBytes) {
        store = new TextStore(Math.min(MOST_HELD_CHARACTERS, memoryBytes / 4 / Character.BYTES));
    }

    public Document keep(Document document) {
        return store == null ? document : store.keep(document);
    }

    @Override
    public void close() throws IOException {
        if (store != null) {
            store.close();
        }
    }

    public Writer out() {
        return out;
    }

    public Map<String, Corpus> loaded() {
        return session.loaded();
    }

    public Path resolve(String path) {
        if (path.isEmpty()) {
            throw new InputException("A path is empty. Write . for the current folder.");
        }
        Path resolved = session.directory().resolve(path);
        memory.willRead(resolved);
        return resolved;
    }

    /** A path as a result records it. */
    public Path absolute(String path) {
        return resolve(path).toAbsolutePath().normalize();
    }

    /** Keeps output out of the corpus, and its warnings in case wrong input stops the run before {@link #warn}. */
    public Corpus noteInput(Corpus corpus) {
        untold.addAll(corpus.warnings());
        inputs.addAll(corpus.sources());
        return corpus;
    }

    /** Keeps output away from this file. */
    public void noteInput(Path file) {
        inputs.add(file);
    }

    /** All that has been noted, which no output may change. */
    public List<Path> inputs() {
        return List.copyOf(inputs);
    }

    /** The folder of {@code -o}, if one is named. An unusable one is refused, so call this before the long work. */
    public @Nullable OutputFolder outputFolder(@Nullable String path, List<String> files) {
        return path == null ? null : OutputFolder.prepare(resolve(path), files, inputs);
    }

    public void warn(List<String> warnings) {
        warnings.forEach(untold::remove);
        warnings.forEach(warning -> tell("warning: " + warning));
    }

    /** Runs something long, with a progress bar if a person is watching. */
    public <T> T withProgress(String task, Function<Progress, T> work) {
        if (!session.terminal()) {
            return work.apply(session.progress());
        }
        try (TerminalProgress progress = new TerminalProgress(task, session.err())) {
            return work.apply(progress);
        }
    }

    private void tell(String message) {
        message.lines()
                .forEach(
                        line -> session.err().writeBytes((Printable.of(line) + "\n").getBytes(StandardCharsets.UTF_8)));
        session.err().flush();
    }
}
