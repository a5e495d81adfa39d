package org.stylopress.opposition;

import java.util.List;
import java.util.OptionalInt;
import org.stylopress.api.InputException;
import org.stylopress.api.Preparation;
import org.stylopress.api.WordUse;

/**
 * The words that the first side prefers and avoids, each list with the strongest first.
 *
 * @param segment the words in a segment
 * @param preparation how the texts were cleaned
 */
public record Opposition(
        Side first,
        Side second,
        Zeta zeta,
        int segment,
        Preparation preparation,
        List<Word> preferred,
        List<Word> avoided,
        List<String> warnings) {
    /** How often a word must stand in the segments to be listed. */
    public static final int FEWEST_USES = 3;

    public Opposition {
        preferred = List.copyOf(preferred);
        avoided = List.copyOf(avoided);
        warnings = List.copyOf(warnings);
    }

    /**
     * What to compare.
     *
     * @param authors the first side; may be empty if the corpus has two authors, or if the second side is given
     * @param against the second side; empty for all the other authors
     * @param segment the words in a segment; empty for a length that suits the texts
     * @param top how many words each list has at most
     */
    public record Plan(List<String> authors, List<String> against, Zeta zeta, OptionalInt segment, int top) {
        public static final int USUAL_TOP = 20;
        public static final int USUAL_SEGMENT = 2000;
        public static final int SHORTEST_SEGMENT = 20;

        public Plan {
            if (segment.isPresent() && segment.getAsInt() < SHORTEST_SEGMENT) {
                throw new InputException(
                        "A segment must have at least " + SHORTEST_SEGMENT + " words, not " + segment.getAsInt() + ".");
            }
            if (top < 1) {
                throw new InputException("A list must have at least 1 word, not " + top + ".");
            }
            authors = List.copyOf(authors);
            against = List.copyOf(against);
        }

        /** Craig's Zeta, with the usual lengths. */
        public Plan(List<String> authors, List<String> against) {
            this(authors, against, Zeta.CRAIG, OptionalInt.empty(), USUAL_TOP);
        }
    }

    /** An author or a group, and how much they wrote. */
    public record Side(List<String> authors, int texts, long words, int segments) {
        private static final int MOST_NAMES = 3;

        public Side {
            authors = List.copyOf(authors);
        }

        /** For a heading. */
        public String name() {
            return authors.size() > MOST_NAMES
                    ? authors.get(0) + " + " + (authors.size() - 1) + " others"
                    : String.join(" + ", authors);
        }
    }

    /**
     * One word, in lower case.
     *
     * @param firstShare of the first side's segments, those that have it
     * @param habit the difference is too large for chance and runs through the texts evenly, as that of a topic or a name does not
     */
    public record Word(
            String text,
            double zeta,
            double firstShare,
            double secondShare,
            WordUse firstUse,
            WordUse secondUse,
            boolean habit) {}
}
