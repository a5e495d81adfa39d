package org.stylopress.evaluation.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stylopress.api.InputException;
import org.stylopress.api.verification.Ratios;
import org.stylopress.evaluation.VerificationScores;

class VerificationMeasuresTest {
    @Test
    void agreesWithACalculationByHand() {
        VerificationScores scores = VerificationMeasures.of(
                Map.of("a", true, "b", true, "c", true, "d", false, "e", false, "f", false),
                Map.of("a", 1.0, "b", 0.5, "c", 0.25, "d", 0.0, "e", 0.75),
                List.of());

        assertThat(scores.unanswered()).isEqualTo(2);
        assertThat(scores.auc()).isCloseTo(5.5 / 9, within(1e-12));
        assertThat(scores.cAt1()).isCloseTo((2 + 2 * 2 / 6.0) / 6, within(1e-12));
        assertThat(scores.f05u()).isCloseTo(1.25 / 3, within(1e-12));
        assertThat(scores.brier()).isCloseTo(1 - 1.625 / 6, within(1e-12));
        assertThat(scores.f1()).isCloseTo(0.5, within(1e-12));
        assertThat(scores.overall()).isCloseTo((5.5 / 9 + 4.0 / 9 + 1.25 / 3 + 0.5 + 1 - 1.625 / 6) / 5, within(1e-12));
        assertThat(scores.overall2020()).isCloseTo((5.5 / 9 + 4.0 / 9 + 1.25 / 3 + 0.5) / 4, within(1e-12));
        assertThat(scores.ratios().cllr()).isCloseTo(1, within(1e-8));
        // The four middle scores pool at even odds, and the two outer ones cost nothing.
        assertThat(scores.ratios().minimumCllr()).isCloseTo(2.0 / 3, within(1e-12));
        assertThat(scores.ratios().misleadingForSame()).isCloseTo(1.0 / 3, within(1e-12));
        assertThat(scores.ratios().misleadingForDifferent()).isCloseTo(1.0 / 3, within(1e-12));
    }

    @Test
    void noRecalibrationThatKeepsTheOrderBeatsTheMinimumCllr() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            List<Double> same = random.ints(1 + round % 17, -3, 6)
                    .mapToObj(step -> step / 2.0)
                    .toList();
            List<Double> different = random.ints(1 + round % 11, -5, 4)
                    .mapToObj(step -> step / 2.0)
                    .toList();
            double slope = random.nextDouble(3);
            double shift = random.nextDouble(-1, 1);
            Ratios moved = new Ratios(
                    same.stream().map(ratio -> slope * ratio + shift).toList(),
                    different.stream().map(ratio -> slope * ratio + shift).toList());

            assertThat(new Ratios(same, different).minimumCllr())
                    .isCloseTo(moved.minimumCllr(), within(1e-12))
                    .isLessThanOrEqualTo(Math.min(1, moved.cllr()) + 1e-12);
        }
    }

    @Test
    void aValueMayBeAListOfOne(@TempDir Path folder) throws IOException {
        Path one = Files.writeString(folder.resolve("one.jsonl"), "{\"id\": \"a\", \"value\": [0.99]}");
        Path two = Files.writeString(folder.resolve("two.jsonl"), "{\"id\": \"a\", \"value\": [0.01, 0.99]}");

        assertThat(VerificationAnswers.read(one)).isEqualTo(Map.of("a", 0.99));
        assertThatThrownBy(() -> VerificationAnswers.read(two)).hasMessageContaining("must be a number");
    }

    @Test
    void needsBothKinds() {
        assertThatThrownBy(() -> VerificationMeasures.of(Map.of("a", true), Map.of(), List.of()))
                .hasMessageContaining("both kinds");
    }

    @ParameterizedTest
    @ValueSource(strings = {"b 1.5", "b 0,5", "b NaN", "b", "a 0.2"})
    void aBadAnswerIsNamed(String line, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("answers.txt"), "\uFEFFa 0.1\r\n\r\n" + line);
        assertThatThrownBy(() -> VerificationAnswers.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("line 3");
    }
}
