package org.stylopress.scorer.ridge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.DecompositionSolver;
import org.hipparchus.linear.RealVector;
import org.hipparchus.util.MathArrays;
import org.stylopress.api.plugin.HeldOut;
import org.stylopress.api.plugin.Scorer;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.math.Centring;
import org.stylopress.kernels.ngram.Features;
import org.stylopress.kernels.ngram.FoldedWeights;
import org.stylopress.kernels.ngram.GramCounter;
import org.stylopress.kernels.ngram.InvertedIndex;
import org.stylopress.kernels.ngram.SparseVector;
import org.stylopress.kernels.ngram.UnitVectors;
import org.stylopress.kernels.work.Spread;

/** Ridge regression from a centred cosine kernel onto one column for each author, solved exactly. */
final class KernelRidge implements Scorer.Classifier {

    private static final int INVERSE_ITERATIONS = 10;
    private static final double NO_SPREAD = 1e-6;

    private final UnitVectors features;
    private final FoldedWeights weights;
    private final int[] rowCounts;

    private final double spread;
    private final DecompositionSolver solver;
    private final double[][] targets;
    private final double[][] coefficients;

    /** The examples come author by author, so many rows of each. */
    KernelRidge(Features grams, List<Text> examples, int[] rowCounts, Settings settings) {
        this.rowCounts = rowCounts;
        List<SparseVector> vectors = new ArrayList<>();
        features = new UnitVectors(grams, examples, vectors::add);
        double[][] matrix = new InvertedIndex(vectors, features.size()).matrix(vectors);
        int rows = matrix.length;
        Centring centring = new Centring(matrix);
        centring.centre(matrix);
        double variance =
                IntStream.range(0, rows).mapToDouble(row -> matrix[row][row]).sum() / rows;
        // Texts that are all alike in these n-grams say nothing, however much their rounding errors are scaled up.
        spread = variance > NO_SPREAD ? variance : Double.POSITIVE_INFINITY;
        for (int row = 0; row < rows; row++) {
            for (int other = 0; other < rows; other++) {
                matrix[row][other] = matrix[row][other] / spread + 1.0 / rows;
            }
            matrix[row][row] += settings.penalty;
        }
        double excess = settings.deflation == 0
                ? 0
                : settings.deflation * (smallestEigenvalue(factor(matrix), rows) - settings.penalty);
        for (int row = 0; row < rows; row++) {
            matrix[row][row] -= excess;
        }
        solver = factor(matrix);
        targets = targets(rows, settings.balance);
        coefficients = solve(targets);
        weights = new FoldedWeights(vectors, features.size(), byCosine(centring));
    }

    /**
     * What each cosine adds to each distance. A short text has smaller cosines with every row, which must not count for or
     * against anyone, so the usual cosines are taken off in step with their mean.
     */
    private double[][] byCosine(Centring centring) {
        int rows = coefficients.length;
        double[] usual = new double[rowCounts.length];
        for (int row = 0; row < rows && centring.grandMean() > 0; row++) {
            for (int author = 0; author < usual.length; author++) {
                usual[author] += coefficients[row][author] * centring.rowMean(row) / centring.grandMean() / rows;
            }
        }
        return Arrays.stream(coefficients)
                .map(row -> MathArrays.scale(1 / spread, MathArrays.ebeSubtract(usual, row)))
                .toArray(double[][]::new);
    }

    @Override
    public List<double[]> distances(List<Text> texts) {
        GramCounter counter = new GramCounter();
        List<double[]> distances = new ArrayList<>();
        for (Text text : texts) {
            distances.add(weights.sums(features.vector(text, counter)));
        }
        return distances;
    }

    /** Leaving row i out has a closed form: its target less its coefficient over entry (i, i) of the inverse. */
    @Override
    public List<HeldOut> heldOut(int perCandidate) {
        List<Integer> authors = new ArrayList<>();
        List<Integer> sample = new ArrayList<>();
        for (int author = 0, first = 0; author < rowCounts.length; first += rowCounts[author++]) {
            List<Integer> own =
                    IntStream.range(first, first + rowCounts[author]).boxed().toList();
            sample.addAll(Spread.evenly(own, perCandidate));
            authors.addAll(Collections.nCopies(sample.size() - authors.size(), author));
        }
        double[][] units = new double[targets.length][sample.size()];
        for (int i = 0; i < sample.size(); i++) {
            units[sample.get(i)][i] = 1;
        }
        double[][] inverse = solve(units);
        List<HeldOut> cohort = new ArrayList<>();
        for (int i = 0; i < sample.size(); i++) {
            int row = sample.get(i);
            double[] distances = new double[rowCounts.length];
            for (int author = 0; author < distances.length && Double.isFinite(spread); author++) {
                distances[author] = coefficients[row][author] / inverse[row][i] - targets[row][author];
            }
            cohort.add(new HeldOut(authors.get(i), distances));
        }
        return cohort;
    }

    private static DecompositionSolver factor(double[][] matrix) {
        return new CholeskyDecomposition(new Array2DRowRealMatrix(matrix, false)).getSolver();
    }

    /** By inverse iteration. Any eigenvalue below half the estimate would have taken over a thousandfold by then. */
    private static double smallestEigenvalue(DecompositionSolver solver, int rows) {
        RealVector vector =
                new ArrayRealVector(new Random(0).doubles(rows, -1, 1).toArray(), false);
        for (int i = 0; i < INVERSE_ITERATIONS; i++) {
            vector = solver.solve(vector.unitVector());
        }
        return 1 / vector.getNorm();
    }

    private double[][] targets(int rows, double balance) {
        double[][] targets = new double[rows][rowCounts.length];
        for (int author = 0, first = 0; author < rowCounts.length; first += rowCounts[author++]) {
            double share = (double) rowCounts[author] / rows;
            double height = StrictMath.pow(share * rowCounts.length, -balance);
            for (int row = 0; row < rows; row++) {
                boolean own = row >= first && row < first + rowCounts[author];
                targets[row][author] = height * ((own ? 1 : 0) - share);
            }
        }
        return targets;
    }

    private double[][] solve(double[][] columns) {
        return solver.solve(new Array2DRowRealMatrix(columns, false)).getData();
    }

    /**
     * @param deflation each text's own n-grams pad the diagonal, which acts as a further penalty; this share of that goes
     * @param balance targets shrink with an author's share of the rows to this power, so that much text is no advantage
     */
    record Settings(double penalty, double deflation, double balance) {}
}
