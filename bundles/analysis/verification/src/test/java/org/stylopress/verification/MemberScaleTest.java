package org.stylopress.verification;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.stylopress.verification.MemberScale.Row;

class MemberScaleTest {
    private static final int[] LENGTHS =
            IntStream.range(0, 30).map(profile -> 100 << profile / 4).toArray();

    private final Random random = new Random(1);

    @Test
    void aStrangerScoresAroundZeroWhateverTheProfilesSizeAndTheTextsEase() {
        MemberScale scale = new MemberScale(
                IntStream.range(0, 300).mapToObj(text -> row(text % 30)).toList(), 30, LENGTHS);

        List<double[]> fresh = IntStream.range(0, 1000)
                .mapToObj(text -> scale.standardise(row(-1)))
                .toList();

        for (int profile : List.of(0, 15, 29)) {
            assertThat(fresh.stream()
                            .mapToDouble(scores -> scores[profile])
                            .average()
                            .orElseThrow())
                    .isCloseTo(0, within(0.2));
            assertThat(fresh.stream()
                            .mapToDouble(scores -> scores[profile] * scores[profile])
                            .average()
                            .orElseThrow())
                    .isCloseTo(1, within(0.2));
        }
        assertThat(scale.standardise(row(0))[0]).isGreaterThan(4);
    }

    @Test
    void aMemberThatAbstainsScoresZero() {
        Row silent = new Row(new double[30], -1);

        assertThat(new MemberScale(Collections.nCopies(10, silent), 10, LENGTHS).standardise(silent))
                .containsOnly(0);
    }

    /** A larger profile attracts every text, and the author's own does by ten standard deviations. */
    private Row row(int own) {
        double ease = 50 * random.nextGaussian();
        return new Row(
                IntStream.range(0, 30)
                        .mapToDouble(profile -> ease
                                + Math.log(LENGTHS[profile])
                                + 0.1 * random.nextGaussian()
                                + (profile == own ? 1 : 0))
                        .toArray(),
                own);
    }
}
