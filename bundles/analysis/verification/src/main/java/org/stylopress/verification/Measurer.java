package org.stylopress.verification;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.stylopress.api.Document;
import org.stylopress.api.Member;
import org.stylopress.api.Method;
import org.stylopress.api.plugin.Evidence;
import org.stylopress.api.plugin.Parameters;
import org.stylopress.api.verification.Basis;
import org.stylopress.api.verification.Likeness;

/** Gives the ratio for a questioned text, from its scores in the folds and their trials of its length. */
final class Measurer {
    // A trait of the surface repeats in every line, and would count as new evidence each time.
    private static final double MOST_WITH_TRAIT = 0.5;

    private final List<Member> members;
    private final LikelihoodRatio rule;
    private final List<FoldScores> folds;
    private final List<Document> others;

    /** A ratio, and the traits of the surface that have limited it. */
    record Measured(double ratio, LikelihoodRatio.Case facts, Basis basis, List<String> traits) {}

    /** A questioned passage in one fold, with standardised scores, and that fold's trials. */
    private record Passage(Evidence evidence, ScoredTrials trials) {}

    Measurer(Method method, List<FoldScores> folds, List<Document> others) {
        members = method.members();
        rule = new LikelihoodRatio(new Parameters(method.refusal()));
        this.folds = folds;
        this.others = others;
    }

    /** Whether the first fold has enough trials of this length. */
    boolean hasTrials(int length) {
        return folds.get(0).trials(length).isPresent();
    }

    /** Empty if the guards passed nothing of the text. There must be trials of the length. */
    Optional<Measured> measure(int text, int suspect, int length) {
        FoldScores first = folds.get(0);
        if (first.questioned(text).isEmpty()) {
            return Optional.empty();
        }
        List<Passage> passages = new ArrayList<>();
        for (FoldScores fold : folds) {
            fold.trials(length)
                    .ifPresent(trials -> fold.questioned(text)
                            .forEach(found -> passages.add(new Passage(trials.standardise(found), trials))));
        }
        List<Likeness> likenesses = IntStream.range(0, members.size())
                .mapToObj(member -> new Likeness(
                        members.get(member).toString(),
                        mean(
                                passages,
                                passage ->
                                        passage.evidence().ballots().get(member).scores()[suspect])))
                .toList();
        double score = mean(
                passages, passage -> passage.trials().score(passage.evidence().weightedSums()[suspect]));

        Calibration trials = Calibration.of(
                folds.stream().flatMap(fold -> fold.trials(length).stream()).toList(), suspect);
        LikelihoodRatio.Case facts = new LikelihoodRatio.Case(
                first.profileLength(suspect),
                first.questioned(text).stream().mapToInt(Evidence::length).sum(),
                first.profiles(),
                mean(
                        passages,
                        passage -> passage.evidence().strangeness()
                                - passage.trials().strangeness()),
                trials.ownScore(),
                trials.loneShare());
        Map<String, Double> terms = facts.terms();
        DoubleUnaryOperator unbounded = rule.in(terms);
        List<String> traits = unbounded.applyAsDouble(score) > MOST_WITH_TRAIT ? traits(passages, suspect) : List.of();
        double least = trials.least();
        double most = traits.isEmpty() ? trials.most() : Math.min(MOST_WITH_TRAIT, trials.most());
        DoubleUnaryOperator ratio = unbounded.andThen(value -> Math.max(least, Math.min(most, value)));
        return Optional.of(new Measured(
                ratio.applyAsDouble(score),
                facts,
                new Basis(score, likenesses, terms, trials.ratios(ratio), length, least, most, others),
                traits));
    }

    private static List<String> traits(List<Passage> passages, int suspect) {
        return passages.stream()
                .flatMap(passage -> passage.evidence().traits().stream())
                .filter(trait -> trait.candidate() == suspect)
                .map(Evidence.Trait::description)
                .distinct()
                .toList();
    }

    private static double mean(List<Passage> passages, ToDoubleFunction<Passage> value) {
        return passages.stream().mapToDouble(value).average().orElseThrow();
    }
}
