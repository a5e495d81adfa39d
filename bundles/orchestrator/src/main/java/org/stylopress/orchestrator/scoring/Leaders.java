package org.stylopress.orchestrator.scoring;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Draws up short lists. */
final class Leaders {
    private Leaders() {}

    /** The places of the so many highest scores, and of any that tie with the last of them, since a name must never decide. */
    static BitSet among(double[] scores, int count) {
        double[] sorted = scores.clone();
        Arrays.sort(sorted);
        double least = sorted[Math.max(0, sorted.length - count)];
        BitSet leaders = new BitSet();
        IntStream.range(0, scores.length)
                .filter(place -> scores[place] >= least)
                .forEach(leaders::set);
        return leaders;
    }
}
