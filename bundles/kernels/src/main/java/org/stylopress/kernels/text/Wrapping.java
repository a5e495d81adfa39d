package org.stylopress.kernels.text;

import java.util.Arrays;
import java.util.List;
import org.stylopress.api.text.Text;
import org.stylopress.api.text.Token;

/**
 * Undoes hard line wrapping and keeps the breaks that the author made. A break goes if it falls inside a sentence, or if
 * the text is wrapped and the next word had no room on the line. In a wrapped text, blanks at the ends of
 * lines go too, because wrapping may add or drop them; elsewhere they are a habit of the author's.
 */
public final class Wrapping {
    private static final int NARROWEST = 30;
    private static final int WIDEST = 130;
    private static final int UNWRAPPED = Integer.MAX_VALUE;

    private Wrapping() {}

    /** Only white space changes. */
    public static Text undo(Text text) {
        List<LineBreak> breaks = LineBreak.allIn(text);
        int width = wrappingWidth(breaks);
        Text.Builder view = new Text.Builder(text.lexicon(), text.size());
        int next = text.size() > 0 && text.token(0).isSpace() ? 1 : 0;
        for (LineBreak lineBreak : breaks) {
            view.add(text, next, lineBreak.index());
            next = lineBreak.index() + 1;
            if (!lineBreak.isSingle() || !(lineBreak.splitsSentence() || lineBreak.isForcedAt(width))) {
                view.add(width == UNWRAPPED ? text.token(lineBreak.index()) : lineBreak.withoutTrailingBlanks());
            } else if (lineBreak.replacedBlank()) {
                view.add(Token.BLANK);
            }
        }
        boolean endsInSpace = text.size() > next && text.token(text.size() - 1).isSpace();
        return view.add(text, next, text.size() - (endsInSpace ? 1 : 0)).build();
    }

    /** A text is wrapped if a quarter of its lines end inside a sentence, at a width that screens or pages have. */
    private static int wrappingWidth(List<LineBreak> breaks) {
        int[] widths = new int[breaks.size()];
        int count = 0;
        for (LineBreak lineBreak : breaks) {
            if (lineBreak.splitsSentence() && lineBreak.column() >= NARROWEST && lineBreak.column() <= WIDEST) {
                widths[count++] = lineBreak.column();
            }
        }
        Arrays.sort(widths, 0, count);
        // Not the longest line: some wrappers let a line run over.
        return count > 0 && 4 * count >= widths.length ? widths[count * 17 / 20] : UNWRAPPED;
    }
}
