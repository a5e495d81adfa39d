package org.stylopress.robustness.internal;

import java.util.StringJoiner;
import org.stylopress.api.Document;

/** Half of a text. */
enum Sample {
    FIRST_HALF("The first half", 0, 2),
    SECOND_HALF("The second half", 2, 4),
    MIDDLE("The middle half", 1, 3),
    ENDS("The first and last quarter", 0, 1, 3, 4);

    private static final int LONGEST_WORD = 40;

    private final String title;
    // Where each stretch starts and ends, in quarters.
    @SuppressWarnings("ImmutableEnumChecker")
    private final int[] quarters;

    Sample(String title, int... quarters) {
        this.title = title;
        this.quarters = quarters;
    }

    String title() {
        return title;
    }

    Document of(Document whole) {
        String text = whole.text();
        StringJoiner sample = new StringJoiner("\n\n");
        for (int i = 0; i < quarters.length; i += 2) {
            sample.add(text.substring(cut(text, quarters[i]), cut(text, quarters[i + 1]))
                    .strip());
        }
        return new Document(whole.name(), sample.toString());
    }

    /** At the start of the word there or, in a script without spaces, of the character. */
    private static int cut(String text, int quarter) {
        int place = (int) ((long) text.length() * quarter / 4);
        if (place == text.length()) {
            return place;
        }
        for (int at = place; at > place - LONGEST_WORD; at--) {
            if (at == 0 || Character.isWhitespace(text.charAt(at))) {
                return at;
            }
        }
        return Character.isLowSurrogate(text.charAt(place)) ? place - 1 : place;
    }
}
