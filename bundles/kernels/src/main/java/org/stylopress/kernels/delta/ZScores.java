package org.stylopress.kernels.delta;

import java.util.Arrays;
import java.util.List;
import org.stylopress.kernels.profile.FeatureCounts;
import org.stylopress.kernels.profile.FrequentFeatures;

/** How many standard deviations a text's rate of each frequent word lies from the mean of some texts. */
public final class ZScores {
    // Equal rates differ from their mean by rounding alone.
    private static final double LEAST_DEVIATION = 1e-12;

    private final FrequentFeatures frequent;
    private final double[] means;
    private final double[] deviations;

    /** Takes the most frequent of the words that at least {@code culling} percent of the texts have. */
    public ZScores(List<FeatureCounts> texts, int words, int culling) {
        frequent = new FrequentFeatures(texts.stream(), words, (int) ((culling * (long) texts.size() + 99) / 100));
        means = frequent.mean(texts, frequent::rates);
        deviations = new double[means.length];
        for (FeatureCounts text : texts) {
            double[] rates = frequent.rates(text);
            for (int word = 0; word < rates.length; word++) {
                deviations[word] += (rates[word] - means[word]) * (rates[word] - means[word]);
            }
        }
        Arrays.setAll(deviations, word -> Math.sqrt(deviations[word] / (texts.size() - 1)));
    }

    /** The number of words, which is less than was asked for if the texts have no more. */
    public int size() {
        return means.length;
    }

    /** The most frequent word's score comes first. */
    public double[] of(FeatureCounts text) {
        double[] scores = frequent.rates(text);
        for (int word = 0; word < scores.length; word++) {
            scores[word] = deviations[word] > LEAST_DEVIATION ? (scores[word] - means[word]) / deviations[word] : 0;
        }
        return scores;
    }

    public double[] mean(List<FeatureCounts> texts) {
        return frequent.mean(texts, this::of);
    }
}
