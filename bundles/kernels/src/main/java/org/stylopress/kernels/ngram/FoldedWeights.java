package org.stylopress.kernels.ngram;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sums a vector's products with some rows, each times its coefficient for each output. Immutable.
 *
 * <p>An n-gram that many rows have gets its weight for each output once and for all. A rarer one is cheaper to keep in an
 * inverted index, and so are all once the weights would take too much memory.
 */
public final class FoldedWeights {
    // A step along a list takes about as long as so many weights.
    private static final int OUTPUTS_PER_ROW = 12;
    private static final long MOST_WEIGHTS = 4_000_000;
    private static final int UNROLLED = 5;

    private final double[][] coefficients;
    private final int outputs;
    // The outputs, rounded up to whole groups.
    private final int width;
    // Where each n-gram's weights start. Those that have none share the zeros at the front.
    private final int[] starts;
    private final float[] weights;
    private final @Nullable InvertedIndex rest;

    /** The coefficients are by row and output. */
    public FoldedWeights(List<SparseVector> rows, int grams, double[][] coefficients) {
        this.coefficients = coefficients;
        outputs = coefficients[0].length;
        width = (outputs + UNROLLED - 1) / UNROLLED * UNROLLED;
        starts = new int[grams];
        for (SparseVector row : rows) {
            for (int id : row.ids()) {
                starts[id]++;
            }
        }
        int least = leastRows(starts);
        int size = width;
        for (int id = 0; id < grams; id++) {
            boolean folded = starts[id] >= least;
            starts[id] = folded ? size : 0;
            size += folded ? width : 0;
        }
        weights = new float[size];
        for (int row = 0; row < rows.size(); row++) {
            fold(rows.get(row), coefficients[row]);
        }
        Arrays.fill(weights, 0, width, 0);
        rest = size / width > grams
                ? null
                : new InvertedIndex(rows.stream().map(this::unfolded).toList(), grams);
    }

    public double[] sums(SparseVector vector) {
        double[] sums = new double[width];
        int[] places = new int[vector.ids().length];
        for (int i = 0; i < places.length; i++) {
            places[i] = starts[vector.ids()[i]];
        }
        for (int output = 0; output < width; output += UNROLLED) {
            addGroup(places, vector.values(), sums, output);
        }
        double[] products = rest == null ? new double[0] : rest.products(unfolded(vector));
        for (int row = 0; row < products.length; row++) {
            add(products[row], coefficients[row], sums);
        }
        return Arrays.copyOf(sums, outputs);
    }

    private int leastRows(int[] having) {
        int[] gramsByRows = new int[coefficients.length + 2];
        for (int count : having) {
            gramsByRows[count]++;
        }
        int least = gramsByRows.length - 1;
        for (long folded = 0;
                (least - 1L) * OUTPUTS_PER_ROW >= width && (folded + gramsByRows[least - 1]) * width <= MOST_WEIGHTS;
                least--) {
            folded += gramsByRows[least - 1];
        }
        return least;
    }

    /** The sums of a group stay in registers. */
    private void addGroup(int[] places, float[] values, double[] sums, int output) {
        float a = 0;
        float b = 0;
        float c = 0;
        float d = 0;
        float e = 0;
        for (int i = 0; i < places.length; i++) {
            int at = places[i] + output;
            float value = values[i];
            a += value * weights[at];
            b += value * weights[at + 1];
            c += value * weights[at + 2];
            d += value * weights[at + 3];
            e += value * weights[at + 4];
        }
        System.arraycopy(new double[] {a, b, c, d, e}, 0, sums, output, UNROLLED);
    }

    private static void add(double factor, double[] row, double[] sums) {
        for (int output = 0; output < row.length; output++) {
            sums[output] += factor * row[output];
        }
    }

    private void fold(SparseVector row, double[] byOutput) {
        float[] factors = new float[outputs];
        for (int output = 0; output < outputs; output++) {
            factors[output] = (float) byOutput[output];
        }
        for (int i = 0; i < row.ids().length; i++) {
            int start = starts[row.ids()[i]];
            float value = row.values()[i];
            for (int output = 0; output < factors.length; output++) {
                weights[start + output] += value * factors[output];
            }
        }
    }

    private SparseVector unfolded(SparseVector vector) {
        int[] ids = new int[vector.ids().length];
        float[] values = new float[ids.length];
        int size = 0;
        for (int i = 0; i < ids.length; i++) {
            ids[size] = vector.ids()[i];
            values[size] = vector.values()[i];
            size += (starts[ids[size]] - 1) >>> 31;
        }
        return new SparseVector(Arrays.copyOf(ids, size), Arrays.copyOf(values, size));
    }
}
