package org.stylopress.scorer.svm;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.stylopress.kernels.ngram.SparseVector;

/** For many short rows. An n-gram's weights for all authors lie side by side, so one pass over a row gives all its margins. */
final class PlanesByGram implements Planes {

    private final List<SparseVector> rows;
    private final float[][] weights;
    private final float[] intercepts;

    PlanesByGram(List<SparseVector> rows, int grams, int candidates) {
        this.rows = rows;
        weights = new float[grams][candidates];
        intercepts = new float[candidates];
    }

    @Override
    public float[] margins(int row) {
        return margins(rows.get(row));
    }

    @Override
    public void move(int row, float[] steps) {
        int[] moving = IntStream.range(0, steps.length)
                .filter(author -> steps[author] != 0)
                .toArray();
        SparseVector vector = rows.get(row);
        Floats.add(1, steps, intercepts);
        for (int i = 0; i < vector.ids().length && moving.length > 0; i++) {
            float[] byAuthor = weights[vector.ids()[i]];
            for (int author : moving) {
                byAuthor[author] += vector.values()[i] * steps[author];
            }
        }
    }

    @Override
    public Function<SparseVector, double[]> trained() {
        return vector -> Floats.widened(margins(vector));
    }

    private float[] margins(SparseVector vector) {
        float[] margins = intercepts.clone();
        for (int i = 0; i < vector.ids().length; i++) {
            Floats.add(vector.values()[i], weights[vector.ids()[i]], margins);
        }
        return margins;
    }
}
