package org.stylopress.report.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.stylopress.api.Document;
import org.stylopress.api.Options;
import org.stylopress.corpus.Corpus;
import org.stylopress.evaluation.Validation;
import org.stylopress.report.internal.html.Block;
import org.stylopress.report.internal.html.Cell;
import org.stylopress.report.internal.html.Chart;
import org.stylopress.report.internal.html.Page;
import org.stylopress.report.internal.html.Tone;

/** The report of {@code validate}: how far to trust the method, and where it went wrong. */
final class ValidationPage {
    // A wider matrix does not fit on a page.
    private static final int MOST_COLUMNS = 20;

    private ValidationPage() {}

    static Page of(Validation validation, Validation.Plan plan, Corpus corpus, Options options) {
        List<String> warnings = RunRecord.all(corpus.warnings(), validation.warnings());
        Page page = new Page("How far can the method ‘" + validation.method().name() + "’ be trusted here?")
                .add(finding(validation.overall()));
        RunRecord.warn(page, warnings);
        page.add(new Block.Note(
                "Each known text was judged as if it were unknown, without the work that it belongs to."));
        if (validation.outsiders() > 0) {
            page.add(new Block.Paragraph(validation.outsiderSentence()));
        }
        for (Validation.Result result : validation.problems()) {
            if (validation.problems().size() > 1) {
                page.add(
                        new Block.Section(
                                result.problem(),
                                "problem-" + (validation.problems().indexOf(result) + 1)),
                        finding(result.summary()));
            }
            if (!result.untested().isEmpty()) {
                page.add(new Block.Warnings(List.of("Not tested, for want of other text to learn from: "
                        + String.join(", ", result.untested()) + ".")));
            }
            if (!result.trials().isEmpty()) {
                byAuthor(page, result);
                misses(page, result);
            }
        }
        List<Document> known = corpus.problems().stream()
                .flatMap(problem -> problem.candidates().stream())
                .flatMap(candidate -> candidate.known().stream())
                .toList();
        List<List<Cell>> settings = RunRecord.settings(known, validation.method(), options);
        settings.add(RunRecord.setting("Folds", plan.folds() + (plan.eachFile() ? ", each file a work" : "")));
        if (plan.words() < Integer.MAX_VALUE) {
            settings.add(RunRecord.setting("Words tested", "the first " + plan.words()));
        }
        new MethodsParagraph("We cross-validated on " + MethodsParagraph.known(corpus))
                .say("The texts were grouped into works and the works into up to " + plan.folds()
                        + " folds, and each text was attributed without its own fold.")
                .say(
                        plan.words() < Integer.MAX_VALUE
                                ? "Only the first " + Numbers.count(plan.words(), "word")
                                        + " of each tested text were used."
                                : "")
                .method(validation.method(), validation.plugins(), corpus, options)
                .say(counts(validation.overall()))
                .say(bestMatches(validation.overall()))
                .say(validation.outsiders() > 0 ? validation.outsiderSentence() : "")
                .addTo(page);
        RunRecord.add(page, settings, validation.plugins(), warnings);
        return page;
    }

    private static Block finding(Validation.Summary summary) {
        return new Block.Finding(counts(summary), (bestMatches(summary) + " " + summary.trust()).strip(), Tone.NEUTRAL);
    }

    private static String counts(Validation.Summary summary) {
        return summary.texts() == 0
                ? "No text could be tested."
                : "Of " + Numbers.count(summary.texts(), "text") + ", " + Numbers.whole(summary.right())
                        + " got the true author, " + Numbers.whole(summary.wrong()) + " a wrong one and "
                        + Numbers.whole(summary.texts() - summary.right() - summary.wrong()) + " none.";
    }

    private static String bestMatches(Validation.Summary summary) {
        return summary.texts() == 0
                ? ""
                : "Named or not, the best match was right for " + Numbers.whole(summary.bestMatchRight()) + " of the "
                        + Numbers.whole(summary.texts()) + ".";
    }

    private static void byAuthor(Page page, Validation.Result result) {
        int[][] confusion = result.confusion();
        List<Chart.Bar> bars = new ArrayList<>();
        List<List<Cell>> rows = new ArrayList<>();
        List<String> columns = new ArrayList<>(List.of("True author"));
        for (int author = 0; author < confusion.length; author++) {
            String name = result.authors().get(author);
            int texts = Arrays.stream(confusion[author]).sum();
            int right = confusion[author][author];
            if (texts > 0) {
                bars.add(new Chart.Bar(name, 100.0 * right / texts, right + " of " + texts, Tone.FIRST));
            }
            List<Cell> row = new ArrayList<>(List.of(Cell.of(author + 1 + ". " + name)));
            for (int named : confusion[author]) {
                int depth = named == 0 ? 0 : (int) Math.ceil(3.0 * named / texts);
                row.add(Cell.number(named == 0 ? "·" : Numbers.whole(named))
                        .shaded(row.size() - 1 == author ? depth : -depth));
            }
            rows.add(row);
            columns.add(String.valueOf(author + 1));
        }
        columns.add("Nobody");
        page.add(
                new Block.Heading("By author"),
                new Block.Figure(
                        result.problem() + " by author",
                        "Each author’s texts that got the true author.",
                        new Chart.Bars("Right verdicts (%)", bars)));
        if (confusion.length <= MOST_COLUMNS) {
            page.add(
                    new Block.Heading("Who was named"),
                    new Block.Note("A column is the author with that number."),
                    new Block.Table(columns, rows));
        }
    }

    private static void misses(Page page, Validation.Result result) {
        List<List<Cell>> rows = result.trials().stream()
                .filter(trial -> !trial.author().equals(trial.named()))
                .map(trial -> List.of(
                        Cell.of(trial.document()),
                        Cell.of(trial.author()),
                        Cell.of(Objects.requireNonNullElse(trial.named(), "(nobody)")),
                        Cell.of(Objects.requireNonNullElse(trial.bestMatch(), "(too short)"))))
                .toList();
        if (!rows.isEmpty()) {
            page.add(
                    new Block.Heading("Texts that did not get the true author"),
                    new Block.Table(List.of("Text", "True author", "Named", "Best match"), rows)
                            .sortableAndGroupedBy("True author"));
        }
    }
}
