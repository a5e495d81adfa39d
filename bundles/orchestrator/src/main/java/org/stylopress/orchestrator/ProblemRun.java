package org.stylopress.orchestrator;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.stylopress.api.Document;
import org.stylopress.api.Options;
import org.stylopress.api.Problem;
import org.stylopress.api.Verdict;
import org.stylopress.api.blocks.CandidateBlock;
import org.stylopress.api.blocks.TextScores;
import org.stylopress.api.plugin.Correction;
import org.stylopress.kernels.work.Spread;
import org.stylopress.kernels.work.Workers;
import org.stylopress.orchestrator.registry.ConfiguredPlugin;
import org.stylopress.orchestrator.scoring.Ensemble;
import org.stylopress.orchestrator.scoring.FinalRound;
import org.stylopress.orchestrator.verdict.JoinedScores;
import org.stylopress.orchestrator.verdict.VerdictMaker;

/** Takes one problem from its texts to its verdicts: draw the blocks, send the texts through them in waves, and judge. */
record ProblemRun(Ensemble ensemble, Options options, MemoryBudget budget, Workers workers) {
    // So many ranks are made at a time, before they are handed on.
    private static final int RANKS_AT_ONCE = 200_000;

    /** Hands on the verdicts, and returns the warnings. */
    List<String> solve(Problem problem, ProgressCounter counter, Consumer<List<Verdict>> out) {
        List<CandidateBlock> blocks = CandidateBlocks.of(problem, ensemble, workers);
        List<Document> unknown = problem.unknown();
        MemoryBudget.Plan plan =
                options.joint() ? budget.oneWave(blocks, unknown.size()) : budget.plan(blocks, unknown.size());
        BlockModels models = models(blocks, plan);
        FinalRound finals = finalRound(blocks);
        List<String> warnings = List.of();
        for (List<Document> wave : unknown.isEmpty() ? List.of(unknown) : Spread.groups(unknown, plan.waves())) {
            warnings =
                    rule(problem, new JoinedScores(models.examine(wave, counter, workers)), wave, finals, counter, out);
        }
        return warnings;
    }

    BlockModels models(List<CandidateBlock> blocks, MemoryBudget.Plan plan) {
        return new BlockModels(ensemble, options.seed(), blocks, plan);
    }

    FinalRound finalRound(List<CandidateBlock> blocks) {
        return new FinalRound(ensemble, blocks, options.seed());
    }

    /** Each text's scores after any final round, worked out when they are asked for. */
    IntFunction<TextScores> decided(JoinedScores scores, List<Document> texts, FinalRound finals) {
        List<String> candidates = scores.candidates();
        return text -> finals.revise(texts.get(text), scores.scored(text), candidates, workers);
    }

    List<TextScores> scoredTexts(Problem problem, ProgressCounter counter) {
        List<CandidateBlock> blocks = CandidateBlocks.of(problem, ensemble, workers);
        BlockModels models =
                models(blocks, budget.oneWave(blocks, problem.unknown().size()));
        JoinedScores scores = new JoinedScores(models.examine(problem.unknown(), counter, workers));
        return workers.map(
                Workers.numbers(problem.unknown().size()),
                decided(scores, problem.unknown(), finalRound(blocks))::apply);
    }

    /** Judges, after the joint round if the options ask for one. The scores must then cover the whole problem. */
    List<String> rule(
            Problem problem,
            JoinedScores scores,
            List<Document> texts,
            FinalRound finals,
            ProgressCounter counter,
            Consumer<List<Verdict>> out) {
        IntFunction<TextScores> decided = decided(scores, texts, finals);
        if (!options.joint()) {
            return rule(scores, decided, out);
        }
        List<TextScores> first = workers.map(Workers.numbers(texts.size()), decided::apply);
        List<Verdict> alone = new ArrayList<>();
        rule(scores, first::get, some -> some.forEach(verdict -> alone.add(verdict.withTop(1))));
        List<TextScores> revised = new JointRound(
                        problem,
                        alone,
                        ensemble.cleaners(),
                        JointRound.Settings.of(ensemble.method().joint()))
                .revise(first, this::scoredTexts, counter);
        return rule(scores, revised::get, out);
    }

    /** Hands on the verdicts on these scores, and returns the warnings. */
    List<String> rule(JoinedScores scores, IntFunction<TextScores> scoredTexts, Consumer<List<Verdict>> out) {
        VerdictMaker judge =
                new VerdictMaker(ensemble, options, scores.problem(), scores.candidates(), scores.selfTest());
        List<String> documents = scores.documents();
        int rounds = 1 + (int) ((long) documents.size() * judge.candidates().size() / RANKS_AT_ONCE);
        for (List<Integer> texts : Spread.groups(Workers.numbers(documents.size()), rounds)) {
            out.accept(workers.map(texts, text -> judge.judge(documents.get(text), scoredTexts.apply(text))));
        }
        ConfiguredPlugin<Correction> correction = ensemble.correction();
        List<String> warnings = new ArrayList<>(scores.warnings());
        warnings.addAll(correction.call(
                () -> List.copyOf(correction.plugin().warnings(judge.candidates(), scores.knownLengths()))));
        return warnings;
    }
}
