package org.stylopress.orchestrator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.stylopress.api.Candidate;
import org.stylopress.api.Document;
import org.stylopress.api.Explanation;
import org.stylopress.api.Explanation.Rivals;
import org.stylopress.api.Method;
import org.stylopress.api.Problem;
import org.stylopress.api.plugin.Forecast;
import org.stylopress.api.plugin.Transform;
import org.stylopress.api.text.Text;
import org.stylopress.api.text.Token;
import org.stylopress.compressor.ppm.Ppm;
import org.stylopress.kernels.text.Unit;
import org.stylopress.orchestrator.explanation.PricedText;
import org.stylopress.transform.FunctionWords;
import org.stylopress.transform.Punctuation;
import org.stylopress.transform.Typography;
import org.stylopress.transform.Unwrap;

class ExplanationTest {
    private static final Rivals RIVALS = new Rivals("author0", "author1");

    private final Bench bench = new Bench();
    private final Problem problem = Bench.problem(3);

    @Test
    void theBitsAreTheModelsOwnAndTheStretchesAreTheText() {
        Document text = problem.unknown().get(0);
        Forecast forecast = new Ppm()
                .learnAll(problem.candidates().stream()
                        .map(one -> one.known().stream()
                                .map(known -> Text.of(known.text()))
                                .toList())
                        .toList())
                .reader()
                .apply(Text.of(text.text()));

        Explanation explanation = explain(text, Bench.method("none", "ridge", "ppm:contrast"));

        List<Explanation.Stretch> stretches = explanation.passages().get(0).stretches();
        assertThat(explanation.model()).isEqualTo("ppm:contrast");
        assertThat(explanation.borrowed()).isFalse();
        assertThat(stretches.stream().map(Explanation.Stretch::text).collect(Collectors.joining()))
                .isEqualTo(text.text());
        assertThat(stretches.stream().mapToDouble(Explanation.Stretch::bits).sum())
                .isCloseTo(forecast.bits(1) - forecast.bits(0), within(1e-6));
    }

    @Test
    void eachHalfOfASplicedTextSpeaksForItsAuthor() {
        String first = Bench.text(0, 9, 1000).text().substring(500);
        Document spliced = new Document(
                "spliced", first + " " + Bench.text(1, 9, 1000).text().substring(500));

        Explanation explanation = explain(spliced, Bench.method("none", "lowercase+ppm:contrast"));

        int at = 0;
        for (Explanation.Stretch stretch : explanation.passages().get(0).stretches()) {
            boolean startsInFirst = at < first.length();
            at += stretch.text().length();
            if (startsInFirst == at < first.length() && stretch.length() > 3) {
                assertThat(stretch.bits() > 0).as(stretch.text()).isEqualTo(startsInFirst);
            }
        }
    }

    @Test
    void moreKnownTextDoesNotTintAText() {
        List<Candidate> oneAuthorTwice = List.of(
                new Candidate("author0", List.of(Bench.text(0, 1, 3000))),
                new Candidate("author1", List.of(Bench.text(0, 2, 60_000))));
        Document text = Bench.text(0, 3, 3000);
        Forecast whole = new Ppm()
                .learnAll(oneAuthorTwice.stream()
                        .map(one -> List.of(Text.of(one.known().get(0).text())))
                        .toList())
                .reader()
                .apply(Text.of(text.text()));

        Explanation explanation = bench.attributor
                .explain(
                        new Problem("uneven", oneAuthorTwice, List.of(text)),
                        List.of(RIVALS),
                        Bench.method("none", "ppm:contrast"),
                        Bench.CLOSED)
                .get(0);

        assertThat(explanation.passages().get(0).stretches().stream()
                        .mapToDouble(Explanation.Stretch::bits)
                        .sum())
                .isCloseTo(0, within((whole.bits(0) - whole.bits(1)) / 4));
    }

    @Test
    void aLongTextIsSampledAndItsPassagesSayWhereTheyAre() {
        Document text = Bench.text(0, 9, 200_000);

        Explanation explanation = explain(text, Bench.method("none", "ppm:contrast"));

        assertThat(explanation.passages())
                .hasSize(6)
                .allMatch(passage ->
                        text.text().startsWith(passage.stretches().get(0).text(), passage.start()));
    }

    @Test
    void theRivalIsWhoeverUsesCommonWordsMostAsTheTextDoes() {
        List<Candidate> candidates = List.of(
                writing("ann", "whilst it rains we\nwait, "),
                writing("bob", "snow falls on far hills "),
                writing("cy", "upon it rains we wait, "));
        Problem essay =
                new Problem("one", candidates, List.of(new Document("text", "whilst it rains we wait, ".repeat(20))));

        Explanation explanation = bench.attributor
                .explain(
                        essay,
                        List.of(new Rivals("ann", "bob", List.of("cy"))),
                        Bench.method("none", "ppm:contrast"),
                        Bench.CLOSED)
                .get(0);

        assertThat(explanation.rivals()).isEqualTo(new Rivals("ann", "cy"));
        assertThat(explanation.forSecond()).isEmpty();
        assertThat(explanation.forFirst())
                .extracting(habit -> List.of(habit.text(), habit.inText().count(), habit.own(), habit.rival()))
                .containsExactly(List.of("whilst", 20, 150, 0), List.of("upon", 0, 0, 150));
        assertThat(explanation.forFirst().get(0).quotations().get(0))
                .isEqualTo(new Explanation.Quotation("ann0", "", "whilst", " it rains we wait, "));
    }

    private static Candidate writing(String name, String sentence) {
        return new Candidate(
                name,
                IntStream.range(0, 3)
                        .mapToObj(text -> new Document(name + text, sentence.repeat(49 + text)))
                        .toList());
    }

    @Test
    void aMasksCostFallsOnTheWordThatItHides() {
        Text text = PricedText.withOwnTokens(Text.of("So Anna Lee left."));
        Text view = text.mapWords(
                word -> word.text().matches("Anna|Lee") ? new Token("§", Token.Kind.WORD) : word.lowerCase());

        PricedText priced = new PricedText(text, view, new double[] {1, 2, 4, 8, 16});

        assertThat(IntStream.range(0, text.size()).mapToDouble(i -> priced.bits(i, i + 1)))
                .containsExactly(1d, 0d, 2d, 0d, 4d, 0d, 8d, 16d);
    }

    @Test
    void noViewLosesABit() {
        Random random = new Random(1);
        List<String> pieces = List.of("The", "cat", " ", " ", "\n", "\n\n", "“", "--", "...", "42", ",", "猫", "😀");
        for (int round = 0; round < 200; round++) {
            Text text = PricedText.withOwnTokens(Text.of(random.ints(1 + random.nextInt(40), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining())));
            for (Transform transform :
                    List.of(new Unwrap(), new Typography(), new FunctionWords(), new Punctuation())) {
                Text view = transform.fit(List.of(Text.of("the dog"))).apply(text);
                for (Unit unit : Unit.values()) {
                    double[] bits = random.doubles(unit.symbols(view).length).toArray();

                    assertThat(new PricedText(text, view, bits)
                                    .stretches().stream()
                                            .mapToDouble(Explanation.Stretch::bits)
                                            .sum())
                            .isCloseTo(Arrays.stream(bits).sum(), within(1e-9));
                }
            }
        }
    }

    private Explanation explain(Document text, Method method) {
        return bench.attributor
                .explain(new Problem("one", problem.candidates(), List.of(text)), List.of(RIVALS), method, Bench.CLOSED)
                .get(0);
    }
}
