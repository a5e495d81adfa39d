package org.stylopress.cluster.internal;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.profile.FeatureCounts;
import org.stylopress.kernels.text.KeyIndex;

/** A text as its words in order, from which samples are drawn. */
final class WordSequence {
    private final long[] keys;
    // Each word's place in the keys.
    private final int[] words;
    private final long fingerprint;

    WordSequence(Text text) {
        long[] occurrences = FeatureCounts.wordKeys(text);
        KeyIndex distinct = new KeyIndex(0);
        words = new int[occurrences.length];
        Arrays.setAll(words, i -> distinct.add(occurrences[i]));
        keys = new long[distinct.size()];
        Arrays.setAll(keys, distinct::key);
        fingerprint = Arrays.hashCode(occurrences);
    }

    FeatureCounts whole() {
        int[] counts = new int[keys.length];
        count(0, words.length, counts);
        return new FeatureCounts(keys, counts);
    }

    /**
     * A circular block bootstrap. Words come in bursts, so passages are drawn and not single words, which would make
     * a text look steadier than it is. The draw follows from the text's words, and so not from its name or place.
     */
    FeatureCounts sample(long seed, int mostWords) {
        SplittableRandom random = new SplittableRandom(seed ^ (fingerprint << Integer.SIZE));
        int length = Math.min(words.length, mostWords);
        int passage = (int) Math.ceil(Math.sqrt(length));
        int[] counts = new int[keys.length];
        for (int left = length; left > 0; left -= passage) {
            int start = random.nextInt(words.length);
            int end = start + Math.min(left, passage);
            count(start, Math.min(end, words.length), counts);
            count(0, end - words.length, counts);
        }
        return new FeatureCounts(keys, counts);
    }

    private void count(int from, int to, int[] counts) {
        for (int i = from; i < to; i++) {
            counts[words[i]]++;
        }
    }
}
