package org.stylopress.api.plugin;

import java.util.List;

/** Adapts a method to a case, from how its members do on known texts that they have not learnt. */
public interface Tuner extends Plugin<Tuner> {
    /** How much work the trials may take. */
    Effort effort();

    /** What the trials teach. There may be none, where the known texts are too small to spare any. */
    Tuning tune(List<Trial> trials);

    /**
     * Each author's works are dealt into folds, and each fold that is run is scored by members that have learnt the others.
     *
     * @param learntTokens as many folds are run as fit in so many known tokens, and at least one
     * @param scoredTokens about how many held-out tokens are scored in each
     * @param cohort about how many passages correct the members in each, though two of every author at least
     */
    record Effort(int folds, int learntTokens, int scoredTokens, int cohort) {}

    /**
     * A held-out piece of a known text. Each passage is tried whole and cut shorter.
     *
     * @param author the index of the candidate who wrote it
     * @param whole whether it is the uncut passage
     * @param sameWork whether the rest of its work was learnt, since its author has no other
     *
     */
    record Trial(int author, Evidence evidence, boolean whole, boolean sameWork) {}

    /** Safe to share between threads. */
    @FunctionalInterface
    interface Tuning {
        /** The evidence on an unknown text, with the weights and scores that suit this case. */
        Evidence adjust(Evidence evidence);

        /** Whether the member at this place has a weight for any text. One without need not run. */
        default boolean needs(int member) {
            return true;
        }
    }
}
