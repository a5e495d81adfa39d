package org.stylopress.report.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.stylopress.api.Attributor;
import org.stylopress.api.Candidate;
import org.stylopress.api.Explanation;
import org.stylopress.api.Method;
import org.stylopress.api.Options;
import org.stylopress.api.Problem;
import org.stylopress.api.verification.Basis;
import org.stylopress.api.verification.Claim;
import org.stylopress.api.verification.Finding;
import org.stylopress.api.verification.Likeness;
import org.stylopress.api.verification.Verification;
import org.stylopress.corpus.Corpus;
import org.stylopress.report.internal.html.Block;
import org.stylopress.report.internal.html.Cell;
import org.stylopress.report.internal.html.Page;
import org.stylopress.report.internal.html.Tone;

/** The report of {@code verify}: every finding, and what the first few rest on. */
final class VerificationPage {
    private static final int MOST_EXPLAINED = 20;

    private static final String OTHERS = "other people";

    private VerificationPage() {}

    static Page of(Verification result, List<Corpus> inputs, Attributor attributor) {
        List<Finding> findings = result.findings();
        boolean single = findings.size() == 1;
        List<String> warnings = RunRecord.all(
                inputs.stream()
                        .flatMap(input -> input.warnings().stream())
                        .distinct()
                        .toList(),
                result.warnings());
        Set<String> suspects =
                findings.stream().map(finding -> finding.claim().suspect()).collect(Collectors.toSet());
        String suspect = suspects.size() == 1 ? suspects.iterator().next() : Claim.UNNAMED;
        Page page = new Page("Did " + suspect + " write "
                + (single ? findings.get(0).claim().name() : "these " + Numbers.count(findings.size(), "text")) + "?");
        page.add(single ? finding(findings.get(0)) : summary(findings));
        RunRecord.warn(page, warnings);
        page.add(new Block.Note("Two hypotheses are weighed: that " + suspect
                + " wrote the text, and that someone like the authors of the reference texts did."
                + " A log10 likelihood ratio (LR) of 1 means that the likeness is ten times as likely under the first. A probability is that of the first,"
                + " if it was as likely as not beforehand. The method gives no log10 ratio beyond ±"
                + Numbers.decimal(result.bound(), 1) + "."));
        Options options = attributor.defaultOptions();
        List<Finding> explained = findings.subList(0, Math.min(MOST_EXPLAINED, findings.size()));
        Map<Claim, Explanation> explanations = explain(explained, result.method(), options, attributor);
        if (!single) {
            overview(page, findings);
        }
        for (int i = 0; i < explained.size(); i++) {
            if (!single) {
                page.add(
                        new Block.Section(findings.get(i).claim().name(), "text-" + (i + 1)), finding(findings.get(i)));
            }
            Finding finding = findings.get(i);
            Basis basis = finding.basis();
            if (basis != null) {
                validation(page, finding, basis);
                likenesses(page, finding, basis, result.method());
                new EvidenceBlocks(
                                finding.claim().name(),
                                Objects.requireNonNull(explanations.get(finding.claim())),
                                "ratio",
                                finding.log10Ratio() >= 0,
                                single)
                        .addTo(page, "The other people are a sample of the reference texts, taken together.");
            }
        }
        methods(result, suspect).addTo(page);
        RunRecord.add(
                page,
                RunRecord.settings(
                        inputs.stream()
                                .flatMap(input -> input.documents().stream())
                                .toList(),
                        result.method(),
                        options),
                result.plugins(),
                warnings);
        return page;
    }

    private static MethodsParagraph methods(Verification result, String suspect) {
        Method method = result.method();
        return new MethodsParagraph("We tested whether " + suspect + " wrote "
                        + Numbers.count(result.findings().size(), "questioned text")
                        + ", against reference texts by other people")
                .cleaning(method.preparation())
                .say("The method ‘" + method.name() + "’ learnt the known and the reference texts with "
                        + Numbers.count(method.members().size(), "model") + " (" + String.join("; ", method.labels())
                        + ").")
                .say(
                        "Scores were standardised against held-out reference passages of the questioned length, and turned into likelihood ratios by a rule that was fitted on other corpora"
                                + " and adjusted by same-author trials from this case. The number of independent trials bounded each ratio.");
    }

    /** Claims with the same texts on both sides are explained in one run. */
    private static Map<Claim, Explanation> explain(
            List<Finding> findings, Method method, Options options, Attributor attributor) {
        Map<List<Candidate>, List<Claim>> bySides = new LinkedHashMap<>();
        for (Finding finding : findings) {
            Basis basis = finding.basis();
            Claim claim = finding.claim();
            if (basis != null) {
                String name = claim.suspect().equals(OTHERS) ? Claim.UNNAMED : claim.suspect();
                bySides.computeIfAbsent(
                                List.of(new Candidate(name, claim.known()), new Candidate(OTHERS, basis.others())),
                                absent -> new ArrayList<>())
                        .add(claim);
            }
        }
        Map<Claim, Explanation> explanations = new HashMap<>();
        bySides.forEach((sides, claims) -> {
            Iterator<Explanation> found = attributor
                    .explain(
                            new Problem(
                                    "claims",
                                    sides,
                                    claims.stream().map(Claim::questioned).toList()),
                            Collections.nCopies(
                                    claims.size(),
                                    new Explanation.Rivals(sides.get(0).name(), OTHERS)),
                            method,
                            options)
                    .iterator();
            claims.forEach(claim -> explanations.put(claim, found.next()));
        });
        return explanations;
    }

    private static Block summary(List<Finding> findings) {
        Map<Tone, Long> counts =
                findings.stream().collect(Collectors.groupingBy(VerificationPage::tone, Collectors.counting()));
        return new Block.Finding(
                "The evidence supports the same author for " + Numbers.whole(counts.getOrDefault(Tone.FIRST, 0L))
                        + " of " + Numbers.count(findings.size(), "text") + ".",
                "It supports a different author for " + Numbers.whole(counts.getOrDefault(Tone.SECOND, 0L))
                        + ", and cannot tell for " + Numbers.whole(counts.getOrDefault(Tone.NEUTRAL, 0L)) + ".",
                Tone.NEUTRAL);
    }

    private static Block finding(Finding finding) {
        String statement = finding.statement();
        return new Block.Finding(
                Character.toUpperCase(statement.charAt(0)) + statement.substring(1) + ".",
                finding.isMeasured()
                        ? "The probability that " + finding.claim().suspect() + " wrote it is "
                                + Numbers.percent(finding.probability()) + ", and the log10 likelihood ratio "
                                + Numbers.decimal(finding.log10Ratio(), 2) + "."
                        : "",
                tone(finding));
    }

    private static Tone tone(Finding finding) {
        return finding.doubt() != null ? Tone.NEUTRAL : finding.log10Ratio() > 0 ? Tone.FIRST : Tone.SECOND;
    }

    private static void overview(Page page, List<Finding> findings) {
        List<List<Cell>> rows = new ArrayList<>();
        for (Finding finding : findings) {
            Cell name = Cell.of(finding.claim().name());
            rows.add(List.of(
                    rows.size() < MOST_EXPLAINED ? name.linkedTo("text-" + (rows.size() + 1)) : name,
                    Cell.number(finding.isMeasured() ? Numbers.percent(finding.probability()) : ""),
                    Cell.number(finding.isMeasured() ? Numbers.decimal(finding.log10Ratio(), 2) : ""),
                    Cell.of(finding.statement())
                            .shaded(finding.doubt() == null ? (int) Math.signum(finding.log10Ratio()) : 0)));
        }
        if (findings.size() > MOST_EXPLAINED) {
            page.add(new Block.Paragraph("The first " + MOST_EXPLAINED + " are explained in full below the table."));
        }
        page.add(new Block.Table(List.of("Text", "Probability", "log10 LR", "Finding"), rows));
    }

    private static void validation(Page page, Finding finding, Basis basis) {
        page.add(
                new Block.Heading("Validation on this case"),
                new Block.Paragraph("Known and reference texts were held out, cut to about "
                        + Numbers.count(basis.trialTokens(), "token") + ", and judged as the questioned text was."
                        + " So many independent trials support a log10 ratio from " + Numbers.decimal(basis.least(), 1)
                        + " to " + Numbers.decimal(basis.most(), 1) + "."));
        page.add(RatioBlocks.of(basis.trials(), "trial", finding.log10Ratio()));
        page.add(new Block.Note(
                "The trials also set the scale of the scores, and an author’s known texts often share topics. So expect more errors"
                        + " than these where the questioned text is on another topic or of another genre."));
    }

    private static void likenesses(Page page, Finding finding, Basis basis, Method method) {
        List<List<Cell>> rows = new ArrayList<>();
        for (Likeness likeness : basis.likenesses()) {
            rows.add(List.of(
                    Cell.of(method.labels().get(rows.size())),
                    Cell.number(
                            Numbers.decimal(method.members().get(rows.size()).weight(), 2)),
                    Cell.number(Numbers.decimal(likeness.score(), 1))));
        }
        page.add(
                new Block.Heading("How alike the texts are"),
                new Block.Paragraph("The text scores " + Numbers.decimal(basis.score(), 1) + " for "
                        + finding.claim().suspect()
                        + ", in standard deviations above other people’s texts of its length."),
                new Block.Fold(
                        "The score of each member of the method",
                        false,
                        List.of(new Block.Table(List.of("Member", "Weight", "Score"), rows))),
                new Block.Paragraph("This rests on " + Numbers.count(finding.questionedTokens(), "token")
                        + " of the questioned text, " + Numbers.whole(finding.knownTokens()) + " of the known, and "
                        + Numbers.count(finding.referenceTexts(), "reference text") + "."));
        if (!finding.leftOut().isEmpty()) {
            page.add(new Block.Note("Left out of the reference, as copies or as the suspect’s: "
                    + String.join(", ", finding.leftOut()) + "."));
        }
    }
}
