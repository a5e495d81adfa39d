package org.stylopress.verification;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;
import org.stylopress.api.verification.Ratios;
import org.stylopress.verification.ScoredTrials.Result;

/** The trials that bear on one suspect at one length, and the ratios that they can support. */
record Calibration(List<Result> ofReference, List<Result> own, List<Result> different) {

    // The reference authors' mean counts as so many of the suspect's own trials.
    private static final int REFERENCE_WEIGHT = 2;

    static Calibration of(List<ScoredTrials> folds, int suspect) {
        return new Calibration(
                folds.stream().flatMap(fold -> fold.sameAuthor(false)).toList(),
                folds.stream().flatMap(fold -> fold.sameAuthor(true)).toList(),
                folds.stream().flatMap(fold -> fold.differentAuthor(suspect)).toList());
    }

    private List<Result> same() {
        return Stream.concat(own.stream(), ofReference.stream()).toList();
    }

    /** What a held-out text by the suspect scores. */
    double ownScore() {
        double reference =
                ofReference.stream().mapToDouble(Result::score).average().orElse(0);
        return (own.stream().mapToDouble(Result::score).sum() + REFERENCE_WEIGHT * reference)
                / (own.size() + REFERENCE_WEIGHT);
    }

    /** The share of the reference authors' same-author trials that were cut from a lone work. */
    double loneShare() {
        return ofReference.stream()
                .mapToDouble(result -> result.trial().lone() ? 1 : 0)
                .average()
                .orElse(1);
    }

    double least() {
        return 0 - bound(same());
    }

    double most() {
        return bound(different);
    }

    Ratios ratios(DoubleUnaryOperator ratio) {
        Function<List<Result>, List<Double>> each = results -> results.stream()
                .map(result -> ratio.applyAsDouble(result.score()))
                .toList();
        return new Ratios(each.apply(same()), each.apply(different));
    }

    /**
     * So many independent trials cannot show a score to be rarer than one in so many and one. The pieces of a passage count once,
     * and a few people can be mistaken for each other in only so many ways, however much they wrote.
     */
    private static double bound(List<Result> results) {
        long passages = results.stream()
                .mapToLong(result -> result.trial().source())
                .distinct()
                .count();
        long people = results.stream()
                .mapToInt(result -> result.trial().person())
                .distinct()
                .count();
        long independent = Math.min(passages, people * (people - 1));
        return Math.min(LikelihoodRatio.CEILING, StrictMath.log10(1.0 + independent));
    }
}
