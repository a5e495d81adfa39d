package org.stylopress.workbench.texts;

import org.stylopress.api.Document;
import org.stylopress.corpus.Origin;

/**
 * One text of a case.
 *
 * @param author empty where none is given; an unknown text keeps its former one, which no question sees
 */
public record CaseText(Role role, String author, Document document, Origin origin) {
    /** A known text without an author is an unknown one, as in a table. */
    public CaseText {
        role = role == Role.KNOWN && author.isEmpty() ? Role.UNKNOWN : role;
    }

    public CaseText withRole(Role other) {
        return new CaseText(other, author, document, origin);
    }

    public CaseText withAuthor(String other) {
        return new CaseText(role, other, document, origin);
    }

    public CaseText withName(String name) {
        return new CaseText(role, author, new Document(name, document.text()), origin);
    }

    CaseText withPlace(String place) {
        return new CaseText(role, author, document, new Origin(place, origin.format(), origin.encoding()));
    }
}
