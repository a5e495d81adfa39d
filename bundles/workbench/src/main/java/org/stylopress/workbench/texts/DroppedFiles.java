package org.stylopress.workbench.texts;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stylopress.api.InputException;
import org.stylopress.corpus.Corpora;
import org.stylopress.corpus.Corpus;
import org.stylopress.corpus.CorpusException;
import org.stylopress.corpus.ReadOptions;

/** Reads what a person has dropped in. Unlike a command, it goes on without a file that cannot be read, and says so. */
public final class DroppedFiles {
    private final Corpora corpora;
    private final ReadOptions options;
    private final Path root;
    private final List<String> leftOut = new ArrayList<>();

    private DroppedFiles(Corpora corpora, ReadOptions options, Path root) {
        this.corpora = corpora;
        this.options = options;
        this.root = root;
    }

    /** Of a whole corpus that is dropped as known texts, the unknown ones stay unknown. */
    public static Case read(MemoryFolder folder, Role role, Corpora corpora, ReadOptions options) throws IOException {
        DroppedFiles files = new DroppedFiles(corpora, options, folder.root());
        Case read = switch (role) {
            case KNOWN -> files.withAuthors();
            case REFERENCE -> files.asReference();
            case UNKNOWN, UNUSED -> files.eachByItself();
        };
        List<CaseText> texts = read.texts().stream()
                .map(text -> role == Role.KNOWN ? text : text.withRole(role))
                .toList();
        return new Case(List.of(), files.leftOut).plus(new Case(texts, read.warnings()));
    }

    /** As a whole corpus, else as one author's folder, and else as texts whose authors the person will type. */
    private Case withAuthors() throws IOException {
        List<Path> entries = entries();
        boolean oneFile = entries.size() == 1 && !Files.isDirectory(entries.get(0));
        Optional<Case> whole = attempt(() -> corpora.read(oneFile ? entries.get(0) : root, options));
        if (whole.isPresent()
                && (oneFile
                        || whole.get().authors().size() > 1
                        || !whole.get().texts(Role.UNKNOWN).isEmpty())) {
            return whole.get();
        }
        Optional<Case> known = attempt(() -> corpora.read(root, List.of(), options))
                .filter(read -> !read.texts().isEmpty());
        return known.isPresent() ? known.get() : whole.isPresent() ? whole.get() : eachByItself();
    }

    /** Unlike a folder of known texts, a lone folder of these is by many people. */
    private Case asReference() throws IOException {
        List<Path> entries = entries();
        Optional<Case> read = attempt(() -> corpora.reference(entries.size() == 1 ? entries.get(0) : root, options));
        return read.isPresent() ? read.get() : eachByItself();
    }

    private Optional<Case> attempt(Supplier<Corpus> reader) throws IOException {
        try {
            return Optional.of(Case.of(withoutUnreadable(reader)));
        } catch (InputException otherLayout) {
            return Optional.empty();
        }
    }

    private Case eachByItself() throws IOException {
        List<CaseText> texts = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        for (Path entry : entries()) {
            try {
                Case read = Case.of(
                        Files.isDirectory(entry)
                                ? withoutUnreadable(() -> corpora.texts(entry, options))
                                : corpora.texts(entry, options));
                texts.addAll(read.texts());
                warnings.addAll(read.warnings());
            } catch (InputException unreadable) {
                leaveOut(unreadable);
            }
        }
        return new Case(texts, warnings);
    }

    /** A failure names all its bad files, so one more try is enough. */
    private Corpus withoutUnreadable(Supplier<Corpus> reader) throws IOException {
        try {
            return reader.get();
        } catch (CorpusException failure) {
            int before = leftOut.size();
            for (Path file : namedIn(String.valueOf(failure.getMessage()))) {
                removeIfUnreadable(file);
            }
            if (leftOut.size() == before) {
                throw failure;
            }
            return reader.get();
        }
    }

    /** Each line names one file, whose name may hold any character. */
    private List<Path> namedIn(String message) throws IOException {
        Map<String, Path> files;
        try (Stream<Path> all = Files.walk(root)) {
            files = all.filter(Files::isRegularFile).collect(Collectors.toMap(Path::toString, file -> file));
        }
        return message.lines()
                .map(line -> line.substring(Math.max(0, line.indexOf(root.toString()))))
                .flatMap(rest ->
                        IntStream.rangeClosed(1, rest.length()).mapToObj(end -> files.get(rest.substring(0, end))))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    private void removeIfUnreadable(Path file) throws IOException {
        try {
            corpora.texts(file, options);
        } catch (InputException unreadable) {
            leaveOut(unreadable);
            Files.delete(file);
        }
    }

    private void leaveOut(InputException reason) {
        leftOut.add("Left out: " + MemoryFolder.withoutRoot(String.valueOf(reason.getMessage())));
    }

    private List<Path> entries() throws IOException {
        try (Stream<Path> entries = Files.list(root)) {
            return entries.sorted().toList();
        }
    }
}
