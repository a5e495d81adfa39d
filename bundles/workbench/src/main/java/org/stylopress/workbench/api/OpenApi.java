package org.stylopress.workbench.api;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.stylopress.workbench.http.Resources;
import org.stylopress.workbench.question.Question;
import org.stylopress.workbench.question.Questions;
import org.stylopress.workbench.question.Setting;

/** The API's description: a file with what is fixed, and a path for each question. */
final class OpenApi {
    private OpenApi() {}

    static JsonObject describe(List<String> methods) {
        JsonObject api = JsonParser.parseString(Resources.beside(OpenApi.class, "openapi.json"))
                .getAsJsonObject();
        JsonObject schemas = api.getAsJsonObject("components").getAsJsonObject("schemas");
        schemas.add("LearningOptions", options(Questions.LEARNING, methods));
        String template = Resources.beside(OpenApi.class, "question.json");
        for (Question question : Questions.ALL) {
            String name = question.name().substring(0, 1).toUpperCase(Locale.ROOT)
                    + question.name().substring(1);
            schemas.add(name + "Options", options(question.settings(), methods));
            String result = schemas.has(name + "Result") ? name + "Result" : "Result";
            JsonObject path = JsonParser.parseString(
                            template.replace("OPTIONS", name + "Options").replace("RESULT", result))
                    .getAsJsonObject();
            JsonObject operation = path.getAsJsonObject("post");
            operation.addProperty("operationId", question.name());
            operation.addProperty("summary", question.title());
            operation.addProperty("description", question.purpose());
            api.getAsJsonObject("paths").add("/api/" + question.name(), path);
        }
        return api;
    }

    private static JsonElement options(List<Setting> settings, List<String> methods) {
        Map<String, Object> properties = new LinkedHashMap<>();
        for (Setting setting : settings) {
            if (setting.shown() == Setting.Shown.BESIDE_REPORT) {
                continue;
            }
            Map<String, Object> schema = new TreeMap<>(
                    Map.of("type", setting.kind().type(), "title", setting.label(), "description", setting.help()));
            switch (setting.kind()) {
                case CHOICE -> schema.put("enum", setting.choices());
                case METHOD -> schema.put("enum", methods);
                case LIST -> schema.put("items", Map.of("type", "string"));
                default -> {}
            }
            properties.put(setting.name(), schema);
        }
        return new Gson()
                .toJsonTree(new TreeMap<>(
                        Map.of("type", "object", "additionalProperties", false, "properties", properties)));
    }
}
