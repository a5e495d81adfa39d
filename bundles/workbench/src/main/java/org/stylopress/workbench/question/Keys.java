package org.stylopress.workbench.question;

import java.util.List;
import org.stylopress.kernels.io.Json;

/** A misspelt key that was passed over would give an answer to another question than the one that was meant. */
public final class Keys {
    private Keys() {}

    public static void requireAmong(Json object, List<String> allowed) {
        for (String key : object.keys()) {
            if (!allowed.contains(key)) {
                throw object.wrong("has \"" + key + "\", and takes only " + String.join(", ", allowed));
            }
        }
    }

    /** A request's options, which it may leave out. */
    public static Json options(Json request) {
        return request.find("options").orElseGet(() -> Json.parse("{}", "the options"));
    }
}
