package org.stylopress.api.verification;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the texts say about one claim.
 *
 * @param log10Ratio how much likelier the likeness is if one author wrote both sides than if two did; 0 where nothing
 *     could be measured
 * @param doubt why it cannot tell; null if it can
 * @param basis null where nothing could be measured
 * @param knownTokens how much of the known texts counts
 * @param questionedTokens how much of the questioned text counts
 * @param referenceTexts how many reference texts the claim had to draw on
 * @param leftOut the names of the reference texts that were left out as copies of the claim's own
 */
public record Finding(
        Claim claim,
        double log10Ratio,
        @Nullable Doubt doubt,
        @Nullable Basis basis,
        int knownTokens,
        int questionedTokens,
        int referenceTexts,
        List<String> leftOut) {
    /** A log10 ratio nearer to 0 than this supports neither side. */
    public static final double EVEN = StrictMath.log10(2);

    public Finding {

        leftOut = List.copyOf(leftOut);
    }

    /** Whether there is a ratio at all, however weak. */
    public boolean isMeasured() {
        return basis != null;
    }

    /** The probability of one author, if that was as likely as not beforehand. */
    public double probability() {
        return 1 / (1 + StrictMath.pow(10, -log10Ratio));
    }

    /** PAN's answer: the probability, or exactly one half for "cannot tell". */
    public double score() {
        return doubt == null ? probability() : 0.5;
    }

    /** One of {@code same-author}, {@code different-author} and {@code cannot-tell}. */
    public String outcome() {
        return doubt != null ? "cannot-tell" : log10Ratio > 0 ? "same-author" : "different-author";
    }

    /** The finding in words, on the verbal scale of the European Network of Forensic Science Institutes (2015). */
    public String statement() {
        if (doubt != null) {
            return "cannot tell: " + doubt.reason();
        }
        return strength(log10Ratio) + " support for " + (log10Ratio > 0 ? "the same author" : "a different author");
    }

    /** What that scale calls a log10 likelihood ratio of either sign. */
    public static String strength(double log10Ratio) {
        double size = Math.abs(log10Ratio);
        return size < 1 ? "weak" : size <= 2 ? "moderate" : "moderately strong";
    }
}
