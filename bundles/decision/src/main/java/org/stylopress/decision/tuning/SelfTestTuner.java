package org.stylopress.decision.tuning;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.osgi.service.component.annotations.Component;
import org.stylopress.api.Spec;
import org.stylopress.api.plugin.Evidence;
import org.stylopress.api.plugin.Parameters;
import org.stylopress.api.plugin.Tuner;

/**
 * Learns from held-out known texts how far to trust each member here, and what an author's own texts score. Both depend on
 * the length of a text, so they are worked out for each power of two, from the trials near it.
 */
@Component
public final class SelfTestTuner implements Tuner {
    private final Effort effort;
    private final LengthClass.Priors priors;
    private final Weights weights;
    private final EarnedWeights earning;

    public SelfTestTuner() {
        this(new Parameters(Spec.parse("self-test")));
    }

    private SelfTestTuner(Parameters parameters) {
        effort = new Effort(
                parameters.integer("folds", 4, 2, 20),
                parameters.integer("learnt", 100_000, 1, Integer.MAX_VALUE),
                parameters.integer("scored", 30_000, 1, Integer.MAX_VALUE),
                parameters.integer("cohort", 36, 1, Integer.MAX_VALUE));
        priors = new LengthClass.Priors(
                parameters.number("pull", 20, 0.01, 1e6),
                parameters.number("pooling", 2, 0.01, 1e6),
                parameters.number("other-work", 0.55, 0, 1));
        weights = parameters.choice("weights", Weights.ADJUSTED);
        earning = new EarnedWeights(parameters.number("total", 2, 0.01, 1000), parameters.number("alike", 0.9, 0, 1));
    }

    @Override
    public String name() {
        return "self-test";
    }

    @Override
    public String description() {
        return "Tries the members on held-out known texts, adjusts their weights, and learns what is typical of each author";
    }

    @Override
    public Tuner with(Parameters parameters) {
        return new SelfTestTuner(parameters);
    }

    @Override
    public Effort effort() {
        return effort;
    }

    @Override
    public Tuning tune(List<Trial> trials) {
        if (trials.isEmpty()) {
            return evidence -> evidence;
        }
        if (weights == Weights.ADJUSTED) {
            return byLength(trials);
        }
        double[] earned = earning.of(trials.stream().filter(Trial::whole).toList());
        Tuning tuning = byLength(trials.stream()
                .map(trial -> new Trial(
                        trial.author(), trial.evidence().withWeights(earned), trial.whole(), trial.sameWork()))
                .toList());
        return new Tuning() {
            @Override
            public Evidence adjust(Evidence evidence) {
                return tuning.adjust(evidence);
            }

            @Override
            public boolean needs(int member) {
                // One that has no weight by design is there for the refusal rule to consult.
                return earned[member] != 0
                        || trials.get(0).evidence().ballots().get(member).weight() == 0;
            }
        };
    }

    private Tuning byLength(List<Trial> trials) {
        int shortest = trials.stream()
                .mapToInt(trial -> trial.evidence().length())
                .min()
                .orElseThrow();
        int[] whole = trials.stream()
                .filter(Trial::whole)
                .mapToInt(trial -> trial.evidence().length())
                .sorted()
                .toArray();
        // Beyond this there are too few trials, and longer texts are scored passage by passage anyway.
        int longest = whole[whole.length * 3 / 4];
        Map<Long, LengthClass> classes = new ConcurrentHashMap<>();
        return evidence -> {
            double length = Math.max(shortest, Math.min(longest, evidence.length()));
            return classes.computeIfAbsent(
                            Math.round(StrictMath.log(length) / StrictMath.log(2)),
                            power -> new LengthClass(
                                    trials, 1L << power, whole[whole.length / 2], priors, weights == Weights.ADJUSTED))
                    .adjust(evidence);
        };
    }

    /** Where the members' weights come from. */
    enum Weights {
        /** The method's own, moved as far as the trials demand. */
        ADJUSTED,
        /** From the trials alone, as {@link EarnedWeights}. */
        EARNED
    }
}
