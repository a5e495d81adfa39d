package org.stylopress.kernels.text;

import java.util.ArrayList;
import java.util.List;
import org.stylopress.api.text.Text;
import org.stylopress.api.text.Token;
import org.stylopress.api.text.Tokenizer;

/**
 * White space with a line feed in it, between two other tokens.
 *
 * @param index its place in the text
 * @param column the length of the line that it ends
 */
record LineBreak(Text text, int index, int column) {
    private static final String CONTINUING_MARKS = ",;-，、";
    private static final String DASHES = "-—–";

    static List<LineBreak> allIn(Text text) {
        List<LineBreak> breaks = new ArrayList<>();
        int column = 0;
        for (int i = 0; i < text.size() - 1; i++) {
            Token token = text.token(i);
            int feed = token.isSpace() && !token.isBlank() ? token.text().lastIndexOf('\n') : -1;
            if (feed >= 0 && i > 0) {
                breaks.add(new LineBreak(text, i, column));
            }
            column = (feed >= 0 ? -1 - feed : column) + token.text().length();
        }
        return breaks;
    }

    /** Whether no empty line follows. */
    boolean isSingle() {
        return space().indexOf('\n') == space().lastIndexOf('\n');
    }

    boolean splitsSentence() {
        Token before = text.token(index - 1);
        Token after = text.token(index + 1);
        boolean open = before.kind() != Token.Kind.MARK || CONTINUING_MARKS.contains(before.text());
        return isSingle() && open && after.isWord() && !after.isCapitalised();
    }

    /** Whether wrapping at this width would have put a break here. */
    boolean isForcedAt(int width) {
        int end = column + 1;
        for (int i = index + 1; i < text.size() && !text.token(i).isSpace(); i++) {
            end += text.token(i).text().length();
        }
        // A line that stops on a word is seldom the end of a paragraph, so a ragged margin will do.
        return end > (text.token(index - 1).isWord() ? width / 4 * 3 : width);
    }

    /** Wrappers also break where there was no blank: after a dash, and anywhere in an unspaced script. */
    boolean replacedBlank() {
        Token before = text.token(index - 1);
        boolean afterDash = DASHES.contains(before.text())
                && index > 1
                && !text.token(index - 2).isSpace()
                && space().charAt(0) == '\n';
        return !afterDash && !isUnspaced(before) && !isUnspaced(text.token(index + 1));
    }

    Token withoutTrailingBlanks() {
        String space = space();
        int indent = space.lastIndexOf('\n') + 1;
        int feeds = 0;
        for (int i = 0; i < indent; i++) {
            feeds += space.charAt(i) == '\n' ? 1 : 0;
        }
        return feeds == indent
                ? text.token(index)
                : new Token("\n".repeat(feeds) + space.substring(indent), Token.Kind.SPACE);
    }

    private String space() {
        return text.token(index).text();
    }

    private static boolean isUnspaced(Token token) {
        return Tokenizer.isUnspaced(token.text().codePointAt(0));
    }
}
