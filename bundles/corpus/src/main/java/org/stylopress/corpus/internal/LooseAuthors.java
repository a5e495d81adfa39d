package org.stylopress.corpus.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The authors that a folder of texts shows, if it need not show any. */
final class LooseAuthors {
    // Names such as letter_1 and essay_2 tell the kind of a text, and there are few kinds.
    private static final int FEWEST_IN_NAMES = 3;

    private LooseAuthors() {}

    /** The files by their subfolders or, in the folder itself, by names like Author_Title.txt. Others are by anyone. */
    static SortedMap<String, List<TextSource>> of(Path folder, List<Path> files) {
        Map<Path, String> folders = new HashMap<>();
        files.forEach(file -> subfolder(folder, file).ifPresent(name -> folders.put(file, name)));
        // A lone subfolder only holds the texts.
        if (Set.copyOf(folders.values()).size() == 1) {
            folders.clear();
        }
        Map<Path, String> names = FileNames.authors(
                files.stream()
                        .filter(file ->
                                !folders.containsKey(file) && Names.of(file).indexOf('_') > 0)
                        .toList(),
                new Findings());
        Map<Path, String> authors =
                new HashMap<>(Set.copyOf(names.values()).size() >= FEWEST_IN_NAMES ? names : Map.of());
        authors.putAll(folders);
        SortedMap<String, List<TextSource>> texts = new TreeMap<>(Map.of(ProblemFiles.ANYONE, new ArrayList<>()));
        for (TextSource.File file : TextSource.named(files)) {
            String author = authors.getOrDefault(file.path(), ProblemFiles.ANYONE);
            texts.computeIfAbsent(
                            Placeholders.matches(author) ? ProblemFiles.ANYONE : author, absent -> new ArrayList<>())
                    .add(file);
        }
        return texts;
    }

    /** The first on the way to the file that is not one of a corpus's two halves. */
    private static Optional<String> subfolder(Path folder, Path file) {
        Path way = folder.relativize(file);
        Set<String> halves = Set.of(
                PairedFolders.AUTHOR_FOLDERS.knownName(),
                PairedFolders.STYLO.knownName(),
                PairedFolders.STYLO.unknownName());
        return IntStream.range(0, way.getNameCount() - 1)
                .mapToObj(step -> Names.of(way.getName(step)))
                .filter(name -> !halves.contains(name.toLowerCase(Locale.ROOT)))
                .findFirst();
    }
}
