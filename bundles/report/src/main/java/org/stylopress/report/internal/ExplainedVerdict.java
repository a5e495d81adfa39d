package org.stylopress.report.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stylopress.api.Attribution;
import org.stylopress.api.Attributor;
import org.stylopress.api.Document;
import org.stylopress.api.Explanation;
import org.stylopress.api.InputException;
import org.stylopress.api.Options;
import org.stylopress.api.Problem;
import org.stylopress.api.Progress;
import org.stylopress.api.Verdict;
import org.stylopress.corpus.Corpus;
import org.stylopress.report.Focus;
import org.stylopress.report.Reports;

/**
 * A verdict, and what more runs found out about it.
 *
 * @param number its place among all the verdicts
 * @param candidates how many its problem has
 * @param evidence null for a text that has no ranking
 * @param closedSet the verdict if there could be no outsider; null unless that might differ
 */
record ExplainedVerdict(
        int number,
        Verdict verdict,
        int candidates,
        @Nullable Explanation evidence,
        @Nullable Verdict closedSet) {
    // From how many of the next candidates the rival is chosen.
    private static final int RIVALS = 3;

    static List<ExplainedVerdict> of(
            Attribution result, Corpus corpus, Options options, Focus focus, Attributor attributor) {
        List<Verdict> verdicts = result.verdicts();
        if (focus.texts().stream().anyMatch(text -> text < 0 || text >= verdicts.size())) {
            throw new InputException("The result has " + Numbers.count(verdicts.size(), "verdict")
                    + ", so it cannot explain " + focus.texts() + ".");
        }
        List<Integer> chosen = focus.texts().isEmpty()
                ? IntStream.range(0, verdicts.size())
                        .filter(text -> verdicts.size() == 1
                                || verdicts.get(text).ranking().size() > 1)
                        .limit(Reports.MOST_EXPLAINED)
                        .boxed()
                        .toList()
                : focus.texts();
        List<ExplainedVerdict> explained = new ArrayList<>();
        int start = 0;
        for (Problem problem : corpus.problems()) {
            Runs runs = new Runs(attributor, result, options, problem, start);
            explained.addAll(runs.explain(chosen.stream().filter(runs::has).toList(), focus.rival()));
            start += problem.unknown().size();
        }
        return explained;
    }

    /** The further runs on one problem, whose verdicts begin at {@code start}. */
    private record Runs(Attributor attributor, Attribution result, Options options, Problem problem, int start) {
        boolean has(int number) {
            return number >= start && number < start + problem.unknown().size();
        }

        List<ExplainedVerdict> explain(List<Integer> numbers, @Nullable String rival) {
            List<Integer> ranked = numbers.stream()
                    .filter(number -> verdict(number).ranking().size() > 1)
                    .toList();
            Map<Integer, Explanation> evidence = byNumber(
                    ranked,
                    some -> attributor.explain(
                            some,
                            ranked.stream()
                                    .map(number -> rivals(verdict(number), rival))
                                    .toList(),
                            result.method(),
                            options));
            Map<Integer, Verdict> closed = closedSet(ranked.stream()
                    .filter(number -> !options.closedSet() && verdict(number).author() == null)
                    .toList());
            return numbers.stream()
                    .map(number -> new ExplainedVerdict(
                            number,
                            verdict(number),
                            problem.candidates().size(),
                            evidence.get(number),
                            closed.get(number)))
                    .toList();
        }

        private Explanation.Rivals rivals(Verdict verdict, @Nullable String rival) {
            List<String> names = verdict.ranking().stream()
                    .limit(1 + RIVALS)
                    .map(Verdict.Rank::author)
                    .toList();
            boolean usable = !names.get(0).equals(rival)
                    && problem.candidates().stream()
                            .anyMatch(candidate -> candidate.name().equals(rival));
            return rival != null && usable
                    ? new Explanation.Rivals(names.get(0), rival)
                    : new Explanation.Rivals(names.get(0), names.get(1), names.subList(2, names.size()));
        }

        /** Under a joint round, a verdict depends on all the problem's texts. */
        private Map<Integer, Verdict> closedSet(List<Integer> unnamed) {
            Options closed = new Options(
                    true,
                    options.joint(),
                    OptionalDouble.empty(),
                    options.threads(),
                    options.memoryBytes(),
                    options.seed(),
                    1);
            List<Integer> judged = options.joint() && !unnamed.isEmpty()
                    ? IntStream.range(start, start + problem.unknown().size())
                            .boxed()
                            .toList()
                    : unnamed;
            Map<Integer, Verdict> verdicts = byNumber(
                    judged,
                    some -> attributor
                            .attribute(List.of(some), result.method(), closed, Progress.NONE)
                            .verdicts());
            verdicts.keySet().retainAll(Set.copyOf(unnamed));
            return verdicts;
        }

        /** What a run on just these texts finds for each. */
        private <T> Map<Integer, T> byNumber(List<Integer> numbers, Function<Problem, List<T>> run) {
            Map<Integer, T> found = new HashMap<>();
            if (!numbers.isEmpty()) {
                List<Document> texts = numbers.stream()
                        .map(number -> problem.unknown().get(number - start))
                        .toList();
                Iterator<T> each = run.apply(
                                new Problem(problem.name(), problem.candidates(), texts, problem.reference()))
                        .iterator();
                numbers.forEach(number -> found.put(number, each.next()));
            }
            return found;
        }

        private Verdict verdict(int number) {
            return result.verdicts().get(number);
        }
    }
}
