package org.stylopress.scorer.delta;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Burrows's (2002), Smith and Aldridge's (2011) and Eder's Delta with Hoover's culling, word by word. */
record PlainDelta(List<List<String>> corpus, int most, int culling) {
    double between(List<String> one, List<String> other, String distance) {
        List<String> all = corpus.stream().flatMap(List::stream).toList();
        List<String> words = all.stream()
                .distinct()
                .filter(word -> 100
                                * corpus.stream()
                                        .filter(text -> text.contains(word))
                                        .count()
                        >= culling * corpus.size())
                .sorted(Comparator.comparing(word -> -Collections.frequency(all, word)))
                .limit(most)
                .toList();
        double n = words.size();
        double burrows = 0;
        double eder = 0;
        double[] products = new double[3];
        for (int rank = 1; rank <= n; rank++) {
            double a = z(one, words.get(rank - 1));
            double b = z(other, words.get(rank - 1));
            burrows += Math.abs(a - b) / n;
            eder += Math.abs(a - b) * (n - rank + 2) / n / n;
            products[0] += a * b;
            products[1] += a * a;
            products[2] += b * b;
        }
        return switch (distance) {
            case "manhattan" -> burrows;
            case "eder" -> eder;
            default -> 1 - products[0] / Math.sqrt(products[1] * products[2]);
        };
    }

    private double z(List<String> text, String word) {
        double mean = corpus.stream().mapToDouble(other -> rate(other, word)).sum() / corpus.size();
        double squares = corpus.stream()
                .mapToDouble(other -> Math.pow(rate(other, word) - mean, 2))
                .sum();
        return (rate(text, word) - mean) / Math.sqrt(squares / (corpus.size() - 1));
    }

    private static double rate(List<String> text, String word) {
        return Collections.frequency(text, word) / (double) text.size();
    }
}
