package org.stylopress.api;

import java.util.List;

/**
 * Where a text sounds like one author rather than another, by what one model pays for each of its symbols. The model
 * learns equally much of each, and no correction or vote touches its costs. Bits are the second author's cost minus the
 * first's.
 *
 * @param model the member that priced the symbols
 * @param borrowed the method has no member that prices symbols, so this one had no part in the verdict
 * @param length that of the text once it is cleaned, in characters
 * @param passages the cleaned text in order or, of a long one, evenly spread parts
 * @param forFirst the habits that speak most for the first author, strongest first
 */
public record Explanation(
        Rivals rivals,
        String model,
        boolean borrowed,
        int length,
        List<Passage> passages,
        List<Phrase> forFirst,
        List<Phrase> forSecond) {
    public Explanation {
        passages = List.copyOf(passages);
        forFirst = List.copyOf(forFirst);
        forSecond = List.copyOf(forSecond);
    }

    /** Of a text that ends with its last passage. */
    public Explanation(
            Rivals rivals,
            String model,
            boolean borrowed,
            List<Passage> passages,
            List<Phrase> forFirst,
            List<Phrase> forSecond) {
        this(
                rivals,
                model,
                borrowed,
                passages.stream()
                        .mapToInt(passage -> passage.start()
                                + passage.stretches().stream()
                                        .mapToInt(stretch -> stretch.text().length())
                                        .sum())
                        .max()
                        .orElse(0),
                passages,
                forFirst,
                forSecond);
    }

    /**
     * The two candidates to compare.
     *
     * @param others one of these takes the second's place if it uses common words more as the text does
     */
    public record Rivals(String first, String second, List<String> others) {
        /** Copies the list. */
        public Rivals {
            others = List.copyOf(others);
        }

        /** Just these two. */
        public Rivals(String first, String second) {
            this(first, second, List.of());
        }
    }

    /** A part of the text, which starts at this index of its characters. */
    public record Passage(int start, List<Stretch> stretches) {
        public Passage {
            stretches = List.copyOf(stretches);
        }
    }

    /** About a clause, with its number of words and marks. */
    public record Stretch(String text, int length, double bits) {}

    /**
     * A word or mark that two authors use at different rates throughout their known texts. The text's own rate speaks for one of them, and
     * that rate may be zero.
     *
     * @param bits how strongly it speaks for that author
     * @param quotations from whichever of the two uses it more
     */
    public record Phrase(
            String text, double bits, WordUse inText, WordUse byAuthor, WordUse byRival, List<Quotation> quotations) {
        public Phrase {
            quotations = List.copyOf(quotations);
        }

        /** With counts, but no rates. */
        public Phrase(String text, double bits, int own, int rival, List<Quotation> quotations) {
            this(
                    text,
                    bits,
                    new WordUse(0, 0, List.of()),
                    new WordUse(own, 0, List.of()),
                    new WordUse(rival, 0, List.of()),
                    quotations);
        }

        /** How often that author's known texts have it. */
        public int own() {
            return byAuthor.count();
        }

        /** How often the other's have it. */
        public int rival() {
            return byRival.count();
        }
    }

    /** A phrase in a known text, with the words around it. */
    public record Quotation(String document, String before, String phrase, String after) {}
}
