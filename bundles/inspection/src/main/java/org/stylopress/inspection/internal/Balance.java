package org.stylopress.inspection.internal;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.stylopress.inspection.Concern;
import org.stylopress.inspection.Inspection.Remark;

/** Notices authors who have little known text, or far less than another. */
final class Balance {
    private static final int FEW_WORDS = 500;
    private static final int UNEVEN_RATIO = 3;
    // From here on, more text changes a profile little.
    private static final int AMPLE_WORDS = 50_000;

    private Balance() {}

    static List<Remark> remarks(List<InspectedText> inspected) {
        Map<String, Long> words = new TreeMap<>();
        InspectedText.byAuthor(inspected)
                .forEach((author, texts) -> words.put(
                        author,
                        texts.stream().mapToLong(text -> text.entry().words()).sum()));
        if (words.isEmpty()) {
            return List.of();
        }
        String problem = inspected.get(0).entry().problem();
        return Stream.concat(little(words, problem).stream(), uneven(words, problem).stream())
                .toList();
    }

    private static Optional<Remark> little(Map<String, Long> words, String problem) {
        List<String> small = authors(words, count -> count < FEW_WORDS);
        String message = "Under " + FEW_WORDS + " words: ";
        return small.isEmpty()
                ? Optional.empty()
                : Optional.of(new Remark(Concern.LITTLE_TEXT, problem, message + Listing.of(small) + ".", List.of()));
    }

    private static Optional<Remark> uneven(Map<String, Long> words, String problem) {
        Map.Entry<String, Long> most = Collections.max(words.entrySet(), Map.Entry.comparingByValue());
        List<String> small = authors(words, count -> count < AMPLE_WORDS && UNEVEN_RATIO * count < most.getValue());
        if (small.isEmpty()) {
            return Optional.empty();
        }
        String message = String.format(
                Locale.ROOT,
                "%s has %,d words, over %d times as many as %s.",
                most.getKey(),
                most.getValue(),
                UNEVEN_RATIO,
                Listing.of(small));
        return Optional.of(new Remark(Concern.UNEVEN, problem, message, List.of()));
    }

    /** Each with their words, the fewest first. */
    private static List<String> authors(Map<String, Long> words, LongPredicate which) {
        return words.entrySet().stream()
                .filter(author -> which.test(author.getValue()))
                .sorted(Map.Entry.comparingByValue())
                .map(author -> String.format(Locale.ROOT, "%s (%,d)", author.getKey(), author.getValue()))
                .toList();
    }
}
