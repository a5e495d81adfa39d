package org.stylopress.verification;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.hipparchus.distribution.continuous.NormalDistribution;
import org.junit.jupiter.api.Test;
import org.stylopress.api.Spec;
import org.stylopress.api.plugin.Parameters;
import org.stylopress.api.text.Text;
import org.stylopress.verification.Fold.Trial;
import org.stylopress.verification.ScoredTrials.Result;

class LikelihoodRatioTest {
    private static final Map<String, Double> TERMS = new LikelihoodRatio.Case(3000, 1000, 6, 0, 3, 0).terms();

    @Test
    void isARatioOfNormalDensitiesWhereNothingDampsIt() {
        // The terms give a separation of 0.5 above an offset of 0.2, and even odds that the suspect scores like a
        // stranger.
        DoubleUnaryOperator ratio = rule("separation-known=1,offset-few=0.4").in(TERMS);

        for (double score = -0.5; score < 1; score += 0.1) {
            double densities = 0.5
                    + 0.5
                            * new NormalDistribution(0.7, 1).density(score)
                            / new NormalDistribution(0.2, 1).density(score);
            assertThat(ratio.applyAsDouble(score)).isCloseTo(Math.log10(densities), within(0.002));
        }
    }

    @Test
    void risesWithTheScoreUpToTheCeiling() {
        DoubleUnaryOperator ratio = rule("slope=2,separation=1,unlike=-100").in(TERMS);

        double[] ratios = IntStream.rangeClosed(-1000, 1000)
                .mapToDouble(ratio::applyAsDouble)
                .toArray();

        assertThat(ratios).isSorted();
        assertThat(ratios[0]).isBetween(-2.0, -1.99);
        assertThat(ratios[2000]).isBetween(1.99, 2.0);
    }

    @Test
    void theBoundsCountIndependentTrialsAlone() {
        List<Result> ofThreePeople = IntStream.range(0, 120)
                .mapToObj(passage -> result(passage % 3, passage))
                .toList();
        List<Result> ofNinePassages = IntStream.range(0, 120)
                .mapToObj(piece -> result(piece % 9, piece % 9))
                .toList();

        Calibration trials = new Calibration(ofNinePassages, List.of(), ofThreePeople);

        assertThat(trials.most()).isCloseTo(Math.log10(7), within(1e-12));
        assertThat(trials.least()).isCloseTo(-1, within(1e-12));
        assertThat(new Calibration(List.of(), List.of(), ofThreePeople).least()).isZero();
    }

    private static Result result(int person, long passage) {
        return new Result(new Trial(Text.of("a"), person, passage, 0, false), 0);
    }

    private static LikelihoodRatio rule(String parameters) {
        return new LikelihoodRatio(new Parameters(Spec.parse("likelihood-ratio(" + parameters + ")")));
    }
}
