package org.stylopress.api.verification;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/**
 * The log10 likelihood ratios of comparisons whose truth is known, and the measures by which forensic science validates them.
 * Both lists are ascending.
 *
 * @param same those where one author wrote both sides
 * @param different those where two did
 */
public record Ratios(List<Double> same, List<Double> different) {

    /** Sorts the lists. */
    public Ratios {
        same = same.stream().map(ratio -> ratio + 0.0).sorted().toList();
        different = different.stream().map(ratio -> ratio + 0.0).sorted().toList();
    }

    /** The bits lost on a comparison, with both kinds weighing the same. Ratios that say nothing lose 1. */
    public double cllr() {
        return (mean(same, ratio -> bits(StrictMath.pow(10, -ratio)))
                        + mean(different, ratio -> bits(StrictMath.pow(10, ratio))))
                / 2;
    }

    /** The Cllr after the best recalibration that keeps the order, by pooling adjacent violators. */
    public double minimumCllr() {
        SortedMap<Double, Pool> ties = new TreeMap<>();
        same.forEach(ratio -> ties.merge(ratio, new Pool(1.0 / same.size(), 0), Pool::plus));
        different.forEach(ratio -> ties.merge(ratio, new Pool(0, 1.0 / different.size()), Pool::plus));
        Deque<Pool> pools = new ArrayDeque<>();
        for (Pool tie : ties.values()) {
            Pool pool = tie;
            while (!pools.isEmpty() && pools.getLast().share() > pool.share()) {
                pool = pool.plus(pools.removeLast());
            }
            pools.addLast(pool);
        }
        return pools.stream().mapToDouble(Pool::loss).sum() / 2;
    }

    /** The share of the different-author comparisons that support the same author. */
    public double misleadingForSame() {
        return mean(different, ratio -> ratio > 0 ? 1 : 0);
    }

    /** The share of the same-author comparisons that support a different author. */
    public double misleadingForDifferent() {
        return mean(same, ratio -> ratio < 0 ? 1 : 0);
    }

    private static double mean(List<Double> ratios, ToDoubleFunction<Double> value) {
        return ratios.stream().mapToDouble(value).average().orElse(0);
    }

    private static double bits(double oddsAgainst) {
        return StrictMath.log1p(oddsAgainst) / StrictMath.log(2);
    }

    /** The shares of each kind that get one recalibrated ratio. */
    private record Pool(double same, double different) {
        Pool plus(Pool other) {
            return new Pool(same + other.same, different + other.different);
        }

        double share() {
            return same / (same + different);
        }

        double loss() {
            return same == 0 || different == 0 ? 0 : same * bits(different / same) + different * bits(same / different);
        }
    }
}
