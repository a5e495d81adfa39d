package org.stylopress.compressor.cm;

import java.util.Arrays;
import org.stylopress.kernels.text.KeyIndex;

/**
 * A kind of context. Each that has been seen gives a distribution over the next symbol, and these are mixed linearly. A context
 * with total t and u distinct followers has the weight {@code trust (t / u)^1.5}, so one that keeps predicting the same is heard most.
 *
 * <p>The constants make fan fiction in five languages smallest, after 30,000 characters of its author.
 */
enum Context {
    ORDER_7(7, 280),
    ORDER_5(5, 200),
    ORDER_4(4, 115),
    ORDER_3(3, 64),
    ORDER_2(2, 27),
    ORDER_1(1, 5.3f),
    ORDER_0(0, 0.25f),
    /** The letters of the word so far, in lower case. Between words, the last word and the last symbol. */
    WORD(-1, 8.8f),
    /** The last word, and the letters so far or else the last symbol. */
    TWO_WORDS(-1, 70);

    /** Taken off each count, which favours the common followers. */
    static final float DISCOUNT = 0.5f;

    private final int order;
    private final float trust;

    Context(int order, float trust) {
        this.order = order;
        this.trust = trust;
    }

    float weight(int total, int followers) {
        float repeats = (float) total / Math.max(1, followers);
        return trust * repeats * (float) Math.sqrt(repeats);
    }

    /** A follower's probability times the context's weight. */
    float share(int count, int total, int followers) {
        return count == 0 ? 0 : weight(total, followers) * (count - DISCOUNT) / (total - DISCOUNT * followers);
    }

    /** An order counts a symbol only where it was new in the longer order before it. */
    boolean isOrder() {
        return order >= 0;
    }

    /** The key of the context before each symbol. */
    long[] keys(int[] symbols) {
        return isOrder() ? lastSymbols(symbols) : lastWords(symbols);
    }

    private long[] lastSymbols(int[] symbols) {
        long[] keys = new long[symbols.length];
        Arrays.fill(keys, KeyIndex.EMPTY_KEY);
        for (int back = 1; back <= order; back++) {
            for (int i = back; i < keys.length; i++) {
                keys[i] = KeyIndex.extend(keys[i], symbols[i - back]);
            }
        }
        return keys;
    }

    private long[] lastWords(int[] symbols) {
        long[] keys = new long[symbols.length];
        long word = KeyIndex.EMPTY_KEY;
        long lastWord = KeyIndex.EMPTY_KEY;
        long key = KeyIndex.EMPTY_KEY;
        for (int i = 0; i < keys.length; i++) {
            keys[i] = key;
            if (Character.isLetter(symbols[i])) {
                word = KeyIndex.extend(word, Character.toLowerCase(symbols[i]));
                key = this == WORD ? word : KeyIndex.extend(Long.rotateLeft(lastWord, 1) ^ word, -1);
            } else {
                lastWord = word == KeyIndex.EMPTY_KEY ? lastWord : word;
                word = KeyIndex.EMPTY_KEY;
                key = KeyIndex.extend(lastWord, symbols[i]);
            }
        }
        return keys;
    }
}
