package org.stylopress.decision.correction;

import java.util.Arrays;
import java.util.List;
import org.stylopress.api.plugin.HeldOut;

/**
 * Fits {@code distance = text effect + candidate offset} to a cohort by least squares, with the authors weighted equally.
 *
 * <p>A text's distance to its own author is left out. With two candidates nothing would then be left to compare, so it
 * stays in, less one discount that both authors share.
 */
final class CohortFit {
    private static final int ROUNDS = 30;

    private final List<HeldOut> cohort;
    private final int candidates;
    private final int[] textCounts;
    // For each candidate, how many authors have texts that are compared with them.
    private final int[] comparedAuthors;
    private final double[] offsets;
    private final double[] variances;
    private double ownDiscount;

    CohortFit(List<HeldOut> cohort, int candidates) {
        this.cohort = cohort;
        this.candidates = candidates;
        textCounts = new int[candidates];
        offsets = new double[candidates];
        variances = new double[candidates];
        for (HeldOut text : cohort) {
            textCounts[text.author()]++;
        }
        int authors = (int) Arrays.stream(textCounts).filter(count -> count > 0).count();
        comparedAuthors = Arrays.stream(textCounts)
                .map(count -> Math.max(1, count > 0 && candidates > 2 ? authors - 1 : authors))
                .toArray();
        for (int round = 0; round < ROUNDS; round++) {
            refine();
        }
    }

    /** Each candidate's offset; they sum to zero. */
    double[] offsets() {
        return offsets;
    }

    /** The variance of what the fit leaves unexplained, for each candidate. */
    double[] variances() {
        return variances;
    }

    /** Moves each term by the mean of its residuals. */
    private void refine() {
        double[] steps = new double[candidates];
        double discountStep = 0;
        Arrays.fill(variances, 0);
        for (HeldOut text : cohort) {
            double[] residuals = residuals(text);
            double share = 1.0 / textCounts[text.author()];
            for (int candidate = 0; candidate < candidates; candidate++) {
                double weight = share / comparedAuthors[candidate];
                steps[candidate] += weight * residuals[candidate];
                variances[candidate] += weight * residuals[candidate] * residuals[candidate];
            }
            discountStep -= 2 * (share / comparedAuthors[text.author()]) * residuals[text.author()];
        }
        for (int candidate = 0; candidate < candidates; candidate++) {
            offsets[candidate] += steps[candidate];
        }
        ownDiscount += discountStep;
        Centre.onZero(offsets);
    }

    /** Zero where the distance is left out. */
    private double[] residuals(HeldOut text) {
        int own = text.author();
        double[] residuals = new double[candidates];
        for (int candidate = 0; candidate < candidates; candidate++) {
            residuals[candidate] = text.distances()[candidate] - offsets[candidate];
        }
        residuals[own] += ownDiscount;
        removeTextEffect(residuals, own);
        return residuals;
    }

    /** Takes the mean of the compared distances off each of them. The one that is left out becomes zero. */
    static void removeTextEffect(double[] distances, int own) {
        int candidates = distances.length;
        boolean usesOwn = compared(candidates) == candidates;
        distances[own] = usesOwn ? distances[own] : 0;
        double textEffect = Centre.of(distances) * candidates / compared(candidates);
        for (int candidate = 0; candidate < candidates; candidate++) {
            distances[candidate] -= usesOwn || candidate != own ? textEffect : 0;
        }
    }

    private static int compared(int candidates) {
        return candidates == 2 ? candidates : candidates - 1;
    }
}
