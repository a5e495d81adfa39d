package org.stylopress.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stylopress.api.Document;
import org.stylopress.api.Member;
import org.stylopress.cluster.Clusterer;
import org.stylopress.cluster.Clustering.Linkage;
import org.stylopress.cluster.Clustering.Merge;
import org.stylopress.cluster.Clustering.TextMap;
import org.stylopress.cluster.Distances;

class ClusteringTest {
    private static final Member DELTA = Member.parse(Clusterer.DEFAULT_MEMBER);

    /** The heights are those of SciPy's {@code linkage}. */
    @ParameterizedTest
    @CsvSource({
        "AVERAGE, 1.000000000, 3.000000000, 4.000000000, 9.500000000",
        "COMPLETE, 1.000000000, 3.500000000, 4.000000000, 13.000000000",
        "WARD, 1.000000000, 3.464101615, 4.000000000, 14.717336716",
    })
    void mergesAreThoseOfSciPy(Linkage linkage, double first, double second, double third, double last) {
        double[] line = {0, 1, 3.5, 9, 13};
        List<Merge> merges = Agglomeration.merges(
                new Distances(5, (one, other) -> Math.abs(line[one] - line[other])).square(), linkage);
        assertThat(merges.stream().mapToDouble(Merge::height).toArray())
                .containsExactly(new double[] {first, second, third, last}, within(1e-8));
        assertThat(merges.stream().map(merge -> List.of(merge.left(), merge.right(), merge.size())))
                .containsExactly(List.of(0, 1, 2), List.of(5, 2, 3), List.of(3, 4, 2), List.of(6, 7, 5));
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 10, 60})
    void pointsOfAPlaneAreMappedAtTheirTrueDistances(int count) {
        double[] x = new Random(1).doubles(count).toArray();
        double[] y = new Random(2).doubles(count).toArray();
        Distances distances = new Distances(count, (one, other) -> Math.hypot(x[one] - x[other], y[one] - y[other]));
        TextMap map = Scaling.map(distances);
        assertThat(map.shown()).isCloseTo(1, within(1e-9));
        for (int one = 0; one < count; one++) {
            for (int other = 0; other < one; other++) {
                TextMap.Point a = map.points().get(one);
                TextMap.Point b = map.points().get(other);
                assertThat(Math.hypot(a.x() - b.x(), a.y() - b.y()))
                        .isCloseTo(distances.between(one, other), within(1e-8));
            }
        }
    }

    @Test
    void eachJoinIsOfTheTwoGroupsWithTheLeastMeanDistance() {
        Random random = new Random(1);
        Distances distances = new Distances(30, (one, other) -> random.nextDouble());
        List<List<Integer>> nodes =
                new ArrayList<>(IntStream.range(0, 30).mapToObj(List::of).toList());
        List<List<Integer>> open = new ArrayList<>(nodes);

        for (Merge merge : Agglomeration.merges(distances.square(), Linkage.AVERAGE)) {
            double least = open.stream()
                    .flatMapToDouble(one -> open.stream()
                            .filter(other -> !other.equals(one))
                            .mapToDouble(other -> one.stream()
                                    .flatMap(a -> other.stream().map(b -> distances.between(a, b)))
                                    .mapToDouble(gap -> gap)
                                    .average()
                                    .orElseThrow()))
                    .min()
                    .orElseThrow();
            assertThat(merge.height()).isCloseTo(least, within(1e-12));
            List<List<Integer>> parts = List.of(nodes.get(merge.left()), nodes.get(merge.right()));
            nodes.add(parts.stream().flatMap(List::stream).toList());
            open.removeAll(parts);
            open.add(nodes.get(nodes.size() - 1));
        }
    }

    @Test
    void equalTextsShareAPoint() {
        assertThat(Scaling.map(new Distances(4, (one, other) -> 0)).points())
                .allMatch(point -> point.x() == 0 && point.y() == 0);
    }

    @Test
    void shortTextsAreLeftOutAndCopiesNamed() {
        String text = "word ".repeat(20);
        Selection selection = new Selection(List.of(
                new Document("d", text + "more"),
                new Document("c", "Hi."),
                new Document("b", text),
                new Document("a", text)));
        assertThat(selection.texts()).extracting(Document::name).containsExactly("a", "b", "d");
        assertThat(selection.warnings())
                .containsExactly("b is a copy of a.", "Left out c: it has under 20 words and marks.");
    }

    @Test
    void jobsPastTheLimitsAreRefused() {
        Document text = new Document("a", "word ".repeat(500));
        assertThatThrownBy(() -> new Selection(List.of(text))).hasMessageContaining("at least 3");
        assertThatThrownBy(() -> Selection.requireWithinLimits(Collections.nCopies(2001, text), DELTA))
                .hasMessageContaining("limit of 2000");
        assertThatThrownBy(
                        () -> Selection.requireWithinLimits(Collections.nCopies(1000, text), Member.parse("lzma:ncd")))
                .hasMessageContaining("through the compressor");
    }
}
