package org.stylopress.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which verdicts an attribution's page explains.
 *
 * @param texts their places among the verdicts, from 0; empty for the first few
 * @param rival the candidate to compare each best match with; null for its closest rival
 * @param alone the page has these texts only, without the table of all verdicts
 */
public record Focus(List<Integer> texts, @Nullable String rival, boolean alone) {
    public static final Focus FIRST_TEXTS = new Focus(List.of(), null, false);

    public Focus {
        texts = texts.stream().distinct().sorted().toList();
    }

    /** A page on one text alone. */
    public static Focus on(int text, @Nullable String rival) {
        return new Focus(List.of(text), rival, true);
    }
}
