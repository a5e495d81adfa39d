package org.stylopress.orchestrator.scoring;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.stylopress.api.plugin.Background;
import org.stylopress.api.plugin.HeldOut;
import org.stylopress.api.plugin.Sampling;
import org.stylopress.api.plugin.Scorer;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.work.Workers;
import org.stylopress.orchestrator.registry.ConfiguredPlugin;

/** A scorer, which needs no measure and holds out its own cohort. */
record ScorerModel(int view, ConfiguredPlugin<Scorer> scorer) implements MemberModel {
    @Override
    public boolean usesReference() {
        return scorer.call(scorer.plugin()::usesReference);
    }

    @Override
    public Cost cost() {
        return Cost.ONE_PASS;
    }

    @Override
    public Duration time() {
        return scorer.time();
    }

    @Override
    public Learnt learn(
            List<List<Text>> known, List<Integer> only, Background background, Sampling sampling, Workers workers) {
        Scorer.Classifier classifier = scorer.call(() -> scorer.plugin().learn(known, background));
        int candidates = known.size();
        return new Learnt() {
            @Override
            public List<double[][]> distances(List<Text> texts, List<IntPredicate> wanted, Workers unused) {
                return scorer.call(() -> {
                    List<double[]> distances = classifier.distances(texts);
                    List<double[][]> outputs = new ArrayList<>();
                    for (int text = 0; text < texts.size(); text++) {
                        outputs.add(new double[][] {ConfiguredPlugin.checked(distances.get(text), candidates)});
                    }
                    return outputs;
                });
            }

            @Override
            public List<List<HeldOut>> cohorts(int perCandidate, int most, Workers unused) {
                return List.of(scorer.call(() -> checked(classifier.heldOut(perCandidate), candidates)));
            }
        };
    }

    private static List<HeldOut> checked(List<HeldOut> cohort, int candidates) {
        for (HeldOut text : cohort) {
            double[] distances = text.distances().clone();
            if (Double.isNaN(distances[Objects.checkIndex(text.author(), candidates)])) {
                distances[text.author()] = 0;
            }
            ConfiguredPlugin.checked(distances, candidates);
        }
        return cohort;
    }
}
