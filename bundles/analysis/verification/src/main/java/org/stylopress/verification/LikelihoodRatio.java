package org.stylopress.verification;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import org.hipparchus.util.FastMath;
import org.osgi.service.component.annotations.Component;
import org.stylopress.api.Options;
import org.stylopress.api.Outcome;
import org.stylopress.api.Spec;
import org.stylopress.api.plugin.Decision;
import org.stylopress.api.plugin.Evidence;
import org.stylopress.api.plugin.Parameters;
import org.stylopress.api.plugin.Refusal;
import org.stylopress.api.plugin.Tally;

/**
 * The rule that turns a standard score into a likelihood ratio. Strangers' scores are taken to be normal around an offset, and
 * the suspect's around a separation above that, unless another topic or genre has made the suspect unlike themselves.
 * All three follow from the terms of the case, by the parameters of the rule.
 */
@Component
public final class LikelihoodRatio implements Refusal {
    static final String NAME = "likelihood-ratio";

    /** The texts that the parameters were fitted on cannot show an error to be rarer than one in a hundred. */
    static final double CEILING = 2;

    private static final double KNEE = 4;
    private static final double LARGEST = 100;

    private final double slope;
    private final Sum separation;
    private final Sum offset;
    private final Sum unlike;

    /** The facts of a case that bear on its ratio. */
    record Case(
            int knownTokens,
            int questionedTokens,
            int profiles,
            double strangeness,
            double ownScore,
            double loneShare) {
        // Beyond about so many tokens, more text adds little.
        private static final double ENOUGH_KNOWN = 3000;
        private static final double ENOUGH_QUESTIONED = 3000;
        private static final double LEAST_OWN_SCORE = 0.3;

        Map<String, Double> terms() {
            return Map.of(
                    "known",
                    -StrictMath.log1p(ENOUGH_KNOWN / knownTokens),
                    "length",
                    -StrictMath.log1p(ENOUGH_QUESTIONED / questionedTokens),
                    "strange",
                    Math.max(0, strangeness),
                    "own",
                    StrictMath.log(Math.max(LEAST_OWN_SCORE, ownScore)),
                    "lone",
                    loneShare,
                    "few",
                    3.0 / profiles);
        }
    }

    public LikelihoodRatio() {
        this(new Parameters(Spec.parse(NAME)));
    }

    LikelihoodRatio(Parameters parameters) {
        slope = parameters.number("slope", 1, 0, LARGEST);
        separation = Sum.of(parameters, "separation", "known", "length", "strange", "own");
        offset = Sum.of(parameters, "offset", "own", "lone", "few");
        unlike = Sum.of(parameters, "unlike", "known");
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String description() {
        return "For 'verify': gives a likelihood ratio by the trials of the case";
    }

    @Override
    public Refusal with(Parameters parameters) {
        return new LikelihoodRatio(parameters);
    }

    @Override
    public Decision decide(Tally tally, Evidence evidence, Options options) {
        return Decision.of(Outcome.UNDECIDED);
    }

    @Override
    public List<String> warnings(Options options) {
        return List.of(
                "This method is made for 'verify'. In an attribution it names nobody, and its scores mean little.");
    }

    /** The log10 ratio for each score. It rises with the score, and nears 0 as the separation does. */
    DoubleUnaryOperator in(Map<String, Double> terms) {
        double apart = StrictMath.exp(separation.of(terms));
        double centre = offset.of(terms);
        double unlikeOdds = StrictMath.exp(unlike.of(terms));
        return score -> {
            double damped = KNEE * FastMath.asinh((score - centre) / KNEE);
            double ratio = (unlikeOdds + StrictMath.exp(slope * apart * (damped - apart / 2))) / (unlikeOdds + 1);
            return CEILING * StrictMath.tanh(StrictMath.log10(ratio) / CEILING);
        };
    }

    /** A constant, and a factor for each of some terms. */
    private record Sum(double constant, Map<String, Double> factors) {
        static Sum of(Parameters parameters, String name, String... terms) {
            double constant = parameters.number(name, 0, -LARGEST, LARGEST);
            Map<String, Double> factors = new LinkedHashMap<>();
            for (String term : terms) {
                factors.put(term, parameters.number(name + "-" + term, 0, -LARGEST, LARGEST));
            }
            return new Sum(constant, factors);
        }

        double of(Map<String, Double> terms) {
            return constant
                    + factors.entrySet().stream()
                            .mapToDouble(
                                    factor -> factor.getValue() * Objects.requireNonNull(terms.get(factor.getKey())))
                            .sum();
        }
    }
}
