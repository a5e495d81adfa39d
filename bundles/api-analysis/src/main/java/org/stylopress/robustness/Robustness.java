package org.stylopress.robustness;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.stylopress.api.Outcome;

/**
 * How verdicts fared when the question was asked in other ways.
 *
 * @param texts in the order of the verdicts
 * @param warnings sentences about checks that could not be made as usual
 */
public record Robustness(List<CheckedVerdict> texts, List<String> warnings) {
    /** What every account of the checks must add. */
    public static final String CAUTION =
            "The checks share their texts, so their agreement is no probability. An outsider’s text, too, can have the same best match in all of them.";

    public Robustness {
        texts = List.copyOf(texts);
        warnings = List.copyOf(warnings);
    }

    /** All the texts in a sentence or two. */
    public String sentence() {
        if (texts.size() == 1) {
            return texts.get(0).sentence();
        }
        List<CheckedVerdict> checked =
                texts.stream().filter(text -> !text.checks().isEmpty()).toList();
        return checked.stream()
                .min(Comparator.comparingDouble(
                        text -> (double) text.sameBestMatch() / text.checks().size()))
                .map(weakest -> weakest.sameBestMatch() == weakest.checks().size()
                        ? "Every check keeps the best match of every text that could be judged."
                        : checked.stream()
                                        .filter(text -> text.sameBestMatch()
                                                == text.checks().size())
                                        .count() + " of " + checked.size()
                                + " texts keep their best match in every check. The least steady is "
                                + weakest.verdict().document() + ": " + weakest.sentence())
                .orElse("No text could be checked.");
    }

    /** What a check varies. */
    public enum Kind {
        /** Each member alone, and other methods. */
        MEMBERS("Other members"),
        /** Delta on more or fewer frequent words. */
        WORD_COUNTS("Word counts"),
        /** Half of the text, or of each known text. */
        SAMPLES("Samples"),
        /** Without a known work. */
        WORKS("Works left out");

        private final String title;

        Kind(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }

        /** The spelling in JSON and CSV. */
        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /**
     * What one check found for one text. A check that finds no best match, as for a sample that is too short, is not listed.
     *
     * @param outcome null where the check only ranks the candidates
     * @param probability that of its best match; null where it has none
     */
    public record Check(
            Kind kind,
            String label,
            String bestMatch,
            @Nullable Outcome outcome,
            @Nullable Double probability) {}
}
