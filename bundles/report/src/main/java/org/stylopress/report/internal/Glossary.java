package org.stylopress.report.internal;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.stylopress.report.internal.html.Block;
import org.stylopress.report.internal.html.Cell;

/** The terms of the pages, in plain words. */
final class Glossary {
    private static final Map<String, String> MEANINGS = Map.of(
            "Candidate", "A possible author, of whom you gave known texts.",
            "Outsider", "An author who is none of the candidates.",
            "Prior",
                    "How likely an outsider is before the text is read. It is an assumption, to be set from what else is known of the case.",
            "Best match",
                    "The candidate whose known texts are most like the text. There always is one, even if an outsider wrote it.",
            "Score",
                    "How well a text matches a candidate, by all members together. Compare scores only within one run.",
            "Member",
                    "One of the models that make up the method. Each looks at one side of style, such as words, spelling or punctuation.",
            "Habit",
                    "A word or mark that two authors use at clearly different rates, and evenly through their texts. Topics come in bursts, so most are left out, as are names. A subject to which an author keeps returning can still pass.",
            "Bit",
                    "A unit of evidence. Each bit for an author means that a model finds the words twice as likely with that author as with the other. Words are not independent, so bits overstate the evidence and are no odds of authorship.",
            "Window",
                    "A run of words that is judged by itself. Overlapping windows slide over the text, and neighbours that agree make a part.",
            "Zeta",
                    "A word’s score by how many equal segments of each side have it at all, however often. Craig’s runs from 0 to 2, with 1 for no difference; Eder’s from −1 to 1.");

    private Glossary() {}

    static Block of(String... terms) {
        return new Block.Fold(
                "What the terms mean",
                false,
                List.of(new Block.Table(
                        List.of("Term", "Meaning"),
                        Stream.of(terms)
                                .map(term -> List.of(
                                        Cell.of(term), Cell.of(Objects.requireNonNull(MEANINGS.get(term), term))))
                                .toList())));
    }
}
