package org.stylopress.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.stylopress.itests.harness.Launches.json;

import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stylopress.itests.harness.Checkout;

class NgramBaselinesIT {
    @TempDir
    Path folder;

    @Test
    void pan18SvmGivesTheAnswersOfPansProgram() throws Exception {
        Path corpus = Checkout.corpus("pan18-train");
        Path expected = corpus.resolve("../../expected/pan18-train/pan18-svm");

        json("attribute", corpus, "--method", "pan18-svm", "-o", folder);

        for (int problem = 1; problem <= 10; problem++) {
            String name = "answers-problem%05d.json".formatted(problem);
            assertThat(JsonParser.parseString(Files.readString(folder.resolve(name)))
                            .getAsJsonArray())
                    .containsExactlyInAnyOrderElementsOf(
                            JsonParser.parseString(Files.readString(expected.resolve(name)))
                                    .getAsJsonArray());
        }
    }

    @ParameterizedTest
    @CsvSource({"pan19-svm, 0.50", "ngram-ensemble, 0.67"})
    @Tag("slow")
    void theOpenSetMethodsComeNearThePublishedOnes(String method, double least) throws Exception {
        Path corpus = Checkout.corpus("pan19-dev");

        json("attribute", corpus, "--method", method, "-o", folder);

        assertThat(json("evaluate", corpus, folder).get("overall_score").getAsDouble())
                .isGreaterThanOrEqualTo(least);
    }

    @ParameterizedTest
    @ValueSource(strings = {"logistic-ensemble.json", "svm-pair.json"})
    void theExampleMethodsFarExceedChance(String file) throws Exception {
        Path problem = Checkout.corpus("pan18-train").resolve("problem00004");
        Path method = Checkout.ROOT.resolve("examples/methods").resolve(file);

        json("attribute", problem, "--method", method, "--closed-set", "-o", folder);

        assertThat(json("evaluate", problem, folder).get("overall_score").getAsDouble())
                .isGreaterThan(0.5);
    }
}
