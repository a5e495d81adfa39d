package org.stylopress.compressor.cm;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.stylopress.api.plugin.Forecast;
import org.stylopress.api.plugin.Predictor;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.text.KeyIndex;
import org.stylopress.kernels.text.Unit;

/**
 * The learnt profiles of all candidates. A symbol's probability is the sum of its shares in all contexts over the sum of their weights.
 * A profile's terms are worked out once, so reading is a look-up and sparse additions. The text's own counts so far give further terms,
 * which are the same for every candidate.
 */
final class Mixture implements Predictor.Model {
    /** How much more the text's own contexts weigh than a profile's. */
    static final float RECENCY = 1.3f;
    /** The weight of a blind guess, and what that gives any symbol. */
    static final float GUESS = 0.4f;

    static final float BLIND = 1f / 256;

    private final int candidates;
    private final List<Learnt> kinds = new ArrayList<>();

    Mixture(List<int[]> profiles) {
        candidates = profiles.size();
        List<boolean[]> settled =
                profiles.stream().map(symbols -> new boolean[symbols.length]).toList();
        for (Context kind : Context.values()) {
            Counts counts = new Counts(kind);
            Terms.Builder weights = new Terms.Builder();
            Terms.Builder shares = new Terms.Builder();
            for (int candidate = 0; candidate < candidates; candidate++) {
                learn(kind, profiles.get(candidate), settled.get(candidate), counts);
                counts.addTo(weights, shares, candidate);
            }
            kinds.add(new Learnt(kind, weights.build(), shares.build()));
        }
    }

    @Override
    public Function<Text, Forecast> reader() {
        List<Counts> own =
                kinds.stream().map(learnt -> new Counts(learnt.kind())).toList();
        return text -> read(Unit.CHARACTER.symbols(text), own);
    }

    /** @param settled the symbols that a longer order had met already */
    private static void learn(Context kind, int[] symbols, boolean[] settled, Counts counts) {
        long[] keys = kind.keys(symbols);
        counts.reset(symbols.length);
        for (int i = 0; i < symbols.length; i++) {
            if (!kind.isOrder() || !settled[i]) {
                settled[i] = !counts.add(counts.pair(counts.context(keys[i]), KeyIndex.extend(keys[i], symbols[i])));
            }
        }
    }

    private Forecast read(int[] symbols, List<Counts> own) {
        Sums byProfile = new Sums(Math.multiplyExact(symbols.length, candidates));
        Sums byText = new Sums(symbols.length);
        boolean[] settled = new boolean[symbols.length];
        long[] pairs = new long[symbols.length];
        for (int k = 0; k < kinds.size(); k++) {
            Learnt learnt = kinds.get(k);
            long[] keys = learnt.kind().keys(symbols);
            for (int i = 0; i < pairs.length; i++) {
                pairs[i] = KeyIndex.extend(keys[i], symbols[i]);
            }
            learnt.weights().addTo(byProfile.weights(), candidates, keys);
            learnt.shares().addTo(byProfile.shares(), candidates, pairs);
            adapt(own.get(k), learnt.kind().isOrder(), keys, pairs, settled, byText);
        }
        return new Forecast(divide(byProfile, byText), symbols.length, candidates);
    }

    private static void adapt(Counts counts, boolean isOrder, long[] keys, long[] pairs, boolean[] settled, Sums sums) {
        counts.reset(keys.length);
        for (int i = 0; i < keys.length; i++) {
            int context = counts.context(keys[i]);
            int pair = counts.pair(context, pairs[i]);
            sums.weights()[i] += counts.weight(context);
            sums.shares()[i] += counts.share(pair);
            if (!isOrder || !settled[i]) {
                settled[i] = !counts.add(pair);
            }
        }
    }

    private float[] divide(Sums byProfile, Sums byText) {
        float[] probabilities = byProfile.shares();
        for (int i = 0; i < byText.shares().length; i++) {
            float share = RECENCY * byText.shares()[i] + GUESS * BLIND;
            float weight = RECENCY * byText.weights()[i] + GUESS;
            for (int cell = i * candidates; cell < (i + 1) * candidates; cell++) {
                float probability = (probabilities[cell] + share) / (byProfile.weights()[cell] + weight);
                // Rounding can carry a certainty past 1.
                probabilities[cell] = probability > 1 ? 1 : probability;
            }
        }
        return probabilities;
    }

    private record Learnt(Context kind, Terms weights, Terms shares) {}

    private record Sums(float[] weights, float[] shares) {
        Sums(int cells) {
            this(new float[cells], new float[cells]);
        }
    }
}
