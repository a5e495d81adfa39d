package org.stylopress.scorer.svm;

import java.util.stream.IntStream;

/** The loops over rows of floats, in the plain form that the compiler vectorises. */
final class Floats {
    private Floats() {}

    static void add(float factor, float[] terms, float[] sums) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += factor * terms[i];
        }
    }

    static double[] widened(float[] values) {
        return IntStream.range(0, values.length).mapToDouble(i -> values[i]).toArray();
    }
}
