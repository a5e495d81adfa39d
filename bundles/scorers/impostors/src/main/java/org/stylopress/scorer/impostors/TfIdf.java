package org.stylopress.scorer.impostors;

import java.util.Arrays;
import java.util.List;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.profile.FeatureCounts;
import org.stylopress.kernels.profile.FrequentFeatures;
import org.stylopress.kernels.profile.MeanVector;
import org.stylopress.kernels.text.KeyIndex;
import org.stylopress.kernels.text.Unit;

/** Texts as unit vectors over the known texts' most frequent character n-grams. */
final class TfIdf {
    private final FrequentFeatures frequent;
    private final int n;
    private final double[] idf;

    TfIdf(List<List<Text>> known, int n, int features) {
        this.n = n;
        List<Text> all = known.stream().flatMap(List::stream).toList();
        frequent = new FrequentFeatures(all.stream().map(text -> FeatureCounts.of(gramKeys(text))), features, 1);
        int[] texts = new int[frequent.size()];
        for (Text text : all) {
            double[] rates = frequent.rates(gramKeys(text));
            for (int gram = 0; gram < texts.length; gram++) {
                texts[gram] += rates[gram] > 0 ? 1 : 0;
            }
        }
        idf = Arrays.stream(texts)
                .mapToDouble(count -> 1 + StrictMath.log((1.0 + all.size()) / (1 + count)))
                .toArray();
    }

    double[] of(Text text) {
        double[] vector = frequent.rates(gramKeys(text));
        double squares = 0;
        for (int gram = 0; gram < vector.length; gram++) {
            vector[gram] *= idf[gram];
            squares += vector[gram] * vector[gram];
        }
        double length = Math.sqrt(squares);
        for (int gram = 0; gram < vector.length && length > 0; gram++) {
            vector[gram] /= length;
        }
        return vector;
    }

    double[] centroid(List<Text> texts) {
        return MeanVector.of(texts, idf.length, this::of);
    }

    private long[] gramKeys(Text text) {
        int[] symbols = Unit.CHARACTER.symbols(text);
        long[] keys = new long[Math.max(0, symbols.length - n + 1)];
        for (int start = 0; start < keys.length; start++) {
            keys[start] = KeyIndex.EMPTY_KEY;
            for (int at = start; at < start + n; at++) {
                keys[start] = KeyIndex.extend(keys[start], symbols[at]);
            }
        }
        return keys;
    }
}
