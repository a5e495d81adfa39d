package org.stylopress.results.internal;

import static org.stylopress.results.internal.JsonFields.block;
import static org.stylopress.results.internal.JsonFields.line;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.stylopress.api.verification.Basis;
import org.stylopress.api.verification.Claim;
import org.stylopress.api.verification.Doubt;
import org.stylopress.api.verification.Finding;
import org.stylopress.api.verification.Likeness;
import org.stylopress.api.verification.Ratios;
import org.stylopress.api.verification.ReferenceSet;
import org.stylopress.api.verification.Verification;
import org.stylopress.kernels.output.Printable;
import org.stylopress.kernels.table.TextTable;
import org.stylopress.results.ClaimLocation;

/** The findings of a verification in each format. */
record VerificationOutput(Verification result) {
    static final int FORMAT = 2;

    void writeTable(Writer out) throws IOException {
        TextTable table = new TextTable("Text", "Probability", "log10 LR", "Finding");
        for (Finding finding : result.findings()) {
            table.add(
                    finding.claim().name(),
                    finding.isMeasured() ? String.format(Locale.ROOT, "%.2f", finding.probability()) : "",
                    finding.isMeasured() ? String.format(Locale.ROOT, "%+.2f", finding.log10Ratio()) : "",
                    finding.statement());
        }
        table.write(out);
        if (result.findings().stream().anyMatch(Finding::isMeasured)) {
            out.write("\nThe probability is that of the same author, if that was as likely as not beforehand.\n");
        }
        writeTrials(out);
    }

    /** Those of the first finding that has any, where all are about one suspect. */
    private void writeTrials(Writer out) throws IOException {
        List<Finding> findings = result.findings();
        for (Finding finding : findings) {
            Basis basis = finding.basis();
            if (basis != null
                    && findings.stream()
                            .allMatch(other ->
                                    other.claim().known().equals(finding.claim().known()))) {
                Ratios trials = basis.trials();
                out.write(String.format(
                        Locale.ROOT,
                        "Trials of %d tokens: %.0f%% of %d by the same author misled, and %.0f%% of %d by a different one. Cllr %.2f, minimum %.2f.\n",
                        basis.trialTokens(),
                        100 * trials.misleadingForDifferent(),
                        trials.same().size(),
                        100 * trials.misleadingForSame(),
                        trials.different().size(),
                        trials.cllr(),
                        trials.minimumCllr()));
                return;
            }
        }
    }

    void writeCsv(Writer out) {
        Csv csv = new Csv(out, "problem outcome probability log10_lr statement reference_texts");
        for (Finding finding : result.findings()) {
            csv.row(
                    finding.claim().name(),
                    finding.outcome(),
                    finding.isMeasured() ? finding.probability() : null,
                    finding.isMeasured() ? finding.log10Ratio() : null,
                    finding.statement(),
                    finding.referenceTexts());
        }
    }

    void writeJson(ProvenanceJson provenance, ClaimLocation location, List<String> corpusWarnings, Writer out)
            throws IOException {
        JsonFields json = block("format", FORMAT)
                .put("bound", result.bound())
                .put("results", result.findings().stream().map(VerificationOutput::finding))
                .putWarnings(corpusWarnings, result.warnings());
        provenance
                .addTo(json, result.method(), result.plugins(), inputs())
                .put("known", location.known())
                .putIfPresent("suspect", location.suspect())
                .print(out);
    }

    private Stream<JsonFields> inputs() {
        List<Claim> claims = result.findings().stream().map(Finding::claim).toList();
        ReferenceSet reference = result.reference();
        return Stream.of(
                        claims.stream()
                                .map(Claim::known)
                                .distinct()
                                .flatMap(known -> ProvenanceJson.texts(known, "known", null, null)),
                        ProvenanceJson.texts(
                                claims.stream().map(Claim::questioned).toList(), "unknown", null, null),
                        reference.authors().stream()
                                .flatMap(author ->
                                        ProvenanceJson.texts(author.known(), "reference", null, author.name())),
                        ProvenanceJson.texts(reference.unlabelled(), "reference", null, null))
                .flatMap(Function.identity());
    }

    private static JsonFields finding(Finding finding) {
        Doubt doubt = finding.doubt();
        JsonFields json = block("problem", finding.claim().name())
                .put("document", finding.claim().questioned().name())
                .put("suspect", finding.claim().suspect())
                .put("outcome", finding.outcome())
                .put("statement", finding.statement())
                .putIfPresent("doubt", doubt == null ? null : doubt.label())
                .putIfPresent("probability", finding.isMeasured() ? finding.probability() : null)
                .putIfPresent("log10_lr", finding.isMeasured() ? finding.log10Ratio() : null)
                .put("known_tokens", finding.knownTokens())
                .put("unknown_tokens", finding.questionedTokens())
                .put("reference_texts", finding.referenceTexts())
                .put("left_out", finding.leftOut());
        Basis basis = finding.basis();
        return basis == null
                ? json
                : json.put("score", basis.score())
                        .put("members", basis.likenesses().stream().map(Likeness::score))
                        .put("terms", basis.terms())
                        .put("trials", trials(basis));
    }

    private static JsonFields trials(Basis basis) {
        Ratios trials = basis.trials();
        return line("tokens", basis.trialTokens())
                .put("same", trials.same().size())
                .put("different", trials.different().size())
                .put("misleading_for_same", trials.misleadingForSame())
                .put("misleading_for_different", trials.misleadingForDifferent())
                .put("cllr", trials.cllr())
                .put("cllr_min", trials.minimumCllr())
                .put("least", basis.least())
                .put("most", basis.most());
    }

    /** PAN 2014's {@code answers.txt}. */
    void writeAnswers(Writer out) throws IOException {
        for (Finding finding : result.findings()) {
            out.write(String.format(
                    Locale.ROOT, "%s %.6f\n", Printable.of(finding.claim().name()), finding.score()));
        }
    }

    /** PAN's later {@code answers.jsonl}. */
    void writeAnswersAsJsonLines(Writer out) throws IOException {
        for (Finding finding : result.findings()) {
            JsonFields.print(block("id", finding.claim().name()).put("value", finding.score()), "", out);
        }
    }
}
