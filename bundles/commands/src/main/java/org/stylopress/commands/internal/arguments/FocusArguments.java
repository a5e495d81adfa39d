package org.stylopress.commands.internal.arguments;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stylopress.api.Document;
import org.stylopress.api.InputException;
import org.stylopress.api.Problem;
import org.stylopress.corpus.Corpus;
import org.stylopress.report.Focus;
import org.stylopress.report.Reports;
import picocli.CommandLine.Option;

/** The arguments that choose what a report explains. */
public final class FocusArguments {
    @Option(
            names = "--explain",
            paramLabel = "TEXT",
            description =
                    "In the report, explain the text of this name, or PROBLEM/NAME. Repeat it for more. Default: the first "
                            + Reports.MOST_EXPLAINED + ".")
    private List<String> texts = new ArrayList<>();

    @Option(
            names = "--against",
            paramLabel = "NAME",
            description = "In the report, compare each best match with this candidate. Default: its closest rival.")
    private @Nullable String rival;

    /** Refuses names that the corpus lacks, so call it before the long work. */
    public Focus focus(Corpus corpus, boolean reportWanted) {
        if (!reportWanted && (!texts.isEmpty() || rival != null)) {
            throw new InputException("--explain and --against choose what a report shows. Add --report FILE.html.");
        }
        String name = rival == null ? null : composed(rival);
        if (name != null
                && corpus.problems().stream()
                        .flatMap(problem -> problem.candidates().stream())
                        .noneMatch(candidate -> candidate.name().equals(name))) {
            throw new InputException(
                    "--against needs a candidate’s name, not '" + name + "'. 'stylopress inspect' lists them.");
        }
        return new Focus(
                texts.stream()
                        .flatMap(text -> places(composed(text), corpus).stream())
                        .toList(),
                name,
                false);
    }

    private static List<Integer> places(String name, Corpus corpus) {
        List<Integer> places = new ArrayList<>();
        int place = 0;
        for (Problem problem : corpus.problems()) {
            for (Document text : problem.unknown()) {
                if (name.equals(text.name()) || name.equals(problem.name() + "/" + text.name())) {
                    places.add(place);
                }
                place++;
            }
        }
        if (places.isEmpty()) {
            throw new InputException("--explain needs the name of an unknown text as the verdicts give it, not '" + name
                    + "'. 'stylopress inspect' lists them.");
        }
        return places;
    }

    private static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }
}
