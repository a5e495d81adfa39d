package org.stylopress.decision.tuning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;
import org.stylopress.api.plugin.Ballot;
import org.stylopress.api.plugin.Evidence;
import org.stylopress.api.plugin.Tuner;
import org.stylopress.kernels.math.Minimiser;
import org.stylopress.kernels.math.Softmax;

/** What the trials of about one length teach. Immutable. */
final class LengthClass {
    // A trial counts by a bell curve over the logarithm of its length.
    private static final double BANDWIDTH = 0.7;
    private static final double NEGLIGIBLE = 0.05;
    // The longer a text, the more of its score is topic, and the less a trial says of a text on another.
    private static final double USUAL_LENGTH = 128;
    private static final double SCALE_PULL = 2;
    private static final double TOLERANCE = 0.05;
    // The scatters start from two imagined trials with these variances.
    private static final double IMAGINED = 2;
    private static final double OWN_VARIANCE = 4;
    private static final double OUTSIDER_VARIANCE = 1;

    private final double[] weights;
    private final Evidence.Expected expected;

    /** @param adjusts whether the weights may move, or only their scale is sought */
    LengthClass(List<Tuner.Trial> all, long length, int passage, Priors priors, boolean adjusts) {
        List<Counted> trials = near(all, length);
        int members = adjusts ? all.get(0).evidence().ballots().size() : 0;
        double pull = priors.pull * Math.sqrt(length / USUAL_LENGTH);
        double[] point = Minimiser.minimum(
                (at, gradient) -> loss(trials, pull, at, gradient), new double[members + 1], TOLERANCE);
        weights = moved(trials, point);
        expected = expect(trials, priors, StrictMath.exp(point[members]), passage);
    }

    Evidence adjust(Evidence evidence) {
        return evidence.withWeights(weights).withExpected(expected);
    }

    private static List<Counted> near(List<Tuner.Trial> all, long length) {
        List<Counted> counted = new ArrayList<>();
        for (Tuner.Trial trial : all) {
            double gap = StrictMath.log((double) trial.evidence().length() / length) / BANDWIDTH;
            counted.add(
                    new Counted(trial.evidence(), trial.author(), trial.sameWork(), StrictMath.exp(-gap * gap / 2)));
        }
        double least =
                NEGLIGIBLE * counted.stream().mapToDouble(Counted::count).max().orElseThrow();
        return counted.stream().filter(trial -> trial.count() >= least).toList();
    }

    /** The log-loss at a point that holds the change to each weight, and then the logarithm of the scale. */
    private static double loss(List<Counted> trials, double pull, double[] point, double[] gradient) {
        int members = point.length - 1;
        double scale = StrictMath.exp(point[members]);
        double loss = 0;
        for (int i = 0; i <= members; i++) {
            double strength = i < members ? pull : SCALE_PULL;
            loss += strength * point[i] * point[i];
            gradient[i] += 2 * strength * point[i];
        }
        double[] weights = MathArrays.scale(scale, moved(trials, point));
        for (Counted trial : trials) {
            double[] errors = trial.evidence().withWeights(weights).weightedSums();
            loss += trial.count() * Softmax.toErrors(errors, trial.author());
            for (int member = 0; member < weights.length; member++) {
                double slope = trial.count()
                        * Softmax.dot(
                                errors, trial.evidence().ballots().get(member).scores());
                if (member < members) {
                    gradient[member] += scale * slope;
                }
                gradient[members] += weights[member] * slope;
            }
        }
        return loss;
    }

    private static double[] moved(List<Counted> trials, double[] point) {
        List<Ballot> usual = trials.get(0).evidence().ballots();
        double[] weights = new double[usual.size()];
        Arrays.setAll(weights, member -> usual.get(member).weight() + (member < point.length - 1 ? point[member] : 0));
        return weights;
    }

    private Evidence.Expected expect(List<Counted> trials, Priors priors, double scale, int passage) {
        double pooling = priors.pooling;
        int candidates = trials.get(0).evidence().candidates();
        double[] own = new double[trials.size()];
        double[] rivals = new double[trials.size()];
        double[] counts = trials.stream().mapToDouble(Counted::count).toArray();
        double[] sumsByAuthor = new double[candidates];
        double[] countsByAuthor = new double[candidates];
        for (int i = 0; i < own.length; i++) {
            int author = trials.get(i).author();
            double[] sums = trials.get(i).evidence().withWeights(weights).weightedSums();
            double share = trials.get(i).sameWork() ? priors.otherWork : 1;
            own[i] = share * sums[author];
            DoubleSummaryStatistics others = IntStream.range(0, candidates)
                    .filter(other -> other != author)
                    .mapToDouble(other -> sums[other])
                    .summaryStatistics();
            rivals[i] = share * (others.getMax() - (candidates > 2 ? others.getAverage() : 0));
            sumsByAuthor[author] += counts[i] * own[i];
            countsByAuthor[author] += counts[i];
        }
        double total = Arrays.stream(counts).sum();
        double overall = Softmax.dot(counts, own) / total;
        double outsider = Softmax.dot(counts, rivals) / total;
        double[] typical = new double[candidates];
        Arrays.setAll(
                typical, author -> (sumsByAuthor[author] + pooling * overall) / (countsByAuthor[author] + pooling));
        return new Evidence.Expected(
                typical,
                scatter(counts, i -> own[i] - typical[trials.get(i).author()], OWN_VARIANCE),
                outsider,
                scatter(counts, i -> rivals[i] - outsider, OUTSIDER_VARIANCE),
                scale,
                passage,
                null);
    }

    private static double scatter(double[] counts, IntToDoubleFunction deviation, double usualVariance) {
        double squares = IMAGINED * usualVariance;
        for (int i = 0; i < counts.length; i++) {
            squares += counts[i] * deviation.applyAsDouble(i) * deviation.applyAsDouble(i);
        }
        return Math.sqrt(squares / (IMAGINED + Arrays.stream(counts).sum()));
    }

    /**
     * @param pull the penalty on the square of each change to a weight. Known texts share topics that unknown ones lack.
     * @param pooling as how many trials the mean of all authors counts in each one's own
     * @param otherWork what a text from another work scores, as a share of what a part of the learnt work does
     */
    record Priors(double pull, double pooling, double otherWork) {}

    private record Counted(Evidence evidence, int author, boolean sameWork, double count) {}
}
