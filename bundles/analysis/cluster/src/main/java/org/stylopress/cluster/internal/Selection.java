package org.stylopress.cluster.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.stylopress.api.Document;
import org.stylopress.api.InputException;
import org.stylopress.api.Member;
import org.stylopress.api.text.Tokenizer;

/** The texts that can be clustered, in name order.  */
final class Selection {
    // Pairs take time and memory by the square of this.
    private static final int MOST_TEXTS = 2000;
    // A compressor reads every text once for each other one.
    private static final long MOST_COMPRESSED_CHARACTERS = 2_000_000_000L;
    // Two texts have no frequencies to stand out from, and nothing to group.
    private static final int FEWEST_TEXTS = 3;
    // The least that an attributor learns from.
    private static final int FEWEST_TOKENS = 20;
    // Enough for that many tokens in all but freak texts, so that a novel need not be split to count them.
    private static final int OPENING = 2000;

    private final List<Document> texts = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    Selection(List<Document> given) {
        Tokenizer tokenizer = new Tokenizer();
        Set<String> names = new HashSet<>();
        Map<String, String> firstWithText = new HashMap<>();
        for (Document document :
                given.stream().sorted(Comparator.comparing(Document::name)).toList()) {
            if (!names.add(document.name())) {
                throw new InputException("Two texts are called " + document.name() + ". Rename one.");
            }
            if (isTooShort(document.text(), tokenizer)) {
                warnings.add("Left out " + document.name() + ": it has under " + FEWEST_TOKENS + " words and marks.");
                continue;
            }
            String original = firstWithText.putIfAbsent(document.text().strip(), document.name());
            if (original != null) {
                warnings.add(document.name() + " is a copy of " + original + ".");
            }
            texts.add(document);
        }
        if (texts.size() < FEWEST_TEXTS) {
            throw new InputException("Clustering needs at least " + FEWEST_TEXTS + " texts of " + FEWEST_TOKENS
                    + " words and marks or more, and got " + texts.size() + ".");
        }
    }

    List<Document> texts() {
        return texts;
    }

    List<String> warnings() {
        return warnings;
    }

    private static boolean isTooShort(String text, Tokenizer tokenizer) {
        return tokenizer
                                .split(text.substring(0, Math.min(OPENING, text.length())))
                                .length()
                        < FEWEST_TOKENS
                && tokenizer.split(text).length() < FEWEST_TOKENS;
    }

    /** Refuses a job that is too large before any of it is done. */
    static void requireWithinLimits(List<Document> texts, Member member) {
        if (texts.size() > MOST_TEXTS) {
            throw new InputException(texts.size() + " texts are over the limit of " + MOST_TEXTS
                    + " for clustering. Cluster a sample, or join texts that belong together.");
        }
        long characters = texts.size() * Document.totalLength(texts);
        if (member.measure() != null && characters > MOST_COMPRESSED_CHARACTERS) {
            throw new InputException("Comparing every pair would take " + characters / 1_000_000
                    + " million characters through the compressor, over the limit of "
                    + MOST_COMPRESSED_CHARACTERS / 1_000_000 + " million. Use fewer or shorter texts, or a scorer.");
        }
    }
}
