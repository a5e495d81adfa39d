package org.stylopress.report.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.stylopress.api.Method;
import org.stylopress.api.Omission;
import org.stylopress.api.Verdict;
import org.stylopress.kernels.output.VerdictText;
import org.stylopress.report.Reports;
import org.stylopress.report.internal.html.Block;
import org.stylopress.report.internal.html.Cell;
import org.stylopress.report.internal.html.Chart;
import org.stylopress.report.internal.html.Page;
import org.stylopress.report.internal.html.Tone;

/** One verdict on a page: the answer, why nobody is named, the ranking and the votes. */
final class VerdictBlocks {
    static final String OUTSIDER = "None of these";

    private VerdictBlocks() {}

    static void answer(Page page, ExplainedVerdict text, NamingRule rule) {
        Verdict verdict = text.verdict();
        page.add(new Block.Finding(
                headline(verdict), detail(verdict), verdict.author() == null ? Tone.NEUTRAL : Tone.FIRST));
        if (!verdict.flags().isEmpty()) {
            page.add(new Block.Warnings(
                    verdict.flags().stream().map(Verdict.Flag::message).toList()));
        }
        if (verdict.author() == null && verdict.ranking().size() > 1) {
            page.add(
                    new Block.Heading("Why nobody is named"),
                    new Block.Paragraph(rule.whyNobody(verdict, text.candidates())));
        }
        Verdict closed = text.closedSet();
        if (closed != null) {
            page.add(new Block.Paragraph(inClosedSet(closed)));
        }
        if (!verdict.omissions().isEmpty()) {
            page.add(new Block.Note("Left out of the text, as not its author’s words: "
                    + Omission.describe(verdict.omissions()) + "."));
        }
    }

    private static String headline(Verdict verdict) {
        Double probability = verdict.probability();
        return switch (verdict.outcome()) {
            case ATTRIBUTED ->
                probability == null
                        ? verdict.author() + " is the best match."
                        : verdict.author() + " is the likeliest author, with a probability of "
                                + Numbers.percent(probability) + ".";
            case NONE -> "The author is more likely none of the candidates.";
            case UNDECIDED -> "The evidence does not decide who wrote this text.";
            case TOO_SHORT -> "The text is too short to judge.";
        };
    }

    private static String detail(Verdict verdict) {
        if (verdict.ranking().size() < 2) {
            return "";
        }
        return (verdict.author() == null
                        ? "The best match is " + standing(verdict, 0) + ", which is not enough to name anyone. "
                        : "")
                + "The runner-up is " + standing(verdict, 1) + "."
                + (verdict.ranking().get(0).probability() == null ? " There is no probability for this verdict." : "");
    }

    private static String standing(Verdict verdict, int place) {
        Verdict.Rank rank = verdict.ranking().get(place);
        return rank.author() + (rank.probability() == null ? "" : " (" + Numbers.percent(rank.probability()) + ")");
    }

    private static String inClosedSet(Verdict closed) {
        String start = "If the author had to be one of the candidates (--closed-set), ";
        Double probability = closed.probability();
        return closed.author() == null
                ? start + "nobody would be named either."
                : start + closed.author() + " would be named"
                        + (probability == null ? "" : ", with " + Numbers.percent(probability))
                        + ". Assume that only on other evidence than style: a closed set names someone for an outsider’s text too.";
    }

    /** Probabilities where there are any, with the outsider's among them. Else scores. */
    static Block ranking(ExplainedVerdict text, NamingRule rule) {
        Verdict verdict = text.verdict();
        List<Chart.Bar> bars = new ArrayList<>();
        for (Verdict.Rank rank : verdict.ranking()
                .subList(0, Math.min(Reports.MOST_RANKED, verdict.ranking().size()))) {
            Double probability = rank.probability();
            String score = Numbers.decimal(rank.score(), 1);
            Tone tone = bars.isEmpty() ? Tone.FIRST : Tone.SECOND;
            bars.add(
                    probability == null
                            ? new Chart.Bar(rank.author(), rank.score(), Numbers.decimal(rank.score(), 3), tone)
                            : new Chart.Bar(
                                    rank.author(),
                                    100 * probability,
                                    VerdictText.percent(probability) + " (" + score + ")",
                                    tone));
        }
        String caption =
                (bars.size() < text.candidates() ? "The best " + bars.size() + " of " + text.candidates() : "The")
                        + " candidates’ ";
        String name = verdict.document() + " ranking";
        if (verdict.ranking().get(0).probability() == null) {
            return new Block.Figure(
                    name,
                    caption + "scores for " + verdict.document() + ".",
                    new Chart.Bars("Score (higher is a better match)", origin(bars), bars));
        }
        if (!rule.closedSet()) {
            bars.add(outsider(verdict, bars.size() < text.candidates()));
        }
        return new Block.Figure(
                name,
                caption + "probabilities for " + verdict.document()
                        + ", with their scores in brackets. A higher score is a better match.",
                new Chart.Bars("Probability (%)", bars));
    }

    /** Distances with their signs turned lie below zero, from where the best match would get the shortest bar. */
    private static double origin(List<Chart.Bar> bars) {
        double best = bars.get(0).value();
        double last = bars.get(bars.size() - 1).value();
        return best > 0 ? 0 : last - (best - last) / 10;
    }

    /** A verdict that names someone leaves the outsider's probability to be worked out. */
    private static Chart.Bar outsider(Verdict verdict, boolean rankingIsCut) {
        Double given = verdict.author() == null ? verdict.probability() : null;
        double probability = given != null
                ? given
                : Math.max(
                        0,
                        1
                                - verdict.ranking().stream()
                                        .limit(Reports.MOST_RANKED)
                                        .mapToDouble(rank -> Objects.requireNonNullElse(rank.probability(), 0.0))
                                        .sum());
        return new Chart.Bar(
                given == null && rankingIsCut ? "Anyone else" : OUTSIDER,
                100 * probability,
                VerdictText.percent(probability),
                Tone.NEUTRAL);
    }

    static Block votes(Verdict verdict, Method method) {
        String best = verdict.ranking().get(0).author();
        List<List<Cell>> rows = new ArrayList<>();
        List<String> labels = method.labels();
        Verdict.SelfTest test = verdict.selfTest();
        List<Verdict.Worth> worths = test == null ? List.of() : test.members();
        int agreeing = 0;
        int choosing = 0;
        for (Verdict.Vote vote : verdict.votes()) {
            int place = rows.size();
            double weight = worths.isEmpty()
                    ? method.members().get(place).weight()
                    : worths.get(place).weight();
            String choice = vote.author();
            boolean counts = choice != null && weight > 0;
            choosing += counts ? 1 : 0;
            agreeing += counts && best.equals(choice) ? 1 : 0;
            List<Cell> row = new ArrayList<>(List.of(
                    Cell.of(labels.get(place)),
                    Cell.of(choice == null ? "(no choice)" : choice).shaded(!counts ? 0 : best.equals(choice) ? 2 : -2),
                    Cell.number(Numbers.decimal(weight, 2))));
            if (!worths.isEmpty()) {
                Verdict.Worth worth = worths.get(place);
                row.add(Cell.number(worth.tried() == 0 ? "" : worth.right() + " of " + worth.tried())
                        .with(worth.shortListed() ? "among the best few" : ""));
            }
            rows.add(row);
        }
        List<String> titles = List.of("Member", "First choice", "Weight", "Right on known passages");
        return new Block.Fold(
                agreeing + " of " + Numbers.count(choosing, "member") + " of the method put " + best + " first",
                false,
                List.of(
                        new Block.Table(titles.subList(0, worths.isEmpty() ? 3 : 4), rows),
                        new Block.Note(
                                "A member counts here if it made a choice and has a weight above zero. The record at the end has each one’s specification.")));
    }
}
