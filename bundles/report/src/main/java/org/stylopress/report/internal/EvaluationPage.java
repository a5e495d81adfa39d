package org.stylopress.report.internal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.stylopress.evaluation.Evaluation;
import org.stylopress.evaluation.VerificationScores;
import org.stylopress.report.internal.html.Block;
import org.stylopress.report.internal.html.Cell;
import org.stylopress.report.internal.html.Chart;
import org.stylopress.report.internal.html.Page;
import org.stylopress.report.internal.html.Tone;

/** The report of {@code evaluate}. */
final class EvaluationPage {
    private static final int PLACES = 3;
    private static final int MOST_BARS = 40;

    private EvaluationPage() {}

    static Page of(Evaluation result, String answers) {
        Page page = new Page(title(answers));
        page.add(new Block.Finding(
                "The mean macro-F1 is " + Numbers.decimal(result.meanMacroF1(), PLACES) + ", over "
                        + Numbers.count(result.problems().size(), "problem") + ".",
                result.calibrationError().isPresent()
                        ? "The expected calibration error is "
                                + Numbers.decimal(result.calibrationError().getAsDouble(), PLACES) + "."
                        : "",
                Tone.NEUTRAL));
        warn(page, result.warnings());
        if (result.problems().size() <= MOST_BARS) {
            page.add(new Block.Figure(
                    "Each problem’s macro-F1, by the rules of PAN’s evaluator.",
                    new Chart.Bars(
                            "Macro-F1",
                            result.problems().stream()
                                    .map(one -> new Chart.Bar(
                                            one.problem(),
                                            one.macroF1(),
                                            Numbers.decimal(one.macroF1(), PLACES),
                                            Tone.FIRST))
                                    .toList())));
        }
        page.add(new Block.Table(
                        List.of("Problem", "Macro-F1", "Precision", "Recall", "Accuracy"),
                        result.problems().stream()
                                .map(one -> row(
                                        one.problem(),
                                        one.macroF1(),
                                        one.macroPrecision(),
                                        one.macroRecall(),
                                        one.microAccuracy()))
                                .toList())
                .sortable());
        new MethodsParagraph("We scored the answers to "
                        + Numbers.count(result.problems().size(), "attribution problem"))
                .say(
                        "As in PAN’s evaluator, F1, precision and recall were averaged over the true authors of each problem, without outsiders as a class, and then over the problems.")
                .addTo(page);
        return page;
    }

    static Page of(VerificationScores result, String answers) {
        Page page = new Page(title(answers));
        page.add(new Block.Finding(
                "The overall score is " + Numbers.decimal(result.overall(), PLACES) + ", over "
                        + Numbers.count(result.problems(), "problem") + ".",
                "Unanswered: " + Numbers.whole(result.unanswered()) + ".",
                Tone.NEUTRAL));
        warn(page, result.warnings());
        page.add(
                new Block.Heading("PAN’s measures"),
                new Block.Table(
                        List.of("Answers", "AUC", "c@1", "AUC × c@1", "F0.5u", "F1", "1 − Brier", "Overall"),
                        List.of(row(
                                answers,
                                result.auc(),
                                result.cAt1(),
                                result.aucTimesCAt1(),
                                result.f05u(),
                                result.f1(),
                                result.brier(),
                                result.overall()))),
                new Block.Heading("The answers as likelihood ratios"));
        page.add(RatioBlocks.of(result.ratios(), "problem"));
        new MethodsParagraph("We scored the answers to " + Numbers.count(result.problems(), "verification problem")
                        + " by PAN’s measures")
                .say(
                        "For the likelihood ratios, each answer was read as the probability of the same author at even prior odds.")
                .addTo(page);
        return page;
    }

    private static String title(String answers) {
        return "How good are the answers in " + answers + "?";
    }

    private static void warn(Page page, List<String> warnings) {
        if (!warnings.isEmpty()) {
            page.add(new Block.Warnings(warnings));
        }
    }

    private static List<Cell> row(String name, double... figures) {
        return Stream.concat(
                        Stream.of(Cell.of(name)),
                        Arrays.stream(figures).mapToObj(figure -> Cell.number(Numbers.decimal(figure, PLACES))))
                .toList();
    }
}
