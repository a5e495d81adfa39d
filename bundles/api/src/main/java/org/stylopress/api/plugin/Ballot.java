package org.stylopress.api.plugin;

import java.io.Serializable;
import java.util.OptionalInt;

/** One member's corrected score for each candidate, and that member's weight. */
@SuppressWarnings("ArrayRecordComponent")
public record Ballot(double weight, double[] scores) implements Serializable {
    /** Whether it has anything to say. A member that abstains or did not run gives every candidate 0. */
    public boolean speaks() {
        for (double score : scores) {
            if (score != 0) {
                return true;
            }
        }
        return false;
    }

    /** The index of the candidate with the highest score; empty if several share it. */
    public OptionalInt favourite() {
        int best = 0;
        boolean alone = true;
        for (int candidate = 1; candidate < scores.length; candidate++) {
            if (scores[candidate] >= scores[best]) {
                alone = scores[candidate] > scores[best];
                best = candidate;
            }
        }
        return alone ? OptionalInt.of(best) : OptionalInt.empty();
    }
}
