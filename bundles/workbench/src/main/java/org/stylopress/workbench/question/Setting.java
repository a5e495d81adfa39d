package org.stylopress.workbench.question;

import java.util.List;
import org.stylopress.kernels.io.Json;

/**
 * An option of a question. The page makes a control of it, and the API's description a property.
 *
 * @param name that of the command's option, without its dashes
 * @param choices those of a {@link Kind#CHOICE}, the default first
 */
public record Setting(String name, Kind kind, Shown shown, String label, String help, List<String> choices) {
    /** What values it takes. */
    public enum Kind {
        SWITCH("boolean"),
        WHOLE("integer"),
        NUMBER("number"),
        TEXT("string"),
        CHOICE("string"),
        /** The name of a built-in method. */
        METHOD("string"),
        /** The name of a candidate. */
        AUTHOR("string"),
        /** The same, where none stands for all the others. */
        RIVAL("string"),
        /** Several texts, for an option that can be repeated. */
        LIST("array");

        private final String type;

        Kind(String type) {
            this.type = type;
        }

        /** As JSON Schema calls it. */
        public String type() {
            return type;
        }
    }

    /** Where the page shows it. */
    public enum Shown {
        FIRST,
        UNDER_MORE,
        /** It bears on the report alone, so the API does without it. */
        BESIDE_REPORT,
        NOWHERE
    }

    static Setting of(String name, Kind kind, String label, String help, String... choices) {
        return new Setting(name, kind, Shown.UNDER_MORE, label, help, List.of(choices));
    }

    Setting shown(Shown where) {
        return new Setting(name, kind, where, label, help, choices);
    }

    /** A value is joined to its option, so that it can never be taken for another. */
    List<String> arguments(Json value) {
        String option = "--" + name;
        return switch (kind) {
            case SWITCH -> value.isTrue() ? List.of(option) : List.of();
            case LIST ->
                value.items().stream().map(item -> option + "=" + item.text()).toList();
            default -> List.of(option + "=" + value.scalar());
        };
    }
}
