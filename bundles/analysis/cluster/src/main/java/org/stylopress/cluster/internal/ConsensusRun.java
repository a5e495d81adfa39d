package org.stylopress.cluster.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.stylopress.api.InputException;
import org.stylopress.api.PluginInfo;
import org.stylopress.api.Progress;
import org.stylopress.api.plugin.Parameters;
import org.stylopress.cluster.Consensus;
import org.stylopress.cluster.Consensus.Plan;
import org.stylopress.cluster.Distances;
import org.stylopress.kernels.delta.DeltaDistance;
import org.stylopress.kernels.delta.DeltaTable;
import org.stylopress.kernels.delta.ZScores;
import org.stylopress.kernels.profile.FeatureCounts;
import org.stylopress.kernels.work.Workers;

/** Grows a plan's trees. Each text is split once, and each sample counted once, for all settings. */
final class ConsensusRun {
    // A minute or two of work on two cores.
    private static final double MOST_STEPS = 3e11;
    // Looking for the closest pair costs about so many comparisons of a word, for each text.
    private static final double STEPS_PER_JOIN = 2;

    private final Plan plan;
    private final DeltaDistance distance;
    private final Workers workers;
    private final Progress progress;
    private final BranchVotes branches;
    private final NeighbourVotes neighbours;
    // By culling, the fewest words that it left where that cost trees.
    private final TreeMap<Integer, Integer> shortfalls = new TreeMap<>();
    private int done;

    ConsensusRun(int texts, Plan plan, Workers workers, Progress progress) {
        this.plan = plan;
        this.workers = workers;
        this.progress = progress;
        distance = DeltaDistance.of(new Parameters(plan.member().model()));
        branches = new BranchVotes(texts);
        neighbours = new NeighbourVotes(texts);
    }

    static void requireWithinLimits(int texts, Plan plan) {
        double perPair = plan.words().stream()
                .mapToDouble(words -> words + STEPS_PER_JOIN * texts)
                .sum();
        if (texts * (texts / 2.0) * perPair * rounds(plan) > MOST_STEPS) {
            throw new InputException(rounds(plan) * plan.words().size() + " trees of " + texts
                    + " texts are over the limit for a consensus. Use fewer texts, samples or word counts.");
        }
    }

    void grow(List<WordSequence> texts, long seed) {
        long[] seeds = new SplittableRandom(seed).longs(plan.samples()).toArray();
        workers.forEach(Math.max(1, seeds.length), sample -> {
            List<FeatureCounts> counts = workers.map(
                    texts, text -> seeds.length == 0 ? text.whole() : text.sample(seeds[sample], plan.sampleWords()));
            workers.forEach(
                    plan.culling().size(), level -> grow(counts, plan.culling().get(level)));
        });
        if (branches.trees() == 0) {
            throw new InputException("The texts have under 2 words to compare. Give a lower culling, or longer texts.");
        }
    }

    Consensus result(List<String> names, long seed, List<String> earlier, List<PluginInfo> plugins) {
        List<String> warnings = new ArrayList<>(earlier);
        shortfalls.forEach((culling, words) -> warnings.add("With culling at " + culling + "%, as few as " + words
                + " words are left, so fewer trees were grown."));
        if (branches.trees() == 1) {
            warnings.add("Only one tree was grown, so its support says nothing.");
        }
        return new Consensus(
                plan,
                seed,
                names,
                branches.trees(),
                branches.consensus(plan.strength()),
                neighbours.edges(),
                warnings,
                plugins);
    }

    private void grow(List<FeatureCounts> texts, int culling) {
        ZScores zScores = new ZScores(texts, Collections.max(plan.words()), culling);
        List<double[]> scores = texts.stream().map(zScores::of).toList();
        // Counts past the last word would all give one tree, and it must not vote many times.
        List<Integer> counts = plan.words().stream()
                .map(words -> Math.min(words, zScores.size()))
                .filter(words -> words > 1)
                .distinct()
                .toList();
        workers.forEach(counts.size(), step -> {
            DeltaTable table = new DeltaTable(scores, counts.get(step), distance);
            double[][] below = new double[scores.size()][];
            Arrays.setAll(below, text -> table.distances(scores.get(text), text));
            Distances distances = new Distances(below.length, (one, other) -> Math.max(0, below[one][other]));
            branches.add(Agglomeration.merges(distances, plan.linkage()));
            neighbours.add(distances);
        });
        finish(culling, zScores.size(), counts.size());
    }

    private synchronized void finish(int culling, int words, int trees) {
        if (trees < plan.words().size()) {
            shortfalls.merge(culling, words, Math::min);
        }
        progress.advanced(++done, rounds(plan));
    }

    private static long rounds(Plan plan) {
        return (long) Math.max(1, plan.samples()) * plan.culling().size();
    }
}
