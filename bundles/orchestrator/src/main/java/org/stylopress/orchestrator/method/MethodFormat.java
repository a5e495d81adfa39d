package org.stylopress.orchestrator.method;

import com.google.gson.FormattingStyle;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.stylopress.api.InputException;
import org.stylopress.api.Member;
import org.stylopress.api.Method;
import org.stylopress.api.Preparation;
import org.stylopress.api.ShortList;
import org.stylopress.api.Spec;

/** The method file: JSON, read strictly, because a misspelt or repeated field would silently change the results. */
final class MethodFormat {
    private static final String FIRST_VERSION = "1";
    private static final String VERSION = "2";

    // In version 1, these had only the mode that is now called exact.
    private static final Set<String> WITH_MODES = Set.of("lzma", "deflate");

    private MethodFormat() {}

    static Method read(String text) {
        JsonReader json = new JsonReader(new StringReader(text));
        json.setStrictness(Strictness.STRICT);
        try {
            Method method = readMethod(json);
            if (json.peek() != JsonToken.END_DOCUMENT) {
                throw new IOException("more follows");
            }
            return method;
        } catch (IllegalStateException | NumberFormatException wrongType) {
            throw new InputException(
                    "The value at " + json.getPath()
                            + " has the wrong type. 'stylopress methods cobaa' shows the form.",
                    wrongType);
        } catch (IOException broken) {
            // Gson's advice is for programmers; the place is what a user needs.
            throw new InputException("Its JSON is broken" + json.toString().replace("JsonReader", "") + ".", broken);
        }
    }

    static String write(Method method) {
        StringWriter text = new StringWriter();
        try (JsonWriter json = new JsonWriter(text)) {
            json.setFormattingStyle(FormattingStyle.PRETTY);
            json.beginObject();
            // Earlier releases can read a method that uses nothing newer.
            boolean newer = hasLabels(method.members())
                    || !fromFirstVersion(method.members()).equals(method.members())
                    || !method.equals(new Method(
                            method.name(),
                            method.description(),
                            method.members(),
                            method.correction(),
                            method.vote(),
                            method.refusal()));
            json.name("version").jsonValue(newer ? VERSION : FIRST_VERSION);
            json.name("name").value(method.name());
            json.name("description").value(method.description());
            if (newer) {
                write(method.preparation(), json.name("preparation"));
                write(method.guards(), json.name("guards"));
            }
            json.name("members").beginArray();
            for (Member member : method.members()) {
                json.beginObject();
                json.setFormattingStyle(FormattingStyle.COMPACT.withSpaceAfterSeparators(true));
                json.name("weight").value(member.weight());
                if (member.label() != null) {
                    json.name("label").value(member.label());
                }
                json.name("member").value(member.toString()).endObject();
                json.setFormattingStyle(FormattingStyle.PRETTY);
            }
            json.endArray();
            json.name("correction").value(method.correction().toString());
            json.name("vote").value(method.vote().toString());
            json.name("refusal").value(method.refusal().toString());
            Spec tuner = method.tuner();
            if (tuner != null) {
                json.name("tuner").value(tuner.toString());
            }
            if (!method.shortList().equals(ShortList.NONE)) {
                write(method.shortList(), json.name("short-list"));
            }
            if (!method.joint().equals(Method.USUAL_JOINT)) {
                json.name("joint").value(method.joint().toString());
            }
            json.endObject();
        } catch (IOException notFromAString) {
            throw new UncheckedIOException(notFromAString);
        }
        return text + "\n";
    }

    private static void write(Preparation preparation, JsonWriter json) throws IOException {
        write(preparation.cleaners(), json.beginObject().name("cleaners"));
        json.name("recurring").value(preparation.recurring());
        json.name("order").value(preparation.order().label()).endObject();
    }

    private static void write(List<Spec> specs, JsonWriter json) throws IOException {
        json.beginArray().setFormattingStyle(FormattingStyle.COMPACT.withSpaceAfterSeparators(true));
        for (Spec spec : specs) {
            json.value(spec.toString());
        }
        json.endArray().setFormattingStyle(FormattingStyle.PRETTY);
    }

    private static void write(ShortList list, JsonWriter json) throws IOException {
        json.beginObject().setFormattingStyle(FormattingStyle.COMPACT.withSpaceAfterSeparators(true));
        json.name("costly").value(list.costly()).name("finalists").value(list.finalists());
        json.endObject().setFormattingStyle(FormattingStyle.PRETTY);
    }

    private static boolean hasLabels(List<Member> members) {
        return members.stream().anyMatch(member -> member.label() != null);
    }

    private static ShortList readShortList(JsonReader json) throws IOException {
        Map<String, Integer> lengths = new HashMap<>();
        Set<String> seen = new HashSet<>();
        json.beginObject();
        while (json.hasNext()) {
            lengths.put(nextField(json, seen, "costly finalists"), json.nextInt());
        }
        json.endObject();
        return new ShortList(lengths.getOrDefault("costly", 0), lengths.getOrDefault("finalists", 0));
    }

    private static List<Spec> readSpecs(JsonReader json) throws IOException {
        List<Spec> specs = new ArrayList<>();
        json.beginArray();
        while (json.hasNext()) {
            specs.add(Spec.parse(json.nextString()));
        }
        json.endArray();
        return specs;
    }

    private static Preparation readPreparation(JsonReader json) throws IOException {
        List<Spec> cleaners = List.of();
        int recurring = 0;
        Preparation.Order order = Preparation.Order.CONTENT;
        Set<String> seen = new HashSet<>();
        json.beginObject();
        while (json.hasNext()) {
            switch (nextField(json, seen, "cleaners recurring order")) {
                case "recurring" -> recurring = json.nextInt();
                case "order" -> order = Preparation.Order.parse(json.nextString());
                default -> cleaners = readSpecs(json);
            }
        }
        json.endObject();
        return new Preparation(cleaners, recurring, order);
    }

    private static Method readMethod(JsonReader json) throws IOException {
        Preparation preparation = Preparation.NONE;
        List<Spec> guards = Method.USUAL_GUARDS;
        ShortList shortList = ShortList.NONE;
        Map<String, String> fields = new HashMap<>(Map.of("description", "", "joint", Method.USUAL_JOINT.toString()));
        List<Member> members = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        json.beginObject();
        while (json.hasNext()) {
            String field = nextField(
                    json,
                    seen,
                    "version name description preparation guards members correction vote refusal joint tuner short-list");
            if (field.equals("members")) {
                json.beginArray();
                while (json.hasNext()) {
                    members.add(readMember(json));
                }
                json.endArray();
            } else if (field.equals("preparation")) {
                preparation = readPreparation(json);
            } else if (field.equals("guards")) {
                guards = readSpecs(json);
            } else if (field.equals("short-list")) {
                shortList = readShortList(json);
            } else {
                fields.put(field, json.nextString());
            }
            if (field.equals("version") && !List.of(FIRST_VERSION, VERSION).contains(fields.get(field))) {
                throw new InputException("It has version " + fields.get(field)
                        + ", and this release reads versions 1 to " + VERSION + ".");
            }
        }
        json.endObject();
        if (required(fields, "version").equals(FIRST_VERSION)
                && (hasLabels(members)
                        || !Collections.disjoint(
                                seen, List.of("preparation", "guards", "joint", "tuner", "short-list")))) {
            throw new InputException(
                    "The fields \"preparation\", \"guards\", \"label\", \"joint\", \"tuner\" and \"short-list\" need version "
                            + VERSION + ".");
        }
        return new Method(
                required(fields, "name"),
                required(fields, "description"),
                preparation,
                guards,
                required(fields, "version").equals(FIRST_VERSION) ? fromFirstVersion(members) : members,
                Spec.parse(required(fields, "correction")),
                Spec.parse(required(fields, "vote")),
                Spec.parse(required(fields, "refusal")),
                Spec.parse(required(fields, "joint")),
                fields.containsKey("tuner") ? Spec.parse(required(fields, "tuner")) : null,
                shortList);
    }

    private static List<Member> fromFirstVersion(List<Member> members) {
        return members.stream()
                .map(member -> {
                    Map<String, String> arguments =
                            new LinkedHashMap<>(member.model().arguments());
                    if (WITH_MODES.contains(member.model().name())) {
                        arguments.putIfAbsent("mode", "exact");
                    }
                    return new Member(
                            member.transforms(),
                            new Spec(member.model().name(), arguments),
                            member.measure(),
                            member.weight(),
                            member.label());
                })
                .toList();
    }

    private static Member readMember(JsonReader json) throws IOException {
        Map<String, String> fields = new HashMap<>();
        Set<String> seen = new HashSet<>();
        double weight = 1;
        json.beginObject();
        while (json.hasNext()) {
            String field = nextField(json, seen, "member weight label");
            if (field.equals("weight")) {
                weight = json.nextDouble();
            } else {
                fields.put(field, json.nextString());
            }
        }
        json.endObject();
        return Member.parse(required(fields, "member")).withWeight(weight).withLabel(fields.get("label"));
    }

    private static String nextField(JsonReader json, Set<String> seen, String allowed) throws IOException {
        String field = json.nextName();
        if (!List.of(allowed.split(" ", -1)).contains(field)) {
            throw new InputException("It has an unknown field at " + json.getPath() + ". Allowed there: "
                    + allowed.replace(" ", ", ") + ".");
        }
        if (!seen.add(field)) {
            throw new InputException("It has the field " + json.getPath() + " twice.");
        }
        return field;
    }

    private static String required(Map<String, String> fields, String field) {
        String value = fields.get(field);
        if (value == null) {
            throw new InputException("It lacks the field \"" + field + "\".");
        }
        return value;
    }
}
