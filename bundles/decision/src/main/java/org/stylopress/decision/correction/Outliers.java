package org.stylopress.decision.correction;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.stylopress.api.plugin.HeldOut;

/**
 * A known text that another candidate's profile nearly contains, as through a long quotation or a second edition, is no
 * stranger to it. One such text would swamp the cohort's offsets and scatter.
 */
final class Outliers {
    // In median deviations. Habits of punctuation that two authors happen to share stay well inside this.
    private static final double FARTHEST = 25;

    private Outliers() {}

    /** The cohort without such texts, unless an author would then have none. */
    static List<HeldOut> removeFrom(List<HeldOut> cohort, int candidates) {
        double[][] deviations = new double[cohort.size()][];
        for (int text = 0; text < deviations.length; text++) {
            deviations[text] = centred(cohort.get(text));
        }
        for (int candidate = 0; candidate < candidates; candidate++) {
            subtractMedian(deviations, candidate);
        }
        double[] sizes = new double[cohort.size() * candidates];
        for (int i = 0; i < sizes.length; i++) {
            sizes[i] = Math.abs(deviations[i / candidates][i % candidates]);
        }
        double limit = FARTHEST * median(sizes);
        List<HeldOut> kept = new ArrayList<>();
        BitSet authors = new BitSet();
        for (int text = 0; text < deviations.length; text++) {
            if (!exceeds(deviations[text], limit)) {
                kept.add(cohort.get(text));
                authors.set(cohort.get(text).author());
            }
        }
        return limit > 0 && cohort.stream().allMatch(text -> authors.get(text.author())) ? kept : cohort;
    }

    /** The distances to the other authors less the mean of those compared; NaN for the text's own. */
    private static double[] centred(HeldOut text) {
        double[] row = text.distances().clone();
        CohortFit.removeTextEffect(row, text.author());
        row[text.author()] = Double.NaN;
        return row;
    }

    private static void subtractMedian(double[][] rows, int column) {
        double[] values = new double[rows.length];
        for (int row = 0; row < rows.length; row++) {
            values[row] = rows[row][column];
        }
        double median = median(values);
        for (double[] row : rows) {
            row[column] -= median;
        }
    }

    private static boolean exceeds(double[] deviations, double limit) {
        for (double deviation : deviations) {
            if (deviation < -limit) {
                return true;
            }
        }
        return false;
    }

    /** Of the numbers among the values, which it sorts. NaN sorts last. */
    private static double median(double[] values) {
        Arrays.sort(values);
        int count = values.length;
        while (count > 1 && Double.isNaN(values[count - 1])) {
            count--;
        }
        return (values[(count - 1) / 2] + values[count / 2]) / 2;
    }
}
