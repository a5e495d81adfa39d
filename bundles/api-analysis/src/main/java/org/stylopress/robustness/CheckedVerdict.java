package org.stylopress.robustness;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.stylopress.api.Verdict;
import org.stylopress.robustness.Robustness.Check;
import org.stylopress.robustness.Robustness.Kind;

/** A verdict with its checks. One without a ranking has none. */
public record CheckedVerdict(Verdict verdict, List<Check> checks) {
    public CheckedVerdict {
        checks = List.copyOf(checks);
    }

    /** With the checks of one kind only. */
    public CheckedVerdict only(Kind kind) {
        return new CheckedVerdict(
                verdict, checks.stream().filter(check -> check.kind() == kind).toList());
    }

    public boolean keepsBestMatch(Check check) {
        return check.bestMatch().equals(verdict.ranking().get(0).author());
    }

    /** Whether it has the same best match and, if it gives an outcome, the same outcome. */
    public boolean agrees(Check check) {
        return keepsBestMatch(check) && (check.outcome() == null || check.outcome() == verdict.outcome());
    }

    public int sameBestMatch() {
        return (int) checks.stream().filter(this::keepsBestMatch).count();
    }

    /** Such as {@code 12 of 14}, for the checks with the same best match; empty without checks. */
    public String tally() {
        return checks.isEmpty() ? "" : sameBestMatch() + " of " + checks.size();
    }

    /** The same for the checks that give a verdict, and those of them that give this one. */
    public String verdictTally() {
        List<Check> deciding =
                checks.stream().filter(check -> check.outcome() != null).toList();
        long same = deciding.stream()
                .filter(check ->
                        check.outcome() == verdict.outcome() && (verdict.author() == null || keepsBestMatch(check)))
                .count();
        return deciding.isEmpty() ? "" : same + " of " + deciding.size();
    }

    /** All of it in one sentence. */
    public String sentence() {
        if (checks.isEmpty()) {
            return "The text could not be checked.";
        }
        // Works left out are many and seldom differ, so the total alone would flatter.
        String kinds = Stream.of(Kind.values())
                .filter(kind -> !only(kind).checks.isEmpty())
                .map(kind ->
                        kind.title().toLowerCase(Locale.ROOT) + " " + only(kind).tally())
                .collect(Collectors.joining(", ", " (", ")"));
        String answer = switch (verdict.outcome()) {
            case ATTRIBUTED -> "is named";
            case NONE -> "the verdict stays “none of these”";
            case UNDECIDED, TOO_SHORT -> "the verdict stays “undecided”";
        };
        return verdict.ranking().get(0).author() + " stays the best match in " + tally() + " checks" + kinds
                + (verdictTally().isEmpty() ? "" : ", and " + answer + " in " + verdictTally() + " that give a verdict")
                + ".";
    }
}
