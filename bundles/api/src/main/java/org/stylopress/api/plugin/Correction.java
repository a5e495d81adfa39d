package org.stylopress.api.plugin;

import java.util.List;
import java.util.function.UnaryOperator;

/** Turns a member's distances into scores that can be compared across candidates and members. Higher is better. */
public interface Correction extends Plugin<Correction> {
    /** How texts must be cut and sampled for this correction. */
    Sampling sampling();

    /**
     * The correction for one member.
     *
     * @param cohort known texts as that member scores them. For a costly member, some candidates may have none there.
     * @param knownLengths how many tokens are known of each candidate
     */
    UnaryOperator<double[]> fit(List<HeldOut> cohort, int[] knownLengths);

    /** What users should know about results from so much known text of each candidate. */
    default List<String> warnings(List<String> candidates, int[] knownLengths) {
        return List.of();
    }
}
