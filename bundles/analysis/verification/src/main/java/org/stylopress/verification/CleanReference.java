package org.stylopress.verification;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.stylopress.api.Candidate;
import org.stylopress.api.CleanProblem;
import org.stylopress.api.Document;
import org.stylopress.api.Problem;
import org.stylopress.api.text.Tokenizer;
import org.stylopress.api.verification.ReferenceSet;
import org.stylopress.kernels.work.Spread;
import org.stylopress.kernels.work.Workers;

/** A bounded sample of the reference texts, cleaned and grouped by author. A text without an author stands alone. */
record CleanReference(List<Author> authors, List<String> warnings) {
    // Enough for several languages, and for what a batch of claims leaves out.
    private static final int MOST_AUTHORS = 600;
    private static final int MOST_TEXTS_EACH = 400;

    static CleanReference of(ReferenceSet reference, Engine engine, Tokenizer tokenizer) {
        List<List<Document>> groups = distinctGroups(reference, engine.workers());
        List<Candidate> sample = new ArrayList<>();
        for (List<Document> group : groups.subList(0, Math.min(MOST_AUTHORS, groups.size()))) {
            sample.add(new Candidate(Engine.name(sample.size()), Spread.evenly(group, MOST_TEXTS_EACH)));
        }
        List<List<CleanProblem.Cleaned>> clean = engine.clean(List.of(new Problem("reference", sample, List.of())))
                .get(0)
                .known();
        return new CleanReference(
                engine.workers()
                        .map(
                                Workers.numbers(clean.size()),
                                person -> new Author(
                                        person,
                                        Work.distinct(
                                                clean.get(person).stream()
                                                        .map(CleanProblem.Cleaned::document)
                                                        .toList(),
                                                tokenizer))),
                CleanProblem.Cleaned.summary(
                        "reference texts", clean.stream().flatMap(List::stream).toList()));
    }

    /** In an order by content. A text that recurs stays with the author who has the most. */
    private static List<List<Document>> distinctGroups(ReferenceSet reference, Workers workers) {
        Map<String, List<Document>> byName = new HashMap<>();
        reference
                .authors()
                .forEach(author -> byName.computeIfAbsent(author.name(), absent -> new ArrayList<>())
                        .addAll(author.known()));
        List<List<Document>> given = Stream.concat(
                        byName.values().stream(),
                        reference.unlabelled().stream().map(List::of))
                .toList();
        List<SortedMap<Long, Document>> groups = workers.map(given, CleanReference::byContent);
        groups.sort(Comparator.<SortedMap<Long, Document>>comparingInt(group -> -group.size())
                .thenComparingLong(CleanReference::key));
        Set<Long> seen = new HashSet<>();
        groups.forEach(group -> group.keySet().removeIf(key -> !seen.add(key)));
        return groups.stream()
                .filter(group -> !group.isEmpty())
                .sorted(Comparator.comparingLong(CleanReference::key))
                .map(group -> List.copyOf(group.values()))
                .toList();
    }

    private static SortedMap<Long, Document> byContent(List<Document> texts) {
        SortedMap<Long, Document> distinct = new TreeMap<>();
        texts.stream()
                .filter(text -> !text.text().isBlank())
                .forEach(text -> distinct.putIfAbsent(ContentKey.of(text), text));
        return distinct;
    }

    private static long key(SortedMap<Long, Document> group) {
        return group.keySet().stream().mapToLong(Long::longValue).sum();
    }
}
