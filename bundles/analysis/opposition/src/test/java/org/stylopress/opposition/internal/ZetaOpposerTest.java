package org.stylopress.opposition.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.lang.reflect.Proxy;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.stylopress.api.Attributor;
import org.stylopress.api.Candidate;
import org.stylopress.api.CleanProblem;
import org.stylopress.api.Document;
import org.stylopress.api.InputException;
import org.stylopress.api.Options;
import org.stylopress.api.Preparation;
import org.stylopress.api.Problem;
import org.stylopress.corpus.Corpus;
import org.stylopress.opposition.Opposition;
import org.stylopress.opposition.Opposition.Plan;
import org.stylopress.opposition.Zeta;

class ZetaOpposerTest {
    private static final int SEGMENT = 50;

    private final Random random = new Random(2);
    private final List<Candidate> authors = List.of(author("Ann", 0), author("Bo", 15), author("Cy", 30));

    @Test
    void bothZetasEqualAPlainVersion() {
        List<List<String>> first = segments(authors.get(0), authors.get(2));
        List<List<String>> second = segments(authors.get(1));
        for (Zeta zeta : Zeta.values()) {
            Map<String, Double> plain = new HashMap<>();
            List<String> all = Stream.concat(first.stream(), second.stream())
                    .flatMap(List::stream)
                    .toList();
            for (String word : Set.copyOf(all)) {
                double one =
                        first.stream().filter(segment -> segment.contains(word)).count() / (double) first.size();
                double other = second.stream()
                                .filter(segment -> segment.contains(word))
                                .count()
                        / (double) second.size();
                if (Collections.frequency(all, word) > 2 && one != other && (zeta == Zeta.CRAIG || one * other > 0)) {
                    plain.put(word, zeta == Zeta.CRAIG ? one + (1 - other) : (one - other) / (one + other));
                }
            }

            Opposition result =
                    oppose(new Plan(List.of("Cy", "Ann"), List.of(), zeta, OptionalInt.of(SEGMENT), 1000), authors);

            List<Opposition.Word> words = Stream.concat(result.preferred().stream(), result.avoided().stream())
                    .toList();
            assertThat(words).extracting(Opposition.Word::text).containsExactlyInAnyOrderElementsOf(plain.keySet());
            assertThat(words)
                    .allSatisfy(word -> assertThat(word.zeta()).isCloseTo(plain.get(word.text()), within(1e-12)));
            assertThat(result.preferred())
                    .extracting(word -> Math.round(-1e9 * word.zeta()))
                    .isSorted();
            assertThat(result.avoided())
                    .extracting(word -> Math.round(1e9 * word.zeta()))
                    .isSorted();
            assertThat(result.first().name()).isEqualTo("Ann + Cy");
        }
    }

    @Test
    void twoAuthorsNeedNoNamesAndShortTextsGetShortSegments() {
        Opposition result = oppose(new Plan(List.of(), List.of()), authors.subList(0, 2));

        assertThat(List.of(result.first().name(), result.second().name())).containsExactly("Ann", "Bo");
        assertThat(result.segment()).isEqualTo(120);
        assertThat(result.preferred()).hasSize(Plan.USUAL_TOP);
    }

    @Test
    void aWrongPlanIsRefusedWithItsCause() {
        Map.of(
                        new Plan(List.of(), List.of()),
                        "--author NAME",
                        new Plan(List.of("Di"), List.of()),
                        "no author 'Di'. Its authors are: Ann, Bo, Cy.",
                        new Plan(List.of("Bo"), List.of("Bo")),
                        "both sides",
                        new Plan(List.of("Ann", "Bo", "Cy"), List.of()),
                        "No author is left",
                        new Plan(List.of("Bo"), List.of(), Zeta.CRAIG, OptionalInt.of(700), 5),
                        "Bo have 1233 words, too few")
                .forEach((plan, cause) -> assertThatThrownBy(() -> oppose(plan, authors))
                        .isInstanceOf(InputException.class)
                        .hasMessageContaining(cause));
    }

    private Candidate author(String name, int shift) {
        return new Candidate(
                name,
                IntStream.range(0, 3)
                        .mapToObj(text -> new Document(
                                name + text,
                                random.doubles(411)
                                        .mapToInt(draw -> shift + (int) (300 * draw * draw))
                                        .mapToObj(word -> "w" + (char) ('a' + word / 20) + (char) ('a' + word % 20))
                                        .collect(Collectors.joining(", "))))
                        .toList());
    }

    private static List<List<String>> segments(Candidate... side) {
        List<String> words = Stream.of(side)
                .flatMap(author -> author.known().stream())
                .flatMap(text -> Stream.of(text.text().split(", ")))
                .toList();
        return IntStream.range(0, words.size() / SEGMENT)
                .mapToObj(i -> words.subList(i * SEGMENT, (i + 1) * SEGMENT))
                .toList();
    }

    private static Opposition oppose(Plan plan, List<Candidate> candidates) {
        Attributor cleaningNothing = (Attributor) Proxy.newProxyInstance(
                Attributor.class.getClassLoader(),
                new Class<?>[] {Attributor.class},
                (proxy, method, arguments) -> List.of(new CleanProblem(
                        ((Problem) ((List<?>) arguments[0]).get(0))
                                .candidates().stream()
                                        .map(author -> author.known().stream()
                                                .map(text -> new CleanProblem.Cleaned(text, List.of()))
                                                .toList())
                                        .toList(),
                        List.of())));
        Corpus corpus =
                new Corpus("test", List.of(new Problem("one", candidates, List.of())), Map.of(), List.of(), List.of());
        return new ZetaOpposer(cleaningNothing).oppose(corpus, plan, Preparation.NONE, Options.defaults());
    }
}
