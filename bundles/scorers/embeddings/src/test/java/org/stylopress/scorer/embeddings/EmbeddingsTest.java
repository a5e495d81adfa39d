package org.stylopress.scorer.embeddings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;
import org.hipparchus.linear.SingularValueDecomposition;
import org.junit.jupiter.api.Test;
import org.stylopress.api.plugin.Background;
import org.stylopress.api.plugin.Scorer;
import org.stylopress.api.text.Text;
import org.stylopress.contract.PluginContract;
import org.stylopress.contract.SyntheticAuthor;

class EmbeddingsTest extends PluginContract<Scorer> {
    @Override
    protected Scorer plugin() {
        return new Embeddings();
    }

    @Test
    void vectorsAreThoseOfAFullDecomposition() {
        Random random = new Random(1);
        int[] words = IntStream.range(0, 600)
                .map(i -> random.nextInt(1 + random.nextInt(12)))
                .toArray();
        double[][] counts = new double[12][12];
        for (int at = 1; at < words.length; at++) {
            counts[words[at]][words[at - 1]]++;
            counts[words[at - 1]][words[at]]++;
        }
        double[] sums =
                Stream.of(counts).mapToDouble(row -> DoubleStream.of(row).sum()).toArray();
        double smoothed = DoubleStream.of(sums).map(sum -> Math.pow(sum, 0.75)).sum();
        RealMatrix information = new Array2DRowRealMatrix(12, 12);
        for (int cell = 0; cell < 144; cell++) {
            double given = counts[cell / 12][cell % 12] / sums[cell / 12];
            information.setEntry(
                    cell / 12, cell % 12, Math.max(0, Math.log(given / (Math.pow(sums[cell % 12], 0.75) / smoothed))));
        }
        SingularValueDecomposition full = new SingularValueDecomposition(information);
        RealVector roots = new ArrayRealVector(full.getSingularValues()).map(Math::sqrt);
        IntFunction<RealVector> plain =
                word -> full.getU().getRowVector(word).ebeMultiply(roots).getSubVector(0, 4);

        WordVectors vectors = new WordVectors(List.of(text(words)), new WordVectors.Settings(12, 12, 1, 4));

        for (int word = 1; word < 12; word++) {
            assertThat(new ArrayRealVector(vectors.of(text(0))).dotProduct(new ArrayRealVector(vectors.of(text(word)))))
                    .isCloseTo(plain.apply(0).cosine(plain.apply(word)), within(1e-8));
        }
    }

    @Test
    void referenceTextsTeachWhatAnUnseenWordIsLike() {
        List<List<Text>> known = List.of(List.of(Text.of("ale")), List.of(Text.of("oak")));
        Background reference =
                new Background(List.of(Text.of("drink ale now drink beer now . fell oak down fell elm down")), 0);

        List<double[]> distances =
                pluginWith("window=1").learn(known, reference).distances(List.of(Text.of("beer"), Text.of("elm")));

        assertThat(distances.get(0)[0]).isLessThan(distances.get(0)[1]);
        assertThat(distances.get(1)[1]).isLessThan(distances.get(1)[0]);
    }

    @Test
    void textsLieNearestToTheirAuthors() {
        Scorer.Classifier classifier = pluginWith("contexts=60,dimensions=4").learn(SyntheticAuthor.known(3));

        double[] distances =
                classifier.distances(List.of(SyntheticAuthor.text(1, 9))).get(0);

        assertThat(distances[1]).isLessThan(Math.min(distances[0], distances[2]));
        assertThat(classifier.heldOut(3))
                .hasSize(9)
                .filteredOn(text -> text.distances()[text.author()]
                        == DoubleStream.of(text.distances()).min().orElseThrow())
                .hasSizeGreaterThan(6);
    }

    @Test
    void emptyViewsTie() {
        List<Text> none = List.of(Text.of(""));

        assertThat(plugin().learn(List.of(none, none)).distances(none).get(0)).containsExactly(1, 1);
    }

    private static Text text(int... words) {
        return Text.of(
                IntStream.of(words).mapToObj(word -> (char) ('a' + word) + " ").collect(Collectors.joining()));
    }
}
