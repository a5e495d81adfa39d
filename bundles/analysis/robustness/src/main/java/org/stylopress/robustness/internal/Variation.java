package org.stylopress.robustness.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.stylopress.api.Method;
import org.stylopress.api.Options;
import org.stylopress.api.Problem;
import org.stylopress.api.Verdict;
import org.stylopress.robustness.Robustness;
import org.stylopress.robustness.Robustness.Check;

/**
 * One more run of a problem. Its problem is made only when it is run, since samples are copies of the texts.
 *
 * @param checks what a verdict of that run says
 */
record Variation(
        String label,
        Supplier<Problem> problem,
        Method method,
        Options options,
        Function<Verdict, List<Check>> checks) {
    /** A run whose verdict is one check. It gives an outcome only with the method under test. */
    static Variation of(Robustness.Kind kind, String label, Supplier<Problem> problem, Method method, Options options) {
        return new Variation(
                label,
                problem,
                method,
                options,
                verdict -> verdict.ranking().stream()
                        .limit(1)
                        .map(best -> kind == Robustness.Kind.MEMBERS
                                ? new Check(kind, label, best.author(), null, null)
                                : new Check(kind, label, best.author(), verdict.outcome(), best.probability()))
                        .toList());
    }

    /** A check for each member that has a label and a first choice. */
    static List<Check> votes(Robustness.Kind kind, Verdict verdict, IntFunction<Optional<String>> labels) {
        List<Check> checks = new ArrayList<>();
        for (int member = 0; member < verdict.votes().size(); member++) {
            String choice = verdict.votes().get(member).author();
            if (choice != null) {
                labels.apply(member).ifPresent(label -> checks.add(new Check(kind, label, choice, null, null)));
            }
        }
        return checks;
    }
}
