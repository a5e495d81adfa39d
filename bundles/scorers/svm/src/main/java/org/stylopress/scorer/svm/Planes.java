package org.stylopress.scorer.svm;

import java.util.function.Function;
import org.stylopress.kernels.ngram.SparseVector;

/** A plane for each author, as a weighted sum of some rows. The two ways to hold them differ only in speed and rounding. */
sealed interface Planes permits PlanesByGram, PlanesByRow {
    /** How far a row lies on each author's side. */
    float[] margins(int row);

    /** Adds a multiple of the row to each plane. */
    void move(int row, float[] steps);

    /** The margins of any vector, once training is over. Safe to share between threads. */
    Function<SparseVector, double[]> trained();
}
