package org.stylopress.kernels.io;

import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.stylopress.api.InputException;

/** A value in a JSON file. Asking for what is not there throws an {@link InputException} that names the place. */
public final class Json {
    private final String file;
    private final String place;
    private final JsonElement value;

    private Json(String file, String place, JsonElement value) {
        this.file = file;
        this.place = place;
        this.value = value;
    }

    public static Json read(Path file) {
        return parse(TextFile.read(file).decode(StandardCharsets.UTF_8, "Save it as UTF-8."), file.toString());
    }

    /** As {@link #read}, for a text that messages are to call by the given name. */
    public static Json parse(String text, String file) {
        JsonReader reader = new JsonReader(new StringReader(text));
        reader.setStrictness(Strictness.STRICT);
        try {
            JsonElement root = JsonParser.parseReader(reader);
            if (reader.peek() != JsonToken.END_DOCUMENT) {
                throw new JsonParseException("Something follows the value.");
            }
            return new Json(file, "$", root);
        } catch (JsonParseException | IOException e) {
            if (e.getCause() instanceof OutOfMemoryError exhaustion) {
                throw exhaustion;
            }
            // Gson's own message advises the programmer; only its position helps the user.
            Matcher position = Pattern.compile("line \\d+ column \\d+").matcher(reader.toString());
            throw new InputException(
                    file + " is not valid JSON. Mend it" + (position.find() ? " near " + position.group() : "") + ".",
                    e);
        }
    }

    public Json get(String key) {
        return find(key).orElseThrow(() -> wrong("lacks \"" + key + "\""));
    }

    /** Empty where the key is missing or null. */
    public Optional<Json> find(String key) {
        if (!value.isJsonObject()) {
            throw wrong("must be an object");
        }
        JsonElement member = value.getAsJsonObject().get(key);
        return member == null || member.isJsonNull()
                ? Optional.empty()
                : Optional.of(new Json(file, place + "." + key, member));
    }

    public List<String> keys() {
        if (!value.isJsonObject()) {
            throw wrong("must be an object");
        }
        return List.copyOf(value.getAsJsonObject().keySet());
    }

    /** A string, or a number as it is written. */
    public String scalar() {
        return value instanceof JsonPrimitive primitive && primitive.isNumber() ? primitive.getAsString() : text();
    }

    public boolean isList() {
        return value.isJsonArray();
    }

    public List<Json> items() {
        if (!isList()) {
            throw wrong("must be a list");
        }
        List<Json> items = new ArrayList<>();
        for (JsonElement item : value.getAsJsonArray()) {
            items.add(new Json(file, place + "[" + items.size() + "]", item));
        }
        return items;
    }

    public String text() {
        if (value instanceof JsonPrimitive primitive && primitive.isString()) {
            return primitive.getAsString();
        }
        throw wrong("must be a string");
    }

    /** A string with its accents composed, as in the names of documents and authors. */
    public String name() {
        return Normalizer.normalize(text(), Normalizer.Form.NFC);
    }

    public double number() {
        if (value instanceof JsonPrimitive primitive && primitive.isNumber()) {
            return primitive.getAsDouble();
        }
        throw wrong("must be a number");
    }

    public boolean isTrue() {
        if (value instanceof JsonPrimitive primitive && primitive.isBoolean()) {
            return primitive.getAsBoolean();
        }
        throw wrong("must be true or false");
    }

    /** Values are equal by their content, wherever they stand. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Json json && value.equals(json.value);
    }

    @Override
    public int hashCode() {
        return value.hashCode();
    }

    /** The value as JSON. */
    @Override
    public String toString() {
        return value.toString();
    }

    /** A complaint about this value, such as "must be a list". */
    public InputException wrong(String complaint) {
        return new InputException(
                "In " + file + ", " + (place.equals("$") ? "the content" : place) + " " + complaint + ".");
    }
}
