package org.stylopress.verification;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.stylopress.api.Document;
import org.stylopress.api.text.Tokenizer;

/** Works in which no word recurs, so that any piece shows where it came from. */
final class Works {
    private static final Tokenizer TOKENIZER = new Tokenizer();

    private Works() {}

    static Work of(int number, int tokens) {
        return Work.of(
                new Document(
                        "work " + number,
                        IntStream.range(0, tokens)
                                .mapToObj(token -> Integer.toString(100_000 * number + token))
                                .collect(Collectors.joining(" "))),
                TOKENIZER);
    }
}
