package org.stylopress.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.stylopress.itests.harness.Launches.copy;
import static org.stylopress.itests.harness.Launches.json;
import static org.stylopress.itests.harness.Launches.run;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stylopress.itests.harness.Checkout;

/** What the default method promises, on real corpora. */
class DefaultMethodIT {
    @TempDir
    Path folder;

    @Test
    void keepsItsHeadlineFigure() throws Exception {
        isAccurateAndCalibrated("pan19-dev", "--threads=2", 0.775, 0.07);
    }

    @ParameterizedTest
    @CsvSource({
        "pan19-dev, --joint, 0.80, 0.08",
        "pan18-train, --closed-set, 0.80, 0.08",
        "pan18-train-uneven, --closed-set, 0.66, 0.10",
        "reuters, --closed-set, 0.81, 0.08"
    })
    @Tag("slow")
    void isAccurateAndCalibrated(String name, String option, double leastF1, double mostError) throws Exception {
        Path results = folder.resolve("results.json");
        Files.writeString(
                results, json("attribute", Checkout.corpus(name), option).toString());

        JsonObject scores = json("evaluate", Checkout.corpus(name), results);

        assertThat(scores.get("overall_score").getAsDouble()).isGreaterThanOrEqualTo(leastF1);
        assertThat(scores.get("calibration_error").getAsDouble()).isLessThanOrEqualTo(mostError);
    }

    @Test
    void madisonsEssaysMostlyGoToNobodyWithoutHim() throws Exception {
        Path corpus = Checkout.corpus("federalist");
        for (String author : List.of("Hamilton", "Jay")) {
            copy(corpus.resolve("known").resolve(author), folder.resolve(author));
        }

        assertThat(results("--known", folder, "--unknown", corpus.resolve("unknown")))
                .hasSize(12)
                .filteredOn(result -> !result.get("author").isJsonNull())
                .hasSizeLessThanOrEqualTo(3);
    }

    @Test
    void theExamplesInventedAuthorsGetNoFederalistEssay() throws Exception {
        assertThat(results(
                        "--known",
                        Checkout.ROOT.resolve("examples/voices").resolve("known"),
                        "--unknown",
                        Checkout.corpus("federalist").resolve("unknown")))
                .hasSize(12)
                .allMatch(result -> result.get("author").isJsonNull());
    }

    @Test
    void validateCutsTheTextsAndLeavesAuthorsOut() throws Exception {
        Path problem = Checkout.corpus("pan18-train").resolve("problem00004");
        JsonObject whole = json("validate", problem, "--folds", "3");
        JsonObject cut = json("validate", problem, "--folds", "3", "--words", "10");

        assertThat(cut.getAsJsonObject("overall").get("best-right").getAsInt())
                .isLessThan(whole.getAsJsonObject("overall").get("best-right").getAsInt());
        JsonObject outsiders = whole.getAsJsonObject("outsiders");
        assertThat(outsiders.get("named").getAsInt())
                .isLessThan(outsiders.get("texts").getAsInt());
    }

    @Test
    void paragraphsGetModestProbabilities() throws Exception {
        Path corpus = Checkout.corpus("federalist");
        try (Stream<Path> essays = Files.list(corpus.resolve("unknown"))) {
            for (Path essay : essays.toList()) {
                Files.writeString(
                        folder.resolve(essay.getFileName().toString()),
                        Files.readString(essay).substring(0, 400));
            }
        }

        assertThat(meanProbability(corpus.resolve("unknown"))).isGreaterThan(0.95);
        assertThat(meanProbability(folder)).isLessThan(0.8);
    }

    @Test
    void anotherLanguageIsFlaggedInAClosedSetToo() throws Exception {
        Path known = Checkout.corpus("federalist").resolve("known");
        Path french = Checkout.corpus("pan18-train").resolve("problem00003/unknown/unknown00001.txt");

        JsonObject result =
                results("--known", known, "--unknown", french, "--closed-set").get(0);

        assertThat(result.get("author").isJsonNull()).isTrue();
        assertThat(result.get("flags").toString()).contains("unlike-known");
    }

    @Test
    void aFitGivesAMethodThatWorksOnAnotherProblem() throws Exception {
        Path corpus = Checkout.corpus("pan18-train");
        Path method = folder.resolve("mine.json");
        Path results = folder.resolve("results.json");

        assertThat(run(
                                "fit",
                                corpus.resolve("problem00010"),
                                "--member",
                                "ridge",
                                "--member",
                                "punctuation+ppm:contrast",
                                "-o",
                                method)
                        .code())
                .isZero();
        Files.writeString(
                results,
                json("attribute", corpus.resolve("problem00006"), "--method", method, "--closed-set")
                        .toString());

        JsonObject scores = json("evaluate", corpus.resolve("problem00006"), results);
        assertThat(scores.get("overall_score").getAsDouble()).isGreaterThan(0.5);
        assertThat(scores.get("calibration_error").getAsDouble()).isLessThan(0.25);
    }

    private static double meanProbability(Path unknown) throws Exception {
        Path known = Checkout.corpus("federalist").resolve("known");
        return results("--known", known, "--unknown", unknown, "--closed-set").stream()
                .mapToDouble(result -> result.get("probability").getAsDouble())
                .average()
                .orElseThrow();
    }

    private static List<JsonObject> results(Object... arguments) throws Exception {
        return json(Stream.concat(Stream.of("attribute"), Stream.of(arguments)).toArray())
                .getAsJsonArray("results")
                .asList()
                .stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }
}
