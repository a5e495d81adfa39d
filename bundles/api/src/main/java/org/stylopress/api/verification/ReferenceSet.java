package org.stylopress.api.verification;

import java.util.List;
import java.util.stream.Stream;
import org.stylopress.api.Candidate;
import org.stylopress.api.Document;

/**
 * Texts by people other than the suspect, who stand for anyone else who might have written the questioned text.
 *
 * @param authors those whose texts are known to belong together. Two of one name are one person.
 * @param unlabelled texts without a known author
 */
public record ReferenceSet(List<Candidate> authors, List<Document> unlabelled) {

    /** Copies the lists. */
    public ReferenceSet {
        authors = List.copyOf(authors);
        unlabelled = List.copyOf(unlabelled);
    }

    /** The texts of both. */
    public ReferenceSet plus(ReferenceSet other) {
        return new ReferenceSet(
                Stream.concat(authors.stream(), other.authors.stream()).toList(),
                Stream.concat(unlabelled.stream(), other.unlabelled.stream()).toList());
    }
}
