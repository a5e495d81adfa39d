package org.stylopress.transform.syntax;

import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.stylopress.api.InputException;
import org.stylopress.api.text.Parse;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.output.Printable;

/** What a parser says of each word. */
enum Column {
    LEMMA("lemmas", Parse.Word::lemma),
    TAG("universal tags", Parse.Word::tag),
    FINE_TAG("fine tags", Parse.Word::fineTag),

    /** spaCy writes ROOT where the others write root. */
    RELATION("relations", word -> word.relation().toLowerCase(Locale.ROOT));

    private final String plural;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Function<Parse.Word, String> value;

    Column(String plural, Function<Parse.Word, String> value) {
        this.plural = plural;
        this.value = value;
    }

    String of(Parse.Word word) {
        return value.apply(word);
    }

    UnaryOperator<Text> view(String transform) {
        return Labels.view(transform, Set.of(this), (words, place) -> of(words.get(place)));
    }

    /** Without the column, every view would be empty, and the verdict would rest on nothing. */
    void require(Parse parse, String transform) {
        if (parse.words().stream().allMatch(word -> of(word).isEmpty())) {
            throw new InputException(
                    "'" + transform + "' needs " + plural + ", and the parser wrote none for the text that begins \""
                            + Printable.of(parse.words().stream()
                                    .limit(8)
                                    .map(Parse.Word::written)
                                    .collect(Collectors.joining())
                                    .strip())
                            + "\".");
        }
    }
}
