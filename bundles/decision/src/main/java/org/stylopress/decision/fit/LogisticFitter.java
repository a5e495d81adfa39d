package org.stylopress.decision.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.stylopress.api.Attributor;
import org.stylopress.api.Candidate;
import org.stylopress.api.Document;
import org.stylopress.api.Examined;
import org.stylopress.api.Fitter;
import org.stylopress.api.InputException;
import org.stylopress.api.LabelledProblem;
import org.stylopress.api.Method;
import org.stylopress.api.Options;
import org.stylopress.api.Problem;
import org.stylopress.api.Progress;
import org.stylopress.api.Spec;
import org.stylopress.api.Verdict;
import org.stylopress.api.plugin.Evidence;
import org.stylopress.decision.refusal.Typicality;
import org.stylopress.decision.refusal.TypicalityModel;

/** Fits a method's weights and then, with its tuner at work on those, the coefficients of {@link Typicality}. */
@Component
public final class LogisticFitter implements Fitter {
    private static final int FEWEST_TEXTS = 30;
    private static final double DECIMALS = 1000;
    private static final Set<String> NAMING = Set.of("least", "prior", "too-strange");

    private final Attributor attributor;

    @Activate
    public LogisticFitter(@Reference Attributor attributor) {
        this.attributor = attributor;
    }

    @Override
    public Method fit(
            Method method,
            List<List<LabelledProblem>> corpora,
            Options options,
            long seed,
            int variations,
            Progress progress) {
        boolean wild =
                method.members().stream().anyMatch(member -> member.toString().contains("*"));
        if (wild && method.tuner() == null) {
            throw new InputException("A fit gives each member its own weight, so name each compressor in place of *.");
        }
        if (variations < 0) {
            throw new InputException("The number of variations cannot be " + variations + ".");
        }
        List<List<LabelledProblem>> ordered = corpora.stream()
                .sorted(Comparator.comparingLong(LogisticFitter::labelledTexts)
                        .thenComparingLong(corpus -> corpus.stream()
                                .mapToLong(one -> Candidate.totalLength(
                                                one.problem().candidates())
                                        + Document.totalLength(one.problem().unknown()))
                                .sum()))
                .toList();
        long texts = ordered.stream().mapToLong(LogisticFitter::labelledTexts).sum();
        if (texts < FEWEST_TEXTS) {
            throw new InputException("A fit needs at least " + FEWEST_TEXTS + " unknown texts with a true author,"
                    + " and better some hundreds. These corpora have " + texts + ".");
        }
        List<TrainingSet.Weighted> problems = TrainingSet.of(ordered, variations, seed);
        AtomicLong done = new AtomicLong();
        Runnable step = () ->
                progress.advanced(done.incrementAndGet(), (wild || method.tuner() == null ? 1L : 2L) * problems.size());
        if (wild) {
            // Its members are not known until it runs, so their weights are the tuner's business.
            return method.withRefusal(
                    rule(method.refusal(), Likelihood.model(examine(problems, method, options, step))));
        }
        List<Example> untuned = examine(problems, method.withTuner(null), options, step);
        double[] weights = Arrays.stream(Likelihood.weights(untuned))
                .map(LogisticFitter::rounded)
                .toArray();
        Method weighted = method.withVote(Spec.parse("soft"))
                .withMembers(IntStream.range(0, weights.length)
                        .mapToObj(member -> method.members().get(member).withWeight(weights[member]))
                        .toList());
        List<Example> examples = method.tuner() == null
                ? untuned.stream().map(example -> example.withWeights(weights)).toList()
                : examine(problems, weighted, options, step);
        return weighted.withRefusal(rule(method.refusal(), Likelihood.model(examples)));
    }

    private List<Example> examine(List<TrainingSet.Weighted> problems, Method method, Options options, Runnable step) {
        Method plain = method.withVote(Spec.parse("soft")).withRefusal(Spec.parse("never"));
        List<Example> examples = new ArrayList<>();
        for (TrainingSet.Weighted weighted : problems) {
            LabelledProblem labelled = weighted.problem().get();
            List<Optional<Evidence>> found = attributor.examine(labelled.problem(), plain, options);
            examples.addAll(
                    Example.of(labelled, scored(labelled.problem(), found, plain, options), found, weighted.weight()));
            step.run();
        }
        if (examples.stream().allMatch(Example::isOutsider)) {
            throw new InputException("No unknown text that could be judged has a candidate for its true author.");
        }
        return examples;
    }

    /** The candidates whom the evidence is on, in its order. Those with too little text are not among them. */
    private List<String> scored(Problem problem, List<Optional<Evidence>> found, Method method, Options options) {
        return attributor
                .judge(List.of(new Examined(problem, found)), method, options.withTop(Integer.MAX_VALUE))
                .verdicts()
                .stream()
                .flatMap(verdict -> verdict.ranking().stream())
                .map(Verdict.Rank::author)
                .distinct()
                .sorted()
                .toList();
    }

    private static long labelledTexts(List<LabelledProblem> corpus) {
        return corpus.stream().mapToLong(labelled -> labelled.authors().size()).sum();
    }

    /** The rule with these coefficients, and with any other settings that the method's own has. */
    private static Spec rule(Spec before, TypicalityModel model) {
        Map<String, String> arguments = new LinkedHashMap<>(before.arguments());
        arguments
                .keySet()
                .removeIf(name -> !before.name().equals(Typicality.NAME)
                        && !(before.name().equals("calibrated") && NAMING.contains(name)));
        for (int i = 0; i < model.trust().length; i++) {
            arguments.put(TypicalityModel.TRUST.get(i), String.valueOf(rounded(model.trust()[i])));
        }
        for (int i = 0; i < model.outsider().length; i++) {
            arguments.put(TypicalityModel.OUTSIDER.get(i), String.valueOf(rounded(model.outsider()[i])));
        }
        return new Spec(Typicality.NAME, arguments);
    }

    private static double rounded(double value) {
        return Math.round(value * DECIMALS) / DECIMALS;
    }
}
