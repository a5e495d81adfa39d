package org.stylopress.kernels.delta;

import java.util.List;
import org.stylopress.kernels.profile.FeatureCounts;
import org.stylopress.kernels.profile.FrequentFeatures;
import org.stylopress.kernels.profile.MeanVector;

/** How many standard deviations a text's rate of each frequent word lies from the mean of some texts. */
public final class ZScores {

    private final FrequentFeatures frequent;
    private final Standardiser standardiser;

    /** Takes the most frequent of the words that at least {@code culling} percent of the texts have. */
    public ZScores(List<FeatureCounts> texts, int words, int culling) {
        frequent = new FrequentFeatures(texts.stream(), words, (int) ((culling * (long) texts.size() + 99) / 100));
        standardiser = new Standardiser(texts, frequent.size(), frequent::rates);
    }

    /** The number of words, which is less than was asked for if the texts have no more. */
    public int size() {
        return frequent.size();
    }

    /** The most frequent word's score comes first. */
    public double[] of(FeatureCounts text) {
        return standardiser.apply(frequent.rates(text));
    }

    public double[] mean(List<FeatureCounts> texts) {
        return MeanVector.of(texts, size(), this::of);
    }
}
