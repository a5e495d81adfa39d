package org.stylopress.robustness.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.stylopress.api.Attribution;
import org.stylopress.api.Attributor;
import org.stylopress.api.Candidate;
import org.stylopress.api.CleanProblem;
import org.stylopress.api.Document;
import org.stylopress.api.Member;
import org.stylopress.api.Method;
import org.stylopress.api.Methods;
import org.stylopress.api.Options;
import org.stylopress.api.Outcome;
import org.stylopress.api.Problem;
import org.stylopress.api.Progress;
import org.stylopress.api.Spec;
import org.stylopress.api.Verdict;
import org.stylopress.corpus.Corpus;
import org.stylopress.evaluation.Evaluator;
import org.stylopress.robustness.CheckedVerdict;
import org.stylopress.robustness.Robustness;
import org.stylopress.robustness.Robustness.Check;
import org.stylopress.robustness.Robustness.Kind;

class RobustnessTest {
    private static final Method METHOD = new Method(
            "test",
            "",
            List.of(Member.parse("a"), Member.parse("b").withWeight(-1)),
            Spec.parse("none"),
            Spec.parse("soft"),
            Spec.parse("never"));

    private final List<Problem> runs = new ArrayList<>();

    @Test
    void theWorkOnWhichAVerdictHangsIsNamed() {
        Robustness result = check(3);

        CheckedVerdict text = result.texts().get(0);
        assertThat(text.only(Kind.WORKS).checks())
                .extracting(Check::label, Check::bestMatch)
                .containsExactly(
                        tuple("Without Ann’s ann0", "Ann"),
                        tuple("Without Ann’s ann1", "Bo"),
                        tuple("Without Ann’s ann2", "Ann"));
        assertThat(text.sentence())
                .startsWith("Ann stays the best match")
                .contains("works left out 2 of 3", "is named in 10 of 11 that give a verdict");
        assertThat(text.checks()).extracting(Check::label).contains("Only a").doesNotContain("Only b");
        assertThat(result.warnings()).containsExactly("An author’s only work cannot be left out: Bo.");
    }

    @Test
    void eachOfManyWorksIsLeftOutOnceInABoundedNumberOfRuns() {
        Robustness result = check(250);

        assertThat(result.texts().get(0).only(Kind.WORKS).checks()).hasSize(100);
        for (int work = 0; work < 250; work++) {
            String name = "ann" + work;
            assertThat(runs).filteredOn(run -> !has(run, name)).hasSize(1);
        }
        assertThat(result.warnings()).anyMatch(warning -> warning.contains("250 known works"));
    }

    @Test
    void samplesCutNoWordOrCharacterAndComplementEachOther() {
        for (String text : List.of("one two three four five six seven eight nine", "😀猫😀猫😀".repeat(41), "x")) {
            Document whole = new Document("text", text);
            String ends = Sample.ENDS.of(whole).text();
            String separator = text.contains(" ") ? " " : "";

            assertThat(Sample.FIRST_HALF.of(whole).text()
                            + separator
                            + Sample.SECOND_HALF.of(whole).text())
                    .isEqualTo(text);
            assertThat(ends.replace("\n\n", separator + Sample.MIDDLE.of(whole).text() + separator))
                    .isEqualTo(text);
            assertThat(ends.codePoints()).noneMatch(point -> Character.getType(point) == Character.SURROGATE);
        }
    }

    private Robustness check(int works) {
        Problem problem = new Problem(
                "one",
                List.of(
                        new Candidate(
                                "Ann",
                                IntStream.range(0, works)
                                        .mapToObj(work -> text("ann" + work))
                                        .toList()),
                        new Candidate("Bo", List.of(text("bo")))),
                List.of(text("unknown")));
        Methods methods = stub(Methods.class, (name, arguments) -> METHOD);
        Attributor attributor = stub(Attributor.class, (name, arguments) -> switch (name) {
            case "methods" -> methods;
            case "clean" ->
                List.of(new CleanProblem(
                        problem.candidates().stream()
                                .map(author -> cleaned(author.known()))
                                .toList(),
                        cleaned(problem.unknown())));
            default -> attribute((Problem) ((List<?>) arguments[0]).get(0));
        });
        Evaluator evaluator = stub(
                Evaluator.class,
                (name, arguments) -> problem.candidates().stream()
                        .flatMap(author -> author.known().stream())
                        .map(List::of)
                        .toList());
        return new VariedRuns(attributor, evaluator)
                .check(
                        attribute(problem),
                        new Corpus("test", List.of(problem), Map.of(), List.of(), List.of()),
                        Options.defaults(),
                        Progress.NONE);
    }

    /** Ann wins as long as her second text is known. */
    private Attribution attribute(Problem problem) {
        runs.add(problem);
        String best = has(problem, "ann1") ? "Ann" : "Bo";
        Verdict verdict = new Verdict(
                "one",
                "unknown",
                Outcome.ATTRIBUTED,
                best,
                null,
                List.of(new Verdict.Rank(best, 1, null)),
                List.of(new Verdict.Vote("a", best), new Verdict.Vote("b", best)),
                List.of());
        return new Attribution(METHOD, List.of(verdict), List.of(), List.of());
    }

    private static boolean has(Problem problem, String text) {
        return problem.candidates().get(0).known().stream()
                .anyMatch(known -> known.name().equals(text));
    }

    private static Document text(String name) {
        return new Document(name, "one two three four five six");
    }

    private static List<CleanProblem.Cleaned> cleaned(List<Document> texts) {
        return texts.stream()
                .map(text -> new CleanProblem.Cleaned(text, List.of()))
                .toList();
    }

    private static <T> T stub(Class<T> type, BiFunction<String, Object[], Object> answer) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) -> answer.apply(method.getName(), arguments)));
    }
}
