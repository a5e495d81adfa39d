package org.stylopress.orchestrator.verdict;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stylopress.api.InputException;
import org.stylopress.api.Options;
import org.stylopress.api.Outcome;
import org.stylopress.api.Verdict;
import org.stylopress.api.blocks.TextScores;
import org.stylopress.api.plugin.Decision;
import org.stylopress.api.plugin.Evidence;
import org.stylopress.api.plugin.Tally;
import org.stylopress.orchestrator.registry.ConfiguredPlugin;
import org.stylopress.orchestrator.scoring.Ensemble;

/** Counts the vote on a text, applies the refusal rule, and words the verdict. */
public record VerdictMaker(
        Ensemble ensemble,
        Options options,
        String problem,
        List<String> candidates,
        Verdict.@Nullable SelfTest selfTest) {
    private static final double ROUNDING = 1e-9;

    /** Evidence from an earlier run, with this method's weights unless a tuner has set them. */
    public TextScores reweighed(Evidence evidence) {
        List<Ensemble.MemberOutput> outputs = ensemble.outputs();
        if (evidence.ballots().size() != outputs.size()) {
            throw new InputException("The evidence has " + evidence.ballots().size() + " ballots, but the method has "
                    + outputs.size() + " members.");
        }
        double[] weights =
                outputs.stream().mapToDouble(Ensemble.MemberOutput::weight).toArray();
        return new TextScores(
                evidence.expected() == null ? evidence.withWeights(weights) : evidence, true, List.of(), List.of());
    }

    public Verdict judge(String document, TextScores scored) {
        Evidence evidence = scored.evidence();
        if (evidence == null) {
            Outcome outcome = scored.familiar() ? Outcome.TOO_SHORT : Outcome.UNDECIDED;
            return new Verdict(
                    problem,
                    document,
                    outcome,
                    null,
                    null,
                    List.of(),
                    List.of(),
                    scored.flags(),
                    scored.omissions(),
                    selfTest);
        }
        Tally tally = tally(evidence);
        Decision decision = scored.familiar() ? decide(tally, evidence) : Decision.of(Outcome.UNDECIDED);
        List<Verdict.Rank> ranking = new ArrayList<>();
        for (int candidate : tally.ranking().subList(0, Math.min(options.top(), candidates.size()))) {
            ranking.add(new Verdict.Rank(
                    candidates.get(candidate), tally.scores()[candidate], probability(decision, candidate)));
        }

        boolean named = decision.outcome() == Outcome.ATTRIBUTED;
        return new Verdict(
                problem,
                document,
                decision.outcome(),
                named ? candidates.get(tally.leader()) : null,
                probability(decision, named ? tally.leader() : candidates.size()),
                ranking,
                votes(evidence),
                Stream.concat(scored.flags().stream(), decision.flags().stream())
                        .toList(),
                scored.omissions(),
                selfTest);
    }

    private Tally tally(Evidence evidence) {
        return ensemble.vote().call(() -> {
            Tally tally = ensemble.vote().plugin().count(evidence);
            ConfiguredPlugin.checked(tally.scores(), candidates.size());
            if (!ranksEachOnce(tally.ranking())) {
                throw new IllegalStateException("it ranked " + candidates.size() + " candidates as " + tally.ranking());
            }
            return tally;
        });
    }

    private Decision decide(Tally tally, Evidence evidence) {
        return ensemble.refusal().call(() -> {
            Decision decision = ensemble.refusal().plugin().decide(tally, evidence, options);
            Objects.requireNonNull(decision.outcome(), "it gave no outcome");
            List<Double> probabilities = decision.probabilities();
            boolean possible = probabilities.isEmpty() || probabilities.size() == candidates.size() + 1;
            for (double probability : probabilities) {
                possible &= probability >= 0 && probability <= 1 + ROUNDING;
            }
            if (!possible) {
                throw new IllegalStateException("it gave " + candidates.size()
                        + " candidates and an outsider the probabilities " + probabilities);
            }
            return decision;
        });
    }

    private boolean ranksEachOnce(List<Integer> ranking) {
        BitSet seen = new BitSet();
        for (int candidate : ranking) {
            seen.set(candidate);
        }
        return ranking.size() == candidates.size() && seen.nextClearBit(0) == candidates.size();
    }

    private List<Verdict.Vote> votes(Evidence evidence) {
        List<Verdict.Vote> votes = new ArrayList<>();
        for (int member = 0; member < ensemble.outputs().size(); member++) {
            OptionalInt favourite = evidence.ballots().get(member).favourite();
            votes.add(new Verdict.Vote(
                    ensemble.outputs().get(member).label(),
                    favourite.isPresent() ? candidates.get(favourite.getAsInt()) : null));
        }
        return votes;
    }

    private static @Nullable Double probability(Decision decision, int index) {
        return decision.probabilities().isEmpty()
                ? null
                : decision.probabilities().get(index);
    }
}
