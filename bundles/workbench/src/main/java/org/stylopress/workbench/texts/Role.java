package org.stylopress.workbench.texts;

import java.util.Locale;
import java.util.stream.Stream;
import org.stylopress.kernels.io.Json;

/** What a text is to its case. */
public enum Role {
    KNOWN,
    UNKNOWN,
    /** By none of the candidates. */
    REFERENCE,
    /** Set aside by the user. */
    UNUSED;

    public static Role of(Json label) {
        return Stream.of(values())
                .filter(role -> role.label().equals(label.text()))
                .findFirst()
                .orElseThrow(() -> label.wrong("is no role of a text"));
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
