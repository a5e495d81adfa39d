package org.stylopress.orchestrator.preparation;

import java.util.ArrayList;
import java.util.List;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.text.Pieces;

/** Cuts texts into passages of near-equal length. White space does not count, so layout does not move the cuts. */
public final class Passages {
    // A text of up to this many passage lengths stays whole.
    private static final double SLACK = 1.7;
    // An author needs texts to spare, so that some can be held out.
    private static final int FEWEST_KNOWN = 2;
    private static final int PASSAGES_WANTED = 3;

    private Passages() {}

    /** Passages shrink, down to a quarter, until the author with the least text has several as long as anyone's. */
    public static int lengthFor(int leastKnown, int wanted) {
        return Math.max(wanted / 4, Math.min(wanted, leastKnown / PASSAGES_WANTED));
    }

    public static List<Text> of(Text text, int passage) {
        double passages = (double) text.length() / passage;
        return cut(text, passages > SLACK ? (int) Math.round(passages) : 1);
    }

    /** An author's texts as passages. Very short ones, such as messages, may be put together first. */
    public static List<Text> ofKnown(List<Text> texts, int passage, boolean joining) {
        List<Text> passages = new ArrayList<>();
        List<Text> waiting = new ArrayList<>();
        int waitingLength = 0;
        for (Text text : texts) {
            waiting.add(text);
            waitingLength += text.length();
            if (waitingLength >= (joining ? passage / 4 : 0)) {
                passages.addAll(of(Text.joinAsParagraphs(waiting), passage));
                waiting.clear();
                waitingLength = 0;
            }
        }
        if (waitingLength > 0 || passages.isEmpty()) {
            if (!passages.isEmpty()) {
                waiting.add(0, passages.remove(passages.size() - 1));
            }
            passages.add(Text.joinAsParagraphs(waiting));
        }
        return passages.size() >= FEWEST_KNOWN ? passages : cut(Text.joinAsParagraphs(passages), FEWEST_KNOWN);
    }

    public static List<Text> cut(Text text, int count) {
        return Pieces.cut(text, count);
    }
}
