package org.stylopress.kernels.delta;

import java.util.List;

/** The z-scores of some authors or texts, laid out to measure one text against many at once. */
public final class DeltaTable {
    private final DeltaDistance distance;
    private final List<Integer> counts;
    // A row for each word with the profiles side by side, so that the processor adds many at a time.
    private final double[][] rows;
    private final double[][] squaredLengths;

    /** Measures on the first so many words, for each of some rising counts. One pass serves them all. */
    public DeltaTable(List<double[]> profiles, List<Integer> counts, DeltaDistance distance) {
        this.distance = distance;
        this.counts = counts;
        rows = new double[counts.get(counts.size() - 1)][profiles.size()];
        squaredLengths = profiles.stream().map(this::squaredLengths).toArray(double[][]::new);
        for (int profile = 0; profile < profiles.size(); profile++) {
            for (int word = 0; word < rows.length; word++) {
                rows[word][profile] = profiles.get(profile)[word];
            }
        }
    }

    /** For each count of words, the distances to the first so many profiles. */
    public double[][] distances(double[] scores, int profiles) {
        double[][] distances = new double[counts.size()][profiles];
        double[] own = squaredLengths(scores);
        double[] sums = new double[profiles];
        // The gaps times their ranks, from which Eder's weights follow for any count.
        double[] ranked = new double[profiles];
        int word = 0;
        for (int step = 0; step < distances.length; step++) {
            double words = Math.max(1, counts.get(step));
            for (; word < counts.get(step); word++) {
                add(word, scores[word], sums, ranked);
            }
            for (int profile = 0; profile < profiles; profile++) {
                double sum = sums[profile];
                distances[step][profile] = switch (distance) {
                    case MANHATTAN -> sum / words;
                    case EDER -> ((words + 2) * sum - ranked[profile]) / words / words;
                    case COSINE -> sum == 0 ? 1 : 1 - sum / Math.sqrt(own[step] * squaredLengths[profile][step]);
                };
            }
        }
        return distances;
    }

    private void add(int word, double score, double[] sums, double[] ranked) {
        if (distance == DeltaDistance.COSINE) {
            addProducts(score, rows[word], sums);
        } else {
            addGaps(1, score, rows[word], sums);
        }
        if (distance == DeltaDistance.EDER) {
            addGaps(word + 1, score, rows[word], ranked);
        }
    }

    private double[] squaredLengths(double[] scores) {
        double[] sums = new double[counts.size()];
        double sum = 0;
        for (int step = 0, word = 0; step < sums.length; step++) {
            for (; word < counts.get(step); word++) {
                sum += scores[word] * scores[word];
            }
            sums[step] = sum;
        }
        return sums;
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
