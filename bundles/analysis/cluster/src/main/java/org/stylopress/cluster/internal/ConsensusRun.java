package org.stylopress.cluster.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.stylopress.api.InputException;
import org.stylopress.api.PluginInfo;
import org.stylopress.api.Preparation;
import org.stylopress.api.Progress;
import org.stylopress.api.plugin.Parameters;
import org.stylopress.cluster.Consensus;
import org.stylopress.cluster.Consensus.Plan;
import org.stylopress.kernels.delta.DeltaDistance;
import org.stylopress.kernels.delta.DeltaTable;
import org.stylopress.kernels.delta.ZScores;
import org.stylopress.kernels.profile.FeatureCounts;
import org.stylopress.kernels.work.Workers;

/** Grows a plan's trees. Each text is split once, and each sample counted once, for all settings. */
final class ConsensusRun {
    // A minute or two of work on two cores, in comparisons of one word in two texts.
    private static final double MOST_STEPS = 3e11;
    // What a pair of texts costs in each tree.
    private static final double STEPS_PER_TREE = 100;
    // A sample's distances are held for all word counts at once.
    private static final double MOST_DISTANCES = 2.5e7;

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
        double pairs = texts * (texts / 2.0);
        double perPair =
                Collections.max(plan.words()) + STEPS_PER_TREE * plan.words().size();
        if (pairs * perPair * rounds(plan) > MOST_STEPS || pairs * plan.words().size() > MOST_DISTANCES) {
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

    Consensus result(
            List<String> names, long seed, Preparation preparation, List<String> earlier, List<PluginInfo> plugins) {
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
                preparation,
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
        if (!counts.isEmpty()) {
            DeltaTable table = new DeltaTable(scores, counts, distance);
            List<double[][]> below =
                    workers.map(Workers.numbers(scores.size()), text -> table.distances(scores.get(text), text));
            workers.forEach(counts.size(), step -> {
                double[][] square = square(below, step);
                neighbours.add(square);
                branches.add(Agglomeration.merges(square, plan.linkage()));
            });
        }
        finish(culling, zScores.size(), counts.size());
    }

    /** Each text has, for each step, its distances to the texts before it. */
    private static double[][] square(List<double[][]> below, int step) {
        double[][] square = new double[below.size()][below.size()];
        for (int text = 0; text < square.length; text++) {
            double[] row = below.get(text)[step];
            for (int other = 0; other < text; other++) {
                square[text][other] = Math.max(0, row[other]);
                square[other][text] = square[text][other];
            }
        }
        return square;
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
