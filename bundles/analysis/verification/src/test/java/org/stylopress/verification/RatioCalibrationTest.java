package org.stylopress.verification;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;
import org.junit.jupiter.api.Test;
import org.stylopress.api.Progress;
import org.stylopress.api.verification.Claim;
import org.stylopress.api.verification.Finding;
import org.stylopress.corpus.Corpora;
import org.stylopress.corpus.Corpus;
import org.stylopress.corpus.ReadOptions;
import org.stylopress.corpus.internal.FolderCorpora;
import org.stylopress.evaluation.VerificationScores;
import org.stylopress.evaluation.internal.VerificationMeasures;

/** Fits the calibration on PAN 2014's training half, with each genre as its own reference, and prints the figures. */
class RatioCalibrationTest {
    private record Example(String genre, Finding finding, boolean same) {}

    @Test
    void theShippedCalibrationIsTheFitAndCarriesOverToAnUnseenGenre() throws IOException {
        Path root = Path.of(System.getProperty("stylopress.shared"), "corpora", "pan14-train");
        assumeTrue(Files.isDirectory(root), "The corpus " + root + " is absent.");
        List<Example> all = new ArrayList<>();
        try (Stream<Path> genres = Files.list(root)) {
            genres.filter(Files::isDirectory).sorted().forEach(genre -> all.addAll(measure(genre)));
        }
        Map<String, RatioCalibration> unseen = new TreeMap<>();
        for (String genre : all.stream().map(Example::genre).distinct().toList()) {
            unseen.put(
                    genre,
                    fit(all.stream()
                            .filter(example -> !example.genre().equals(genre))
                            .toList()));
            print(
                    genre,
                    score(
                            all.stream()
                                    .filter(example -> example.genre().equals(genre))
                                    .toList(),
                            unseen::get));
        }
        VerificationScores pooled = score(all, unseen::get);
        RatioCalibration fitted = fit(all);
        print("each genre left out", pooled);
        print("as shipped", score(all, genre -> RatioCalibration.SHIPPED));
        System.out.println(fitted);

        assertThat(pooled.problems()).isEqualTo(696);
        assertThat(pooled.aucTimesCAt1()).isGreaterThanOrEqualTo(0.60);
        assertThat(pooled.ratios().cllr()).isLessThanOrEqualTo(0.75);
        assertThat(RatioCalibration.SHIPPED)
                .usingRecursiveComparison()
                .withEqualsForType((a, b) -> Math.abs(a - b) < 0.01, Double.class)
                .isEqualTo(fitted);
    }

    private static List<Example> measure(Path genre) {
        Corpora corpora = new FolderCorpora();
        Corpus corpus = corpora.claims(genre, ReadOptions.defaults());
        List<Claim> claims = corpus.problems().stream()
                .map(problem -> new Claim(
                        problem.name(),
                        problem.candidates().get(0).known(),
                        problem.unknown().get(0)))
                .toList();
        List<Finding> findings = VerificationRun.run(claims, corpus.documents(), Plugins.TRANSFORMS, 2, Progress.NONE)
                .findings();
        Map<String, Boolean> truth = corpora.truthOfClaims(genre);
        return findings.stream()
                .map(finding -> new Example(
                        genre.getFileName().toString(),
                        finding,
                        truth.get(finding.claim().name())))
                .toList();
    }

    /** Logistic regression by Newton's method, with a standard normal prior. The two kinds are equally many. */
    private static RatioCalibration fit(List<Example> examples) {
        RealVector point = new ArrayRealVector(2);
        for (int step = 0; step < 20; step++) {
            RealVector gradient = point.copy();
            RealMatrix curvature = MatrixUtils.createRealIdentityMatrix(2);
            for (Example example : examples) {
                if (example.finding().isMeasured()) {
                    RealVector terms =
                            new ArrayRealVector(new double[] {1, RatioCalibration.strength(example.finding())});
                    double probability = 1 / (1 + Math.exp(-terms.dotProduct(point)));
                    gradient = gradient.add(terms.mapMultiply(probability - (example.same() ? 1 : 0)));
                    curvature =
                            curvature.add(terms.outerProduct(terms).scalarMultiply(probability * (1 - probability)));
                }
            }
            point = point.subtract(MatrixUtils.inverse(curvature).operate(gradient));
        }
        double[] decimal = point.mapDivide(Math.log(10)).toArray();
        return new RatioCalibration(decimal[0], decimal[1]);
    }

    private static VerificationScores score(List<Example> examples, Function<String, RatioCalibration> byGenre) {
        Map<String, Boolean> truth = new HashMap<>();
        Map<String, Double> answers = new HashMap<>();
        for (Example example : examples) {
            Finding finding = example.finding();
            String name = example.genre() + "/" + finding.claim().name();
            truth.put(name, example.same());
            answers.put(
                    name, (finding.isMeasured() ? byGenre.apply(example.genre()).judge(finding) : finding).score());
        }
        return VerificationMeasures.of(truth, answers, List.of());
    }

    private static void print(String title, VerificationScores scores) {
        System.out.printf(
                Locale.ROOT,
                "%-20s AUC %.3f  c@1 %.3f  product %.3f  Cllr %.3f  unanswered %d of %d%n",
                title,
                scores.auc(),
                scores.cAt1(),
                scores.aucTimesCAt1(),
                scores.ratios().cllr(),
                scores.unanswered(),
                scores.problems());
    }
}
