package org.stylopress.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.stylopress.itests.harness.Launches.copy;
import static org.stylopress.itests.harness.Launches.json;
import static org.stylopress.itests.harness.Launches.run;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stylopress.itests.harness.Checkout;
import org.stylopress.itests.harness.Command;

/** The main job, through the launcher. */
class AttributionIT {
    private static final Path EXAMPLE = Checkout.ROOT.resolve("examples/voices");

    @TempDir
    Path folder;

    @Test
    @Tag("slow")
    void cobaaScoresAsAnIndependentPpmdDoes() throws Exception {
        Path corpus = Checkout.corpus("pan18-train");

        json("attribute", corpus, "--method", "cobaa", "-o", folder);

        assertThat(json("evaluate", corpus, folder).get("overall_score").getAsDouble())
                .isCloseTo(0.712, within(0.015));
    }

    @Test
    void theDisputedFederalistEssaysAreMadisons() throws Exception {
        assertAllMadisons(Checkout.corpus("federalist").resolve("known"), 3);
    }

    @Test
    void theyAreMadisonsWithoutJayToo() throws Exception {
        for (String author : List.of("Hamilton", "Madison")) {
            copy(Checkout.corpus("federalist").resolve("known").resolve(author), folder.resolve(author));
        }
        assertAllMadisons(folder, 2);
    }

    @Test
    void aMissingFolderIsNamed() throws Exception {
        assertRefused(run("attribute", folder.resolve("nowhere")), "nowhere");
    }

    @Test
    void brokenJsonIsNamed() throws Exception {
        Files.writeString(folder.resolve("collection-info.json"), "[{\"problem-name\": ");

        assertRefused(run("attribute", folder), "collection-info.json", "JSON");
    }

    @Test
    void anAuthorWithoutTextsIsLeftOutWithAWarning() throws Exception {
        Path corpus = folder.resolve("voices");
        copy(EXAMPLE, corpus);
        Files.createDirectory(corpus.resolve("known/Silent"));

        Command.Result result = run("attribute", corpus);

        assertThat(result.err()).contains("Left out the author 'Silent'");
        assertThat(result.out()).isEqualTo(run("attribute", EXAMPLE).out());
    }

    @Test
    void anUnknownPluginIsNamedWithThoseThereAre() throws Exception {
        assertRefused(run("attribute", EXAMPLE, "--member", "rar:ncd"), "'rar'", "bzip2", "deflate", "lzma", "ppmd");
    }

    private static void assertAllMadisons(Path known, int candidates) throws Exception {
        Path unknown = Checkout.corpus("federalist").resolve("unknown");
        JsonObject output = json("attribute", "--known", known, "--unknown", unknown, "--closed-set");

        assertThat(output.getAsJsonArray("results"))
                .hasSize(12)
                .extracting(JsonElement::getAsJsonObject)
                .allSatisfy(result -> {
                    assertThat(result.get("author")).hasToString("\"Madison\"");
                    assertThat(result.getAsJsonArray("ranking"))
                            .hasSize(candidates)
                            .allMatch(rank -> Double.isFinite(
                                    rank.getAsJsonObject().get("score").getAsDouble()));
                });
    }

    private static void assertRefused(Command.Result result, String... message) {
        assertThat(result.code()).as(result.err()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(message).doesNotContain("Exception");
    }
}
