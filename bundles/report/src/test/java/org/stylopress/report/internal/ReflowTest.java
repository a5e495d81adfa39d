package org.stylopress.report.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReflowTest {
    @Test
    void wrappedProseRunsOnAndVerseKeepsItsLines() {
        assertThat(Reflow.of(List.of(
                        "It was a dark night, and the rain fell in \n",
                        "   torrents, except when it was checked by a\ngust.\n\n",
                        "Morning came.")))
                .containsExactly(
                        "It was a dark night, and the rain fell in ",
                        "torrents, except when it was checked by a gust.\n\n",
                        "Morning came.");
        String verse = "The rain came down upon the roof all night,\nAnd nothing stirred until the morning light.";
        assertThat(Reflow.of(verse)).isEqualTo(verse);
    }

    @Test
    void eachPieceKeepsItsOwnCharacters() {
        Random random = new Random(3);
        List<String> parts =
                List.of("word ", "a longer stretch of words ", "\n", "\n\n", "\u00a0", "猫", "😀", ".", "--");
        for (int round = 0; round < 300; round++) {
            List<String> pieces = Stream.generate(() -> random.ints(random.nextInt(8), 0, parts.size())
                            .mapToObj(parts::get)
                            .collect(Collectors.joining()))
                    .limit(8)
                    .toList();

            assertThat(Reflow.of(pieces).stream().map(ReflowTest::ink))
                    .containsExactlyElementsOf(
                            pieces.stream().map(ReflowTest::ink).toList());
        }
    }

    private static String ink(String text) {
        return text.replaceAll("(?U)\\s", "");
    }
}
