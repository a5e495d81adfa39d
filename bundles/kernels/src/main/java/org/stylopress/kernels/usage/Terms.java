package org.stylopress.kernels.usage;

import java.util.Locale;
import org.stylopress.api.text.Text;
import org.stylopress.api.text.Token;

/** Steps through the words and sentence marks of a text, as a reader would list them: in lower case, and with "don’t" whole. */
public final class Terms {
    // Other marks are mostly markup, or the choice of a typesetter.
    private static final String MARKS = ",;:!?(，、；：！？";
    private static final String APOSTROPHES = "'’";
    private static final String ADDRESS_MARKS = "./@";
    private static final int LONGEST_ELISION = 2;

    private final Text text;
    private String term = "";
    private int from;
    private int to;

    public Terms(Text text) {
        this.text = text;
    }

    public static boolean isWord(String term) {
        return !MARKS.contains(term);
    }

    /** Moves to the next term, if there is one. */
    public boolean next() {
        while (to < text.size()) {
            from = to++;
            Token token = text.token(from);
            if (token.isWord() || (!token.isSpace() && !isWord(token.text()))) {
                term = token.lowerCase().text();
                if (token.isWord()) {
                    takeApostrophe();
                }
                return true;
            }
        }
        return false;
    }

    /** An elided word, as in "l’homme", is a term by itself. */
    private void takeApostrophe() {
        if (to + 1 < text.size()
                && !text.token(to).isSpace()
                && APOSTROPHES.contains(text.token(to).text())
                && text.token(to + 1).isWord()) {
            String rest = text.token(to + 1).lowerCase().text();
            boolean elided = term.length() <= LONGEST_ELISION && rest.length() > LONGEST_ELISION;
            term += elided ? "’" : "’" + rest;
            to += elided ? 1 : 2;
        }
    }

    public String term() {
        return term;
    }

    /** The index of its first token. */
    public int from() {
        return from;
    }

    /** The index after its last token. */
    public int to() {
        return to;
    }

    boolean isWord() {
        return text.token(from).isWord();
    }

    /** Whether it looks like a name, a heading or a piece of a web address. A lone capital, as "I" is, does not. */
    boolean looksLikeName() {
        Token token = text.token(from);
        if (!token.isWord()) {
            return false;
        }
        if (token.isCapitalised() && token.text().length() > 1) {
            boolean inSentence = from > 1
                    && text.token(from - 1).isSpace()
                    && (text.token(from - 2).isWord()
                            || text.token(from - 2).text().equals(","));
            if (inSentence || token.text().equals(token.text().toUpperCase(Locale.ROOT))) {
                return true;
            }
        }
        return joins(from - 1, from - 2) || joins(to, to + 1);
    }

    private boolean joins(int mark, int beyond) {
        return beyond >= 0
                && beyond < text.size()
                && ADDRESS_MARKS.contains(text.token(mark).text())
                && (text.token(beyond).isWord() || text.token(mark).text().equals("/"));
    }
}
