package org.stylopress.api.text;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An immutable run of tokens, held as ids in a {@link Lexicon}. A document is split once, and its views reuse the ids. */
public final class Text {
    private static final Token PARAGRAPH_BREAK = new Token("\n\n", Token.Kind.SPACE);

    private static final TokenTable COUNTED = TokenTable.of(token -> token.isSpace() ? 0 : 1);

    private final Lexicon lexicon;
    private final Token[] tokens;
    private final int[] ids;
    // By token, the parsed words that begin in it. Null if the text was not parsed.
    private final Parse.@Nullable Span @Nullable [] spans;
    // Counted when first asked for. Threads that race count the same.
    private int length;

    Text(Lexicon lexicon, int[] ids) {
        this(lexicon, ids, null);
    }

    private Text(Lexicon lexicon, int[] ids, Parse.@Nullable Span @Nullable [] spans) {
        this.lexicon = lexicon;
        this.spans = spans;
        this.ids = ids;
        tokens = lexicon.tokens();
    }

    /** Splits one string. For many, one {@link Tokenizer} is faster. */
    public static Text of(String string) {
        return new Tokenizer().split(string);
    }

    /** The texts with nothing between them. */
    public static Text join(List<Text> texts) {
        Builder joined = joining(texts);
        for (Text text : texts) {
            joined.add(text, 0, text.size());
        }
        return joined.build();
    }

    /** The texts with an empty line between each and the next. */
    public static Text joinAsParagraphs(List<Text> texts) {
        if (texts.size() == 1) {
            return texts.get(0);
        }
        Builder joined = joining(texts);
        for (int i = 0; i < texts.size(); i++) {
            if (i > 0) {
                joined.add(PARAGRAPH_BREAK);
            }
            joined.add(texts.get(i), 0, texts.get(i).size());
        }
        return joined.build();
    }

    private static Builder joining(List<Text> texts) {
        return new Builder(
                texts.isEmpty() ? new Lexicon() : texts.get(0).lexicon,
                texts.stream().mapToInt(Text::size).sum() + texts.size());
    }

    public Lexicon lexicon() {
        return lexicon;
    }

    /** The id of the token at this index. */
    public int id(int index) {
        return ids[index];
    }

    /** The number of tokens, white space included. */
    public int size() {
        return ids.length;
    }

    /** The index runs up to {@link #size}, not {@link #length}. */
    public Token token(int index) {
        return tokens[ids[index]];
    }

    /** The number of words, numbers and marks: how much there is to judge, however it is laid out. */
    public int length() {
        if (length == 0) {
            int[] counted = lexicon.values(COUNTED);
            int sum = 0;
            for (int id : ids) {
                sum += counted[id];
            }
            length = sum;
        }
        return length;
    }

    /** The tokens from the first index up to, but without, the second. */
    public Text slice(int from, int to) {
        Objects.checkFromToIndex(from, to, ids.length);
        return new Text(
                lexicon, Arrays.copyOfRange(ids, from, to), spans == null ? null : Arrays.copyOfRange(spans, from, to));
    }

    /** What a parser found in these tokens, if one saw them all. Slicing and joining keep it, and other views do not. */
    public Optional<List<Parse.Span>> parsed() {
        return Optional.ofNullable(spans)
                .map(all -> Stream.of(all).filter(Objects::nonNull).toList());
    }

    /** This text as parsed. The function gives the words that begin in the token at an index, or null for none. */
    public Text withParse(IntFunction<Parse.@Nullable Span> wordsAt) {
        Parse.@Nullable Span[] found = new Parse.Span[ids.length];
        for (int i = 0; i < found.length; i++) {
            found[i] = wordsAt.apply(i);
        }
        return new Text(lexicon, ids, found);
    }

    /** This text with the parse, if any, of another that has as many tokens. */
    public Text withParseOf(Text other) {
        return new Text(lexicon, ids, other.spans);
    }

    /** This text with each word replaced, and all else kept. For many texts, {@link TokenTable#replacing} is faster. */
    public Text mapWords(UnaryOperator<Token> replacement) {
        int[] mapped = ids.clone();
        for (int i = 0; i < mapped.length; i++) {
            if (token(i).isWord()) {
                mapped[i] = lexicon.id(replacement.apply(token(i)));
            }
        }
        return new Text(lexicon, mapped);
    }

    public byte[] utf8() {
        return toString().getBytes(StandardCharsets.UTF_8);
    }

    /** The text itself. */
    @Override
    public String toString() {
        StringBuilder string = new StringBuilder(3 * ids.length);
        for (int id : ids) {
            string.append(tokens[id].text());
        }
        return string.toString();
    }

    /** Collects tokens into a text. */
    public static final class Builder {
        private final Lexicon lexicon;
        private int[] ids;
        private int size;
        private Parse.@Nullable Span[] spans = new Parse.Span[0];
        private boolean partlyUnparsed;

        /** For a text with a lexicon of its own, in which each place has its own id. */
        public Builder(int expectedSize) {
            this(new Lexicon(false), expectedSize);
        }

        /** For a text that shares this lexicon with others. */
        public Builder(Lexicon lexicon, int expectedSize) {
            this.lexicon = lexicon;
            ids = new int[expectedSize + 1];
        }

        public Builder add(Token token) {
            return add(lexicon.id(token));
        }

        /** Adds the token that has this id in the builder's lexicon. */
        public Builder add(int id) {
            if (size == ids.length) {
                ids = Arrays.copyOf(ids, 2 * size);
            }
            ids[size++] = id;
            return this;
        }

        /** Adds a range of another text's tokens. */
        public Builder add(Text text, int from, int to) {
            Objects.checkFromToIndex(from, to, text.size());
            if (size + to - from > ids.length) {
                ids = Arrays.copyOf(ids, 2 * size + to - from);
            }
            System.arraycopy(text.ids, from, ids, size, to - from);
            for (int i = from; i < to && text.lexicon != lexicon; i++) {
                ids[size + i - from] = lexicon.id(text.token(i));
            }
            if (text.spans == null) {
                partlyUnparsed |= to > from;
            } else {
                spans = spans.length < ids.length ? Arrays.copyOf(spans, ids.length) : spans;
                System.arraycopy(text.spans, from, spans, size, to - from);
            }
            size += to - from;
            return this;
        }

        public Text build() {
            boolean parsed = spans.length > 0 && !partlyUnparsed;
            return new Text(lexicon, Arrays.copyOf(ids, size), parsed ? Arrays.copyOf(spans, size) : null);
        }
    }
}
