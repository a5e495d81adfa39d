package org.stylopress.scorer.svm;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Trains a linear SVM with the squared hinge loss for each author against the rest, by dual coordinate descent (Hsieh et al., 2008). */
final class DualDescent {
    private static final int PASSES = 8;

    private DualDescent() {}

    /**
     * Moves the planes, which start at zero, to their optimum.
     *
     * @param rows the numbers of those to learn
     * @param authors of every row
     */
    static void train(Planes planes, int[] rows, int[] authors, int candidates, double cost) {
        int[] counts = new int[candidates];
        for (int row : rows) {
            counts[authors[row]]++;
        }
        float[][] duals = new float[authors.length][candidates];
        List<Integer> order = new ArrayList<>(IntStream.of(rows).boxed().toList());
        Random random = new Random(0);
        for (int pass = 0; pass < PASSES; pass++) {
            Collections.shuffle(order, random);
            for (int row : order) {
                // An author's own rows weigh more the fewer they are.
                double balance = (double) rows.length / candidates / counts[authors[row]];
                planes.move(
                        row,
                        steps(planes.margins(row), authors[row], duals[row], (float) (0.5 / cost / balance), (float)
                                (0.5 / cost)));
            }
        }
    }

    /** Updates one row's duals, and returns how much of the row to add to each plane. */
    private static float[] steps(float[] margins, int own, float[] duals, float ownSlack, float otherSlack) {
        float[] steps = new float[duals.length];
        for (int author = 0; author < duals.length; author++) {
            float sign = author == own ? 1 : -1;
            float slack = author == own ? ownSlack : otherSlack;
            // The row and its intercept have a squared length of 1 each.
            float dual =
                    Math.max(0, duals[author] - (sign * margins[author] - 1 + slack * duals[author]) / (2 + slack));
            steps[author] = sign * (dual - duals[author]);
            duals[author] = dual;
        }
        return steps;
    }
}
