package org.stylopress.report.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.stylopress.api.Options;
import org.stylopress.api.Outcome;
import org.stylopress.api.PluginInfo;
import org.stylopress.api.Verdict;

class NamingRuleTest {
    private static final List<PluginInfo> PLUGINS = List.of(new PluginInfo(
            "refusal", "rule", "Names a clear winner", Map.of("prior", "0.4", "least", "0.5"), "", "", ""));
    private static final NamingRule RULE = NamingRule.of(PLUGINS, Options.defaults());

    @Test
    void thePriorIsTheOneThatRan() {
        assertThat(RULE.assumption()).contains("40%");
        assertThat(NamingRule.of(PLUGINS, Options.defaults().withOutsiderPrior(0.1))
                        .assumption())
                .contains("10%");
        assertThat(NamingRule.of(PLUGINS, Options.defaults().withClosedSet(true))
                        .prior())
                .isNull();
        assertThat(NamingRule.of(List.of(), Options.defaults().withOutsiderPrior(0.1))
                        .prior())
                .isNull();
    }

    @Test
    void eachRefusalGetsItsOwnCause() {
        assertThat(RULE.whyNobody(verdict(Outcome.NONE, 0.3, 0.6), 3))
                .contains("raises the probability of an outsider to 60%", "assumed to be 40%");
        assertThat(RULE.whyNobody(verdict(Outcome.UNDECIDED, 0.45, 0.4), 3))
                .contains("Ann has 45%, and a name needs more than 50%");
        assertThat(RULE.whyNobody(verdict(Outcome.UNDECIDED, 0.7, 0.25), 2)).contains("only two candidates");
        assertThat(RULE.whyNobody(verdict(Outcome.UNDECIDED, 0.7, 0.25, "other-genre"), 2))
                .contains("see the warning");
        assertThat(RULE.whyNobody(verdict(Outcome.UNDECIDED, null, null, "unlike-known"), 3))
                .contains("unlike all the known ones");
        assertThat(RULE.whyNobody(verdict(Outcome.UNDECIDED, null, null), 3))
                .endsWith("rule for a name: names a clear winner.");
    }

    private static Verdict verdict(Outcome outcome, Double best, Double outsider, String... flags) {
        return new Verdict(
                "one",
                "text",
                outcome,
                null,
                outsider,
                List.of(new Verdict.Rank("Ann", 2, best), new Verdict.Rank("Bo", 1, null)),
                List.of(),
                Stream.of(flags).map(code -> new Verdict.Flag(code, "")).toList());
    }
}
