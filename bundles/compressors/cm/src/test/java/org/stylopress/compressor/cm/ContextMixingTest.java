package org.stylopress.compressor.cm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.stylopress.api.plugin.Compressor;
import org.stylopress.api.plugin.Forecast;
import org.stylopress.api.text.Text;
import org.stylopress.contract.CompressorContract;

class ContextMixingTest extends CompressorContract {
    @Override
    protected Compressor plugin() {
        return new ContextMixing();
    }

    @Test
    void agreesWithThePlainModelForEveryCandidate() {
        Random random = new Random(1);
        for (int round = 0; round < 20; round++) {
            List<String> profiles = Stream.generate(() -> invent(random))
                    .limit(1 + random.nextInt(5))
                    .toList();
            Function<Text, Forecast> reader = new ContextMixing()
                    .learnAll(profiles.stream()
                            .map(profile -> List.of(Text.of(profile)))
                            .toList())
                    .reader();
            for (String text : List.of(invent(random), invent(random))) {
                Forecast forecast = reader.apply(Text.of(text));
                for (int candidate = 0; candidate < profiles.size(); candidate++) {
                    double[] expected = PlainMixture.probabilities(profiles.get(candidate), text);
                    assertThat(forecast.symbols()).isEqualTo(expected.length);
                    for (int i = 0; i < expected.length; i++) {
                        assertThat(forecast.probability(i, candidate) / expected[i])
                                .isCloseTo(1, within(1e-4));
                    }
                }
            }
        }
    }

    @Test
    void theProbabilitiesOfAllNextSymbolsComeToNoMoreThanOne() {
        Random random = new Random(2);
        Function<Text, Forecast> reader = new ContextMixing()
                .learnAll(List.of(List.of(Text.of(invent(random)))))
                .reader();
        String start = invent(random);
        double sum = "abcdABé ,."
                .chars()
                .mapToObj(next -> reader.apply(Text.of(start + (char) next)))
                .mapToDouble(forecast -> forecast.probability(forecast.symbols() - 1, 0))
                .sum();

        assertThat(sum).isBetween(0.95, 1.0);
    }

    private static String invent(Random random) {
        String[] words = {"a", "ab", "Ab", "abc", "Bad", "cab", "dé", "bab,", "dad."};
        return random.ints(20 + random.nextInt(150), 0, words.length)
                .mapToObj(word -> words[word])
                .collect(Collectors.joining(" "));
    }
}
