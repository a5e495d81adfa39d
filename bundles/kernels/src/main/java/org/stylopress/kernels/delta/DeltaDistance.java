package org.stylopress.kernels.delta;

import org.stylopress.api.plugin.Parameters;

/** How two lists of z-scores are compared. */
public enum DeltaDistance {
    /** Burrows's: the mean gap. */
    MANHATTAN,
    /** Smith and Aldridge's: one minus the cosine. */
    COSINE,
    /** Eder's: the mean gap, with the word of rank r among n weighted by (n - r + 2) / n, as in stylo. */
    EDER;

    public static DeltaDistance of(Parameters parameters) {
        return parameters.choice("distance", MANHATTAN);
    }
}
