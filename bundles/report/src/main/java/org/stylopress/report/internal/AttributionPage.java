package org.stylopress.report.internal;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stylopress.api.Attribution;
import org.stylopress.api.Attributor;
import org.stylopress.api.Explanation;
import org.stylopress.api.Omission;
import org.stylopress.api.Options;
import org.stylopress.api.Verdict;
import org.stylopress.corpus.Corpus;
import org.stylopress.kernels.output.VerdictText;
import org.stylopress.report.Focus;
import org.stylopress.report.internal.html.Block;
import org.stylopress.report.internal.html.Cell;
import org.stylopress.report.internal.html.Page;
import org.stylopress.robustness.Robustness;

/** The report of {@code attribute}: every verdict, and the evidence for the chosen ones. */
record AttributionPage(
        Attribution result, @Nullable Robustness robustness, Corpus corpus, Options options, Focus focus) {
    private static final String TABLE = "verdicts";

    Page make(Attributor attributor) {
        List<ExplainedVerdict> explained = ExplainedVerdict.of(result, corpus, options, focus, attributor);
        VerdictOverview overview =
                new VerdictOverview(result.verdicts(), corpus.problems().size() > 1);
        NamingRule rule = NamingRule.of(result.plugins(), options);
        boolean all = !focus.alone() && result.verdicts().size() != 1;
        boolean single = !all && explained.size() == 1;
        List<String> warnings = warnings(all);
        Page page = new Page("Who wrote "
                + (single
                        ? overview.name(explained.get(0).verdict())
                        : "these " + Numbers.count(all ? result.verdicts().size() : explained.size(), "text"))
                + "?");
        if (single) {
            VerdictBlocks.answer(page, explained.get(0), rule);
        } else if (all) {
            page.add(overview.summary());
        }
        RunRecord.warn(page, warnings);
        page.add(
                new Block.Note(
                        rule.assumption()
                                + " Likeness of style is evidence, not proof. It misleads most where the known texts differ from the unknown in genre, period or editing."));
        if (all) {
            table(page, overview, explained);
        }
        Optional<Verdict.SelfTest> selfTest = selfTest();
        selfTest.ifPresent(
                test -> page.add(new Block.Note("The method tested itself first. " + VerdictText.selfTest(test))));
        for (ExplainedVerdict text : explained) {
            if (!single) {
                page.add(new Block.Section(overview.name(text.verdict()), VerdictOverview.anchor(text.number())));
                VerdictBlocks.answer(page, text, rule);
            }
            evidence(page, text, rule, explained.size() == 1);
            if (all) {
                page.add(new Block.Link("Back to all verdicts", TABLE));
            }
        }
        MethodsParagraph.of(result, robustness, selfTest, corpus, options).addTo(page);
        page.add(Glossary.of("Candidate", "Outsider", "Prior", "Best match", "Score", "Member", "Habit", "Bit"));
        List<List<Cell>> settings = RunRecord.settings(corpus.documents(), result.method(), options);
        explained.stream()
                .map(ExplainedVerdict::evidence)
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(any -> settings.add(RunRecord.setting("Colours", any.model())));
        RunRecord.add(page, settings, result.plugins(), warnings);
        return page;
    }

    private List<String> warnings(boolean withOmissions) {
        return Stream.of(
                        corpus.warnings(),
                        result.warnings(),
                        robustness == null ? List.<String>of() : robustness.warnings(),
                        withOmissions
                                ? Omission.summary(
                                        "unknown texts",
                                        result.verdicts().stream()
                                                .map(Verdict::omissions)
                                                .toList())
                                : List.<String>of())
                .flatMap(List::stream)
                .toList();
    }

    private void table(Page page, VerdictOverview overview, List<ExplainedVerdict> explained) {
        Set<Integer> linked = explained.stream().map(ExplainedVerdict::number).collect(Collectors.toSet());
        boolean more = IntStream.range(0, result.verdicts().size())
                .anyMatch(number -> !linked.contains(number)
                        && !result.verdicts().get(number).ranking().isEmpty());
        page.add(new Block.Section("All verdicts", TABLE));
        if (more) {
            page.add(
                    new Block.Note(
                            "The linked texts are explained below the table. To have others explained, run the same command with --explain NAME."));
        }
        page.add(overview.counts(), overview.table(linked, robustness == null ? List.of() : robustness.texts()));
        if (robustness != null) {
            RobustnessBlocks.addOverview(page, robustness, overview);
        }
    }

    private Optional<Verdict.SelfTest> selfTest() {
        Map<String, Verdict.SelfTest> byProblem = new TreeMap<>();
        result.verdicts()
                .forEach(verdict -> byProblem.computeIfAbsent(verdict.problem(), absent -> verdict.selfTest()));
        return byProblem.values().stream().reduce(Verdict.SelfTest::plus);
    }

    private void evidence(Page page, ExplainedVerdict text, NamingRule rule, boolean unfolded) {
        Explanation evidence = text.evidence();
        if (evidence == null) {
            return;
        }
        page.add(new Block.Heading("Ranking"), VerdictBlocks.ranking(text, rule));
        if (robustness != null) {
            RobustnessBlocks.add(page, robustness.texts().get(text.number()));
        }
        EvidenceBlocks.add(
                page, text.verdict(), evidence, evidence.rivals().second().equals(focus.rival()), unfolded);
        if (result.method().members().size() > 1) {
            page.add(VerdictBlocks.votes(text.verdict(), result.method()));
        }
    }
}
