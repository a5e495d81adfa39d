package org.stylopress.opposition.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.stylopress.api.Attributor;
import org.stylopress.api.Candidate;
import org.stylopress.api.CleanProblem;
import org.stylopress.api.InputException;
import org.stylopress.api.Options;
import org.stylopress.api.Preparation;
import org.stylopress.api.Problem;
import org.stylopress.api.text.Text;
import org.stylopress.api.text.Tokenizer;
import org.stylopress.corpus.Corpus;
import org.stylopress.kernels.usage.Habits;
import org.stylopress.kernels.usage.Terms;
import org.stylopress.kernels.usage.Usage;
import org.stylopress.kernels.work.Workers;
import org.stylopress.opposition.Opposer;
import org.stylopress.opposition.Opposition;
import org.stylopress.opposition.Opposition.Plan;
import org.stylopress.opposition.Zeta;

/** Cuts each side's texts into segments, and scores each word by the segments that have it. */
@Component
public final class ZetaOpposer implements Opposer {
    // With fewer, a share is too coarse to rank words by.
    private static final int ENOUGH_SEGMENTS = 10;

    private final Attributor attributor;

    @Activate
    public ZetaOpposer(@Reference Attributor attributor) {
        this.attributor = attributor;
    }

    @Override
    public Opposition oppose(Corpus corpus, Plan plan, Preparation preparation, Options options) {
        Sides sides = Sides.of(corpus, plan);
        Problem both = new Problem(
                corpus.problems().get(0).name(),
                Stream.concat(sides.first().stream(), sides.second().stream()).toList(),
                List.of());
        List<List<CleanProblem.Cleaned>> clean =
                attributor.clean(List.of(both), preparation, options).get(0).known();
        Map<String, List<CleanProblem.Cleaned>> byAuthor = new HashMap<>();
        for (int i = 0; i < clean.size(); i++) {
            byAuthor.put(both.candidates().get(i).name(), clean.get(i));
        }
        List<String> warnings = CleanProblem.Cleaned.summary(
                "known texts", clean.stream().flatMap(List::stream).toList());
        try (Workers workers = new Workers(options.threads())) {
            return workers.await(() -> compare(
                    workers.map(List.of(sides.first(), sides.second()), side -> Writing.of(side, byAuthor)),
                    plan,
                    preparation,
                    warnings,
                    workers));
        }
    }

    private static Opposition compare(
            List<Writing> sides, Plan plan, Preparation preparation, List<String> cleaning, Workers workers) {
        Writing smaller = Collections.min(sides, Comparator.comparingLong(Writing::words));
        int length = plan.segment().orElse((int) Math.max(
                Plan.SHORTEST_SEGMENT, Math.min(Plan.USUAL_SEGMENT, smaller.words() / ENOUGH_SEGMENTS / 10 * 10)));
        String name = String.join(", ", smaller.authors());
        if (smaller.words() < 2L * length) {
            throw new InputException(
                    "The texts of " + name + " have " + smaller.words() + " words, too few for two segments of "
                            + length + "." + (length > Plan.SHORTEST_SEGMENT ? " Give a shorter --segment." : ""));
        }
        List<String> warnings = new ArrayList<>(cleaning);
        if (smaller.words() / length < ENOUGH_SEGMENTS) {
            warnings.add("The texts of " + name + " make only " + smaller.words() / length
                    + " segments, so chance plays a large part in the lists.");
        }
        List<Usage> segments = workers.map(sides, side -> Usage.bySegment(side.texts(), length));
        Scores scores =
                new Scores(plan.zeta(), sides.get(0).author(), sides.get(1).author(), segments.get(0), segments.get(1));
        List<String> words = scores.words();
        return new Opposition(
                sides.get(0).side(segments.get(0)),
                sides.get(1).side(segments.get(1)),
                plan.zeta(),
                length,
                preparation,
                scores.strongest(words, 1, plan.top()),
                scores.strongest(words, -1, plan.top()),
                warnings);
    }

    private record Writing(List<String> authors, List<Text> texts, Habits.Author author) {
        static Writing of(List<Candidate> side, Map<String, List<CleanProblem.Cleaned>> byAuthor) {
            Tokenizer tokenizer = new Tokenizer();
            List<String> names = side.stream().map(Candidate::name).toList();
            List<Text> texts = names.stream()
                    .flatMap(name -> byAuthor.getOrDefault(name, List.of()).stream())
                    .map(text -> tokenizer.split(text.document().text()))
                    .toList();
            return new Writing(names, texts, Habits.Author.of(texts));
        }

        long words() {
            return author.texts().words();
        }

        Opposition.Side side(Usage segments) {
            return new Opposition.Side(authors, author.texts().parts(), words(), segments.parts());
        }
    }

    private record Scores(
            Zeta zeta, Habits.Author first, Habits.Author second, Usage firstSegments, Usage secondSegments) {
        // Shares are fractions, and equal scores must not be told apart by rounding.
        private static final double PRECISION = 1e12;

        /** Eder's Zeta would give every word that one side lacks the same, highest score. */
        List<String> words() {
            return new Habits(first, second)
                    .terms().stream()
                            .filter(term -> Terms.isWord(term)
                                    && firstSegments.count(term) + secondSegments.count(term) >= Opposition.FEWEST_USES)
                            .filter(word -> zeta != Zeta.EDER
                                    || (firstSegments.count(word) > 0 && secondSegments.count(word) > 0))
                            .toList();
        }

        /** Of equal scores, the word whose rates differ more comes first. */
        List<Opposition.Word> strongest(List<String> words, int sign, int most) {
            record Scored(String word, long strength, double gap) {}
            Habits habits = new Habits(first, second);
            return words.stream()
                    .map(word -> new Scored(
                            word,
                            Math.round(PRECISION * sign * (score(word) - zeta.neutral())),
                            sign * (first.texts().rate(word) - second.texts().rate(word))))
                    .filter(scored -> scored.strength > 0)
                    .sorted(Comparator.comparingLong(Scored::strength)
                            .thenComparingDouble(Scored::gap)
                            .reversed()
                            .thenComparing(Scored::word))
                    .limit(most)
                    .map(Scored::word)
                    .map(word -> new Opposition.Word(
                            word,
                            score(word),
                            share(firstSegments, word),
                            share(secondSegments, word),
                            first.texts().use(word),
                            second.texts().use(word),
                            habits.isHabit(word) && habits.firstUsesMore(word) == sign > 0))
                    .toList();
        }

        private double score(String word) {
            return zeta.of(share(firstSegments, word), share(secondSegments, word));
        }

        private static double share(Usage segments, String word) {
            return (double) segments.partsWith(word) / segments.parts();
        }
    }
}
