package org.stylopress.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class VerdictTest {
    @Test
    void aRatioIsTheOddsOfTwoCandidatesAsFarAsTheSelfTestReaches() {
        List<Verdict.Rank> ranking = List.of(
                new Verdict.Rank("Ann", 3, 0.6), new Verdict.Rank("Bob", 2, 0.06), new Verdict.Rank("Cy", 1, 0.0));
        Verdict verdict = new Verdict(
                "",
                "",
                Outcome.ATTRIBUTED,
                "Ann",
                0.6,
                ranking,
                List.of(),
                List.of(),
                List.of(),
                new Verdict.SelfTest(19, 19, 0, 0, List.of()));

        assertThat(verdict.log10Ratio("Bob", "Ann")).hasValueCloseTo(-1.0, within(1e-12));
        assertThat(verdict.log10Ratio("Ann", "Cy")).hasValueCloseTo(Math.log10(20), within(1e-12));
        assertThat(verdict.withTop(2).log10Ratio("Ann", "Cy")).isEmpty();
    }
}
