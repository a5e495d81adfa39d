package org.stylopress.orchestrator.scoring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.stylopress.api.plugin.Background;
import org.stylopress.api.plugin.Correction;
import org.stylopress.api.plugin.HeldOut;
import org.stylopress.api.plugin.Sampling;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.work.Workers;
import org.stylopress.orchestrator.registry.ConfiguredPlugin;

/** One compressor or scorer that has learnt some passages, with a correction for each member that it serves. */
final class TrainedSource {
    // Enough to show each profile's pull. A costly source prices each of them for every candidate.
    private static final int COSTLY_COHORT = 4;

    private final Ensemble ensemble;
    private final List<Integer> members;
    private final List<Integer> outputs;
    private final int view;
    private final int candidates;
    private final boolean costly;
    private final MemberModel.Learnt learnt;
    private final List<UnaryOperator<double[]>> corrections = new ArrayList<>();

    /** @param members the places in the method of some that share a source */
    TrainedSource(Ensemble ensemble, List<Integer> members, Training training, Workers workers) {
        this.ensemble = ensemble;
        this.members = members;
        MemberModel source =
                ensemble.sources().get(ensemble.outputs().get(members.get(0)).source());
        outputs = members.stream()
                .map(member -> ensemble.outputs().get(member).output())
                .distinct()
                .toList();
        view = source.view();
        candidates = training.tokens().length;
        costly = ensemble.isCostly(source);
        Sampling sampling = ensemble.sampling();
        Background background = new Background(training.referenceViews().get(view), training.seed());
        learnt = source.learn(training.knownViews().get(view), outputs, background, sampling, workers);
        List<List<HeldOut>> cohorts = sampling.hasCohort()
                ? learnt.cohorts(training.perCandidate(), costly ? COSTLY_COHORT : Integer.MAX_VALUE, workers)
                : Collections.nCopies(outputs.size(), List.of());
        ConfiguredPlugin<Correction> correction = ensemble.correction();
        for (List<HeldOut> cohort : cohorts) {
            corrections.add(correction.call(
                    () -> correction.plugin().fit(cohort, training.tokens().clone())));
        }
    }

    boolean isCostly() {
        return costly;
    }

    /**
     * Sets its members' scores for each text.
     *
     * @param views of the passages of all the texts, one text after another
     */
    void score(List<TextInHand> texts, List<List<Text>> views, Workers workers) {

        List<Text> passages = new ArrayList<>();
        List<IntPredicate> wanted = new ArrayList<>();
        for (TextInHand text : texts) {
            passages.addAll(views.get(view).subList(text.start(), text.start() + text.passages()));
            wanted.addAll(Collections.<IntPredicate>nCopies(text.passages(), text.listed()::get));
        }
        List<double[][]> distances = learnt.distances(passages, wanted, workers);
        int start = 0;
        for (TextInHand text : texts) {
            for (int member : members) {
                int output = outputs.indexOf(ensemble.outputs().get(member).output());
                text.scores()[member] = corrected(
                        mean(distances.subList(start, start + text.passages()), output), output, text.listed());
            }
            start += text.passages();
        }
    }

    private double[] mean(List<double[][]> byPassage, int output) {
        double[] mean = new double[candidates];
        for (double[][] distances : byPassage) {
            for (int candidate = 0; candidate < candidates; candidate++) {
                mean[candidate] += distances[output][candidate] / byPassage.size();
            }
        }
        return mean;
    }

    /** On a short list, the scores say only how the listed compare with each other. The rest get 0. */
    private double[] corrected(double[] distances, int output, BitSet listed) {
        if (listed.cardinality() == candidates) {
            return corrected(distances, output);
        }
        double usual = meanOf(listed, distances);
        Arrays.setAll(distances, candidate -> listed.get(candidate) ? distances[candidate] : usual);
        double[] scores = corrected(distances, output);
        double centre = meanOf(listed, scores);
        return IntStream.range(0, candidates)
                .mapToDouble(candidate -> listed.get(candidate) ? scores[candidate] - centre : 0)
                .toArray();
    }

    private double[] corrected(double[] distances, int output) {
        return ensemble.correction()
                .call(() -> ConfiguredPlugin.checked(corrections.get(output).apply(distances), candidates));
    }

    private static double meanOf(BitSet listed, double[] values) {
        return listed.stream()
                .mapToDouble(candidate -> values[candidate])
                .average()
                .orElseThrow();
    }

    /**
     * What all sources learn from.
     *
     * @param tokens how many are known of each candidate
     * @param perCandidate how many passages of each the cohort has at most
     */
    record Training(
            List<List<List<Text>>> knownViews,
            List<List<Text>> referenceViews,
            long seed,
            int[] tokens,
            int perCandidate) {}

    /**
     * A text that is being scored.
     *
     * @param start where its passages begin among those of the batch
     * @param listed the candidates to score it for
     * @param scores by member and candidate. Each source fills in the rows of its own members.
     */
    record TextInHand(int start, int passages, BitSet listed, double[][] scores) {
        TextInHand listing(BitSet others) {
            return new TextInHand(start, passages, others, scores);
        }
    }
}
