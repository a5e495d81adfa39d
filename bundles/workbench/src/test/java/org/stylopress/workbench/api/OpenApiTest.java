package org.stylopress.workbench.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.parser.OpenAPIV3Parser;
import io.swagger.v3.parser.core.models.SwaggerParseResult;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class OpenApiTest {
    private final String description =
            OpenApi.describe(List.of("default", "cobaa")).toString();

    @Test
    void swaggersParserFindsNoFault() {
        SwaggerParseResult parsed = new OpenAPIV3Parser().readContents(description);
        OpenAPI api = parsed.getOpenAPI();

        assertThat(parsed.getMessages()).isEmpty();
        assertThat(api.getPaths().get("/api/attribute").getPost().getOperationId())
                .isEqualTo("attribute");
        assertThat(api.getComponents()
                        .getSchemas()
                        .get("AttributeOptions")
                        .getProperties()
                        .keySet()
                        .toString())
                .contains("closed-set", "method");
    }

    @Test
    void everyReferenceLeadsToAComponent() {
        JsonObject components =
                JsonParser.parseString(description).getAsJsonObject().getAsJsonObject("components");

        assertThat(Pattern.compile("#/components/(\\w+)/(\\w+)")
                        .matcher(description)
                        .results())
                .isNotEmpty()
                .allSatisfy(reference -> assertThat(
                                components.getAsJsonObject(reference.group(1)).keySet())
                        .contains(reference.group(2)));
    }
}
