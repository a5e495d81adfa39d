package org.stylopress.kernels.delta;

import java.util.Arrays;
import java.util.List;

/** The z-scores of some authors or texts, laid out to measure one text against many at once. */
public final class DeltaTable {
    private final DeltaDistance distance;
    // A row for each word with the profiles side by side, so that the processor adds many at a time.
    private final double[][] rows;
    private final double[] squaredLengths;

    /** Only the first so many words of each profile count. */
    public DeltaTable(List<double[]> profiles, int words, DeltaDistance distance) {
        this.distance = distance;
        rows = new double[words][profiles.size()];
        squaredLengths = new double[profiles.size()];
        for (int profile = 0; profile < profiles.size(); profile++) {
            double[] scores = profiles.get(profile);
            squaredLengths[profile] = squaredLength(scores);
            for (int word = 0; word < words; word++) {
                rows[word][profile] = scores[word];
            }
        }
    }

    /** The distances to the first so many profiles. */
    public double[] distances(double[] scores, int profiles) {
        double[] sums = new double[profiles];
        int words = rows.length;
        for (int word = 0; word < words; word++) {
            switch (distance) {
                case MANHATTAN -> addGaps(1, scores[word], rows[word], sums);
                case EDER -> addGaps((words - word + 1.0) / words, scores[word], rows[word], sums);
                case COSINE -> addProducts(scores[word], rows[word], sums);
            }
        }
        double own = squaredLength(scores);
        Arrays.setAll(sums, profile -> switch (distance) {
            case MANHATTAN, EDER -> sums[profile] / Math.max(1, words);
            case COSINE -> sums[profile] == 0 ? 1 : 1 - sums[profile] / Math.sqrt(own * squaredLengths[profile]);
        });
        return sums;
    }

    private double squaredLength(double[] scores) {
        double sum = 0;
        for (int word = 0; word < rows.length; word++) {
            sum += scores[word] * scores[word];
        }
        return sum;
    }

    private static void addGaps(double weight, double score, double[] theirs, double[] sums) {
        for (int profile = 0; profile < sums.length; profile++) {
            sums[profile] += weight * Math.abs(score - theirs[profile]);
        }
    }

    private static void addProducts(double score, double[] theirs, double[] sums) {
        for (int profile = 0; profile < sums.length; profile++) {
            sums[profile] += score * theirs[profile];
        }
    }
}
