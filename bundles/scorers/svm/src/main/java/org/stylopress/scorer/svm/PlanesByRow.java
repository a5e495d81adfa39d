package org.stylopress.scorer.svm;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.stylopress.kernels.ngram.FoldedWeights;
import org.stylopress.kernels.ngram.InvertedIndex;
import org.stylopress.kernels.ngram.SparseVector;

/** For few long rows. It keeps every row's margins up to date from the rows' products, and so never touches their many n-grams. */
final class PlanesByRow implements Planes {
    private final List<SparseVector> rows;
    private final int grams;
    private final float[][] products;
    // By author and row.
    private final float[][] margins;
    // By row and author.
    private final double[][] coefficients;

    /** @param products from {@link #products} */
    PlanesByRow(List<SparseVector> rows, int grams, float[][] products, int candidates) {
        this.rows = rows;
        this.grams = grams;
        this.products = products;
        margins = new float[candidates][rows.size()];
        coefficients = new double[rows.size()][candidates];
    }

    /** Those among the rows, plus 1 for the intercept. */
    static float[][] products(List<SparseVector> rows, int grams) {
        double[][] matrix = new InvertedIndex(rows, grams).matrix(rows);
        float[][] products = new float[rows.size()][rows.size()];
        for (int row = 0; row < products.length; row++) {
            for (int other = 0; other < products.length; other++) {
                products[row][other] = (float) matrix[row][other] + 1;
            }
        }
        return products;
    }

    @Override
    public float[] margins(int row) {
        float[] found = new float[margins.length];
        for (int author = 0; author < found.length; author++) {
            found[author] = margins[author][row];
        }
        return found;
    }

    @Override
    public void move(int row, float[] steps) {
        for (int author = 0; author < steps.length; author++) {
            if (steps[author] != 0) {
                coefficients[row][author] += steps[author];
                Floats.add(steps[author], products[row], margins[author]);
            }
        }
    }

    @Override
    public Function<SparseVector, double[]> trained() {
        FoldedWeights weights = new FoldedWeights(rows, grams, coefficients);
        double[] intercepts = new double[margins.length];
        Arrays.setAll(
                intercepts,
                author -> Arrays.stream(coefficients)
                        .mapToDouble(row -> row[author])
                        .sum());
        return vector -> {
            double[] sums = weights.sums(vector);
            Arrays.setAll(sums, author -> sums[author] + intercepts[author]);
            return sums;
        };
    }
}
