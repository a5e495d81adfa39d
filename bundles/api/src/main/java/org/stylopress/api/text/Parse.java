package org.stylopress.api.text;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Collectors;

/** What a parser found in a text: its words in order, with their tags and heads. */
public record Parse(List<Word> words) implements Serializable {
    /** That of a text that no parser has seen. */
    public static final Parse NONE = new Parse(List.of());

    public Parse {
        words = List.copyOf(words);
    }

    /** The text that was parsed. */
    public String text() {
        return words.stream().map(Word::written).collect(Collectors.joining());
    }

    /**
     * A word or mark. What the parser did not give is empty.
     *
     * @param written its letters and the white space after them. Where one token holds several words, as French
     *     <i>du</i> does, the first has it all.
     * @param tag its universal part of speech
     * @param fineTag its part of speech in the language's own set
     * @param features its morphology, such as {@code Number=Plur}
     * @param relation what it is to its head
     * @param head its head's place in the parse, or -1 if it has none
     */
    public record Word(
            String written, String lemma, String tag, String fineTag, String features, String relation, int head)
            implements Serializable {}

    /** The words of a parse from one place up to, but without, another. Their heads may lie outside. */
    public record Span(Parse parse, int from, int to) {}
}
