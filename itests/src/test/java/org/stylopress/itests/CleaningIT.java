package org.stylopress.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.stylopress.itests.harness.Launches.copy;
import static org.stylopress.itests.harness.Launches.json;
import static org.stylopress.itests.harness.Launches.run;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stylopress.itests.harness.Checkout;

/** The example, with one author's files and the unknown ones saved as if by one mail program. */
class CleaningIT {
    private static final Path VOICES = Checkout.ROOT.resolve("examples/voices");
    private static final String SIGNATURE =
            "-- \nFront desk, North Bank Boats, open on weekdays and on every other Saturday";

    @TempDir
    Path folder;

    private Path mailed;

    @BeforeEach
    void mail() throws IOException {
        mailed = folder.resolve("voices");
        copy(VOICES, mailed);
        for (String part : List.of("known/Ornate", "unknown")) {
            try (Stream<Path> files = Files.list(mailed.resolve(part))) {
                for (Path file : files.toList()) {
                    String text = Files.readString(file)
                            .replaceAll("(\\p{L}{3})(\\p{L}{3})", "$1\u00AD$2")
                            .replace('\'', '´');
                    Files.writeString(file, text.strip() + "\n" + SIGNATURE + "\n");
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"default", "literary", "compression", "classic"})
    void theScoresAreThoseOfTheCleanFiles(String method) throws Exception {
        assertThat(each(json("attribute", mailed, "--method", method), "results", "ranking"))
                .isEqualTo(each(json("attribute", VOICES, "--method", method), "results", "ranking"));
    }

    @Test
    void theResultInspectAndTheReportSayWhatWasLeftOut() throws Exception {
        Path page = folder.resolve("page.html");
        String omission = "\"kind\":\"signatures\",\"places\":1,\"characters\":" + SIGNATURE.length();

        JsonObject result = json("attribute", mailed, "--report", page);

        assertThat(each(result, "results", "omitted"))
                .hasSize(4)
                .allMatch(omitted -> omitted.toString().contains(omission));
        assertThat(result.get("warnings").toString()).contains("3 of the 9 known texts");
        assertThat(each(json("inspect", mailed), "texts", "omitted"))
                .filteredOn(omitted -> omitted.toString().contains(omission))
                .hasSize(7);
        assertThat(page)
                .content()
                .contains(SIGNATURE.length() + " characters as signatures")
                .doesNotContain("every other Saturday");
    }

    @Test
    void keepingAllAndTheBaselinesJudgeTheFilesAsTheyAre() throws Exception {
        for (String option : List.of("--keep=all", "--method=cobaa")) {
            JsonObject result = json("attribute", mailed, option);

            assertThat(each(result, "results", "omitted"))
                    .allMatch(omitted -> omitted.getAsJsonArray().isEmpty());
            assertThat(each(result, "results", "ranking"))
                    .isNotEqualTo(each(json("attribute", VOICES, option), "results", "ranking"));
        }
    }

    @Test
    void aReplayKeepsWhatTheRunKept() throws Exception {
        Path saved = Files.writeString(
                folder.resolve("result.json"),
                json("attribute", mailed, "--keep", "signatures,recurring").toString());

        assertThat(json("replay", saved).get("reproduced").getAsBoolean()).isTrue();
    }

    @Test
    void clusterAndRollingSeeTheCleanTexts() throws Exception {
        assertThat(run("cluster", mailed.resolve("known"), "--format", "csv").out())
                .contains("garden.txt")
                .isEqualTo(run("cluster", VOICES.resolve("known"), "--format", "csv")
                        .out());
        assertThat(json("rolling", mailed).get("texts"))
                .isEqualTo(json("rolling", VOICES).get("texts"));
    }

    @Test
    void verifySeesTheCleanTexts() throws Exception {
        Path strangers = Checkout.corpus("federalist").resolve("known");
        Path essays = Checkout.corpus("federalist").resolve("unknown");
        List<Path> texts;
        try (Stream<Path> files = Files.list(essays)) {
            texts = files.sorted().limit(2).toList();
        }
        Path known = Files.writeString(
                folder.resolve("known.txt"), Files.readString(texts.get(0)).replace(' ', '\u00A0'));
        Path asked = Files.writeString(
                folder.resolve("asked.txt"), Files.readString(texts.get(1)).replace(' ', '\u00A0') + "\n" + SIGNATURE);

        assertThat(each(
                        json("verify", "--known", known, "--unknown", asked, "--reference", strangers),
                        "results",
                        "members"))
                .noneMatch(scores -> scores.getAsJsonArray().isEmpty())
                .isEqualTo(each(
                        json("verify", "--known", texts.get(0), "--unknown", texts.get(1), "--reference", strangers),
                        "results",
                        "members"));
    }

    private static List<JsonElement> each(JsonObject output, String list, String field) {
        return output.getAsJsonArray(list).asList().stream()
                .map(item -> item.getAsJsonObject().get(field))
                .toList();
    }
}
