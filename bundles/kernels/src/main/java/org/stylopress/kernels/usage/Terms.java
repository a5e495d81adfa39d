package org.stylopress.kernels.usage;

import java.util.Locale;
import org.stylopress.api.text.Text;
import org.stylopress.api.text.Token;

/** Steps through the words and sentence marks of a text, as a reader would list them: in lower case, and with "don’t" whole. */
public final class Terms {
    // Other marks are mostly markup, or the choice of a typesetter.
    private static final String MARKS = ",;:!?(，、；：！？";
    private static final String APOSTROPHES = "'’";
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

    /** Whether it has a capital in the middle of a sentence, and is not all capitals as "I" is. */
    boolean looksLikeName() {
        Token token = text.token(from);
        return token.isCapitalised()
                && from > 1
                && text.token(from - 1).isSpace()
                && (text.token(from - 2).isWord() || text.token(from - 2).text().equals(","))
                && !token.text().equals(token.text().toUpperCase(Locale.ROOT));
    }
}
