package org.stylopress.api;

import java.io.Serial;
import java.io.Serializable;
import java.text.Normalizer;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.stylopress.api.text.Parse;
import org.stylopress.api.text.Tokenizer;

/**
 * A named text. What a program did to it on saving is undone here, so that every way in gives the same verdict: there
 * is no byte order mark, lines end in a line feed, and accents are composed (NFC). Documents of the same name, text and parse
 * are equal.
 */
public final class Document implements Serializable {
    @Serial
    private static final long serialVersionUID = 1;

    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final char FIRST_MARK = '\u0300';
    private static final char GRAPHEME_JOINER = '\u034F';

    private final String name;
    private final int length;
    private final transient Supplier<String> text;
    private final Parse parse;

    /** A document that holds its text. */
    public Document(String name, String text) {
        String clean = clean(text);
        this.name = Objects.requireNonNull(name);
        this.length = clean.length();
        this.text = () -> clean;
        this.parse = Parse.NONE;
    }

    private Document(String name, int length, Supplier<String> text, Parse parse) {
        this.name = name;
        this.parse = parse;
        this.length = length;
        this.text = text;
    }

    /**
     * This document without its text in memory, for corpora larger than the heap.
     *
     * @param store gives this document's {@link #text} whenever it is needed, from any thread
     */
    public Document keptIn(Supplier<String> store) {
        return new Document(name, length, store, parse);
    }

    /** This document with what a parser found in it, or in a fuller text from which it was cut or cleaned. */
    public Document withParse(Parse found) {
        return new Document(name, length, text, found);
    }

    /** {@link Parse#NONE} unless it was read from a parser's output. */
    public Parse parse() {
        return parse;
    }

    /** What verdicts call it. */
    public String name() {
        return name;
    }

    /** The text, which may have to be fetched. */
    public String text() {
        return text.get();
    }

    /** The length of the text, without fetching it. */
    public int length() {
        return length;
    }

    /** The sum of the documents' lengths. */
    public static long totalLength(List<Document> documents) {
        long total = 0;
        for (Document document : documents) {
            total += document.length;
        }
        return total;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Document document
                && name.equals(document.name)
                && length == document.length
                && (text == document.text || text().equals(document.text()))
                && parse.equals(document.parse);
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + length;
    }

    @Override
    public String toString() {
        return name + " (" + length + " characters)";
    }

    private static String clean(String text) {
        String clean = text.replace(BYTE_ORDER_MARK, "");
        if (clean.indexOf('\r') >= 0) {
            clean = clean.replace("\r\n", "\n").replace('\r', '\n');
        }
        return Normalizer.normalize(mayHaveLongRun(clean) ? streamSafe(clean) : clean, Normalizer.Form.NFC);
    }

    /** A run that is too long cannot lie between two of the places tried. */
    private static boolean mayHaveLongRun(String text) {
        for (int at = text.length(); at > 0; at -= Tokenizer.MOST_COMBINING) {
            char last = text.charAt(at - 1);
            if (last >= FIRST_MARK && (Character.isSurrogate(last) || Tokenizer.isCombining(last))) {
                return true;
            }
        }
        return false;
    }

    /** Normalising sorts each run of marks in quadratic time. Unicode's Annex 15 therefore splits long runs. */
    private static String streamSafe(String text) {
        StringBuilder safe = new StringBuilder();
        int copied = 0;
        int run = 0;
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            if (next < FIRST_MARK || next == GRAPHEME_JOINER) {
                run = 0;
            } else if (!Character.isLowSurrogate(next)) {
                run = Tokenizer.isCombining(text.codePointAt(at)) ? run + 1 : 0;
                if (run > Tokenizer.MOST_COMBINING) {
                    safe.append(text, copied, at).append(GRAPHEME_JOINER);
                    copied = at;
                    run = 1;
                }
            }
        }
        return copied == 0 ? text : safe.append(text, copied, text.length()).toString();
    }

    @Serial
    private Object writeReplace() {
        return new Serialised(name, text(), parse);
    }

    private record Serialised(String name, String text, Parse parse) implements Serializable {
        @Serial
        private Object readResolve() {
            return new Document(name, text).withParse(parse);
        }
    }
}
