package org.stylopress.evaluation.internal;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.osgi.service.component.annotations.Component;
import org.stylopress.api.Attribution;
import org.stylopress.api.Document;
import org.stylopress.api.InputException;
import org.stylopress.api.Problem;
import org.stylopress.corpus.Corpus;
import org.stylopress.corpus.Truth;
import org.stylopress.evaluation.Answer;
import org.stylopress.evaluation.Comparison;
import org.stylopress.evaluation.Difference;
import org.stylopress.evaluation.Evaluation;
import org.stylopress.evaluation.Evaluation.Scores;
import org.stylopress.evaluation.Evaluator;
import org.stylopress.evaluation.Validation;
import org.stylopress.evaluation.VerificationScores;

/**
 * The classes of a problem are the authors in its truth, without the outsider. A missing answer, or a name outside the
 * classes, counts as the outsider. Of repeated answers the first counts.
 */
@Component
public final class PanEvaluator implements Evaluator {
    @Override
    public Evaluation evaluate(List<Truth> truth, Path answers) {
        return evaluate(truth, read(truth, answers));
    }

    @Override
    public Optional<Path> findVerificationAnswers(Path path) {
        return VerificationAnswers.find(path);
    }

    @Override
    public VerificationScores evaluateVerification(Map<String, Boolean> truth, Path answers) {
        return VerificationAnswers.evaluate(truth, answers);
    }

    @Override
    public List<Answer> read(List<Truth> truth, Path answers) {
        return Files.isDirectory(answers) ? AnswerFiles.panFolder(answers, truth) : AnswerFiles.results(answers, truth);
    }

    @Override
    public Evaluation evaluate(List<Truth> truth, List<Answer> answers) {
        requireProblems(truth);
        Map<String, Map<String, Answer>> byProblem = new HashMap<>();
        for (Answer answer : answers) {
            byProblem
                    .computeIfAbsent(answer.problem(), absent -> new HashMap<>())
                    .putIfAbsent(answer.document(), answer);
        }
        List<Scores> problems = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        CalibrationError calibration = new CalibrationError();
        for (Truth problem : truth) {
            Map<String, Answer> given = byProblem.getOrDefault(problem.problem(), Map.of());
            problems.add(score(problem, given));
            calibrate(problem, given, calibration);
            warnings.addAll(doubts(problem, given));
        }
        OptionalDouble error =
                calibration.error().stream().map(PanEvaluator::round).findAny();
        return new Evaluation(
                problems, mean(problems.stream().mapToDouble(Scores::macroF1).toArray()), error, warnings);
    }

    @Override
    public Difference test(List<Truth> truth, List<Answer> first, List<Answer> second, long seed) {
        requireProblems(truth);
        List<Labels> problems = truth.stream().map(Labels::new).toList();
        return Randomisation.test(
                problems,
                problems.stream().map(problem -> problem.named(first)).toList(),
                problems.stream().map(problem -> problem.named(second)).toList(),
                seed);
    }

    @Override
    public Comparison compare(List<Truth> truth, Map<String, List<Answer>> systems, long seed) {
        requireProblems(truth);
        if (systems.containsKey(Comparison.MAJORITY)) {
            throw new InputException("The name " + Comparison.MAJORITY + " is kept for the vote. Rename that system.");
        }
        List<String> warnings = new ArrayList<>();
        new TreeMap<>(systems)
                .forEach((name, answers) ->
                        evaluate(truth, answers).warnings().forEach(warning -> warnings.add(name + ": " + warning)));
        return new SystemComparison(truth, seed).compare(systems, warnings);
    }

    @Override
    public List<List<Document>> works(Problem problem, Corpus corpus) {
        return Works.of(problem, corpus, false).stream()
                .map(work -> work.pieces().stream().map(Works.Piece::document).toList())
                .toList();
    }

    @Override
    public Validation validate(Corpus corpus, Validation.Plan plan, Function<List<Problem>, Attribution> attribute) {
        return CrossValidation.run(corpus, plan, attribute);
    }

    private static void requireProblems(List<Truth> truth) {
        if (truth.isEmpty()) {
            throw new InputException("There is no problem to evaluate.");
        }
    }

    private static Scores score(Truth truth, Map<String, Answer> answers) {
        Labels labels = new Labels(truth);
        Counts counts = labels.count(labels.named(List.copyOf(answers.values())));
        return new Scores(
                truth.problem(),
                round(counts.macroF1()),
                round(counts.macroPrecision()),
                round(counts.macroRecall()),
                round(counts.accuracy()));
    }

    private static void calibrate(Truth truth, Map<String, Answer> answers, CalibrationError calibration) {
        truth.authors().forEach((document, author) -> {
            Answer answer = answers.get(document);
            if (answer != null && answer.probability() != null) {
                boolean right =
                        answer.author() == null ? !truth.candidates().contains(author) : author.equals(answer.author());
                calibration.add(answer.probability(), right);
            }
        });
    }

    private static List<String> doubts(Truth truth, Map<String, Answer> answered) {
        List<String> doubts = new ArrayList<>();
        long matched =
                answered.keySet().stream().filter(truth.authors()::containsKey).count();
        if (matched < truth.authors().size()) {
            doubts.add(
                    truth.problem() + " lacks answers for " + (truth.authors().size() - matched) + " of its "
                            + truth.authors().size() + " texts; they count as " + Truth.OUTSIDER + ".");
        }
        if (matched < answered.size()) {
            doubts.add(truth.problem() + " has no true author for " + (answered.size() - matched)
                    + " of the answered texts; they are left out.");
        }
        Set<String> strangers = new TreeSet<>();
        for (Answer answer : answered.values()) {
            String author = answer.author();
            if (author != null && !truth.candidates().contains(author)) {
                strangers.add(author);
            }
        }
        if (!strangers.isEmpty()) {
            doubts.add(
                    truth.problem() + " has answers that name no candidate: '" + String.join("', '", strangers) + "'.");
        }
        if (truth.authors().values().stream().allMatch(Truth.OUTSIDER::equals)) {
            doubts.add(truth.problem() + " has only texts by outsiders, so its macro scores count as 0.");
        }
        return doubts;
    }

    /** The official mean: each problem is rounded first, and they are added in their order. */
    static double mean(double[] problems) {
        return round(Arrays.stream(problems).map(PanEvaluator::round).reduce(0, Double::sum) / problems.length);
    }

    /** Python's {@code round(value, 3)}: it rounds the exact binary value, and a true tie to the even digit. */
    static double round(double value) {
        return new BigDecimal(value).setScale(3, RoundingMode.HALF_EVEN).doubleValue();
    }
}
