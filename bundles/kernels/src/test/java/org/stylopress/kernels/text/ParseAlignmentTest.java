package org.stylopress.kernels.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.stylopress.api.text.Parse;
import org.stylopress.api.text.Text;
import org.stylopress.api.text.Tokenizer;

class ParseAlignmentTest {
    private static final Parse PARSE = new Parse(IntStream.range(0, 400)
            .mapToObj(i -> word("w" + (char) ('a' + i % 26) + (char) ('a' + i / 26) + " ", "" + i))
            .toList());

    @Test
    void wordsThatShareATokenStayTogether() {
        Parse parse = new Parse(
                List.of(word("did", "do"), word("n't ", "not"), word("du ", "de"), word("", "le"), word("x", "x")));

        Text text = attach(parse.text(), parse);

        assertThat(lemmas(text)).containsExactly("do", "not", "de", "le", "x");
        assertThat(lemmas(text.slice(4, 5))).containsExactly("de", "le");
    }

    @Test
    void onlyTheWordsThatWereCutOrRespeltAreLost() {
        Random random = new Random(1);
        for (int round = 0; round < 20; round++) {
            int cut = random.nextInt(100);
            int changed = 250 + random.nextInt(100);
            List<Parse.Word> kept = new ArrayList<>(PARSE.words());
            kept.set(changed, word("other\n", "lost"));
            kept.subList(cut, cut + random.nextInt(100)).clear();

            assertThat(lemmas(attach(new Parse(kept).text(), PARSE)))
                    .isEqualTo(kept.stream()
                            .map(Parse.Word::lemma)
                            .filter(lemma -> !lemma.equals("lost"))
                            .toList());
        }
    }

    @Test
    void joinedTextsAreParsedOnlyIfAllAre() {
        Text text = attach(PARSE.text(), PARSE);

        assertThat(lemmas(Text.joinAsParagraphs(List.of(text.slice(2, 5), text.slice(0, 1)))))
                .containsExactly("1", "2", "0");
        assertThat(Text.join(List.of(text, Text.of("plain"))).parsed()).isEmpty();
    }

    private static Text attach(String text, Parse parse) {
        return ParseAlignment.attach(Text.of(text), parse, new Tokenizer());
    }

    private static List<String> lemmas(Text text) {
        return text.parsed().orElseThrow().stream()
                .flatMap(span -> span.parse().words().subList(span.from(), span.to()).stream())
                .map(Parse.Word::lemma)
                .toList();
    }

    private static Parse.Word word(String written, String lemma) {
        return new Parse.Word(written, lemma, "", "", "", "", -1);
    }
}
