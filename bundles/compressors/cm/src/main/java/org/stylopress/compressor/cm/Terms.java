package org.stylopress.compressor.cm;

import java.util.Arrays;
import org.stylopress.kernels.text.KeyIndex;

/** For each key, the candidates who have met it and what it adds to a sum of theirs. Immutable. */
final class Terms {
    private final KeyIndex index;
    // A key's terms end where the next one's start.
    private final int[] starts;
    // Each is a candidate above the bits of a float.
    private final long[] terms;

    private Terms(Builder builder) {
        index = builder.index;
        starts = new int[index.size() + 1];
        terms = new long[builder.size];
        for (int i = 0; i < builder.size; i++) {
            starts[builder.ids[i]]++;
        }
        for (int id = 1; id < starts.length; id++) {
            starts[id] += starts[id - 1];
        }
        for (int i = 0; i < builder.size; i++) {
            terms[--starts[builder.ids[i]]] = builder.terms[i];
        }
    }

    /** Adds each key's terms to its row of sums. */
    void addTo(float[] sums, int candidates, long[] keys) {
        int[] ids = new int[keys.length];
        index.findAll(keys, keys.length, ids);
        for (int i = 0; i < ids.length; i++) {
            if (ids[i] >= 0) {
                for (int at = starts[ids[i]], end = starts[ids[i] + 1]; at != end; at++) {
                    sums[i * candidates + (int) (terms[at] >>> Integer.SIZE)] += Float.intBitsToFloat((int) terms[at]);
                }
            }
        }
    }

    static final class Builder {
        private final KeyIndex index = new KeyIndex(256);
        private int[] ids = new int[256];
        private long[] terms = new long[ids.length];
        private int size;

        void add(long key, int candidate, float term) {
            if (size == ids.length) {
                ids = Arrays.copyOf(ids, Math.multiplyExact(2, size));
                terms = Arrays.copyOf(terms, ids.length);
            }
            ids[size] = index.add(key);
            terms[size++] = (long) candidate << Integer.SIZE | Integer.toUnsignedLong(Float.floatToRawIntBits(term));
        }

        Terms build() {
            return new Terms(this);
        }
    }
}
