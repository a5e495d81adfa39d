package org.stylopress.api.verification;

import java.util.List;
import org.stylopress.api.Document;
import org.stylopress.api.InputException;

/**
 * The claim, to be tested, that the author of the known texts also wrote the questioned one.
 *
 * @param suspect what reports call that author
 */
public record Claim(String name, String suspect, List<Document> known, Document questioned) {
    /** A suspect who has no name. */
    public static final String UNNAMED = "the known author";

    public Claim {
        if (known.isEmpty()) {
            throw new InputException(name + " has no known text. Add one.");
        }
        known = List.copyOf(known);
    }

    /** A claim about an {@link #UNNAMED} suspect. */
    public Claim(String name, List<Document> known, Document questioned) {
        this(name, UNNAMED, known, questioned);
    }
}
