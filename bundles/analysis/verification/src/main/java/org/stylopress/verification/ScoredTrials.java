package org.stylopress.verification;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stylopress.api.plugin.Ballot;
import org.stylopress.api.plugin.Evidence;
import org.stylopress.kernels.math.Centring;
import org.stylopress.kernels.work.Workers;
import org.stylopress.verification.Fold.Trial;

/** One fold's trials of one length, and the scale that they give to any text of that length. */
final class ScoredTrials {
    /** With fewer texts by strangers, their scatter is not known. */
    static final int FEWEST_STRANGERS = 5;

    private final List<MemberScale> scales;
    private final List<Scored> scored;
    private final double mean;
    private final double deviation;
    private final double strangeness;

    /** A trial with the members' weighted sum for each profile. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Scored(Trial trial, boolean bySuspect, double[] sums) {}

    /** A trial against one profile, with its standard score. */
    record Result(Trial trial, double score) {}

    /** A trial with what the members found. */
    record Found(Trial trial, Evidence evidence) {}

    /** Empty if too few of the trials are by strangers. */
    static Optional<ScoredTrials> of(Fold fold, List<Found> trials, Workers workers) {
        List<Found> strangers =
                trials.stream().filter(one -> !fold.isBySuspect(one.trial())).toList();
        return strangers.size() < FEWEST_STRANGERS
                ? Optional.empty()
                : Optional.of(new ScoredTrials(fold, trials, strangers, workers));
    }

    private ScoredTrials(Fold fold, List<Found> trials, List<Found> strangers, Workers workers) {
        int[] lengths = fold.profileLengths();
        long people = strangers.stream()
                .mapToInt(one -> one.trial().person())
                .distinct()
                .count();
        scales = workers.map(
                Workers.numbers(strangers.get(0).evidence().ballots().size()),
                member -> new MemberScale(
                        strangers.stream()
                                .map(one ->
                                        row(one.evidence(), member, one.trial().profile()))
                                .toList(),
                        people,
                        lengths));
        scored = workers.map(
                trials,
                one -> new Scored(
                        one.trial(),
                        fold.isBySuspect(one.trial()),
                        standardise(one.evidence(), one.trial().profile()).weightedSums()));
        double[] others = scored.stream()
                .filter(one -> !one.bySuspect())
                .flatMapToDouble(one -> IntStream.range(0, lengths.length)
                        .filter(profile -> profile != one.trial().profile())
                        .mapToDouble(profile -> one.sums()[profile]))
                .toArray();
        mean = Centring.mean(others);
        deviation = Math.sqrt(Centring.mean(
                Arrays.stream(others).map(sum -> (sum - mean) * (sum - mean)).toArray()));
        strangeness = Centring.mean(strangers.stream()
                .mapToDouble(one -> one.evidence().strangeness())
                .toArray());
    }

    /** The evidence on a questioned passage, with each member's scores standardised. */
    Evidence standardise(Evidence evidence) {
        return standardise(evidence, -1);
    }

    private Evidence standardise(Evidence evidence, int own) {
        return evidence.withBallots(IntStream.range(0, scales.size())
                .mapToObj(member -> new Ballot(
                        evidence.ballots().get(member).weight(),
                        scales.get(member).standardise(row(evidence, member, own))))
                .toList());
    }

    /** A weighted sum of standardised scores, in standard deviations above the strangers'. */
    double score(double sum) {
        return deviation > 0 ? (sum - mean) / deviation : 0;
    }

    /** That of the strangers' texts, on average. */
    double strangeness() {
        return strangeness;
    }

    /** The strangers' texts against a suspect. */
    Stream<Result> differentAuthor(int suspect) {
        return scored.stream().filter(one -> !one.bySuspect()).map(one -> result(one, suspect));
    }

    /** The held-out texts of the suspects, or else of the reference authors, against their own authors. */
    Stream<Result> sameAuthor(boolean bySuspect) {
        return scored.stream()
                .filter(one -> one.bySuspect() == bySuspect && one.trial().profile() >= 0)
                .map(one -> result(one, one.trial().profile()));
    }

    private Result result(Scored one, int profile) {
        return new Result(one.trial(), score(one.sums()[profile]));
    }

    private static MemberScale.Row row(Evidence evidence, int member, int own) {
        return new MemberScale.Row(evidence.ballots().get(member).scores(), own);
    }
}
