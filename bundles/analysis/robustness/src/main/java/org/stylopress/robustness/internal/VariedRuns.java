package org.stylopress.robustness.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.stylopress.api.Attribution;
import org.stylopress.api.Attributor;
import org.stylopress.api.Candidate;
import org.stylopress.api.Document;
import org.stylopress.api.InputException;
import org.stylopress.api.Member;
import org.stylopress.api.Method;
import org.stylopress.api.Options;
import org.stylopress.api.Problem;
import org.stylopress.api.Progress;
import org.stylopress.api.Verdict;
import org.stylopress.corpus.Corpus;
import org.stylopress.evaluation.Evaluator;
import org.stylopress.robustness.CheckedVerdict;
import org.stylopress.robustness.Robustness;
import org.stylopress.robustness.Robustness.Check;
import org.stylopress.robustness.RobustnessChecker;

/** Runs each problem's {@link Variations}, and gathers what they say of each verdict. */
@Component
public final class VariedRuns implements RobustnessChecker {
    // Leaving a work out means learning everything again. These bound how often that is done.
    private static final long MOST_CHARACTERS = 100_000_000;
    private static final int MOST_RUNS = 100;
    private static final int FEWEST_RUNS = 5;
    private static final int USUAL_CANDIDATES = 10;

    private final Attributor attributor;
    private final Evaluator evaluator;

    @Activate
    public VariedRuns(@Reference Attributor attributor, @Reference Evaluator evaluator) {
        this.attributor = attributor;
        this.evaluator = evaluator;
    }

    @Override
    public Robustness check(Attribution result, Corpus corpus, Options options, Progress progress) {
        List<Problem> problems = corpus.problems().stream()
                .filter(problem -> !problem.unknown().isEmpty())
                .toList();
        if (problems.stream().mapToInt(problem -> problem.unknown().size()).sum()
                != result.verdicts().size()) {
            throw new InputException("The result must have a verdict for each unknown text of the corpus.");
        }
        int mostRuns = (int) Math.max(
                FEWEST_RUNS,
                Math.min(
                        MOST_RUNS,
                        MOST_CHARACTERS
                                / Math.max(
                                        1,
                                        problems.stream()
                                                .mapToLong(VariedRuns::effort)
                                                .sum())));
        List<CheckedVerdict> texts = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        for (int i = 0; i < problems.size(); i++) {
            Problem problem = problems.get(i);
            Consumer<String> warn =
                    warning -> warnings.add((problems.size() > 1 ? problem.name() + ": " : "") + warning);
            Variations ways = new Variations(attributor, problem, result.method(), options.withTop(1));
            List<Variation> runs = new ArrayList<>(ways.methods());
            runs.add(ways.wordCounts());
            runs.addAll(ways.samples());
            runs.addAll(ways.without(dispensableWorks(problem, corpus, mostRuns, warn), mostRuns));
            long before = i;
            Progress part = (done, total) -> progress.advanced(
                    before * MOST_RUNS + done * MOST_RUNS / total, (long) problems.size() * MOST_RUNS);
            texts.addAll(run(
                    runs,
                    result.verdicts()
                            .subList(
                                    texts.size(),
                                    texts.size() + problem.unknown().size()),
                    result.method(),
                    part,
                    warn));
        }
        return new Robustness(texts, warnings);
    }

    /** Its characters, each counting for more where there are many candidates to compare with. */
    private static long effort(Problem problem) {
        return (Candidate.totalLength(problem.candidates()) + Document.totalLength(problem.unknown()))
                * Math.max(USUAL_CANDIDATES, problem.candidates().size())
                / USUAL_CANDIDATES;
    }

    /** Those without which every author still has a text. */
    private List<List<Document>> dispensableWorks(Problem problem, Corpus corpus, int mostRuns, Consumer<String> warn) {
        IdentityHashMap<Document, List<Document>> workOf = new IdentityHashMap<>();
        List<List<Document>> works = evaluator.works(problem, corpus);
        works.forEach(work -> work.forEach(text -> workOf.put(text, work)));
        Set<List<Document>> only = Collections.newSetFromMap(new IdentityHashMap<>());
        List<String> authors = new ArrayList<>();
        for (Candidate author : problem.candidates()) {
            List<Document> work =
                    Objects.requireNonNull(workOf.get(author.known().get(0)));
            if (work.size() >= author.known().size() && Set.copyOf(work).containsAll(author.known())) {
                only.add(work);
                authors.add(author.name());
            }
        }
        if (!authors.isEmpty()) {
            warn.accept("An author’s only work cannot be left out: " + String.join(", ", authors) + ".");
        }
        List<List<Document>> others =
                works.stream().filter(work -> !only.contains(work)).toList();
        if (others.size() > mostRuns) {
            warn.accept("To bound the time, the " + others.size() + " known works are left out several at once, in "
                    + mostRuns + " runs.");
        }
        return others;
    }

    private List<CheckedVerdict> run(
            List<Variation> runs, List<Verdict> verdicts, Method method, Progress progress, Consumer<String> warn) {
        List<List<Check>> checks = verdicts.stream()
                .map(verdict -> Variation.votes(Robustness.Kind.MEMBERS, verdict, member -> alone(method, member)))
                .toList();
        for (int done = 0; done < runs.size(); done++) {
            Variation run = runs.get(done);
            try {
                List<Verdict> again = attributor
                        .attribute(List.of(run.problem().get()), run.method(), run.options(), Progress.NONE)
                        .verdicts();
                for (int text = 0; text < verdicts.size(); text++) {
                    if (!verdicts.get(text).ranking().isEmpty()) {
                        checks.get(text).addAll(run.checks().apply(again.get(text)));
                    }
                }
            } catch (InputException impossible) {
                warn.accept("The check ‘" + run.label() + "’ could not be made. " + impossible.getMessage());
            }
            progress.advanced(done + 1L, runs.size());
        }
        return IntStream.range(0, verdicts.size())
                .mapToObj(text -> new CheckedVerdict(verdicts.get(text), checks.get(text)))
                .toList();
    }

    /** A member that is subtracted has no choice of its own, and a lone one only repeats the verdict. */
    private static Optional<String> alone(Method method, int place) {
        Member member = method.members().get(place);
        return member.weight() > 0 && method.members().size() > 1
                ? Optional.of("Only " + method.labels().get(place))
                : Optional.empty();
    }
}
