package org.stylopress.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stylopress.api.Member;
import org.stylopress.api.Preparation;
import org.stylopress.api.Progress;
import org.stylopress.api.text.Text;
import org.stylopress.cluster.Clustering.Linkage;
import org.stylopress.cluster.Clustering.Merge;
import org.stylopress.cluster.Consensus;
import org.stylopress.cluster.Consensus.Branch;
import org.stylopress.cluster.Consensus.Edge;
import org.stylopress.cluster.Consensus.Plan;
import org.stylopress.cluster.Distances;
import org.stylopress.kernels.work.Workers;

class ConsensusTest {
    private static final Member DELTA = Member.parse("delta(distance=eder)");

    @ParameterizedTest
    @CsvSource({"1, 0.5", "2, 0.5", "3, 0.75", "4, 1"})
    void branchesAndEdgesAreThoseOfPlainCounting(int seed, double strength) {
        Random random = new Random(seed);
        BranchVotes branches = new BranchVotes(12);
        NeighbourVotes neighbours = new NeighbourVotes(12);
        Map<Set<Integer>, Double> shares = new HashMap<>();
        Map<Set<Integer>, Integer> weights = new HashMap<>();
        for (int run = 0; run < 8; run++) {
            double[] line = IntStream.range(0, 12)
                    .mapToDouble(text -> text * text + text % 2 * -text + 1.5 * random.nextGaussian())
                    .toArray();
            Distances distances = new Distances(12, (one, other) -> Math.abs(line[one] - line[other]));
            List<Merge> merges = Agglomeration.merges(distances.square(), Linkage.AVERAGE);
            branches.add(merges);
            neighbours.add(distances.square());
            IntStream.range(0, 23).forEach(node -> shares.merge(textsUnder(node, merges), 1 / 8.0, Double::sum));
            for (int text : Workers.numbers(12)) {
                List<Integer> near = Workers.numbers(12).stream()
                        .sorted(Comparator.comparing(other -> distances.between(text, other)))
                        .toList();
                IntStream.rangeClosed(1, 3)
                        .forEach(rank -> weights.merge(Set.of(text, near.get(rank)), 4 - rank, Integer::sum));
            }
        }
        shares.values().removeIf(share -> share <= 0.5 || share < strength);

        assertThat(supports(branches.consensus(strength))).isEqualTo(shares).hasSizeGreaterThan(13);
        assertThat(neighbours.edges().stream()
                        .collect(Collectors.toMap(edge -> Set.of(edge.source(), edge.target()), Edge::weight)))
                .isEqualTo(weights);
    }

    @Test
    void tiesMakeNoBranch() {
        BranchVotes votes = new BranchVotes(5);
        votes.add(Agglomeration.merges(new Distances(5, (one, other) -> 0.1).square(), Linkage.AVERAGE));

        assertThat(votes.consensus(0.5).children()).hasSize(5);
    }

    @Test
    void authorsGetBranchesWhateverTheThreadsAndOrder() {
        List<WordSequence> texts = texts(3, 12);
        Plan plan = new Plan(DELTA, Linkage.WARD, List.of(10, 20), List.of(0, 50), 5, 2000, 0.5);

        Consensus found = run(texts, plan, 1);

        assertThat(found.runs()).isEqualTo(20);
        assertThat(supports(found.root()))
                .containsEntry(Set.of(0, 3, 6, 9), 1.0)
                .containsEntry(Set.of(1, 4, 7, 10), 1.0)
                .containsEntry(Set.of(2, 5, 8, 11), 1.0);
        assertThat(run(texts, plan, 4)).isEqualTo(found);
        Collections.reverse(texts);
        assertThat(supports(run(texts, plan, 1).root()).values())
                .containsExactlyInAnyOrderElementsOf(supports(found.root()).values());
    }

    @Test
    void samplesShowThatOneAuthorsTextsGroupByChance() {
        Plan plan = new Plan(DELTA, Linkage.AVERAGE, List.of(26), List.of(0), 50, Integer.MAX_VALUE, 0.8);

        assertThat(run(texts(1, 12), plan, 2).root().children()).hasSize(12);
    }

    @Test
    void wordCountsPastTheVocabularyVoteOnce() {
        Plan plan = new Plan(DELTA, Linkage.AVERAGE, List.of(10, 100, 200, 300), List.of(0), 0, Integer.MAX_VALUE, 0.5);

        Consensus found = run(texts(2, 4), plan, 1);

        assertThat(found.runs()).isEqualTo(2);
        assertThat(found.warnings()).singleElement().asString().contains("as few as 26 words");
    }

    @Test
    void plansThatCannotRunAreRefused() {
        for (String member : List.of("ppmd:ncd", "delta(words=5)")) {
            assertThatThrownBy(() -> new Plan(Member.parse(member), Linkage.WARD, List.of(5), List.of(0), 1, 100, 0.5))
                    .hasMessageStartingWith("A consensus");
        }
        assertThatThrownBy(() -> ConsensusRun.requireWithinLimits(
                        2000, new Plan(DELTA, Linkage.WARD, List.of(1000), List.of(0), 300, 100, 0.5)))
                .hasMessageContaining("300 trees of 2000 texts");
    }

    private static Consensus run(List<WordSequence> texts, Plan plan, int threads) {
        try (Workers workers = new Workers(threads)) {
            ConsensusRun run = new ConsensusRun(texts.size(), plan, workers, Progress.NONE);
            return workers.await(() -> {
                run.grow(texts, 0);
                return run.result(List.of(), 0, Preparation.NONE, List.of(), List.of());
            });
        }
    }

    /** Words of one letter. The authors take turns, and each favours other letters. */
    private static List<WordSequence> texts(int authors, int count) {
        Random random = new Random(1);
        List<WordSequence> texts = new ArrayList<>();
        for (int text = 0; text < count; text++) {
            StringBuilder words = new StringBuilder();
            for (int word = 0; word < 3000; word++) {
                int letter = random.nextInt(4) == 0 ? random.nextInt(8) * 3 + text % authors : random.nextInt(26);
                words.append((char) ('a' + letter)).append(' ');
            }
            texts.add(new WordSequence(Text.of(words.toString())));
        }
        return texts;
    }

    private static Set<Integer> textsUnder(int node, List<Merge> merges) {
        if (node <= merges.size()) {
            return Set.of(node);
        }
        Merge merge = merges.get(node - merges.size() - 1);
        Set<Integer> texts = new HashSet<>(textsUnder(merge.left(), merges));
        texts.addAll(textsUnder(merge.right(), merges));
        return texts;
    }

    private static Map<Set<Integer>, Double> supports(Branch branch) {
        Map<Set<Integer>, Double> supports = new HashMap<>(Map.of(Set.copyOf(branch.texts()), branch.support()));
        branch.children().forEach(child -> supports.putAll(supports(child)));
        if (!branch.children().isEmpty()) {
            assertThat(branch.children().stream().flatMap(child -> child.texts().stream()))
                    .containsExactlyInAnyOrderElementsOf(branch.texts());
        }
        return supports;
    }
}
