package org.stylopress.compressor.cm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The model as its documentation has it, with strings for keys and one candidate. */
final class PlainMixture {
    private static final int[] ORDERS = {7, 5, 4, 3, 2, 1, 0};
    private static final double[] TRUST = {280, 200, 115, 64, 27, 5.3, 0.25, 8.8, 70};

    private final Map<String, Map<Integer, Integer>> followers = new HashMap<>();

    static double[] probabilities(String profile, String text) {
        PlainMixture known = new PlainMixture();
        int[] learnt = profile.codePoints().toArray();
        for (int i = 0; i < learnt.length; i++) {
            known.count(contexts(learnt, i), learnt[i]);
        }
        PlainMixture own = new PlainMixture();
        int[] symbols = text.codePoints().toArray();
        double[] probabilities = new double[symbols.length];
        for (int i = 0; i < symbols.length; i++) {
            double[] sums = {0.4 / 256, 0.4};
            known.mix(contexts(symbols, i), symbols[i], 1, sums);
            own.mix(contexts(symbols, i), symbols[i], 1.3, sums);
            probabilities[i] = sums[0] / sums[1];
            own.count(contexts(symbols, i), symbols[i]);
        }
        return probabilities;
    }

    private void mix(List<String> contexts, int symbol, double factor, double[] sums) {
        for (int k = 0; k < contexts.size(); k++) {
            Map<Integer, Integer> seen = followers.get(contexts.get(k));
            if (seen != null) {
                double total =
                        seen.values().stream().mapToInt(Integer::intValue).sum();
                double weight = factor * TRUST[k] * Math.pow(total / seen.size(), 1.5);
                sums[0] += weight * Math.max(0, seen.getOrDefault(symbol, 0) - 0.5) / (total - 0.5 * seen.size());
                sums[1] += weight;
            }
        }
    }

    private void count(List<String> contexts, int symbol) {
        boolean isNew = true;
        for (int k = 0; k < contexts.size(); k++) {
            if (isNew || k >= ORDERS.length) {
                isNew = followers
                                .computeIfAbsent(contexts.get(k), absent -> new HashMap<>())
                                .merge(symbol, 1, Integer::sum)
                        == 1;
            }
        }
    }

    private static List<String> contexts(int[] symbols, int place) {
        List<String> contexts = new ArrayList<>();
        for (int order : ORDERS) {
            contexts.add(order + ":" + new String(symbols, Math.max(0, place - order), Math.min(order, place)));
        }
        int start = place;
        while (start > 0 && Character.isLetter(symbols[start - 1])) {
            start--;
        }
        int end = start;
        while (end > 0 && !Character.isLetter(symbols[end - 1])) {
            end--;
        }
        int before = end;
        while (before > 0 && Character.isLetter(symbols[before - 1])) {
            before--;
        }
        String word = new String(symbols, start, place - start).toLowerCase(Locale.ROOT);
        String last = new String(symbols, before, end - before).toLowerCase(Locale.ROOT);
        String between = place == 0 ? "" : last + "|" + Character.toString(symbols[place - 1]);
        contexts.add("word:" + (word.isEmpty() ? between : word));
        contexts.add("words:" + (word.isEmpty() ? between : last + "+" + word));
        return contexts;
    }
}
