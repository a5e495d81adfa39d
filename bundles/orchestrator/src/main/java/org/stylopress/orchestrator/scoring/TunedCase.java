package org.stylopress.orchestrator.scoring;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.stylopress.api.Options;
import org.stylopress.api.Outcome;
import org.stylopress.api.Verdict;
import org.stylopress.api.plugin.Ballot;
import org.stylopress.api.plugin.Decision;
import org.stylopress.api.plugin.Evidence;
import org.stylopress.api.plugin.Tally;
import org.stylopress.api.plugin.Tuner;
import org.stylopress.orchestrator.registry.ConfiguredPlugin;

/**
 * What a tuner has made of one block.
 *
 * @param needed which members have any weight, by their places
 * @param selfTest null where there was no trial
 */
record TunedCase(UnaryOperator<Evidence> tuning, IntPredicate needed, Verdict.@Nullable SelfTest selfTest) {
    static final TunedCase UNTUNED = new TunedCase(UnaryOperator.identity(), member -> true, null);

    /** @param candidates the authors of the trials, but for any who stands for the reference texts */
    static TunedCase of(ConfiguredPlugin<Tuner> tuner, List<Tuner.Trial> trials, int candidates, Ensemble ensemble) {
        Tuner.Tuning tuned = tuner.call(() -> tuner.plugin().tune(trials));
        UnaryOperator<Evidence> tuning = evidence -> tuner.call(() -> tuned.adjust(evidence));
        return new TunedCase(
                tuning,
                member -> tuner.call(() -> tuned.needs(member)),
                trials.stream()
                        .filter(trial -> trial.whole() && trial.author() < candidates)
                        .map(trial -> judge(tuning.apply(trial.evidence()), trial.author(), candidates, ensemble))
                        .reduce(Verdict.SelfTest::plus)
                        .orElse(null));
    }

    private static Verdict.SelfTest judge(Evidence all, int author, int candidates, Ensemble ensemble) {
        int right = count(all.candidates() > candidates ? Columns.withoutReference(all) : all, ensemble)
                                .leader()
                        == author
                ? 1
                : 0;
        List<Verdict.Worth> members = worth(all, author, ensemble);
        if (all.candidates() < 3) {
            return new Verdict.SelfTest(1, right, 0, 0, members);
        }
        Evidence rest = Columns.without(author, all);
        Evidence others = all.candidates() > candidates ? Columns.withoutReference(rest) : rest;
        Decision decision = ensemble.refusal()
                .call(() -> ensemble.refusal().plugin().decide(count(others, ensemble), others, Options.defaults()));
        return new Verdict.SelfTest(1, right, 1, decision.outcome() == Outcome.ATTRIBUTED ? 1 : 0, members);
    }

    private static List<Verdict.Worth> worth(Evidence evidence, int author, Ensemble ensemble) {
        List<Verdict.Worth> members = new ArrayList<>();
        for (Ballot ballot : evidence.ballots()) {
            MemberModel source = ensemble.sources()
                    .get(ensemble.outputs().get(members.size()).source());
            members.add(new Verdict.Worth(
                    ballot.speaks() ? 1 : 0,
                    ballot.favourite().orElse(-1) == author ? 1 : 0,
                    ballot.weight(),
                    ensemble.isCostly(source)));
        }
        return members;
    }

    private static Tally count(Evidence evidence, Ensemble ensemble) {
        return ensemble.vote().call(() -> ensemble.vote().plugin().count(evidence));
    }
}
