package org.stylopress.scorer.embeddings;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.EigenDecompositionSymmetric;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.profile.FeatureCounts;
import org.stylopress.kernels.profile.FrequentFeatures;

/**
 * A vector of length 1 for each frequent word or mark, alike for those that keep like company. They are the leading
 * singular vectors of the positive pointwise mutual information between tokens and their neighbours, which is what
 * word2vec approximates (Levy and Goldberg). Counting needs no random numbers, and copes with little text.
 */
final class WordVectors {
    // Evens out the neighbours' frequencies, since rare ones would seem the most informative.
    private static final double SMOOTHING = 0.75;
    private static final double LEAST_EIGENVALUE = 1e-9;

    private final FrequentFeatures tokens;
    private final double[][] vectors;
    private final int dimensions;

    /**
     * @param words how many of the most frequent tokens get a vector
     * @param contexts how many of those count as neighbours
     * @param window how far to either side a neighbour may stand
     */
    record Settings(int words, int contexts, int window, int dimensions) {}

    WordVectors(List<Text> texts, Settings settings) {
        tokens = new FrequentFeatures(texts.stream().map(text -> FeatureCounts.of(keys(text))), settings.words(), 1);
        double[][] table = new double[tokens.size()][Math.min(settings.contexts(), tokens.size())];
        texts.forEach(text -> count(keys(text), settings.window(), table));
        toMutualInformation(table);
        dimensions = settings.dimensions();
        vectors = table.length == 0 ? table : reduce(table, dimensions);
    }

    /** The direction of the text's vectors. Each weighs the root of its rate, lest the commonest drown the rest. */
    double[] of(Text text) {
        double[] rates = tokens.rates(keys(text));
        double[] mean = new double[dimensions];
        for (int token = 0; token < rates.length; token++) {
            if (rates[token] > 0) {
                add(Math.sqrt(rates[token]), vectors[token], mean);
            }
        }
        return unit(mean);
    }

    private static long[] keys(Text text) {
        return IntStream.range(0, text.size())
                .filter(i -> !text.token(i).isSpace())
                .mapToLong(i -> text.token(i).key())
                .toArray();
    }

    private void count(long[] keys, int window, double[][] table) {
        int[] ranks = Arrays.stream(keys).mapToInt(tokens::rank).toArray();
        for (int at = 0; at < ranks.length; at++) {
            for (int near = Math.max(0, at - window);
                    ranks[at] >= 0 && near <= Math.min(ranks.length - 1, at + window);
                    near++) {
                if (near != at && ranks[near] >= 0 && ranks[near] < table[0].length) {
                    table[ranks[at]][ranks[near]]++;
                }
            }
        }
    }

    private static void toMutualInformation(double[][] table) {
        double[] neighbours = new double[table.length == 0 ? 0 : table[0].length];
        for (double[] row : table) {
            add(1, row, neighbours);
        }
        Arrays.setAll(neighbours, context -> StrictMath.pow(neighbours[context], SMOOTHING));
        double all = Arrays.stream(neighbours).sum();
        for (double[] row : table) {
            double own = Arrays.stream(row).sum();
            Arrays.setAll(
                    row,
                    context -> row[context] == 0
                            ? 0
                            : Math.max(0, StrictMath.log(row[context] / own * all / neighbours[context])));
        }
    }

    /** U times the root of the singular values, by way of the small square table of the columns' products. */
    private static double[][] reduce(double[][] table, int dimensions) {
        int contexts = table[0].length;
        double[][] products = new double[contexts][contexts];
        for (double[] row : table) {
            for (int context = 0; context < contexts; context++) {
                add(row[context], row, products[context]);
            }
        }
        var eigen = new EigenDecompositionSymmetric(new Array2DRowRealMatrix(products, false));
        double[][] axes = new double[contexts][dimensions];
        for (int axis = 0;
                axis < Math.min(dimensions, contexts) && eigen.getEigenvalue(axis) > LEAST_EIGENVALUE;
                axis++) {
            double[] direction = eigen.getEigenvector(axis)
                    .mapDivide(Math.sqrt(Math.sqrt(eigen.getEigenvalue(axis))))
                    .toArray();
            for (int context = 0; context < contexts; context++) {
                axes[context][axis] = direction[context];
            }
        }
        return Stream.of(table).map(row -> unit(project(row, axes))).toArray(double[][]::new);
    }

    private static double[] project(double[] row, double[][] axes) {
        double[] vector = new double[axes[0].length];
        for (int context = 0; context < row.length; context++) {
            add(row[context], axes[context], vector);
        }
        return vector;
    }

    /** Most factors are 0. */
    private static void add(double factor, double[] row, double[] sums) {
        if (factor != 0) {
            for (int i = 0; i < sums.length; i++) {
                sums[i] += factor * row[i];
            }
        }
    }

    private static double[] unit(double[] vector) {
        double length =
                Math.sqrt(Arrays.stream(vector).map(value -> value * value).sum());
        return length == 0
                ? vector
                : Arrays.stream(vector).map(value -> value / length).toArray();
    }
}
