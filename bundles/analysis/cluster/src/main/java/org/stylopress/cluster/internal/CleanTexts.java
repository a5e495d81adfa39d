package org.stylopress.cluster.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.stylopress.api.Attributor;
import org.stylopress.api.Candidate;
import org.stylopress.api.CleanProblem;
import org.stylopress.api.Document;
import org.stylopress.api.Options;
import org.stylopress.api.Preparation;
import org.stylopress.api.Problem;
import org.stylopress.api.text.Parse;

/** The texts to cluster, without what their authors did not write and what they share word for word. */
record CleanTexts(List<Document> texts, List<String> warnings) {
    static CleanTexts of(List<Document> given, Preparation preparation, Attributor attributor, Options options) {
        List<Document> blank =
                given.stream().filter(text -> text.text().isBlank()).toList();
        List<Document> filled =
                given.stream().filter(text -> !text.text().isBlank()).toList();
        if (filled.isEmpty()) {
            return new CleanTexts(given, List.of());
        }
        // As one author's, so that the fullest of several copies stays whole.
        Candidate all = new Candidate("all", filled);
        List<CleanProblem.Cleaned> cleaned = new ArrayList<>(attributor
                .clean(List.of(new Problem("cluster", List.of(all), List.of())), preparation, options)
                .get(0)
                .known()
                .get(0));
        List<String> warnings = new ArrayList<>();
        for (int text = 0; text < cleaned.size(); text++) {
            if (isMostlyRecurring(cleaned.get(text))) {
                // Its scraps would be placed at random, and people do cluster editions of one work.
                Problem alone =
                        new Problem("cluster", List.of(), List.of(all.known().get(text)));
                cleaned.set(
                        text,
                        attributor
                                .clean(List.of(alone), preparation, options)
                                .get(0)
                                .unknown()
                                .get(0));
                warnings.add("Most of " + all.known().get(text).name()
                        + " also stands in another text, which draws the two together.");
            }
        }
        warnings.addAll(CleanProblem.Cleaned.summary("texts", cleaned));
        Map<String, Parse> parses = new HashMap<>();
        filled.forEach(text -> parses.put(text.name(), text.parse()));
        return new CleanTexts(
                Stream.concat(
                                blank.stream(),
                                cleaned.stream()
                                        .map(CleanProblem.Cleaned::document)
                                        .map(text -> text.withParse(parses.getOrDefault(text.name(), Parse.NONE))))
                        .toList(),
                warnings);
    }

    private static boolean isMostlyRecurring(CleanProblem.Cleaned text) {
        return text.omissions().stream()
                .anyMatch(omission -> omission.kind().equals(Preparation.RECURRING)
                        && omission.characters() > text.document().length());
    }
}
