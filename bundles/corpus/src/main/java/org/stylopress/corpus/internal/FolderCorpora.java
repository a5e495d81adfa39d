package org.stylopress.corpus.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.stylopress.api.InputException;
import org.stylopress.api.Problem;
import org.stylopress.corpus.Corpora;
import org.stylopress.corpus.Corpus;
import org.stylopress.corpus.CorpusException;
import org.stylopress.corpus.ReadOptions;
import org.stylopress.corpus.Truth;

/** Reads a corpus in two steps: its layout finds the files, then all of them are read at once. */
@Component
public final class FolderCorpora implements Corpora {
    private final Formats formats;

    @Activate
    public FolderCorpora(BundleContext context) {
        this(new RegisteredFormats(context));
    }

    /** For use outside a framework, with plain text alone. */
    public FolderCorpora() {
        this(Formats.NONE);
    }

    FolderCorpora(Formats formats) {
        this.formats = formats;
    }

    @Override
    public Corpus read(Path corpus, ReadOptions options) {
        return opened(corpus, options, (root, scan) -> {
            Recognised found = Recognised.corpus(root, scan);
            return read(found.layout(), found.layout().locate(found.path(), scan), scan, options);
        });
    }

    @Override
    public Corpus read(Path known, List<Path> unknown, ReadOptions options) {
        return opened(known, options, (root, scan) -> {
            boolean folder = Files.isDirectory(known);
            if (!folder && unknown.stream().map(Names::real).anyMatch(Names.real(known)::equals)) {
                throw new InputException(
                        known
                                + " is both --known and --unknown. If it holds both kinds of text, name it once, as the corpus.");
            }
            Recognised found = folder ? Recognised.known(known, unknown, scan) : Recognised.corpus(root, scan);
            return read(found.layout(), List.of(problem(found, known, unknown, scan)), scan, options);
        });
    }

    private static ProblemFiles problem(Recognised found, Path known, List<Path> unknown, FolderScan scan) {
        if (Files.isDirectory(known) && found.layout() instanceof AuthorFolder) {
            return PairedFolders.problem(found.path(), unknown, scan);
        } else if (Files.isDirectory(known) && found.layout() instanceof PairedFolders paired) {
            return paired.with(found.path(), unknown, scan);
        }
        // First, so that a table's folder does not report them as unlisted.
        List<TextSource> texts = UnknownTexts.in(unknown, scan);
        List<ProblemFiles> problems = found.layout().locate(found.path(), scan);
        if (problems.size() != 1) {
            scan.findings().throwErrors();
            throw new InputException(known + " holds several problems. Give --known the authors of one.");
        }
        return problems.get(0).withUnknown(texts, scan.findings());
    }

    @Override
    public Corpus texts(Path path, ReadOptions options) {
        return texts(path, options, false);
    }

    @Override
    public Corpus reference(Path path, ReadOptions options) {
        return texts(path, options, true);
    }

    private Corpus texts(Path path, ReadOptions options, boolean byAuthor) {
        return opened(path, options, (root, scan) -> {
            Layout pan = new PanLayout();
            if (pan.recognises(root)) {
                return read(pan, pan.locate(root, scan), scan, options);
            }
            if (scan.tables().isTable(root) && !ClaimPairs.holdsPairs(root, options.encoding())) {
                return rows(root, scan, options);
            }
            if (ClaimLayout.of(root).isPresent()) {
                return claims(root, path, scan, options);
            }
            Path folder = ProjectFolder.marked(root)
                    .map(corpus -> ProjectFolder.enter(corpus, root, scan))
                    .orElse(root);
            List<Path> files = scan.looseTexts(folder);
            SortedMap<String, List<TextSource>> texts = byAuthor
                    ? LooseAuthors.of(folder, files)
                    : new TreeMap<>(Map.of(ProblemFiles.ANYONE, TextSource.files(files)));
            ProblemFiles loose = new ProblemFiles(Names.of(path), null, texts, List.of());
            return read(PairedFolders.AUTHOR_FOLDERS, List.of(loose), scan, options);
        });
    }

    private Corpus rows(Path table, FolderScan scan, ReadOptions options) {
        TableLayout layout = new TableLayout(scan.tables());
        SortedMap<String, List<TextSource>> texts = new TreeMap<>();
        layout.texts(table, scan)
                .forEach((author, own) -> texts.put(author.isEmpty() ? ProblemFiles.ANYONE : author, own));
        return read(layout, List.of(new ProblemFiles(Names.of(table), null, texts, List.of())), scan, options);
    }

    @Override
    public Corpus claims(Path collection, ReadOptions options) {
        return opened(collection, options, (root, scan) -> claims(root, collection, scan, options));
    }

    private Corpus claims(Path root, Path given, FolderScan scan, ReadOptions options) {
        ClaimLayout layout = ClaimLayout.required(root, given);
        return read(layout.name(), layout.locate(root, options, scan), scan, options);
    }

    @Override
    public Map<String, Boolean> truthOfClaims(Path collection) {
        return opened(
                collection,
                ReadOptions.defaults(),
                (root, scan) -> ClaimLayout.required(root, collection).truth(root));
    }

    private Corpus read(Layout layout, List<ProblemFiles> located, FolderScan scan, ReadOptions options) {
        return read(layout.title(), located, scan, options);
    }

    private Corpus read(String layout, List<ProblemFiles> located, FolderScan scan, ReadOptions options) {
        TextReader reader = new TextReader(new SourceReader(options, scan.tables()), scan.findings());
        List<Problem> problems = reader.read(
                located.stream().map(problem -> Mail.unpack(problem, scan)).toList());
        return new Corpus(layout, problems, reader.origins(), scan.findings().warnings(), scan.sources());
    }

    @Override
    public List<Truth> truth(Path corpus, ReadOptions options) {
        return opened(corpus, options, (root, scan) -> {
            Recognised found = Recognised.corpus(root, scan);
            List<Truth> truth = found.layout().truth(found.path(), scan);
            scan.findings().throwErrors();
            return truth;
        });
    }

    @Override
    public Map<String, String> languages(Path corpus, ReadOptions options) {
        return opened(corpus, options, (root, scan) -> {
            Recognised found = Recognised.corpus(root, scan);
            return found.layout().languages(found.path(), scan);
        });
    }

    /** Works on the path itself or, for an archive, on a folder that lasts as long as the work. */
    private <T> T opened(Path path, ReadOptions options, BiFunction<Path, FolderScan, T> work) {
        if (!Files.exists(path)) {
            throw new InputException(path + " does not exist. Check the path.");
        }
        FolderScan scan = new FolderScan(new Tables(formats, options.encoding(), options.columns()));
        try {
            if (Files.isDirectory(path) || !Names.isArchive(path)) {
                return work.apply(path, scan);
            }
            try (Archive archive = Archive.unpack(path, options.encoding(), scan.findings())) {
                scan.addArchive(path, archive.root());
                return work.apply(archive.root(), scan);
            }
        } catch (InputException e) {
            throw new CorpusException(e, scan.findings().warnings());
        }
    }
}
