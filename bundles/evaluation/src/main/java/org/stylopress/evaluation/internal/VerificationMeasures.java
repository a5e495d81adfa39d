package org.stylopress.evaluation.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.stylopress.api.InputException;
import org.stylopress.api.verification.Ratios;
import org.stylopress.evaluation.VerificationScores;

/** Computes {@link VerificationScores}. */
public final class VerificationMeasures {
    private static final double UNANSWERED = 0.5;
    // Keeps one certain and wrong answer from costing infinitely much.
    private static final double LEAST_PROBABILITY = 1e-9;

    private VerificationMeasures() {}

    /** By the problems' names: whether one author wrote both sides, and the scores from 0 to 1. */
    public static VerificationScores of(
            Map<String, Boolean> truth, Map<String, Double> answers, List<String> warnings) {
        double[] same = scores(truth, answers, true);
        double[] different = scores(truth, answers, false);
        if (same.length == 0 || different.length == 0) {
            throw new InputException("AUC and Cllr need problems of both kinds, with one author and with two.");
        }
        int problems = truth.size();
        int hits = same.length - atMost(same, UNANSWERED);
        int misses = below(same, UNANSWERED);
        int alarms = different.length - atMost(different, UNANSWERED);
        int right = hits + below(different, UNANSWERED);
        int unanswered = problems - right - misses - alarms;
        double squares =
                Arrays.stream(same).map(score -> (1 - score) * (1 - score)).sum()
                        + Arrays.stream(different).map(score -> score * score).sum();
        return new VerificationScores(
                problems,
                unanswered,
                mean(same, score -> (below(different, score) + atMost(different, score)) / 2.0) / different.length,
                right * (1 + (double) unanswered / problems) / problems,
                1.25 * hits / (1.25 * hits + 0.25 * (misses + unanswered) + alarms),
                hits == 0 ? 0 : 2.0 * hits / (2 * hits + misses + alarms),
                1 - squares / problems,
                new Ratios(log10Odds(same), log10Odds(different)),
                warnings);
    }

    private static double[] scores(Map<String, Boolean> truth, Map<String, Double> answers, boolean same) {
        return truth.entrySet().stream()
                .filter(problem -> problem.getValue() == same)
                .mapToDouble(problem -> answers.getOrDefault(problem.getKey(), UNANSWERED))
                .sorted()
                .toArray();
    }

    private static int below(double[] sorted, double score) {
        int low = 0;
        int high = sorted.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted[middle] < score) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private static int atMost(double[] sorted, double score) {
        return below(sorted, Math.nextUp(score));
    }

    private static double mean(double[] scores, DoubleUnaryOperator value) {
        return Arrays.stream(scores).map(value).sum() / scores.length;
    }

    private static List<Double> log10Odds(double[] scores) {
        return Arrays.stream(scores)
                .mapToObj(score ->
                        StrictMath.log10(Math.max(LEAST_PROBABILITY, score) / Math.max(LEAST_PROBABILITY, 1 - score)))
                .toList();
    }
}
