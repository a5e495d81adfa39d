package org.stylopress.kernels.profile;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stylopress.kernels.text.KeyIndex;

/** The most frequent words or n-grams of some texts, numbered from 0 by falling frequency. */
public final class FrequentFeatures {
    private final KeyIndex kept;

    /** Only those count that stand in at least {@code fewestTexts} of the texts. */
    public FrequentFeatures(Stream<FeatureCounts> texts, int most, int fewestTexts) {
        Totals all = new Totals(most);
        texts.forEach(all::add);
        kept = new KeyIndex(most);
        // The key settles ties, so that the order of the texts does not.
        IntStream.range(0, all.index.size())
                .filter(id -> all.texts[id] >= fewestTexts)
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(id -> -all.counts[id]).thenComparingLong(all.index::key))
                .limit(most)
                .forEach(id -> kept.add(all.index.key(id)));
    }

    public int size() {
        return kept.size();
    }

    /** Its number, or a negative one if it is not among them. */
    public int rank(long key) {
        return kept.find(key);
    }

    /** Each one's share of all the text's words or n-grams. */
    public double[] rates(FeatureCounts text) {
        double[] rates = new double[size()];
        for (int i = 0; i < text.keys.length; i++) {
            int id = kept.find(text.keys[i]);
            if (id >= 0) {
                rates[id] += text.counts[i];
            }
        }
        for (int id = 0; id < rates.length; id++) {
            rates[id] /= Math.max(1, text.total);
        }
        return rates;
    }

    /** The same as {@link #rates(FeatureCounts)}, and quicker for a text that is not counted yet. */
    public double[] rates(long[] occurrences) {
        int[] once = new int[occurrences.length];
        Arrays.fill(once, 1);
        return rates(new FeatureCounts(occurrences, once));
    }

    private static final class Totals {
        private final KeyIndex index;
        private int[] counts;
        private int[] texts;

        Totals(int expected) {
            index = new KeyIndex(expected);
            counts = new int[expected];
            texts = new int[expected];
        }

        void add(FeatureCounts text) {
            for (int i = 0; i < text.keys.length; i++) {
                if (text.counts[i] == 0) {
                    continue;
                }
                int id = index.add(text.keys[i]);
                if (id == counts.length) {
                    counts = Arrays.copyOf(counts, 2 * id);
                    texts = Arrays.copyOf(texts, 2 * id);
                }
                counts[id] += text.counts[i];
                texts[id]++;
            }
        }
    }
}
