package org.stylopress.api;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * The answer for one unknown text.
 *
 * @param author null unless the outcome is {@link Outcome#ATTRIBUTED}
 * @param probability that of the author or, without one, that of an outsider; null where the method has none
 * @param ranking the candidates, best first and up to {@link Options#top}; empty for a text that is too short
 * @param votes each member's choice, in the method's order
 * @param flags reasons for caution about this verdict
 * @param omissions what was left out of the text before it was judged
 * @param selfTest how the method did on the problem's known texts; null if it did not try
 */
public record Verdict(
        String problem,
        String document,
        Outcome outcome,
        @Nullable String author,
        @Nullable Double probability,
        List<Rank> ranking,
        List<Vote> votes,
        List<Flag> flags,
        List<Omission> omissions,
        @Nullable SelfTest selfTest)
        implements Serializable {
    private static final double LARGEST_RATIO = 100;

    public Verdict {
        ranking = List.copyOf(ranking);
        votes = List.copyOf(votes);
        flags = List.copyOf(flags);
        omissions = List.copyOf(omissions);
    }

    /** A verdict on a whole text. */
    public Verdict(
            String problem,
            String document,
            Outcome outcome,
            @Nullable String author,
            @Nullable Double probability,
            List<Rank> ranking,
            List<Vote> votes,
            List<Flag> flags) {
        this(problem, document, outcome, author, probability, ranking, votes, flags, List.of(), null);
    }

    /** This verdict with at most so many candidates in its ranking. */
    public Verdict withTop(int count) {
        return count >= ranking.size()
                ? this
                : new Verdict(
                        problem,
                        document,
                        outcome,
                        author,
                        probability,
                        ranking.subList(0, count),
                        votes,
                        flags,
                        omissions,
                        selfTest);
    }

    /**
     * How much likelier the text is if the first candidate wrote it than if the second did, as a log10 likelihood ratio. It is
     * bounded by the number of passages in the self-test, and by a hundred.
     *
     * @return empty unless the ranking has a probability for both
     */
    public OptionalDouble log10Ratio(String first, String second) {
        Double one = probabilityOf(first);
        Double other = probabilityOf(second);
        if (one == null || other == null || one + other == 0) {
            return OptionalDouble.empty();
        }
        double most = selfTest == null ? LARGEST_RATIO : Math.min(LARGEST_RATIO, 1 + selfTest.passages());
        // The candidates are equally likely beforehand, so their odds are the ratio.
        return OptionalDouble.of(StrictMath.log10(Math.max(1 / most, Math.min(most, one / other))));
    }

    private @Nullable Double probabilityOf(String candidate) {
        return ranking.stream()
                .filter(rank -> rank.author().equals(candidate))
                .findFirst()
                .map(Rank::probability)
                .orElse(null);
    }

    /** A candidate's standing. A higher score is a better match. */
    public record Rank(
            String author, double score, @Nullable Double probability) implements Serializable {}

    /** The candidate that a member ranks first; null where it ranks several first. */
    public record Vote(String member, @Nullable String author) implements Serializable {}

    /**
     * Held-out passages of the known texts, judged as if they were unknown.
     *
     * @param right for how many the best match was the author
     * @param outsiders how many were judged again with their author left out
     * @param named how many of those got a name, which is always wrong
     * @param members what each member was worth, in the method's order
     */
    public record SelfTest(int passages, int right, int outsiders, int named, List<Worth> members)
            implements Serializable {
        /** Copies the list. */
        public SelfTest {
            members = List.copyOf(members);
        }

        /** The counts of both, and the mean weights over their passages. */
        public SelfTest plus(SelfTest other) {
            double share = (double) other.passages / (passages + other.passages);
            List<Worth> both = new ArrayList<>();
            for (Worth own : members) {
                Worth theirs = other.members.get(both.size());
                both.add(new Worth(
                        own.tried + theirs.tried,
                        own.right + theirs.right,
                        own.weight + share * (theirs.weight - own.weight),
                        own.shortListed));
            }
            return new SelfTest(
                    passages + other.passages,
                    right + other.right,
                    outsiders + other.outsiders,
                    named + other.named,
                    both);
        }
    }

    /**
     * How one member did in a {@link SelfTest}.
     *
     * @param tried on how many passages it told any candidates apart
     * @param right for how many of those its favourite was the author
     * @param weight what it counts for in this case, on texts as long as those passages
     * @param shortListed whether it chose only among a {@link ShortList}, which makes a right guess likelier
     */
    public record Worth(int tried, int right, double weight, boolean shortListed) implements Serializable {}

    /** A caution: a stable code for programs, such as {@code unlike-known}, and a sentence for people. */
    public record Flag(String code, String message) implements Serializable {}
}
