package org.stylopress.kernels.delta;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.stylopress.kernels.profile.MeanVector;

/** Turns vectors into z-scores, by the mean and sample deviation of some at each place. */
public final class Standardiser {
    // Equal values differ from their mean by rounding alone.
    private static final double LEAST_DEVIATION = 1e-12;

    private final double[] means;
    private final double[] deviations;

    /** The vectors are made as they are needed, since all together might not fit in memory. */
    public <T> Standardiser(List<T> items, int size, Function<T, double[]> vectors) {
        means = MeanVector.of(items, size, vectors);
        deviations = new double[size];
        for (T item : items) {
            double[] vector = vectors.apply(item);
            for (int i = 0; i < size; i++) {
                deviations[i] += (vector[i] - means[i]) * (vector[i] - means[i]);
            }
        }
        Arrays.setAll(deviations, i -> Math.sqrt(deviations[i] / (items.size() - 1)));
    }

    public double[] apply(double[] vector) {
        double[] scores = new double[means.length];
        for (int i = 0; i < scores.length; i++) {
            scores[i] = deviations[i] > LEAST_DEVIATION ? (vector[i] - means[i]) / deviations[i] : 0;
        }
        return scores;
    }
}
