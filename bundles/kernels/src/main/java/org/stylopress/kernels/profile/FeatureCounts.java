package org.stylopress.kernels.profile;

import java.util.Arrays;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.text.KeyIndex;

/** How often a text has each of its words or n-grams. Each is known by a key fit for a {@link KeyIndex}. */
public final class FeatureCounts {
    final long[] keys;
    final int[] counts;
    final int total;

    /** Takes the arrays without copying them. A count may be 0. */
    public FeatureCounts(long[] keys, int[] counts) {
        this.keys = keys;
        this.counts = counts;
        total = Arrays.stream(counts).sum();
    }

    public static FeatureCounts of(long[] occurrences) {
        KeyIndex distinct = new KeyIndex(Math.min(occurrences.length, 4096));
        int[] counts = new int[occurrences.length];
        for (long key : occurrences) {
            counts[distinct.add(key)]++;
        }
        long[] keys = new long[distinct.size()];
        Arrays.setAll(keys, distinct::key);
        return new FeatureCounts(keys, Arrays.copyOf(counts, keys.length));
    }

    /** The keys of a text's words, in order, without its numbers and marks. */
    public static long[] wordKeys(Text text) {
        long[] keys = new long[text.size()];
        int count = 0;
        for (int i = 0; i < keys.length; i++) {
            if (text.token(i).isWord()) {
                keys[count++] = text.token(i).key();
            }
        }
        return Arrays.copyOf(keys, count);
    }
}
