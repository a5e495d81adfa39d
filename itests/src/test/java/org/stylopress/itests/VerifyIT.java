package org.stylopress.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stylopress.itests.harness.Checkout;
import org.stylopress.itests.harness.Command;
import org.stylopress.itests.harness.Launches;

/** {@code verify} and its {@code evaluate}, through the launcher. */
class VerifyIT {
    @TempDir
    Path root;

    @Test
    void foldersAndPairsScoreAlikeAndNeedNoTruth() throws Exception {
        Path genre = Checkout.corpus("pan14-train").resolve("en_novels");
        StringBuilder pairs = new StringBuilder();
        StringBuilder truth = new StringBuilder();
        for (String line : Files.readString(genre.resolve("truth.txt"))
                .replace("\uFEFF", "")
                .lines()
                .toList()) {
            String id = line.split(" ")[0];
            List<String> pair = List.of(
                    Files.readString(genre.resolve(id + "/known01.txt")),
                    Files.readString(genre.resolve(id + "/unknown.txt")));
            pairs.append(new Gson().toJson(Map.of("id", id, "pair", pair))).append('\n');
            truth.append(new Gson().toJson(Map.of("id", id, "same", line.endsWith("Y"))))
                    .append('\n');
        }
        Files.writeString(root.resolve("pairs.jsonl"), pairs);
        Files.writeString(root.resolve("withheld"), truth);

        shell("verify pairs.jsonl -o later", "verify " + genre + " --reference " + genre + " -o earlier");
        Files.move(root.resolve("withheld"), root.resolve("truth.jsonl"));
        shell(
                "evaluate " + genre + " earlier --format json --report scores.html > earlier.json",
                "evaluate pairs.jsonl later --format json > later.json");

        assertThat(json("earlier.json").get("auc_x_c@1").getAsDouble()).isGreaterThan(0.7);
        assertThat(json("later.json").get("cllr").getAsDouble())
                .isCloseTo(json("earlier.json").get("cllr").getAsDouble(), within(1e-4));
        assertThat(root.resolve("scores.html"))
                .content()
                .contains(
                        "Tippett plot",
                        "Minimum Cllr",
                        String.format(
                                Locale.ROOT,
                                "The overall score is %.3f",
                                json("earlier.json").get("overall").getAsDouble()));
    }

    @Test
    void anyCompressorTakesPartAndTheResultReplays() throws Exception {
        Launches.copy(Checkout.corpus("federalist"), root.resolve("papers"));
        String texts =
                "verify --known papers/known/Madison --unknown papers/unknown/fp51.txt papers/unknown/fp62.txt --reference papers/known --format json";

        shell(
                texts + " --member deflate:ncd > deflate.json",
                texts + " > usual.json",
                texts.replace("--reference papers/known", "--reference papers/known/Hamilton papers/known/Jay")
                        + " > folders.json",
                "replay usual.json --format json > same.json");
        Files.delete(root.resolve("papers/known/Jay/fp02.txt"));
        Command.Result changed = Launches.run("replay", root.resolve("deflate.json"));

        assertThat(json("usual.json").getAsJsonArray("results")).hasSize(2).allSatisfy(result -> {
            assertThat(result.getAsJsonObject().get("suspect").getAsString()).isEqualTo("Madison");
            assertThat(result.getAsJsonObject().get("outcome").getAsString()).isEqualTo("same-author");
        });
        assertThat(json("deflate.json").get("plugins").toString())
                .contains("stylopress-compressor-deflate")
                .doesNotContain("ridge");
        assertThat(json("folders.json").getAsJsonArray("results"))
                .as("two folders are two people, who allow a ratio of 3")
                .hasSize(2)
                .allSatisfy(result -> assertThat(
                                result.getAsJsonObject().get("log10_lr").getAsDouble())
                        .isBetween(0.0, 0.48));
        assertThat(json("same.json").get("reproduced").getAsBoolean()).isTrue();
        assertThat(changed.code()).isEqualTo(1);
        assertThat(changed.out()).contains("reference Jay fp02.txt: gone", "fp51.txt: ");
    }

    private void shell(String... lines) throws Exception {
        Path script = Files.write(root.resolve("script"), List.of(lines));
        Command.Result result = Command.run(
                Command.of(Checkout.LAUNCHER, "shell").directory(root.toFile()).redirectInput(script.toFile()));
        assertThat(result.code()).as(result.err()).isZero();
    }

    private JsonObject json(String file) throws Exception {
        return JsonParser.parseString(Files.readString(root.resolve(file))).getAsJsonObject();
    }
}
