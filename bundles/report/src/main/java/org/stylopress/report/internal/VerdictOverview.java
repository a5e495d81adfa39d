package org.stylopress.report.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.stylopress.api.Outcome;
import org.stylopress.api.Verdict;
import org.stylopress.kernels.output.VerdictText;
import org.stylopress.report.internal.html.Block;
import org.stylopress.report.internal.html.Cell;
import org.stylopress.report.internal.html.Tone;
import org.stylopress.robustness.CheckedVerdict;

/** All the verdicts of a run at a glance. */
record VerdictOverview(List<Verdict> verdicts, boolean severalProblems) {
    private static final int MOST_AUTHORS_SHOWN = 6;
    private static final Map<String, String> FLAGS = Map.of(
            "among-known",
            "repeats a known text",
            "other-genre",
            "another genre?",
            "surface",
            "shared layout",
            "unlike-known",
            "unlike the known texts");

    static String anchor(int number) {
        return "text-" + (number + 1);
    }

    String name(Verdict verdict) {
        return within(verdict, verdict.document());
    }

    private String within(Verdict verdict, String name) {
        return severalProblems ? verdict.problem() + " / " + name : name;
    }

    Block summary() {
        Map<Outcome, Long> counts = verdicts.stream()
                .collect(Collectors.groupingBy(
                        Verdict::outcome, () -> new EnumMap<>(Outcome.class), Collectors.counting()));
        long named = counts.getOrDefault(Outcome.ATTRIBUTED, 0L);
        List<AuthorCount> authors =
                byAuthor().stream().filter(author -> author.named() > 0).toList();
        StringJoiner detail = new StringJoiner(" ");
        if (authors.size() > 1 && authors.size() <= MOST_AUTHORS_SHOWN) {
            authors.forEach(author -> detail.add(author.name() + ": " + Numbers.whole(author.named()) + "."));
        }
        counts.forEach((outcome, count) -> {
            String end = ": " + Numbers.whole(count) + ".";
            switch (outcome) {
                case NONE -> detail.add("More likely by none of them" + end);
                case UNDECIDED -> detail.add("Undecided" + end);
                case TOO_SHORT -> detail.add("Too short to judge" + end);
                case ATTRIBUTED -> {}
            }
        });
        return new Block.Finding(
                Numbers.whole(named) + " of " + Numbers.count(verdicts.size(), "text") + (named == 1 ? " is" : " are")
                        + " attributed to "
                        + (authors.size() == 1 ? authors.get(0).name() : "a candidate") + ".",
                detail.toString(),
                named > 0 ? Tone.FIRST : Tone.NEUTRAL);
    }

    Block counts() {
        List<List<Cell>> rows = byAuthor().stream()
                .map(author -> List.of(
                        Cell.of(author.name()),
                        Cell.number(Numbers.whole(author.named())),
                        Cell.number(Numbers.whole(author.unnamed()))))
                .toList();
        return new Block.Fold(
                "Texts by author",
                false,
                List.of(new Block.Table(List.of("Author", "Attributed", "Best match, but not named"), rows)
                        .sortable()));
    }

    private List<AuthorCount> byAuthor() {
        Map<String, AuthorCount> counts = new TreeMap<>();
        for (Verdict verdict : verdicts) {
            if (!verdict.ranking().isEmpty()) {
                String name = within(verdict, verdict.ranking().get(0).author());
                int named = verdict.author() == null ? 0 : 1;
                counts.merge(
                        name,
                        new AuthorCount(name, named, 1 - named),
                        (sum, one) -> new AuthorCount(name, sum.named() + one.named(), sum.unnamed() + one.unnamed()));
            }
        }
        return counts.values().stream()
                .sorted(Comparator.comparingInt(author -> -author.named()))
                .toList();
    }

    private record AuthorCount(String name, int named, int unnamed) {}

    /** A column that would be empty is left out. */
    Block table(Set<Integer> explained, List<CheckedVerdict> checked) {

        List<String> titles =
                List.of("Text", "Verdict", "Probability", "Best match", "Runner-up", "Match holds in", "Take care");
        List<List<Cell>> rows = new ArrayList<>();
        for (Verdict verdict : verdicts) {
            int number = rows.size();
            Cell name = Cell.of(name(verdict));
            rows.add(List.of(
                    explained.contains(number) ? name.linkedTo(anchor(number)) : name,
                    Cell.of(VerdictText.answer(verdict)),
                    Cell.number(VerdictText.probability(verdict)),
                    Cell.of(verdict.author() == null ? VerdictText.candidate(verdict, 0) : ""),
                    Cell.of(VerdictText.candidate(verdict, 1)),
                    Cell.number(checked.isEmpty() ? "" : checked.get(number).tally()),
                    Cell.of(verdict.flags().stream()
                            .map(flag -> FLAGS.getOrDefault(flag.code(), flag.code()))
                            .collect(Collectors.joining(", ")))));
        }
        List<Integer> used = IntStream.range(0, titles.size())
                .filter(column ->
                        rows.stream().anyMatch(row -> !row.get(column).text().isEmpty()))
                .boxed()
                .toList();
        return new Block.Table(
                        used.stream().map(titles::get).toList(),
                        rows.stream()
                                .map(row -> used.stream().map(row::get).toList())
                                .toList())
                .sortableAndGroupedBy("Verdict");
    }
}
