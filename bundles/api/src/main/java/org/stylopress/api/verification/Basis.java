package org.stylopress.api.verification;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.stylopress.api.Document;

/**
 * What a likelihood ratio rests on.
 *
 * @param score the members' weighted sum, in standard deviations above what other people's texts of that length get
 * @param likenesses in the method's order
 * @param terms the facts of the case that turn the score into a ratio, by their names in the method's rule
 * @param trials held-out known and reference texts of the questioned length, each judged as the questioned text was
 * @param trialTokens about how long those are
 * @param least the lowest log10 ratio that the independent same-author trials can support
 * @param most the highest that the independent different-author trials can
 * @param others a sample of the reference texts that were learnt, as cleaned
 */
public record Basis(
        double score,
        List<Likeness> likenesses,
        Map<String, Double> terms,
        Ratios trials,
        int trialTokens,
        double least,
        double most,
        List<Document> others) {

    /** Copies the collections, and sorts the terms by name. */
    public Basis {
        likenesses = List.copyOf(likenesses);
        terms = Collections.unmodifiableMap(new TreeMap<>(terms));
        others = List.copyOf(others);
    }
}
