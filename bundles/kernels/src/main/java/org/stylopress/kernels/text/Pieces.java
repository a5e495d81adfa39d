package org.stylopress.kernels.text;

import java.util.ArrayList;
import java.util.List;
import org.stylopress.api.text.Text;

/** Cuts a text. White space does not count, so layout does not move the cuts. */
public final class Pieces {

    private Pieces() {}

    /** All of the text, in so many pieces of near-equal length. */
    public static List<Text> cut(Text text, int count) {
        if (count == 1) {
            return List.of(text);
        }
        long length = text.length();
        List<Text> passages = new ArrayList<>();
        int start = 0;
        int end = 0;
        int counted = 0;
        for (int passage = 1; passage < count; passage++) {
            for (long goal = passage * length / count; counted < goal; end++) {
                counted += text.token(end).isSpace() ? 0 : 1;
            }
            passages.add(text.slice(start, end));
            start = end;
        }
        passages.add(text.slice(start, text.size()));
        return passages;
    }
}
