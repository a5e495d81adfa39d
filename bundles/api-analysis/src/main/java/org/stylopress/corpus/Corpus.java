package org.stylopress.corpus;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.stylopress.api.Candidate;
import org.stylopress.api.Document;
import org.stylopress.api.Problem;
import org.stylopress.api.verification.ReferenceSet;

/**
 * What was read. A corpus of known texts alone has a problem without unknown texts.
 *
 * @param layout what the layout is called, such as "PAN" or "stylo"
 * @param origins by the identity of each document, since two can be equal in name and text
 * @param warnings sentences about files that were passed over or look wrong
 * @param sources the files and folders that hold the texts, which no output may go into
 */
@SuppressWarnings("IdentityHashMapUsage") // The component is a Map so that it can be unmodifiable.
public record Corpus(
        String layout,
        List<Problem> problems,
        Map<Document, Origin> origins,
        List<String> warnings,
        List<Path> sources) {
    public Corpus {
        problems = List.copyOf(problems);
        origins = Collections.unmodifiableMap(new IdentityHashMap<>(origins));
        warnings = List.copyOf(warnings);
        sources = List.copyOf(sources);
    }

    /** Every text, known or unknown. */
    public List<Document> documents() {
        List<Document> documents = new ArrayList<>();
        for (Problem problem : problems) {
            problem.candidates().forEach(candidate -> documents.addAll(candidate.known()));
            documents.addAll(problem.unknown());
        }
        return documents;
    }

    /** This corpus with the other's texts added to the reference texts of each problem. */
    public Corpus withReference(Corpus reference) {
        List<Document> texts = reference.documents();
        Map<Document, Origin> allOrigins = new IdentityHashMap<>(origins);
        allOrigins.putAll(reference.origins);
        return new Corpus(
                layout,
                problems.stream()
                        .map(problem ->
                                problem.withReference(Stream.concat(problem.reference().stream(), texts.stream())
                                        .toList()))
                        .toList(),
                allOrigins,
                Stream.concat(warnings.stream(), reference.warnings.stream()).toList(),
                Stream.concat(sources.stream(), reference.sources.stream()).toList());
    }

    /** Every text, with its author where the layout gives one. A problem's known texts are by one person, if by an unnamed one. */
    public ReferenceSet asReference() {
        List<Candidate> authors = new ArrayList<>();
        List<Document> unlabelled = new ArrayList<>();
        for (Problem problem : problems) {
            for (Candidate candidate : problem.candidates()) {
                if (candidate.name().equals(Corpora.ANYONE) && problem.unknown().isEmpty()) {
                    unlabelled.addAll(candidate.known());
                } else {
                    authors.add(
                            problems.size() > 1
                                    ? new Candidate(problem.name() + "/" + candidate.name(), candidate.known())
                                    : candidate);
                }
            }
            unlabelled.addAll(problem.unknown());
        }
        return new ReferenceSet(authors, unlabelled);
    }

    /** The origin of one of this corpus's own documents. */
    public Origin origin(Document document) {
        return Objects.requireNonNull(origins.get(document), "The document is not of this corpus.");
    }
}
