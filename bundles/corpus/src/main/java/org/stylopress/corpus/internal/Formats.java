package org.stylopress.corpus.internal;

import java.util.Optional;
import org.stylopress.api.format.TableFormat;

/** The readers of files other than plain text, by extension. */
interface Formats {
    Formats NONE = extension -> Optional.empty();

    Optional<DocumentReader> document(String extension);

    default Optional<TableFormat> table(String extension) {
        return Optional.empty();
    }
}
