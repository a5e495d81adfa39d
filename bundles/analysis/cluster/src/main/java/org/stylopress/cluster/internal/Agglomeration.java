package org.stylopress.cluster.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.stylopress.cluster.Clustering.Linkage;
import org.stylopress.cluster.Clustering.Merge;

/** Joins the two closest groups until one is left. A joined group takes over the row of its first part. */
final class Agglomeration {
    private final Linkage linkage;
    private final double[][] gaps;
    private final int[] nodes;
    private final int[] sizes;
    // For each row, the closest of the later ones, so that a join need not look at every pair again.
    private final int[] closest;
    private int[] rows;

    private Agglomeration(double[][] gaps, Linkage linkage) {
        this.linkage = linkage;
        this.gaps = gaps;
        rows = IntStream.range(0, gaps.length).toArray();
        nodes = rows.clone();
        sizes = new int[gaps.length];
        Arrays.fill(sizes, 1);
        closest = new int[gaps.length];
        Arrays.setAll(closest, this::closestAfter);
    }

    /** Overwrites the square of distances. */
    static List<Merge> merges(double[][] distances, Linkage linkage) {
        Agglomeration groups = new Agglomeration(distances, linkage);
        List<Merge> merges = new ArrayList<>();
        while (groups.rows.length > 1) {
            merges.add(groups.joinClosest(distances.length + merges.size()));
        }
        return merges;
    }

    private Merge joinClosest(int node) {
        int first = rows[0];
        for (int i = 1; i < rows.length - 1; i++) {
            if (gaps[rows[i]][closest[rows[i]]] < gaps[first][closest[first]]) {
                first = rows[i];
            }
        }
        int second = closest[first];
        Merge merge = join(first, second, node);
        for (int i = 0; i < rows.length && rows[i] < second; i++) {
            int row = rows[i];
            boolean outdated = closest[row] == first || closest[row] == second;
            if (outdated || (row < first && gaps[row][first] <= gaps[row][closest[row]])) {
                closest[row] = closestAfter(i);
            }
        }
        return merge;
    }

    /** The closest row after the one at this place; of equally close ones, the first. The last row gets itself. */
    private int closestAfter(int place) {
        double[] row = gaps[rows[place]];
        int best = rows[Math.min(place + 1, rows.length - 1)];
        for (int i = place + 2; i < rows.length; i++) {
            if (row[rows[i]] < row[best]) {
                best = rows[i];
            }
        }
        return best;
    }

    private Merge join(int first, int second, int node) {
        Merge merge = new Merge(nodes[first], nodes[second], gaps[first][second], sizes[first] + sizes[second]);
        rows = Arrays.stream(rows).filter(row -> row != second).toArray();
        for (int other : rows) {
            if (other != first) {
                gaps[first][other] = gapOnceJoined(first, second, other);
                gaps[other][first] = gaps[first][other];
            }
        }
        nodes[first] = node;
        sizes[first] = merge.size();
        return merge;
    }

    /** The recurrences of Lance and Williams. */
    private double gapOnceJoined(int first, int second, int other) {
        double toFirst = gaps[first][other];
        double toSecond = gaps[second][other];
        double within = gaps[first][second];
        return switch (linkage) {
            case AVERAGE -> (sizes[first] * toFirst + sizes[second] * toSecond) / (sizes[first] + sizes[second]);
            case COMPLETE -> Math.max(toFirst, toSecond);
            case WARD ->
                Math.sqrt(((sizes[first] + sizes[other]) * toFirst * toFirst
                                + (sizes[second] + sizes[other]) * toSecond * toSecond
                                - sizes[other] * within * within)
                        / (sizes[first] + sizes[second] + sizes[other]));
        };
    }
}
