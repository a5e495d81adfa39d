package org.stylopress.orchestrator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.stylopress.api.Attribution;
import org.stylopress.api.InputException;
import org.stylopress.api.Member;
import org.stylopress.api.Method;
import org.stylopress.api.Problem;
import org.stylopress.api.ShortList;
import org.stylopress.api.Spec;
import org.stylopress.api.Verdict;
import org.stylopress.api.plugin.Evidence;

class EnsembleTest {
    private final Bench bench = new Bench();
    private final Problem problem = Bench.problem(8);
    private final Method method = Bench.method("cohort", "*:*")
            .withTuner(Spec.parse("self-test(weights=earned)"))
            .withShortList(new ShortList(3, 0));

    @Test
    void starsStandForThePairsThatSuitEachOther() {
        assertThat(ran("*:*")).containsExactly("ppm:cbc", "ppm:contrast", "ppm:ncd", "zip:cbc", "zip:ncd");
        assertThat(ran("zip:*")).containsExactly("zip:cbc", "zip:ncd");
        assertThat(ran("*:contrast")).containsExactly("ppm:contrast");
        assertThat(ran("*:*(by=symbols)")).containsExactly("ppm:contrast");
        assertThat(ran("*:*(by=sizes)")).containsExactly("zip:cbc", "zip:ncd");
        assertThat(ran("*")).containsExactly("ridge");
        assertThatThrownBy(() -> ran("zip:*(by=symbols)"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("Nothing that is present suits");
    }

    @Test
    void membersThatRankAlikeCountOnce() {
        bench.offer(new Bench.Sizer("zip-again", Bench::deflate));

        Map<String, Verdict.Worth> worth = worth(bench.run(problem, method));

        assertThat(worth.get("zip-again:cbc").right())
                .isPositive()
                .isEqualTo(worth.get("zip:cbc").right());
        assertThat(worth.entrySet())
                .filteredOn(member ->
                        member.getKey().startsWith("zip") && member.getValue().weight() > 0)
                .hasSize(1);
        assertThat(worth.values().stream().mapToDouble(Verdict.Worth::weight).sum())
                .isCloseTo(2, within(1e-9));
    }

    @Test
    void aUselessCompressorGetsNoWeightSeesNoUnknownTextAndChangesNoScore() {
        List<Verdict> without = bench.run(problem, method).verdicts();
        Set<String> seen = ConcurrentHashMap.newKeySet();
        bench.offer(new Bench.Sizer("dice", data -> {
            seen.add(new String(data, StandardCharsets.UTF_8));
            return data.length + new Random(Arrays.hashCode(data)).nextInt(200);
        }));

        Attribution with = bench.run(problem, method);

        assertThat(worth(with).get("dice:cbc").tried()).isPositive();
        assertThat(List.of(
                        worth(with).get("dice:cbc").weight(),
                        worth(with).get("dice:ncd").weight()))
                .containsOnly(0.0);
        assertThat(seen)
                .isNotEmpty()
                .noneMatch(text -> text.contains(problem.unknown().get(0).text().substring(0, 200)));
        assertThat(with.verdicts().stream().map(Verdict::ranking))
                .containsExactlyElementsOf(
                        without.stream().map(Verdict::ranking).toList());
    }

    @Test
    void aCostlyMemberScoresOnlyTheLeadersOfTheQuickOnes() {
        Method pair = Bench.method("cohort", "ppm:contrast", "zip:cbc").withShortList(new ShortList(3, 0));

        for (Optional<Evidence> found : bench.attributor.examine(problem, pair, Bench.CLOSED)) {
            double[] quick = found.orElseThrow().ballots().get(0).scores();
            double[] costly = found.orElseThrow().ballots().get(1).scores();
            List<Integer> best = IntStream.range(0, 8)
                    .boxed()
                    .sorted(Comparator.comparingDouble(author -> -quick[author]))
                    .limit(3)
                    .toList();

            assertThat(IntStream.range(0, 8).filter(author -> costly[author] != 0))
                    .containsExactlyInAnyOrderElementsOf(best);
            assertThat(Arrays.stream(costly).sum()).isCloseTo(0, within(1e-9));
            assertThat(found.orElseThrow().ballots().get(1).favourite()).hasValue(best.get(0));
        }
    }

    @Test
    void labelsLeaveOutWhatAllMembersShare() {
        Method two = Bench.method("none", "lowercase+zip:ncd", "lowercase+mask-names+ridge");

        assertThat(two.labels()).containsExactly("zip:ncd", "mask-names+ridge");
        assertThat(two.withMembers(List.of(Member.parse("ridge").withLabel("spelling")))
                        .labels())
                .containsExactly("spelling");
    }

    private List<String> ran(String member) {
        return bench.attributor
                .judge(List.of(), Bench.method("cohort", member), Bench.CLOSED)
                .method()
                .labels();
    }

    private static Map<String, Verdict.Worth> worth(Attribution result) {
        List<Verdict.Worth> members = result.verdicts().get(0).selfTest().members();
        return IntStream.range(0, members.size())
                .boxed()
                .collect(Collectors.toMap(result.method().labels()::get, members::get));
    }
}
