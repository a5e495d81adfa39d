package org.stylopress.evaluation;

import java.util.List;
import org.stylopress.api.verification.Ratios;

/**
 * PAN's measures for verification, and Cllr. A score of one half means "cannot tell", and stands for a missing one.
 *
 * @param cAt1 accuracy, in which each unanswered problem earns the share of all that were answered rightly
 * @param f05u F0.5 for "same author", with the unanswered among the false negatives
 * @param f1 for "same author", among the answered problems
 * @param brier one less the mean squared error, as PAN gives it
 * @param ratios the scores as log10 likelihood ratios, at even prior odds
 * @param warnings sentences about answers that are missing or have no truth
 */
public record VerificationScores(
        int problems,
        int unanswered,
        double auc,
        double cAt1,
        double f05u,
        double f1,
        double brier,
        Ratios ratios,
        List<String> warnings) {
    public VerificationScores {
        warnings = List.copyOf(warnings);
    }

    /** The measure that ranked PAN 2014. */
    public double aucTimesCAt1() {
        return auc * cAt1;
    }

    /** The measure that ranked PAN 2021 to 2023: the mean of AUC, c@1, F0.5u, F1 and one less the Brier score. */
    public double overall() {
        return (auc + cAt1 + f05u + f1 + brier) / 5;
    }

    /** The measure that ranked PAN 2020, which had no Brier score. */
    public double overall2020() {
        return (auc + cAt1 + f05u + f1) / 4;
    }
}
