package org.stylopress.scorer.delta;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.stylopress.api.plugin.Scorer;
import org.stylopress.api.text.Text;
import org.stylopress.contract.PluginContract;
import org.stylopress.kernels.delta.DeltaDistance;
import org.stylopress.kernels.delta.DeltaTable;

class DeltaTest extends PluginContract<Scorer> {
    // In tenths, "a" has the rates 2, 4, 6 (mean 4, deviation 2) and "b" has 5, 3, 4 (mean 4, deviation 1).
    // So the profiles are (-0.5, 0) and (1, 0), and the unknown text is (1.5, -2).
    private static final List<List<Text>> KNOWN = List.of(
            List.of(Text.of("a a b b b b b c d e"), Text.of("a a a a b b b f g h")),
            List.of(Text.of("a a a a a a, b b b b.")));
    private static final Text UNKNOWN = Text.of("a a a a a a a b b z");

    @Override
    protected Scorer plugin() {
        return new Delta();
    }

    @ParameterizedTest
    @CsvSource({"manhattan, 2, 1.25", "cosine, 1.6, 0.4"})
    void matchesAWorkedExample(String distance, double first, double second) {
        Scorer delta = pluginWith("words=2,distance=" + distance);

        assertThat(delta.learn(KNOWN).distances(List.of(UNKNOWN)).get(0))
                .containsExactly(new double[] {first, second}, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource({"manhattan, 0", "eder, 0", "cosine, 0", "manhattan, 50", "eder, 70", "cosine, 100"})
    void matchesThePublishedFormulas(String distance, int culling) {
        Random random = new Random(culling);
        // Each text has a rare word of its own as its most frequent, which only culling drops.
        List<List<String>> texts = IntStream.range(0, 7)
                .mapToObj(text -> IntStream.range(0, 900)
                        .mapToObj(i -> String.valueOf(
                                (char) (i < 200 + text ? 'A' + text : 'a' + random.nextInt(1 + random.nextInt(12)))))
                        .toList())
                .toList();
        List<Text> split =
                texts.stream().map(words -> Text.of(String.join(" ", words))).toList();

        double[] found = pluginWith("words=8,distance=" + distance + ",culling=" + culling)
                .learn(split.subList(0, 6).stream().map(List::of).toList())
                .distances(split.subList(6, 7))
                .get(0);

        PlainDelta plain = new PlainDelta(texts.subList(0, 6), 8, culling);
        assertThat(found)
                .containsExactly(
                        texts.stream()
                                .limit(6)
                                .mapToDouble(text -> plain.between(text, texts.get(6), distance))
                                .toArray(),
                        within(1e-12));
    }

    @ParameterizedTest
    @EnumSource
    void onePassGivesWhatEachWordCountGivesAlone(DeltaDistance distance) {
        Random random = new Random(1);
        List<double[]> scores = Stream.generate(() -> random.doubles(9, -2, 2).toArray())
                .limit(4)
                .toList();
        List<Integer> counts = List.of(2, 5, 9);

        double[][] together = new DeltaTable(scores, counts, distance).distances(scores.get(3), 3);

        for (int step = 0; step < 3; step++) {
            assertThat(together[step])
                    .isEqualTo(
                            new DeltaTable(scores, List.of(counts.get(step)), distance).distances(scores.get(3), 3)[0]);
        }
    }

    @Test
    void cullingThatLeavesNoWordIsRefused() {
        List<List<Text>> known = List.of(List.of(Text.of("a b")), List.of(Text.of("c d")));

        assertThatThrownBy(() -> pluginWith("culling=60").learn(known)).hasMessageContaining("lower culling");
    }

    @ParameterizedTest
    @CsvSource({"manhattan, a b, 0", "cosine, a b, 1", "manhattan, 1 2, 0", "cosine, 1 2, 1"})
    void tiesWhereNoWordVaries(String distance, String text, double expected) {
        List<Text> same = List.of(Text.of(text));

        assertThat(pluginWith("distance=" + distance)
                        .learn(List.of(same, same))
                        .distances(List.of(UNKNOWN))
                        .get(0))
                .containsExactly(expected, expected);
    }
}
