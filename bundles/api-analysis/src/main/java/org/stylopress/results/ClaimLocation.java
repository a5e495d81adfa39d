package org.stylopress.results;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stylopress.corpus.Columns;

/**
 * Where a verification's texts were.
 *
 * @param location its corpus is the collection, and its known path the first of {@code known}
 * @param suspect the name that the user gave, if any
 */
public record ClaimLocation(
        Location location, List<String> known, @Nullable String suspect) {
    /** That of texts which came from no files. */
    public static final ClaimLocation NOWHERE =
            new ClaimLocation(new Location(null, null, List.of(), List.of(), null, Columns.USUAL), List.of(), null);

    public ClaimLocation {
        known = List.copyOf(known);
    }

    /** The same texts in another place. */
    public ClaimLocation movedTo(Location other) {
        return new ClaimLocation(
                other,
                Objects.equals(other.known(), location.known())
                        ? known
                        : Stream.ofNullable(other.known()).toList(),
                suspect);
    }
}
