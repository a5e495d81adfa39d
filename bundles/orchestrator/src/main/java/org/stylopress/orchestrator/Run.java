package org.stylopress.orchestrator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.stylopress.api.Attribution;
import org.stylopress.api.Candidate;
import org.stylopress.api.Document;
import org.stylopress.api.Examined;
import org.stylopress.api.Explanation;
import org.stylopress.api.Options;
import org.stylopress.api.PluginInfo;
import org.stylopress.api.Problem;
import org.stylopress.api.Progress;
import org.stylopress.api.Verdict;
import org.stylopress.api.VerdictSink;
import org.stylopress.api.blocks.BlockScores;
import org.stylopress.api.blocks.CandidateBlock;
import org.stylopress.api.blocks.TextScores;
import org.stylopress.api.blocks.Verdicts;
import org.stylopress.api.plugin.Evidence;
import org.stylopress.api.plugin.Refusal;
import org.stylopress.api.text.Tokenizer;
import org.stylopress.kernels.work.Workers;
import org.stylopress.orchestrator.explanation.Explainer;
import org.stylopress.orchestrator.registry.ConfiguredPlugin;
import org.stylopress.orchestrator.scoring.Ensemble;
import org.stylopress.orchestrator.scoring.FinalRound;
import org.stylopress.orchestrator.scoring.KnownTexts;
import org.stylopress.orchestrator.verdict.JoinedScores;
import org.stylopress.orchestrator.verdict.VerdictMaker;

/** One call of a service: an ensemble, with its options and threads. */
final class Run {
    private final Ensemble ensemble;
    private final Options options;
    private final Workers workers;
    private final MemoryBudget budget;
    private final ProblemRun problemRun;

    Run(Ensemble ensemble, Options options, Workers workers) {
        this.ensemble = ensemble;
        this.options = options;
        this.workers = workers;
        budget = new MemoryBudget(
                options.memoryBytes(), options.threads(), ensemble.outputs().size());
        problemRun = new ProblemRun(ensemble, options, budget, workers);
    }

    Attribution attribute(List<Problem> problems, Progress progress, VerdictSink sink) {
        List<PluginInfo> plugins = ensemble.plugins();
        long work = 0;
        for (Problem problem : problems) {
            CandidateBlocks.requireRivals(problem);
            work += ProgressCounter.work(problem.unknown(), problem.candidates().size());
        }
        // The joint round scores every text a second time.
        ProgressCounter counter = new ProgressCounter(progress, options.joint() ? 2 * work : work);
        sink.begin(ensemble.method());
        VerdictOrder turns = new VerdictOrder(verdicts -> {
            workers.checkCancelled();
            ensemble.requirePresent();
            verdicts.forEach(sink::accept);
        });
        int atOnce = budget.problemsAtOnce(problems, options.top());
        ProblemRun each = new ProblemRun(ensemble, options, budget.share(atOnce), workers);
        List<List<String>> warnings = workers.map(Workers.numbers(problems.size()), atOnce, number -> {
            try {
                List<String> found = each.solve(problems.get(number), counter, some -> turns.add(number, some));
                turns.finish(number);
                return found;
            } catch (RuntimeException | Error failure) {
                turns.fail(number);
                throw failure;
            }
        });
        sink.timed(ensemble.times());
        return sumUp(problems, warnings, plugins);
    }

    Trained learn(Problem known) {
        List<PluginInfo> plugins = ensemble.plugins();
        List<CandidateBlock> blocks = draw(known);
        BlockModels models = problemRun.models(blocks, budget.keepAll(blocks));
        // No text needs scoring for the blocks to be learnt.
        models.examine(List.of(), ProgressCounter.silent(), workers);
        // Only the joint and the final round read the known texts again.
        return new Trained(
                known.name(),
                options.joint() ? known.candidates() : List.of(),
                models,
                problemRun.finalRound(blocks),
                plugins);
    }

    Attribution attribute(Trained trained, List<Document> unknown) {
        Problem problem = new Problem(trained.name(), trained.candidates(), unknown);
        JoinedScores scores = new JoinedScores(trained.models().examine(unknown, ProgressCounter.silent(), workers));
        List<Verdict> verdicts = new ArrayList<>();
        List<String> warnings =
                problemRun.rule(problem, scores, unknown, trained.finals(), ProgressCounter.silent(), verdicts::addAll);
        return sumUp(List.of(problem), List.of(warnings), trained.plugins()).withVerdicts(verdicts);
    }

    List<Optional<Evidence>> examine(Problem problem) {
        return problemRun.scoredTexts(problem, ProgressCounter.silent()).stream()
                .map(TextScores::usable)
                .toList();
    }

    List<Explanation> explain(Problem problem, List<Explanation.Rivals> rivals, boolean borrowed) {
        CandidateBlock block = Explainer.blockFor(draw(problem), rivals);
        Explainer explainer = new Explainer(ensemble, borrowed, block, workers);
        return workers.map(
                Workers.numbers(rivals.size()),
                text -> explainer.explain(problem.unknown().get(text), rivals.get(text)));
    }

    Attribution judge(List<Examined> problems, List<PluginInfo> engine) {
        List<Verdict> verdicts = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        for (Examined examined : problems) {
            Problem problem = examined.problem();
            List<String> names =
                    problem.candidates().stream().map(Candidate::name).toList();
            if (examined.evidence().stream()
                    .flatMap(Optional::stream)
                    .anyMatch(evidence ->
                            evidence.candidates() < problem.candidates().size())) {
                List<String> learnt = learntOf(problem);
                warnings.add(problem.name() + ": Left out, for too little text to learn from: "
                        + String.join(
                                ", ",
                                names.stream()
                                        .filter(name -> !learnt.contains(name))
                                        .toList()) + ".");
                names = learnt;
            }
            VerdictMaker judge = new VerdictMaker(ensemble, options, problem.name(), names, null);
            for (int text = 0; text < problem.unknown().size(); text++) {
                TextScores scored =
                        examined.evidence().get(text).map(judge::reweighed).orElse(TextScores.NO_EVIDENCE);
                verdicts.add(judge.judge(problem.unknown().get(text).name(), scored));
            }
        }
        List<PluginInfo> plugins = new ArrayList<>(ensemble.plugins());
        plugins.addAll(engine);
        warnings.addAll(0, sumUp(List.of(), List.of(), plugins).warnings());
        return new Attribution(ensemble.method(), verdicts, warnings, plugins);
    }

    /** The candidates who have enough text, in name order. */
    private List<String> learntOf(Problem problem) {
        return draw(problem).stream()
                .flatMap(block -> new KnownTexts(block, ensemble, new Tokenizer(), workers).names().stream())
                .sorted()
                .toList();
    }

    List<CandidateBlock> draw(Problem problem) {
        return CandidateBlocks.of(problem, ensemble, workers);
    }

    BlockScores examine(CandidateBlock block, List<Document> unknown) {
        BlockModels models = problemRun.models(List.of(block), budget.oneWave(List.of(block), unknown.size()));
        return models.examine(unknown, ProgressCounter.silent(), workers).get(0);
    }

    Verdicts rule(List<BlockScores> byBlock, List<CandidateBlock> blocks, List<Document> unknown) {
        JoinedScores scores = new JoinedScores(byBlock);
        List<Verdict> verdicts = new ArrayList<>();
        List<String> warnings = problemRun.rule(
                scores, problemRun.decided(scores, unknown, problemRun.finalRound(blocks)), verdicts::addAll);
        return new Verdicts(verdicts, warnings);
    }

    Attribution sumUp(List<Problem> problems, List<List<String>> warnings) {
        return sumUp(problems, warnings, ensemble.plugins());
    }

    private Attribution sumUp(List<Problem> problems, List<List<String>> byProblem, List<PluginInfo> plugins) {
        ConfiguredPlugin<Refusal> refusal = ensemble.refusal();
        List<String> warnings =
                new ArrayList<>(refusal.call(() -> List.copyOf(refusal.plugin().warnings(options))));
        if (problems.stream().anyMatch(problem -> !problem.reference().isEmpty()) && !ensemble.usesReference()) {
            warnings.add(
                    "The method '" + ensemble.method().name() + "' uses no reference texts, so they had no effect.");
        }
        for (int i = 0; i < problems.size(); i++) {
            String place = problems.size() > 1 ? problems.get(i).name() + ": " : "";
            byProblem.get(i).forEach(warning -> warnings.add(place + warning));
        }
        return new Attribution(ensemble.method(), List.of(), warnings, plugins);
    }

    /** What one run has learnt, for later ones to query. */
    record Trained(
            String name, List<Candidate> candidates, BlockModels models, FinalRound finals, List<PluginInfo> plugins) {}
}
