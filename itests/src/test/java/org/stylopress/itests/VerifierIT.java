package org.stylopress.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.stylopress.api.Candidate;
import org.stylopress.api.Document;
import org.stylopress.api.Options;
import org.stylopress.api.Progress;
import org.stylopress.api.verification.Claim;
import org.stylopress.api.verification.Doubt;
import org.stylopress.api.verification.Finding;
import org.stylopress.api.verification.ReferenceSet;
import org.stylopress.api.verification.Verifier;
import org.stylopress.embed.Stylopress;

/** The verification service on generated texts: a language is an alphabet, and an author a bias on the rates of its words. */
class VerifierIT {
    private static final List<Document> UNLABELLED = IntStream.range(10, 50)
            .mapToObj(author -> write(author, 0, 400, 'a'))
            .toList();
    private static final List<Document> KNOWN =
            IntStream.range(1, 4).mapToObj(work -> write(1, work, 400, 'a')).toList();
    private static final Document OWN = write(1, 9, 400, 'a');
    private static final Document FOREIGN = write(1, 9, 400, 'α');

    private static Stylopress host;

    @BeforeAll
    static void start() {
        host = Stylopress.start();
    }

    @AfterAll
    static void close() {
        host.close();
    }

    @Test
    void tellsTheAuthorFromStrangersWithOrWithoutTheReferenceAuthors() {
        // Eight texts by the suspect, and then one each by eight strangers.
        List<Claim> claims = IntStream.range(0, 16)
                .mapToObj(text -> new Claim("claim", KNOWN, write(Math.max(1, text - 6), 10 + text, 400, 'a')))
                .toList();

        for (ReferenceSet reference :
                List.of(new ReferenceSet(List.of(), UNLABELLED), new ReferenceSet(authors(12, 4, 400), List.of()))) {
            List<Finding> findings = verify(claims, reference, 2);

            assertThat(meanRatio(findings.subList(0, 8))).isGreaterThan(0.3);
            assertThat(meanRatio(findings.subList(8, 16))).isNegative();
            assertThat(findings.get(0).basis().trials().cllr()).isLessThan(1);
        }
    }

    @Test
    void threeLongTextsWillDoAndBoundTheRatio() {
        Finding finding = verify(
                KNOWN,
                OWN,
                IntStream.range(10, 13)
                        .mapToObj(author -> write(author, 0, 12_000, 'a'))
                        .toList());

        assertThat(finding.log10Ratio()).isGreaterThan(0.3);
        assertThat(finding.basis().most()).isCloseTo(Math.log10(7), within(1e-9));
    }

    @Test
    void aShortTextMeetsShortTrialsAndMovesTowardsZero() {
        List<Claim> claims = IntStream.range(0, 40)
                .mapToObj(work -> new Claim("claim", KNOWN, write(1, 10 + work, work < 20 ? 400 : 50, 'a')))
                .toList();

        List<Finding> findings = verify(claims, new ReferenceSet(List.of(), UNLABELLED), 2);

        assertThat(meanRatio(findings.subList(20, 40))).isStrictlyBetween(0.0, meanRatio(findings.subList(0, 20)));
        assertThat(findings.get(39).basis().trialTokens()).isEqualTo(50);
    }

    @Test
    void orderRepeatsThreadsOtherLanguagesAndOtherQuestionsChangeNothing() {
        List<Document> mixed = new ArrayList<>(UNLABELLED);
        IntStream.range(50, 70).forEach(author -> mixed.add(write(author, 0, 400, 'α')));
        mixed.addAll(UNLABELLED);
        Collections.shuffle(mixed, new Random(1));
        List<Document> known = List.of(KNOWN.get(2), KNOWN.get(1), KNOWN.get(0), KNOWN.get(1));

        List<Finding> among = verify(
                List.of(new Claim("short", known, write(2, 9, 60, 'a')), new Claim("claim", known, OWN)),
                new ReferenceSet(List.of(), mixed),
                1);

        assertThat(among.get(1).basis())
                .isNotNull()
                .isEqualTo(verify(KNOWN, OWN, UNLABELLED).basis());
    }

    @Test
    void cannotTellWithoutFitTexts() {

        Document jargon = withJargon(KNOWN.get(0));
        Document sameJargon = withJargon(write(2, 1, 400, 'a'));

        List<Finding> findings = verify(
                List.of(
                        new Claim("short", KNOWN, new Document("short", "aa bb")),
                        new Claim("empty", List.of(new Document("empty", "")), OWN),
                        new Claim("foreign", KNOWN, FOREIGN),
                        new Claim("both foreign", List.of(write(2, 3, 400, 'α')), FOREIGN),
                        new Claim("copy", KNOWN, KNOWN.get(0)),
                        new Claim("jargon", List.of(jargon), sameJargon)),
                new ReferenceSet(List.of(), UNLABELLED),
                2);

        assertThat(findings)
                .extracting(Finding::doubt)
                .containsExactly(
                        Doubt.TOO_SHORT,
                        Doubt.TOO_SHORT,
                        Doubt.OTHER_LANGUAGE,
                        Doubt.OTHER_LANGUAGE,
                        Doubt.COPY,
                        Doubt.OTHER_KIND);
        assertThat(findings).extracting(Finding::score).containsOnly(0.5);
        for (int texts : List.of(0, 2, 4)) {
            assertThat(verify(KNOWN, OWN, UNLABELLED.subList(0, texts)).doubt()).isEqualTo(Doubt.FEW_REFERENCE_TEXTS);
        }
    }

    @Test
    void copiesAndTheSuspectsOwnTextsLeaveTheReference() {
        List<Candidate> authors = new ArrayList<>(authors(6, 3, 400));
        authors.add(new Candidate("Ann", List.of(write(1, 5, 400, 'a'))));
        authors.add(new Candidate("A pen name", List.of(KNOWN.get(0), write(1, 6, 400, 'a'))));
        Document revised = new Document(
                "revised", OWN.text().substring(0, 600) + write(3, 0, 200, 'a').text());

        Finding finding = verify(
                        List.of(new Claim("claim", "Ann", KNOWN, OWN)), new ReferenceSet(authors, List.of(revised)), 2)
                .get(0);

        assertThat(finding.leftOut()).containsExactly("1-1", "1-6", "revised");
        assertThat(finding.referenceTexts()).isEqualTo(18);
    }

    @Test
    void aSharedTraitOfTheSurfaceGivesWeakSupportAtMost() {
        UnaryOperator<Document> marked =
                text -> new Document(text.name(), text.text().replace("b ", "b¦ "));

        Finding finding = verify(KNOWN.stream().map(marked).toList(), marked.apply(write(2, 9, 400, 'a')), UNLABELLED);

        assertThat(finding.basis().score()).as("the mark misleads the members").isGreaterThan(3);
        assertThat(finding.log10Ratio()).isLessThanOrEqualTo(0.5);
    }

    @Test
    void anInterruptCancels() {
        Thread.currentThread().interrupt();

        assertThatThrownBy(() -> verify(KNOWN, OWN, UNLABELLED)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    private static double meanRatio(List<Finding> findings) {
        return findings.stream().mapToDouble(Finding::log10Ratio).average().orElseThrow();
    }

    private static Finding verify(List<Document> known, Document questioned, List<Document> reference) {
        return host.verifier()
                .verify(List.of(new Claim("claim", known, questioned)), reference, 2, Progress.NONE)
                .findings()
                .get(0);
    }

    private static List<Finding> verify(List<Claim> claims, ReferenceSet reference, int threads) {
        return host.verifier()
                .verify(
                        claims,
                        reference,
                        host.attributor().methods().load(Verifier.METHOD),
                        Options.defaults().withThreads(threads),
                        Progress.NONE)
                .findings();
    }

    /** A genre is a few words that all its authors use far more than the reference does. */
    private static Document withJargon(Document text) {
        return new Document(text.name(), text.text().replaceAll("(\\w+ \\w+ )(\\w+ )", "$1jj kk $2ll "));
    }

    private static List<Candidate> authors(int count, int works, int words) {
        return IntStream.range(10, 10 + count)
                .mapToObj(author -> new Candidate(
                        "author " + author,
                        IntStream.range(0, works)
                                .mapToObj(work -> write(author, work, words, 'a'))
                                .toList()))
                .toList();
    }

    private static Document write(int author, int work, int words, char alphabet) {
        double[] odds = new SplittableRandom(author).doubles(300).toArray();
        Arrays.setAll(odds, word -> (0.2 + odds[word]) / (word + 2));
        Arrays.parallelPrefix(odds, Double::sum);
        StringBuilder text = new StringBuilder();
        new SplittableRandom(1000L * author + work).doubles(words, 0, odds[299]).forEach(draw -> {
            int word = -Arrays.binarySearch(odds, draw) - 1;
            text.append((char) (alphabet + word % 17))
                    .append((char) (alphabet + word % 19))
                    .append(' ');
        });
        return new Document(author + "-" + work, text.toString());
    }
}
