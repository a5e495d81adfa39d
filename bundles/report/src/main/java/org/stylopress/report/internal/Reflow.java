package org.stylopress.report.internal;

import java.util.ArrayList;
import java.util.List;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.text.Wrapping;

/** Takes hard line wrapping out of a text, so that it fits any screen. Verse and paragraphs keep their breaks. */
final class Reflow {
    private Reflow() {}

    static String of(String text) {
        return Wrapping.undo(Text.of(text)).toString();
    }

    /** The same for a text in pieces. Only white space changes, so each piece keeps its other characters. */
    static List<String> of(List<String> pieces) {
        String whole = of(String.join("", pieces));
        List<String> reflowed = new ArrayList<>();
        int end = 0;
        for (String piece : pieces) {
            int start = end;
            for (long left = piece.chars().filter(next -> !isSpace(next)).count();
                    end < whole.length() && (left > 0 || isSpace(whole.charAt(end)));
                    end++) {
                left -= isSpace(whole.charAt(end)) ? 0 : 1;
            }
            reflowed.add(whole.substring(start, end));
        }
        return reflowed;
    }

    private static boolean isSpace(int character) {
        return Character.isWhitespace(character) || Character.isSpaceChar(character);
    }
}
