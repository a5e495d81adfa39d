package org.stylopress.transform.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stylopress.api.Spec;
import org.stylopress.api.plugin.Parameters;
import org.stylopress.api.plugin.Transform;
import org.stylopress.api.text.Parse;
import org.stylopress.api.text.Text;
import org.stylopress.api.text.Tokenizer;
import org.stylopress.kernels.text.ParseAlignment;

class SyntaxTest {
    private static final List<Transform> TRANSFORMS =
            List.of(new Lemmas(), new Tags(), new Relations(), new Chunks(), new SyntacticNgrams());
    // Form, lemma, tag, fine tag, features, relation and head.
    private static final Text SHORT = parsed(
            "Dogs dog NOUN NNS Number=Plur nsubj 2; chased chase VERB VBD _ ROOT 0; big big ADJ JJ _ amod 4; cats cat NOUN NNS _ obj 2");

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "lemmas; dog chase big cat",
                "tags; NOUN VERB ADJ NOUN",
                "tags(set=fine); NNS VBD JJ NNS",
                "tags(set=morphology); NOUN|Number=Plur VERB ADJ NOUN",
                "relations; nsubj root amod obj",
                "syntactic-ngrams; root>nsubj root obj>amod root>obj",
                "syntactic-ngrams(n=3,of=tag); VERB>NOUN VERB VERB>NOUN>ADJ VERB>NOUN"
            })
    void eachWordBecomesOneToken(String spec, String expected) {
        Text view = view(spec, SHORT);

        assertThat(view).hasToString(expected + " ");
        assertThat(view.length()).isEqualTo(4);
    }

    /** The example of the CoNLL-2000 task (Tjong Kim Sang and Buchholz), in both schemes of relations. */
    @ParameterizedTest
    @CsvSource({"case 13, obl 8, case 15, obl 8", "prep 8, pobj 9, prep 8, pobj 14"})
    void chunksAreThoseOfTheSharedTask(String to, String billion, String in, String september) {
        Text text = parsed(String.format(
                "He _ PRON _ _ nsubj 2; reckons _ VERB _ _ root 0; the _ DET _ _ det 6; current _ ADJ _ _ amod 5;"
                        + " account _ NOUN _ _ compound 6; deficit _ NOUN _ _ nsubj 8; will _ AUX _ _ aux 8; narrow _ VERB _ _ ccomp 2; to _ ADP _ _ %s;"
                        + " only _ ADV _ _ quantmod 13; # _ SYM _ _ compound 13; 1.8 _ NUM _ _ compound 13; billion _ NUM _ _ %s; in _ ADP _ _ %s;"
                        + " September _ PROPN _ _ %s; . _ PUNCT _ _ punct 2",
                to, billion, in, september));

        assertThat(view("chunks", text)).hasToString("NP VP NP VP PP NP PP NP PUNCT ");
    }

    @Test
    void aPassageKeepsTheHeadsBeyondIt() {
        assertThat(view("syntactic-ngrams(n=3)", SHORT.slice(4, 5))).hasToString("root>obj>amod ");
    }

    @Test
    void headsInACircleEnd() {
        assertThat(view("chunks", parsed("a _ DET _ _ det 1"))).hasToString("DET ");
    }

    @Test
    void whatNoParserWroteIsRefused() {
        assertThatThrownBy(() -> view("tags", Text.of("Plain text."))).hasMessageContaining(".conllu");
        assertThatThrownBy(() -> view("chunks", parsed("Go go VERB _ _ _ 0")))
                .hasMessageContainingAll("needs relations", "\"Go\"");
    }

    private static Text view(String spec, Text text) {
        Spec asked = Spec.parse(spec);
        return TRANSFORMS.stream()
                .filter(transform -> transform.name().equals(asked.name()))
                .findFirst()
                .orElseThrow()
                .with(new Parameters(asked))
                .fit(List.of())
                .apply(text);
    }

    private static Text parsed(String rows) {
        Parse parse = new Parse(Stream.of(rows.replace("_", "").split("; ", -1))
                .map(row -> row.split(" ", -1))
                .map(row -> new Parse.Word(
                        row[0] + " ", row[1], row[2], row[3], row[4], row[5], Integer.parseInt(row[6]) - 1))
                .toList());
        return ParseAlignment.attach(Text.of(parse.text()), parse, new Tokenizer());
    }
}
