package org.stylopress.compressor.cm;

import org.stylopress.kernels.text.KeyIndex;

/** What has followed each context of one kind in one text. Not thread-safe. */
final class Counts {
    private final Context kind;
    private final KeyIndex contexts = new KeyIndex(256);
    private final KeyIndex pairs = new KeyIndex(256);
    // By context.
    private int[] totals = new int[0];
    private int[] followers = new int[0];
    // By pair of a context and a symbol.
    private int[] counts = new int[0];
    private int[] contextOf = new int[0];

    Counts(Context kind) {
        this.kind = kind;
    }

    /** Forgets the last text, and makes room for one of so many symbols. */
    void reset(int symbols) {
        contexts.clear();
        pairs.clear();
        totals = new int[symbols];
        followers = new int[symbols];
        counts = new int[symbols];
        contextOf = new int[symbols];
    }

    int context(long key) {
        return contexts.add(key);
    }

    /** Gives the context and its symbol a number, without counting them. */
    int pair(int context, long key) {
        int pair = pairs.add(key);
        contextOf[pair] = context;
        return pair;
    }

    /** Counts the pair, and says whether it is new. */
    boolean add(int pair) {
        boolean isNew = counts[pair]++ == 0;
        totals[contextOf[pair]]++;
        followers[contextOf[pair]] += isNew ? 1 : 0;
        return isNew;
    }

    float weight(int context) {
        return kind.weight(totals[context], followers[context]);
    }

    float share(int pair) {
        return kind.share(counts[pair], totals[contextOf[pair]], followers[contextOf[pair]]);
    }

    void addTo(Terms.Builder weights, Terms.Builder shares, int candidate) {
        for (int context = 0; context < contexts.size(); context++) {
            weights.add(contexts.key(context), candidate, weight(context));
        }
        for (int pair = 0; pair < pairs.size(); pair++) {
            shares.add(pairs.key(pair), candidate, share(pair));
        }
    }
}
