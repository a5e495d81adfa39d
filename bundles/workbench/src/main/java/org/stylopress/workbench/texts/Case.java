package org.stylopress.workbench.texts;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stylopress.api.Candidate;
import org.stylopress.api.Document;
import org.stylopress.api.InputException;
import org.stylopress.api.Problem;
import org.stylopress.corpus.Corpora;
import org.stylopress.corpus.Corpus;
import org.stylopress.corpus.Origin;

/**
 * The texts that questions are asked of. No two have the same place.
 *
 * @param warnings about how they were read
 */
public record Case(List<CaseText> texts, List<String> warnings) {
    public static final Case EMPTY = new Case(List.of(), List.of());

    /** That of its one problem. */
    public static final String NAME = "case";

    public Case {
        texts = List.copyOf(texts);
        warnings = List.copyOf(warnings);
    }

    /** The texts of a corpus of one problem, with the roles and authors that it gives them. */
    public static Case of(Corpus corpus) {
        if (corpus.problems().size() != 1) {
            throw new InputException("This is a collection of "
                    + corpus.problems().size() + " problems. Add one of them, or use the command line.");
        }
        Problem problem = corpus.problems().get(0);
        List<CaseText> texts = new ArrayList<>();
        for (Candidate author : problem.candidates()) {
            String name = author.name().equals(Corpora.ANYONE) ? "" : author.name();
            author.known().forEach(text -> texts.add(new CaseText(Role.KNOWN, name, text, corpus.origin(text))));
        }
        problem.unknown().forEach(text -> texts.add(new CaseText(Role.UNKNOWN, "", text, corpus.origin(text))));
        texts.replaceAll(
                text -> text.withPlace(MemoryFolder.withoutRoot(text.origin().place())));
        return new Case(
                texts, corpus.warnings().stream().map(MemoryFolder::withoutRoot).toList());
    }

    /** This case with the other's texts, apart from those that it has already from the same place. */
    public Case plus(Case other) {
        Map<String, CaseText> byPlace = new LinkedHashMap<>();
        texts.forEach(text -> byPlace.put(text.origin().place(), text));
        for (CaseText text : other.texts) {
            String place = text.origin().place();
            CaseText present = byPlace.putIfAbsent(place, text);
            for (int number = 2;
                    present != null
                            && !present.document().text().equals(text.document().text());
                    number++) {
                String numbered = place + " (" + number + ")";
                present = byPlace.putIfAbsent(numbered, text.withPlace(numbered));
            }
        }
        return new Case(
                List.copyOf(byPlace.values()),
                Stream.concat(warnings.stream(), other.warnings.stream())
                        .distinct()
                        .toList());
    }

    /** This case with the texts at these indices changed. */
    public Case changing(Set<Integer> indices, UnaryOperator<CaseText> change) {
        return new Case(
                IntStream.range(0, texts.size())
                        .mapToObj(index -> indices.contains(index) ? change.apply(texts.get(index)) : texts.get(index))
                        .toList(),
                warnings);
    }

    public List<CaseText> texts(Role role) {
        return texts.stream().filter(text -> text.role() == role).toList();
    }

    /** The candidates, in name order. */
    public List<String> authors() {
        return texts(Role.KNOWN).stream()
                .map(CaseText::author)
                .distinct()
                .sorted()
                .toList();
    }

    /** What commands and services take. */
    public Corpus corpus() {
        IdentityHashMap<Document, Origin> origins = new IdentityHashMap<>();
        Function<List<CaseText>, List<Document>> documents = group -> {
            List<CaseText> named = namedApart(group);
            named.forEach(text -> origins.put(text.document(), text.origin()));
            return named.stream().map(CaseText::document).toList();
        };
        List<Candidate> candidates = new ArrayList<>();
        texts(Role.KNOWN).stream()
                .collect(Collectors.groupingBy(CaseText::author))
                .forEach((author, own) -> candidates.add(new Candidate(author, documents.apply(own))));
        Problem problem = new Problem(
                NAME, candidates, documents.apply(texts(Role.UNKNOWN)), documents.apply(texts(Role.REFERENCE)));
        return new Corpus("workbench", List.of(problem), origins, warnings, List.of());
    }

    /** Those that share a name are called by their places. */
    public static List<CaseText> namedApart(List<CaseText> texts) {
        Map<String, Long> uses = texts.stream()
                .collect(Collectors.groupingBy(text -> text.document().name(), Collectors.counting()));
        return texts.stream()
                .map(text -> uses.getOrDefault(text.document().name(), 0L) > 1
                        ? text.withName(text.origin().place())
                        : text)
                .toList();
    }
}
