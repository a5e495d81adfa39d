package org.stylopress.kernels.profile;

import java.util.List;
import java.util.function.Function;

/** The mean of some items' vectors, without holding them all. */
public final class MeanVector {
    private MeanVector() {}

    public static <T> double[] of(List<T> items, int size, Function<T, double[]> vectors) {
        double[] mean = new double[size];
        for (T item : items) {
            double[] vector = vectors.apply(item);
            for (int i = 0; i < size; i++) {
                mean[i] += vector[i] / items.size();
            }
        }
        return mean;
    }
}
