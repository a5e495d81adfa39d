package org.stylopress.cluster.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.stylopress.cluster.Consensus.Edge;
import org.stylopress.cluster.Distances;

/** Eder's consensus network: in each run, every text votes for its nearest neighbour and two runners-up. */
final class NeighbourVotes {
    private static final int NEIGHBOURS = 3;

    private final int[][] weights;

    NeighbourVotes(int texts) {
        weights = new int[texts][texts];
    }

    synchronized void add(Distances distances) {
        for (int text = 0; text < weights.length; text++) {
            BitSet taken = new BitSet();
            taken.set(text);
            for (int vote = NEIGHBOURS; vote > 0 && taken.cardinality() < weights.length; vote--) {
                int nearest = taken.nextClearBit(0);
                for (int other = nearest; other < weights.length; other = taken.nextClearBit(other + 1)) {
                    nearest = distances.between(text, other) < distances.between(text, nearest) ? other : nearest;
                }
                taken.set(nearest);
                weights[Math.min(text, nearest)][Math.max(text, nearest)] += vote;
            }
        }
    }

    synchronized List<Edge> edges() {
        List<Edge> edges = new ArrayList<>();
        for (int source = 0; source < weights.length; source++) {
            for (int target = source + 1; target < weights.length; target++) {
                if (weights[source][target] > 0) {
                    edges.add(new Edge(source, target, weights[source][target]));
                }
            }
        }
        edges.sort(Comparator.comparingInt(edge -> -edge.weight()));
        return edges;
    }
}
