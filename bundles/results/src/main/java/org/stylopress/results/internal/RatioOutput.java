package org.stylopress.results.internal;

import static org.stylopress.results.internal.JsonFields.block;
import static org.stylopress.results.internal.JsonFields.line;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.stylopress.api.Attribution;
import org.stylopress.api.Verdict;
import org.stylopress.api.verification.Doubt;
import org.stylopress.api.verification.Finding;
import org.stylopress.kernels.output.Printable;
import org.stylopress.kernels.output.VerdictText;
import org.stylopress.kernels.table.TextTable;

/** The likelihood ratio of one candidate against another, for each text of an attribution, in each format. */
record RatioOutput(Attribution result, String first, String second) {
    private static final int FORMAT = 1;

    void writeTable(Writer out) throws IOException {
        boolean severalProblems =
                result.verdicts().stream().map(Verdict::problem).distinct().count() > 1;
        TextTable table = new TextTable("Problem", "Document", "log10 LR", "Finding", "Verdict among all", "Flags");
        for (Verdict verdict : result.verdicts()) {
            Double ratio = ratio(verdict);
            table.add(
                    severalProblems ? verdict.problem() : "",
                    verdict.document(),
                    ratio == null ? "" : String.format(Locale.ROOT, "%+.2f", ratio),
                    statement(ratio),
                    VerdictText.answer(verdict),
                    VerdictText.flagCodes(verdict));
        }
        table.write(out);
        VerdictTable.writeFlags(result.verdicts(), out);
        out.write("\n"
                + Printable.of("The ratio weighs " + first + " against " + second
                        + " alone. It does not say that either wrote the text.")
                + "\n");
    }

    void writeCsv(Writer out) {
        Csv csv = new Csv(out, "problem document log10_lr statement outcome author flags");
        for (Verdict verdict : result.verdicts()) {
            csv.row(
                    verdict.problem(),
                    verdict.document(),
                    ratio(verdict),
                    statement(ratio(verdict)),
                    verdict.outcome().label(),
                    verdict.author(),
                    VerdictText.flagCodes(verdict));
        }
    }

    void writeJson(List<String> corpusWarnings, Writer out) throws IOException {
        block("format", FORMAT)
                .put("between", List.of(first, second))
                .put("ratios", result.verdicts().stream().map(this::json))
                .putWarnings(corpusWarnings, result.warnings())
                .print(out);
    }

    private JsonFields json(Verdict verdict) {
        return line("problem", verdict.problem())
                .put("document", verdict.document())
                .putIfPresent("log10_lr", ratio(verdict))
                .put("statement", statement(ratio(verdict)))
                .put("outcome", verdict.outcome().label())
                .put("author", verdict.author())
                .put("flags", verdict.flags().stream().map(Verdict.Flag::code));
    }

    private @Nullable Double ratio(Verdict verdict) {
        OptionalDouble ratio = verdict.log10Ratio(first, second);
        return ratio.isPresent() ? ratio.getAsDouble() : null;
    }

    private String statement(@Nullable Double ratio) {
        if (ratio == null) {
            return "cannot tell: the method gives no probability here";
        }
        return Math.abs(ratio) < Finding.EVEN
                ? "cannot tell: " + Doubt.BALANCED.reason()
                : Finding.strength(ratio) + " support for " + (ratio > 0 ? first : second);
    }
}
