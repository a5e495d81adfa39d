package org.stylopress.kernels.text;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stylopress.api.text.Parse;
import org.stylopress.api.text.Text;
import org.stylopress.api.text.Token;
import org.stylopress.api.text.Tokenizer;

/** Finds the words of a parse again in a text that was cleaned or cut after the parser saw it. */
public final class ParseAlignment {
    // After a change, so many tokens must agree before the two texts count as in step again.
    private static final int ANCHOR = 5;

    // The parsed text's tokens other than white space, and the words that begin in each.
    private final long[] keys;
    private final Parse.@Nullable Span[] spans;
    private final Map<Long, TreeSet<Integer>> anchors = new HashMap<>();

    private ParseAlignment(Parse parse, Tokenizer tokenizer) {
        Text whole = tokenizer.split(parse.text());
        keys = keys(whole);
        spans = new Parse.Span[keys.length];
        int word = 0;
        int start = 0;
        int end = 0;
        for (int token = 0, place = 0; token < whole.size(); token++) {
            end += whole.token(token).text().length();
            if (!whole.token(token).isSpace()) {
                int first = word;
                while (word < parse.words().size()
                        && (start < end || parse.words().get(word).written().isEmpty())) {
                    start += parse.words().get(word++).written().length();
                }
                spans[place++] = word > first ? new Parse.Span(parse, first, word) : null;
            }
        }
    }

    /** The text with the words that it still has. A word that cleaning respelt is lost. */
    public static Text attach(Text text, Parse parse, Tokenizer tokenizer) {
        if (parse.words().isEmpty()) {
            return text;
        }
        ParseAlignment source = new ParseAlignment(parse, tokenizer);
        long[] wanted = keys(text);
        Parse.@Nullable Span[] found = new Parse.Span[text.size()];
        int next = 0;
        for (int token = 0, place = 0; token < found.length; token++) {
            int match = text.token(token).isSpace() ? -1 : source.find(wanted, place++, next);
            if (match >= 0) {
                found[token] = source.spans[match];
                next = match + 1;
            }
        }
        return text.withParse(token -> found[token]);
    }

    /** Where the wanted token stands in the parsed text, looking from the expected place on; or -1. */
    private int find(long[] wanted, int place, int expected) {
        if (expected < keys.length && keys[expected] == wanted[place]) {
            return expected;
        }
        if (anchors.isEmpty()) {
            for (int at = 0; at < keys.length; at++) {
                anchors.computeIfAbsent(anchor(keys, at), absent -> new TreeSet<>())
                        .add(at);
            }
        }
        TreeSet<Integer> places = anchors.get(anchor(wanted, place));
        return places == null ? -1 : Objects.requireNonNullElse(places.ceiling(expected), places.last());
    }

    private static long anchor(long[] keys, int from) {
        long key = KeyIndex.EMPTY_KEY;
        for (int at = from; at < Math.min(keys.length, from + ANCHOR); at++) {
            key = KeyIndex.extend(key, Long.hashCode(keys[at]));
        }
        return key;
    }

    private static long[] keys(Text text) {
        return IntStream.range(0, text.size())
                .mapToObj(text::token)
                .filter(token -> !token.isSpace())
                .mapToLong(Token::key)
                .toArray();
    }
}
