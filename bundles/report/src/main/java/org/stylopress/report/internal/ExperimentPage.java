package org.stylopress.report.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stylopress.evaluation.Difference;
import org.stylopress.experiments.Results;
import org.stylopress.report.internal.html.Block;
import org.stylopress.report.internal.html.Cell;
import org.stylopress.report.internal.html.Chart;
import org.stylopress.report.internal.html.Page;
import org.stylopress.report.internal.html.Tone;

/** The report of {@code experiment}: the rankings, the overall one first, and the search. */
final class ExperimentPage {
    private static final int MOST_BARS = 20;
    private static final int MOST_ROWS = 200;
    private static final List<String> SCORES = List.of("F1", "Precision", "Recall", "CPU s", "Gain", "p");

    private ExperimentPage() {}

    static Page of(Results results) {
        List<Results.Ranking> rankings = new ArrayList<>(results.rankings());
        Collections.rotate(rankings, 1);
        rankings.removeIf(ranking -> ranking.rows().isEmpty());
        List<String> warnings = RunRecord.all(
                results.warnings(),
                results.failed().stream()
                        .map(cell -> cell.method().name() + " failed: " + cell.failure())
                        .toList());
        Page page = new Page(results.description().isBlank() ? "Which method does best?" : results.description());
        page.add(
                rankings.isEmpty()
                        ? new Block.Finding("No method could be scored.", "", Tone.NEUTRAL)
                        : finding(rankings.get(0), results));
        RunRecord.warn(page, warnings);
        for (int i = 0; i < rankings.size(); i++) {
            page.add(new Block.Section("Ranking: " + rankings.get(i).scope(), "ranking-" + (i + 1)));
            ranking(page, rankings.get(i), results.baseline());
        }
        Results.Search search = results.search();
        if (search != null) {
            search(page, search);
        }
        methods(results).addTo(page);
        List<List<Cell>> settings = new ArrayList<>();
        settings.add(RunRecord.setting(
                "Options", (results.closedSet() ? "closed set" : "open set") + ", seed " + results.seed()));
        results.problems()
                .forEach(input -> settings.add(RunRecord.setting(
                        input.corpus() + " / " + input.problem(),
                        "texts " + input.sha256() + " truth " + input.truthSha256())));
        RunRecord.add(page, settings, results.plugins(), warnings);
        return page;
    }

    private static MethodsParagraph methods(Results results) {
        Results.Search search = results.search();
        List<String> corpora = results.problems().stream()
                .map(Results.Input::corpus)
                .distinct()
                .toList();
        return new MethodsParagraph("We ran " + Numbers.count(results.cells().size(), "method") + " on "
                        + Numbers.count(results.problems().size(), "attribution problem") + " from "
                        + Numbers.list(corpora))
                .say(
                        results.closedSet()
                                ? "The author was assumed to be one of the candidates."
                                : "A method could also name nobody.")
                .say(
                        "Methods were ranked by macro-F1, computed for each problem by the rules of PAN’s evaluator and then averaged.")
                .say(
                        results.baseline() == null
                                ? ""
                                : "Differences from " + results.baseline()
                                        + " were tested by paired approximate randomisation, two-sided and without correction for the number of methods, with the seed "
                                        + results.seed() + ".")
                .say(
                        search == null
                                ? ""
                                : "The search for an ensemble was scored on problems that it had not seen, in "
                                        + Numbers.count(search.folds().size(), "fold") + ".");
    }

    private static Block finding(Results.Ranking overall, Results results) {
        Results.Row best = overall.rows().get(0);
        long equal =
                overall.rows().stream().filter(row -> row.rank() == best.rank()).count();
        Difference gain = best.overBaseline();
        return new Block.Finding(
                "The best of " + Numbers.count(overall.rows().size(), "method") + " has a mean macro-F1 of "
                        + Numbers.decimal(best.score().f1(), 3) + " on "
                        + Numbers.count(results.problems().size(), "problem") + ".",
                "It is " + best.cell() + (equal > 1 ? ", level with " + Numbers.count(equal - 1, "other") : "") + "."
                        + (gain == null
                                ? ""
                                : " Its gain over " + results.baseline() + " is " + Numbers.decimal(gain.macroF1(), 3)
                                        + " (p = " + Numbers.decimal(gain.p(), 4) + ").")
                        + (overall.rows().size() > 1
                                ? " The best of many looks better here than it will on new texts."
                                : ""),
                Tone.FIRST);
    }

    private static void ranking(Page page, Results.Ranking ranking, @Nullable String baseline) {
        List<Results.Row> rows = ranking.rows();
        Predicate<Results.Row> isBaseline = row -> row.cell().equals(baseline);
        List<Chart.Bar> bars = Stream.concat(
                        rows.stream().limit(MOST_BARS),
                        rows.stream().skip(MOST_BARS).filter(isBaseline))
                .map(row -> new Chart.Bar(
                        row.rank() + ". " + row.cell(),
                        row.score().f1(),
                        Numbers.decimal(row.score().f1(), 3) + (isBaseline.test(row) ? " (baseline)" : ""),
                        isBaseline.test(row) ? Tone.SECOND : Tone.FIRST))
                .toList();
        page.add(
                new Block.Figure(
                        ranking.scope(),
                        (bars.size() < rows.size() ? "The best " + MOST_BARS + " methods: " : "The methods: ")
                                + ranking.scope() + ".",
                        new Chart.Bars("Mean macro-F1", bars)),
                table(
                        "Rank",
                        "Method",
                        rows.stream()
                                .limit(MOST_ROWS)
                                .map(row -> row(
                                        Cell.number(Numbers.whole(row.rank())),
                                        row.cell(),
                                        row.score(),
                                        row.overBaseline()))
                                .toList()));
        if (rows.size() > MOST_ROWS) {
            page.add(new Block.Note("These are the best " + MOST_ROWS + ". The file rankings.csv has all "
                    + Numbers.whole(rows.size()) + "."));
        }
    }

    private static void search(Page page, Results.Search search) {
        List<List<Cell>> rows = new ArrayList<>();
        search.folds()
                .forEach(fold -> rows.add(row(
                        Cell.of(String.join(", ", fold.problems())),
                        fold.chosen().name(),
                        fold.score(),
                        null)));
        rows.add(row(Cell.of("all, held out"), "each as above", search.heldOut(), search.overBaseline()));
        rows.add(row(Cell.of("all, as searched"), search.best().name(), search.searched(), null));
        page.add(
                new Block.Section("Search for the best ensemble", "search"),
                new Block.Paragraph("Expect the held-out F1 of "
                        + Numbers.decimal(search.heldOut().f1(), 3)
                        + " from the last ensemble: its own score comes from the problems that chose it."),
                table("Scored on", "Ensemble", rows));
    }

    private static Block table(String first, String second, List<List<Cell>> rows) {
        return new Block.Table(
                        Stream.concat(Stream.of(first, second), SCORES.stream()).toList(), rows)
                .sortable();
    }

    private static List<Cell> row(Cell first, String method, Results.Score score, @Nullable Difference gain) {
        return List.of(
                first,
                Cell.code(method),
                Cell.number(Numbers.decimal(score.f1(), 3)),
                Cell.number(Numbers.decimal(score.precision(), 3)),
                Cell.number(Numbers.decimal(score.recall(), 3)),
                Cell.number(Numbers.decimal(score.seconds(), 1)),
                Cell.number(gain == null ? "" : Numbers.decimal(gain.macroF1(), 3)),
                Cell.number(gain == null ? "" : Numbers.decimal(gain.p(), 4)));
    }
}
