package org.stylopress.results.internal;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stylopress.api.Outcome;
import org.stylopress.api.Verdict;
import org.stylopress.kernels.output.Printable;
import org.stylopress.kernels.table.TextTable;
import org.stylopress.robustness.CheckedVerdict;
import org.stylopress.robustness.Robustness;
import org.stylopress.robustness.Robustness.Kind;

/** The checks of {@code attribute --robustness}. */
record RobustnessOutput(Robustness result) {
    void writeTable(Writer out) throws IOException {
        boolean severalProblems = result.texts().stream()
                        .map(text -> text.verdict().problem())
                        .distinct()
                        .count()
                > 1;
        out.write("\nRobustness: the checks that keep the best match, and those that keep the verdict.\n");
        TextTable table = new TextTable(Stream.of(
                        Stream.of("Problem", "Document", "Best match"),
                        Stream.of(Kind.values()).map(Kind::title),
                        Stream.of("All", "Same verdict"))
                .flatMap(Function.identity())
                .toArray(String[]::new));
        for (CheckedVerdict text : result.texts()) {
            Verdict verdict = text.verdict();
            List<String> row = new ArrayList<>(List.of(
                    severalProblems ? verdict.problem() : "",
                    verdict.document(),
                    verdict.ranking().isEmpty() ? "" : verdict.ranking().get(0).author()));
            Stream.of(Kind.values()).forEach(kind -> row.add(text.only(kind).tally()));
            row.addAll(List.of(text.tally(), text.verdictTally()));
            table.add(row.toArray(String[]::new));
        }
        table.write(out);
        out.write("\n" + Printable.of(result.sentence()) + "\n" + Robustness.CAUTION + "\n");
    }

    JsonFields json() {
        return JsonFields.block("summary", result.sentence())
                .put("warnings", result.warnings())
                .put("texts", result.texts().stream().map(RobustnessOutput::json));
    }

    private static JsonFields json(CheckedVerdict text) {
        return JsonFields.block("problem", text.verdict().problem())
                .put("document", text.verdict().document())
                .put("summary", text.sentence())
                .put(
                        "checks",
                        text.checks().stream()
                                .map(check -> JsonFields.line(
                                                "kind", check.kind().label())
                                        .put("check", check.label())
                                        .put("best-match", check.bestMatch())
                                        .putIfPresent("outcome", outcome(check))
                                        .putIfPresent("probability", check.probability())
                                        .put("agrees", text.agrees(check))));
    }

    void writeCsv(Writer out) {
        Csv csv = new Csv(out, "problem document kind check best_match outcome probability agrees");
        for (CheckedVerdict text : result.texts()) {
            Verdict verdict = text.verdict();
            Verdict.Rank best =
                    verdict.ranking().isEmpty() ? null : verdict.ranking().get(0);
            csv.row(
                    verdict.problem(),
                    verdict.document(),
                    "verdict",
                    null,
                    best == null ? null : best.author(),
                    verdict.outcome().label(),
                    best == null ? null : best.probability(),
                    null);
            text.checks()
                    .forEach(check -> csv.row(
                            verdict.problem(),
                            verdict.document(),
                            check.kind().label(),
                            check.label(),
                            check.bestMatch(),
                            outcome(check),
                            check.probability(),
                            text.agrees(check)));
        }
    }

    private static @Nullable String outcome(Robustness.Check check) {
        Outcome outcome = check.outcome();
        return outcome == null ? null : outcome.label();
    }
}
