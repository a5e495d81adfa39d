package org.stylopress.workbench.question;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.stylopress.kernels.io.Json;
import org.stylopress.workbench.texts.Case;
import org.stylopress.workbench.texts.MemoryFolder;

/**
 * Something to ask of a case.
 *
 * @param name that of the command that answers it
 * @param needsUnknown it makes no sense without unknown texts
 * @param leastAuthors nor with fewer known authors than this
 */
public record Question(
        String name,
        String title,
        String purpose,
        boolean needsUnknown,
        int leastAuthors,
        Inputs inputs,
        List<Setting> settings) {
    /** How the command is given the texts. */
    @FunctionalInterface
    interface Inputs {
        /** Returns the arguments that name the texts. It removes from the options those that it has used. */
        List<String> arguments(Case texts, Map<String, Json> options, MemoryFolder folder);
    }

    /** No option reaches the command but those of the settings. */
    List<String> arguments(Case texts, Json options, MemoryFolder folder) {
        Keys.requireAmong(options, settings.stream().map(Setting::name).toList());
        Map<String, Json> given = new HashMap<>();
        options.keys().forEach(key -> options.find(key).ifPresent(value -> given.put(key, value)));
        List<String> arguments = new ArrayList<>(inputs.arguments(texts, given, folder));
        for (Setting setting : settings) {
            Json value = given.get(setting.name());
            if (value != null) {
                arguments.addAll(setting.arguments(value));
            }
        }
        return arguments;
    }
}
