package org.stylopress.report.internal;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.stylopress.api.Outcome;
import org.stylopress.kernels.output.VerdictText;
import org.stylopress.report.internal.html.Block;
import org.stylopress.report.internal.html.Cell;
import org.stylopress.report.internal.html.Chart;
import org.stylopress.report.internal.html.Page;
import org.stylopress.robustness.CheckedVerdict;
import org.stylopress.robustness.Robustness;
import org.stylopress.robustness.Robustness.Kind;

/** The checks of {@code --robustness} on a page. */
final class RobustnessBlocks {
    private static final int MOST_BARS = 30;
    private static final List<String> PARTS =
            List.of("The same answer", "Same match, other verdict", "Another best match");

    private RobustnessBlocks() {}

    static void addOverview(Page page, Robustness robustness, VerdictOverview overview) {
        List<CheckedVerdict> checked = robustness.texts().stream()
                .filter(text -> !text.checks().isEmpty())
                .toList();
        List<Chart.Share> rows = checked.stream()
                .sorted(Comparator.comparingDouble(
                        text -> (double) text.sameBestMatch() / text.checks().size()))
                .limit(MOST_BARS)
                .map(text -> share(overview.name(text.verdict()), text))
                .toList();
        page.add(
                new Block.Heading("Do the verdicts survive other settings?"),
                new Block.Paragraph(robustness.sentence()));
        if (!rows.isEmpty()) {
            page.add(figure(
                    "robustness",
                    rows.size() < checked.size()
                            ? "The checks of the " + MOST_BARS + " least steady texts."
                            : "The checks of each text, the least steady first.",
                    rows));
        }
        page.add(new Block.Note(Robustness.CAUTION));
    }

    static void add(Page page, CheckedVerdict text) {
        if (text.checks().isEmpty()) {
            return;
        }
        List<Chart.Share> rows = Stream.of(Kind.values())
                .filter(kind -> !text.only(kind).checks().isEmpty())
                .map(kind -> share(kind.title(), text.only(kind)))
                .toList();
        List<List<Cell>> checks = text.checks().stream()
                .sorted(Comparator.comparing(text::agrees))
                .map(check -> row(check, text))
                .toList();
        page.add(
                new Block.Heading("Does it survive other settings?"),
                new Block.Paragraph(text.sentence()),
                figure(
                        text.verdict().document() + " robustness",
                        "The checks of " + text.verdict().document() + ", by what they vary.",
                        rows),
                new Block.Fold(
                        "Every check, with those that disagree first",
                        false,
                        List.of(
                                new Block.Note(Robustness.CAUTION),
                                new Block.Table(
                                                List.of("Check", "Kind", "Best match", "Probability", "Verdict"),
                                                checks)
                                        .sortableAndGroupedBy("Kind"))));
    }

    private static List<Cell> row(Robustness.Check check, CheckedVerdict text) {
        Outcome outcome = check.outcome();
        Double probability = check.probability();
        return List.of(
                Cell.of(check.label()),
                Cell.of(check.kind().title()),
                Cell.of(check.bestMatch()).shaded(text.keepsBestMatch(check) ? 0 : -2),
                Cell.number(probability == null ? "" : VerdictText.percent(probability)),
                Cell.of(outcome == null ? "" : outcome == Outcome.NONE ? "none of these" : outcome.label())
                        .shaded(outcome == null || text.agrees(check) ? 0 : -2));
    }

    private static Chart.Share share(String label, CheckedVerdict text) {
        int agreeing = (int) text.checks().stream().filter(text::agrees).count();
        return new Chart.Share(
                label,
                new int[] {
                    agreeing, text.sameBestMatch() - agreeing, text.checks().size() - text.sameBestMatch()
                },
                text.tally());
    }

    private static Block figure(String name, String caption, List<Chart.Share> rows) {
        return new Block.Figure(
                name,
                caption + " The figures count those with the same best match.",
                new Chart.Shares("Checks (%)", PARTS, rows));
    }
}
