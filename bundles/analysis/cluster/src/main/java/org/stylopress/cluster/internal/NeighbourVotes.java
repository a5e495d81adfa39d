package org.stylopress.cluster.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.stylopress.cluster.Consensus.Edge;

/** Eder's consensus network: in each run, every text votes for its nearest neighbour and two runners-up. */
final class NeighbourVotes {
    private static final int NEIGHBOURS = 3;

    private final int[][] weights;

    NeighbourVotes(int texts) {
        weights = new int[texts][texts];
    }

    void add(double[][] distances) {
        for (int text = 0; text < distances.length; text++) {
            double[] row = distances[text].clone();
            row[text] = Double.POSITIVE_INFINITY;
            for (int rank = 0; rank < Math.min(NEIGHBOURS, row.length - 1); rank++) {
                int nearest = 0;
                for (int other = 1; other < row.length; other++) {
                    if (row[other] < row[nearest]) {
                        nearest = other;
                    }
                }
                row[nearest] = Double.POSITIVE_INFINITY;
                vote(text, nearest, NEIGHBOURS - rank);
            }
        }
    }

    private synchronized void vote(int one, int other, int votes) {
        weights[Math.min(one, other)][Math.max(one, other)] += votes;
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
