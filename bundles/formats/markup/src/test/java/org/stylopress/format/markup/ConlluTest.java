package org.stylopress.format.markup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stylopress.api.text.Parse;
import org.stylopress.contract.DocumentFormatContract;

/** In the samples, a semicolon stands for a tab. */
class ConlluTest extends DocumentFormatContract {
    private static final String UDPIPE = """
            # newdoc
            # newpar
            # sent_id = 1
            # text = Il parle du #thé.
            1;Il;il;PRON;_;Number=Sing;2;nsubj;_;_
            2;parle;parler;VERB;V;_;0;root;_;SpacesAfter=\\s\\n
            3-4;du;_;_;_;_;_;_;_;_
            3;de;de;ADP;_;_;5;case;_;_
            4;le;le;DET;_;_;5;det;_;_
            5;#thé;thé;NOUN;_;_;2;obl:arg;_;SpaceAfter=No
            5.1;aussi;_;_;_;_;_;_;2:advmod;_
            6;.;.;PUNCT;_;_;2;punct;_;_

            # newpar
            1;10 000;10 000;NUM;_;_;2;nummod;_;_
            2;fois;fois;NOUN;_;_;0;root;_;SpacesAfter=\\n

            """;

    @Override
    protected ConlluFormat format() {
        return new ConlluFormat();
    }

    @Override
    protected byte[] sample() {
        return bytes(UDPIPE);
    }

    @Test
    void readsTextTagsAndHeadsHoweverTheFileWasSaved() {
        Parse parse = parse(UDPIPE);

        assertThat(parse.text()).isEqualTo("Il parle \ndu #thé.\n\n10 000 fois\n");
        assertThat(parse.words())
                .extracting(Parse.Word::lemma)
                .containsExactly("il", "parler", "de", "le", "thé", ".", "10 000", "fois");
        assertThat(parse.words()).extracting(Parse.Word::head).containsExactly(1, -1, 4, 4, 1, 1, 7, -1);
        assertThat(parse.words().get(0)).isEqualTo(new Parse.Word("Il ", "il", "PRON", "", "Number=Sing", "nsubj", 1));
        assertThat(parse.words().get(3).written()).isEmpty();
        assertThat(parse("\uFEFF" + UDPIPE.strip().replace("\n", "\r\n").replace("é", "e\u0301")))
                .isEqualTo(parse);
    }

    @Test
    void readsStanzasOffsetsAsSpacing() {
        assertThat(parse("""
                1;Go;go;VERB;VB;_;0;root;_;start_char=0|end_char=2
                2;on;on;ADP;RP;_;1;compound:prt;_;start_char=3|end_char=5
                3;!;!;PUNCT;.;_;1;punct;_;start_char=5|end_char=6
                """).text()).isEqualTo("Go on!\n");
    }

    @Test
    void readsSpacysRowsOfWhiteSpace() {
        Parse parse = parse("""
                # text = Stop

                ;it
                1;Stop;stop;VERB;VB;_;0;ROOT;_;SpaceAfter=No
                2;

                ;;

                ;;SPACE;_SP;_;1;dep;_;SpaceAfter=No
                3;it;it;PRON;PRP;_;1;dobj;_;_
                """);

        assertThat(parse.text()).isEqualTo("Stop\n\n\tit\n");
        assertThat(parse.words()).extracting(Parse.Word::head).containsExactly(-1, 0);
    }

    @ParameterizedTest
    @CsvSource({
        "'1;Il;il', '1 Il il', line 6 has word 2",
        "'4;le;le;DET;_;_;5', '4;le;le;DET;_;_;9', line 9 has a head",
        "'6;.;.', '6 . .', line 12 does not have 10 columns",
        "'# sent_id', 'sent_id', line 3 does not have 10 columns"
    })
    void namesTheLineThatIsWrong(String sound, String wrong, String message) {
        assertThatThrownBy(() -> parse(UDPIPE.replace(sound, wrong))).hasMessageContaining(message);
    }

    private Parse parse(String sample) {
        return format().parse(bytes(sample), null);
    }

    private static byte[] bytes(String sample) {
        return sample.replace(';', '\t').getBytes(StandardCharsets.UTF_8);
    }
}
