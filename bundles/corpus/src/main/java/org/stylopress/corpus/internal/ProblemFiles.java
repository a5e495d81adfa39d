package org.stylopress.corpus.internal;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.stylopress.corpus.Corpora;

/**
 * A problem whose texts are found but not yet read.
 *
 * @param encoding the one that the corpus declares, if any
 * @param known each author's texts
 */
record ProblemFiles(
        String name, @Nullable Charset encoding, SortedMap<String, List<TextSource>> known, List<TextSource> unknown) {

    /** The author of texts that stand for no candidate. Nobody misses it if they are all empty. */
    static final String ANYONE = Corpora.ANYONE;

    /** These known texts with other unknown ones. The former unknown ones are passed over. */
    ProblemFiles withUnknown(List<TextSource> given, Findings findings) {
        Set<Path> givenFiles = files(given);
        List<String> others = unknown.stream()
                .filter(text -> !(text instanceof TextSource.File file && givenFiles.contains(Names.real(file.path()))))
                .map(TextSource::place)
                .toList();
        if (!others.isEmpty()) {
            findings.warn("Passed over " + Findings.firstOf(others) + ": a known text needs an author.");
        }
        return new ProblemFiles(name, encoding, known, given).withoutUnknownAmongKnown(findings);
    }

    private static Set<Path> files(List<TextSource> sources) {
        Set<Path> files = new HashSet<>();
        for (TextSource source : sources) {
            if (source instanceof TextSource.File file) {
                files.add(Names.real(file.path()));
            }
        }
        return files;
    }

    /** A text on both sides would match itself, and the verdict would be as certain as it is worthless. */
    ProblemFiles withoutUnknownAmongKnown(Findings findings) {
        Set<Path> unknownFiles = files(unknown);
        SortedMap<String, List<TextSource>> kept = new TreeMap<>();
        known.forEach((author, sources) -> {
            List<TextSource> own = new ArrayList<>();
            for (TextSource source : sources) {
                if (source instanceof TextSource.File file && unknownFiles.contains(Names.real(file.path()))) {
                    findings.warn("Left " + file.place() + " out of the known texts of '" + author
                            + "': it is an unknown text.");
                } else {
                    own.add(source);
                }
            }
            kept.put(author, own);
        });
        return new ProblemFiles(name, encoding, kept, unknown);
    }
}
