package org.stylopress.report.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.stylopress.api.Options;
import org.stylopress.api.Outcome;
import org.stylopress.api.PluginInfo;
import org.stylopress.api.Verdict;

/**
 * What a run asked of a name, as far as its record tells.
 *
 * @param prior of an outsider; null in a closed set, and under a rule without probabilities
 * @param least the probability that a name needs; null likewise
 * @param description the rule's own, from a lower-case letter on
 */
record NamingRule(
        boolean closedSet, @Nullable Double prior, @Nullable Double least, String description) {
    static NamingRule of(List<PluginInfo> plugins, Options options) {
        Optional<PluginInfo> rule = plugins.stream()
                .filter(plugin -> plugin.kind().equals("refusal"))
                .findFirst();
        Function<String, Optional<Double>> setting = name -> rule.filter(any -> !options.closedSet())
                .map(found -> found.parameters().get(name))
                .filter(value -> value.matches("0(\\.\\d+)?"))
                .map(Double::valueOf);
        Double prior = setting.apply("prior")
                .map(usual -> options.outsiderPrior().orElse(usual))
                .orElse(null);
        return new NamingRule(
                options.closedSet(),
                prior,
                prior == null ? null : setting.apply("least").orElse(null),
                rule.map(found -> MethodsParagraph.continuing(found.description()))
                        .orElse(""));
    }

    /** One sentence for the top of a page. */
    String assumption() {
        if (closedSet) {
            return "This run assumes that the author is one of the candidates.";
        }
        return prior == null
                ? ""
                : "This run allows for an outsider, with a probability of " + Numbers.percent(prior)
                        + " before the text is read.";
    }

    /** Why nobody is named for a text that has a ranking. */
    String whyNobody(Verdict verdict, int candidates) {
        Verdict.Rank best = verdict.ranking().get(0);
        Double own = best.probability();
        Double outsider = verdict.probability();
        if (verdict.flags().stream().anyMatch(flag -> flag.code().equals("unlike-known"))) {
            return "The text is so unlike all the known ones that comparing them says nothing about its author.";
        }
        if (best.score() == verdict.ranking().get(1).score()) {
            return best.author() + " and " + verdict.ranking().get(1).author() + " are level.";
        }
        if (own == null || outsider == null || closedSet) {
            return closedSet
                    ? "The vote did not settle on " + best.author() + "."
                    : best.author() + " did not meet this method’s rule for a name: " + description + ".";
        }
        String assumed = prior == null
                ? ""
                : " It was assumed to be " + Numbers.percent(prior) + " before the text was read (--outsider-prior).";
        if (verdict.outcome() == Outcome.NONE) {
            return "One candidate always matches best, even an outsider’s text. The match with " + best.author()
                    + " is weaker than the method expects of a true author, which raises the probability of an outsider to "
                    + Numbers.percent(outsider) + "." + assumed
                    + " “None of these” is the verdict once it exceeds both that and 50%.";
        }
        return shortfall(verdict, own, outsider, candidates) + " The probability of an outsider is "
                + Numbers.percent(outsider) + "." + assumed
                + " “None of these” would need it to exceed both that and 50%.";
    }

    private String shortfall(Verdict verdict, double own, double outsider, int candidates) {
        String start = verdict.ranking().get(0).author() + " has " + Numbers.percent(own);
        if (least != null && own <= least) {
            return start + ", and a name needs more than " + Numbers.percent(least) + ".";
        }
        if (own <= outsider) {
            return start + ", and a name needs more than an outsider has.";
        }
        if (!verdict.flags().isEmpty()) {
            return start + ", but the method withholds the name: see the warning above.";
        }
        return start
                + (candidates == 2
                        ? ", but with only two candidates a lead may just mean that the text is less like the other’s, so the method asks for more."
                        : ", but the method has a further condition for a name, which the text does not meet.");
    }
}
