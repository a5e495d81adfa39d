package org.stylopress.orchestrator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.stylopress.orchestrator.Bench.CLOSED;
import static org.stylopress.orchestrator.Bench.method;
import static org.stylopress.orchestrator.Bench.text;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stylopress.api.Attribution;
import org.stylopress.api.Candidate;
import org.stylopress.api.Document;
import org.stylopress.api.Explanation;
import org.stylopress.api.KeptProfiles;
import org.stylopress.api.Method;
import org.stylopress.api.Options;
import org.stylopress.api.Problem;
import org.stylopress.api.Progress;
import org.stylopress.api.ShortList;
import org.stylopress.api.Verdict;
import org.stylopress.api.blocks.BlockAttributor;
import org.stylopress.api.blocks.BlockScores;
import org.stylopress.api.blocks.CandidateBlock;
import org.stylopress.api.blocks.Verdicts;
import org.stylopress.api.plugin.Transform;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.work.Spread;

class BlocksTest {
    private static final int AUTHORS = CandidateBlock.MOST_CANDIDATES + 10;
    private static final Method ENSEMBLE = method("cohort", "mask-names+ppm(n=2):contrast", "ridge(n=4)");
    private static final Problem CROWD = crowd(AUTHORS, 30);

    private final Bench bench = new Bench();
    private final BlockAttributor blocks = (BlockAttributor) bench.attributor;

    @Test
    void findsEachAuthorAmongAllBlocks() {
        assertThat(blocks.draw(CROWD, ENSEMBLE, CLOSED)).hasSize(2);

        assertThat(bench.run(CROWD, ENSEMBLE).verdicts()).hasSize(30).allSatisfy(verdict -> {
            assertThat(verdict.author()).isEqualTo(verdict.document());
            assertThat(verdict.ranking()).hasSize(AUTHORS);
        });
    }

    @Test
    void similarAuthorsOfDifferentBlocksMeetInAFinalRoundWhereverItIsHeld() {
        List<Candidate> candidates = new ArrayList<>(CROWD.candidates());
        // Blocks take the candidates in turn by length, so these two, the longest, are parted.
        candidates.add(new Candidate("twin1", List.of(text(500, 1, 1200), text(500, 2, 1200))));
        candidates.add(new Candidate("twin2", List.of(text(500, 3, 1200), text(500, 4, 1200))));
        List<Document> unknown = List.of(text(500, 5, 900));
        Problem problem = new Problem("twins", candidates, unknown);
        Method plain = method("cohort(knee=1)", "ppm(n=2):contrast", "ridge(n=4)");
        Method method = plain.withShortList(new ShortList(0, 4));

        List<Verdict> once = bench.run(problem, plain).verdicts();
        List<Verdict> twice = bench.run(problem, method).verdicts();

        assertThat(twice.get(0).ranking().subList(0, 2))
                .extracting(Verdict.Rank::author)
                .containsExactlyInAnyOrder("twin1", "twin2");
        assertThat(twice.get(0).ranking().get(0).score())
                .isNotEqualTo(once.get(0).ranking().get(0).score());
        assertThat(twice.get(0).ranking().subList(10, AUTHORS))
                .isEqualTo(once.get(0).ranking().subList(10, AUTHORS));

        List<CandidateBlock> drawn = blocks.draw(problem, method, CLOSED);
        List<BlockScores> scores = drawn.stream()
                .map(block -> blocks.examine(block, unknown, method, CLOSED))
                .toList();
        assertThat(blocks.rule(scores, drawn, unknown, method, CLOSED).verdicts())
                .isEqualTo(twice);
    }

    @Test
    void scoresWithoutACohortAreThoseOfAPlainLoop() {
        Document unknown = CROWD.unknown().get(0);
        Problem problem = new Problem("one", CROWD.candidates(), List.of(unknown));
        Method method = method("none", "zip:ncd");
        assertThat(blocks.draw(problem, method, CLOSED)).hasSize(2);

        Map<String, Double> scores = new HashMap<>();
        bench.run(problem, method).verdicts().get(0).ranking().forEach(rank -> scores.put(rank.author(), rank.score()));

        for (Candidate candidate : problem.candidates()) {
            String known = candidate.known().stream().map(Document::text).collect(Collectors.joining());
            double profile = size(known);
            double text = size(unknown.text());
            double ncd = (size(known + unknown.text()) - Math.min(profile, text)) / Math.max(profile, text);
            assertThat(scores.get(candidate.name())).isCloseTo(-ncd, within(1e-12));
        }
    }

    @ParameterizedTest
    @CsvSource({"ridge, 1", "ppm:contrast, 1", "mask-names+zip:ncd, 1", "lowercase+zip:ncd, 2"})
    void withoutACohortOnlyIndependentScoresAreSplit(String member, int count) {
        assertThat(blocks.draw(CROWD, method("none", member), CLOSED)).hasSize(count);
    }

    @Test
    void theDealIgnoresNames() {
        List<Candidate> renamed = CROWD.candidates().stream()
                .map(candidate -> new Candidate(
                        new StringBuilder(candidate.name()).reverse().toString(), candidate.known()))
                .toList();

        assertThat(textsByBlock(new Problem("renamed", renamed, List.of()))).isEqualTo(textsByBlock(CROWD));
    }

    @Test
    void aSmallBudgetLearnsBlocksAgainAndChangesNoVerdict() {
        AtomicInteger fits = new AtomicInteger();
        bench.offer(new CountingTransform(fits));
        Method method = method("cohort", "counted+ppm(unit=token,n=1):contrast");
        Problem problem = crowd(AUTHORS, 600);

        Attribution roomy = bench.run(problem, method);
        assertThat(fits.getAndSet(0)).isEqualTo(2);
        Attribution tight = bench.attributor.attribute(
                List.of(problem), method, CLOSED.withMemoryBytes(1).withThreads(3), Progress.NONE);

        assertThat(fits).hasValue(3 * 2);
        assertThat(tight).isEqualTo(roomy);
    }

    @Test
    void stepsOnOtherMachinesGiveTheSameResult() throws Exception {
        Options options = sent(Options.defaults().withOutsiderPrior(0.25).withTop(3));
        Method method = sent(ENSEMBLE);
        List<CandidateBlock> drawn = blocks.draw(CROWD, method, options);
        List<Verdict> verdicts = new ArrayList<>();
        List<String> warnings = List.of();
        for (List<Document> slice : Spread.groups(CROWD.unknown(), 2)) {
            List<BlockScores> sheets = new ArrayList<>();
            for (CandidateBlock block : drawn) {
                sheets.add(0, sent(blocks.examine(sent(block), sent(new ArrayList<>(slice)), method, options)));
            }
            Verdicts ruling = sent(blocks.rule(sheets, drawn, slice, method, options));
            verdicts.addAll(ruling.verdicts());
            warnings = ruling.warnings();
        }

        assertThat(blocks.sumUp(List.of(CROWD), List.of(warnings), method, options)
                        .withVerdicts(verdicts))
                .isEqualTo(bench.attributor.attribute(List.of(CROWD), ENSEMBLE, options, Progress.NONE));
        assertThat(options).isEqualTo(Options.defaults().withOutsiderPrior(0.25).withTop(3));
        assertThat(verdicts.get(0).ranking()).hasSize(3);
    }

    @Test
    void keptProfilesAndExplanationsCoverAllBlocks() {
        Problem problem = new Problem(
                KeptProfiles.PROBLEM, CROWD.candidates(), CROWD.unknown().subList(0, 1));
        Attribution whole = bench.run(problem, ENSEMBLE);
        try (KeptProfiles kept = bench.attributor.learn(problem.candidates(), ENSEMBLE, CLOSED)) {
            assertThat(kept.attribute(problem.unknown())).isEqualTo(whole);
        }
        String other = blocks.draw(problem, ENSEMBLE, CLOSED).stream()
                .map(block -> block.candidates().get(0).name())
                .filter(name -> !name.equals("author0"))
                .findFirst()
                .orElseThrow();

        Explanation explanation = bench.attributor
                .explain(problem, List.of(new Explanation.Rivals("author0", other)), ENSEMBLE, CLOSED)
                .get(0);

        assertThat(explanation.passages().get(0).stretches().stream()
                        .mapToDouble(Explanation.Stretch::bits)
                        .sum())
                .isPositive();
    }

    @Test
    void verdictsComeOutInOrderBeforeTheLastTextIsRead() {
        AtomicInteger fetched = new AtomicInteger();
        Problem given = crowd(2, 3000);
        List<Document> unknown = given.unknown().stream()
                .map(text -> text.keptIn(() -> {
                    fetched.incrementAndGet();
                    return text.text();
                }))
                .toList();
        List<Integer> fetchedByVerdict = new ArrayList<>();
        List<String> problems = new ArrayList<>();

        Attribution result = bench.attributor.attribute(
                List.of(new Problem("long", given.candidates(), unknown), crowd(2, 1)),
                method("none", "ppm(n=1):contrast"),
                CLOSED.withThreads(2),
                Progress.NONE,
                verdict -> {
                    fetchedByVerdict.add(fetched.get());
                    problems.add(verdict.problem());
                });

        assertThat(fetchedByVerdict.get(0)).isLessThan(3000);
        assertThat(problems).hasSize(3001).endsWith("long", "crowd");
        assertThat(result.verdicts()).isEmpty();
    }

    @Test
    void aSinkThatFailsStopsTheProblemsThatRunBeside() {
        CompletableFuture<Void> failed = new CompletableFuture<>();
        CompletableFuture<Void> begun = new CompletableFuture<>();
        AtomicInteger fetched = new AtomicInteger();
        Problem first = crowd(2, 1);
        Document text = first.unknown().get(0);
        List<Document> many = Collections.nCopies(5000, text.keptIn(() -> {
            begun.complete(null);
            failed.join();
            fetched.incrementAndGet();
            return text.text();
        }));

        assertThatThrownBy(() -> bench.attributor.attribute(
                        List.of(first, new Problem("long", first.candidates(), many)),
                        method("none", "ppm(n=1):contrast"),
                        CLOSED.withThreads(2),
                        Progress.NONE,
                        verdict -> {
                            begun.join();
                            failed.complete(null);
                            throw new IllegalStateException("The disk is full.");
                        }))
                .hasMessage("The disk is full.");
        assertThat(fetched).hasValueLessThan(many.size());
    }

    @Test
    void progressMovesBeforeTheLastBlockIsLearnt() {
        AtomicInteger fits = new AtomicInteger();
        bench.offer(new CountingTransform(fits));
        List<Document> twoWaves = Collections.nCopies(1100, text(0, 3, 100));
        List<Integer> learntByStep = new ArrayList<>();

        bench.attributor.attribute(
                List.of(new Problem("crowd", CROWD.candidates(), twoWaves)),
                method("cohort", "counted+ppm(unit=token,n=1):contrast"),
                CLOSED.withThreads(1).withTop(1),
                (done, total) -> learntByStep.add(fits.get()));

        assertThat(learntByStep).startsWith(0, 1).endsWith(2);
    }

    @Test
    void progressMovesThroughTheJointRound() {
        List<Double> shares = new ArrayList<>();

        bench.attributor.attribute(
                List.of(crowd(3, 30)),
                method("cohort", "ppm(n=1):contrast"),
                CLOSED.withJoint(true),
                (done, total) -> shares.add((double) done / total));

        assertThat(shares).isSorted().endsWith(1.0).anyMatch(share -> share > 0.5 && share < 1);
    }

    @Test
    void aTextThatEveryoneSharesDoesNotListEveryoneForEveryone() {
        List<Candidate> candidates = CROWD.candidates().stream()
                .map(candidate -> new Candidate(
                        candidate.name(), List.of(candidate.known().get(0), new Document("gone", "[deleted]"))))
                .toList();

        assertThat(blocks.draw(new Problem("forum", candidates, List.of()), ENSEMBLE, CLOSED)
                        .get(0)
                        .warnings())
                .hasSize(AUTHORS)
                .startsWith("Left out of author0's known texts, as also filed under"
                        + " author1 and author10 and author100 and others: gone.");
    }

    private List<Set<String>> textsByBlock(Problem problem) {
        return blocks.draw(problem, ENSEMBLE, CLOSED).stream()
                .map(block -> block.candidates().stream()
                        .map(candidate -> candidate.known().get(0).text())
                        .collect(Collectors.toSet()))
                .toList();
    }

    /** Each unknown text bears its author's name. */
    private static Problem crowd(int authors, int texts) {
        List<Candidate> candidates = IntStream.range(0, authors)
                .mapToObj(
                        author -> new Candidate("author" + author, List.of(text(author, 1, 900), text(author, 2, 900))))
                .toList();
        List<Document> unknown = IntStream.range(0, texts)
                .mapToObj(i -> new Document(
                        "author" + 7 * i % authors,
                        text(7 * i % authors, 3 + i, 900).text()))
                .toList();
        return new Problem("crowd", candidates, unknown);
    }

    private static double size(String text) {
        return Bench.deflate(text.getBytes(StandardCharsets.UTF_8));
    }

    @SuppressWarnings("unchecked")
    private static <T extends Serializable> T sent(T value) throws IOException, ClassNotFoundException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        return (T) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    private record CountingTransform(AtomicInteger fits) implements Transform {
        @Override
        public String name() {
            return "counted";
        }

        @Override
        public String description() {
            return "Counts how often a block is learnt";
        }

        @Override
        public UnaryOperator<Text> fit(List<Text> known) {
            fits.incrementAndGet();
            return UnaryOperator.identity();
        }
    }
}
