package org.stylopress.decision.tuning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;
import org.stylopress.api.plugin.Ballot;
import org.stylopress.api.plugin.Tuner;
import org.stylopress.kernels.math.Centring;
import org.stylopress.kernels.math.Softmax;

/**
 * Weights for members of which nothing is known beforehand. Each earns in step with the score that it gives the true authors of
 * the held-out passages, less what luck could give. Of members that rank alike, only the best earns anything.
 *
 * @param total what the weights add up to, so that sums mean the same however many members there are
 * @param alike the correlation from which two members count as one
 */
record EarnedWeights(double total, double alike) {
    // A member that guesses gets past this many standard errors in about one case of fifty, and then earns next to
    // nothing.
    private static final double LUCK = 2;

    /** The method's own weights scale what each member earns. */
    double[] of(List<Tuner.Trial> trials) {
        double[] usual = trials.get(0).evidence().ballots().stream()
                .mapToDouble(Ballot::weight)
                .toArray();
        double[] earned = new double[usual.length];
        Arrays.setAll(earned, member -> usual[member] * surelyScored(trials, member));
        List<Integer> distinct = new ArrayList<>();
        for (int member : IntStream.range(0, usual.length)
                .filter(each -> usual[each] > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(each -> -earned[each]))
                .toList()) {
            if (distinct.stream().allMatch(better -> correlation(trials, member, better) < alike)) {
                distinct.add(member);
            }
        }
        // Where no member beats luck, all are equally unproven.
        double[] basis = distinct.stream().anyMatch(member -> earned[member] > 0) ? earned : usual;
        double[] weights = new double[usual.length];
        distinct.forEach(member -> weights[member] = Math.max(0, basis[member]));
        double sum = Arrays.stream(weights).sum();
        return sum > 0 ? MathArrays.scale(total / sum, weights) : weights;
    }

    /** A lower bound on the mean score of the true author, over the trials in which the member took part. */
    private static double surelyScored(List<Tuner.Trial> trials, int member) {
        double[] own = trials.stream()
                .filter(trial -> trial.evidence().ballots().get(member).speaks())
                .mapToDouble(trial -> scores(trial, member)[trial.author()])
                .toArray();
        if (own.length < 2) {
            return 0;
        }
        double mean = Centring.mean(own);
        double squares =
                Arrays.stream(own).map(score -> (score - mean) * (score - mean)).sum();
        return mean - LUCK * Math.sqrt(squares / (own.length - 1) / own.length);
    }

    /** Scores are measured from their mean already. */
    private static double correlation(List<Tuner.Trial> trials, int first, int second) {
        double products = 0;
        double firstSquares = 0;
        double secondSquares = 0;
        for (Tuner.Trial trial : trials) {
            products += Softmax.dot(scores(trial, first), scores(trial, second));
            firstSquares += Softmax.dot(scores(trial, first), scores(trial, first));
            secondSquares += Softmax.dot(scores(trial, second), scores(trial, second));
        }
        return products == 0 ? 0 : products / Math.sqrt(firstSquares * secondSquares);
    }

    private static double[] scores(Tuner.Trial trial, int member) {
        return trial.evidence().ballots().get(member).scores();
    }
}
