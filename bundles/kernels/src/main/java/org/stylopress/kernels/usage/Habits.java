package org.stylopress.kernels.usage;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.stylopress.api.text.Text;

/**
 * Tells a habit from a topic. Two authors differ in both, but a topic comes in bursts and a habit is spread over all that an
 * author writes. Counts are taken to be negative binomial, so that a word's burstiness weakens all that is inferred from it.
 */
public final class Habits {
    private static final int FEWEST_PARTS = 3;
    private static final int PARTS_OF_FEW_TEXTS = 6;
    private static final int FEWEST_USES = 5;
    // The squared coefficient of variation of a word's rate from text to text. Common function words stay under 0.3,
    // and most topics exceed 1.
    private static final double MOST_BURSTINESS = 0.6;
    // Others may use a word seldom, which makes the estimate rough.
    private static final double MOST_BURSTINESS_ELSEWHERE = 1;
    // A chi-square that chance exceeds one time in two hundred.
    private static final double LEAST_CONTRAST = 7.9;
    private static final double UNSEEN_COUNT = 0.5;

    private final Author first;
    private final Author second;
    private final List<Author> others;

    /** One side's writing: by text, and in enough parts to show how a word is spread. */
    public record Author(Usage texts, Usage parts) {
        public static Author of(List<Text> known) {
            Usage texts = Usage.byText(known);
            return new Author(
                    texts,
                    texts.parts() >= FEWEST_PARTS
                            ? texts
                            : Usage.bySegment(known, (int) Math.max(1, texts.words() / PARTS_OF_FEW_TEXTS)));
        }
    }

    public Habits(Author first, Author second) {
        this(first, second, List.of());
    }

    /** An author who always writes on one subject spreads its words evenly too. They then come in bursts in the others' texts. */
    public Habits(Author first, Author second, List<Author> others) {
        this.first = first;
        this.second = second;
        this.others = others;
    }

    /** All the terms that either uses, in no order. */
    public List<String> terms() {
        Set<String> firsts = first.texts.terms();
        return Stream.concat(firsts.stream(), second.texts.terms().stream().filter(term -> !firsts.contains(term)))
                .toList();
    }

    public boolean isHabit(String term) {
        Author user = firstUsesMore(term) ? first : second;
        int uses = user.texts.count(term);
        return uses >= FEWEST_USES
                && first.texts.words() > 0
                && second.texts.words() > 0
                && user.parts.partsWith(term) >= FEWEST_PARTS
                && user.texts.partsWith(term) >= Math.min(2, user.texts.parts())
                && 3 * user.texts.countAsName(term) < uses
                && burstiness(term) <= MOST_BURSTINESS
                && contrast(term) > LEAST_CONTRAST
                && burstiness(term, others) <= MOST_BURSTINESS_ELSEWHERE;
    }

    public boolean firstUsesMore(String term) {
        return first.texts.rate(term) > second.texts.rate(term);
    }

    /**
     * How much likelier the text's count of a habit is with the first author than with the second. Among thousands of words some pass the
     * test by luck, so one that only just passes counts for little.
     */
    public double bits(String term, Usage text) {
        double one = expected(first, term, text);
        double other = expected(second, term, text);
        double poisson = (text.count(term) * StrictMath.log(one / other) - (one - other)) / StrictMath.log(2);
        return poisson / (1 + burstiness(term) * (one + other) / 2) * (1 - LEAST_CONTRAST / contrast(term));
    }

    /** Both get the same small rate added, so that a word that one lacks never counts as the more usual with that one. */
    private double expected(Author author, String term, Usage text) {
        return text.words()
                * (author.texts.rate(term) + UNSEEN_COUNT / Math.min(first.texts.words(), second.texts.words()));
    }

    private double burstiness(String term) {
        return burstiness(term, List.of(first, second));
    }

    /** By the method of moments, within each author. Of a word that they hardly use, nothing is known. */
    private static double burstiness(String term, List<Author> authors) {
        double excess = 0;
        double scale = 0;
        for (Author author : authors) {
            excess += author.parts.excessScatter(term);
            scale += author.parts.count(term) == 0 ? 0 : author.parts.count(term) * (1 - author.parts.concentration());
        }
        return Math.max(0, excess / Math.max(FEWEST_USES, scale));
    }

    /** Dunning's log-likelihood ratio, divided by how much burstiness widens the variance. */
    private double contrast(String term) {
        double pooled = (double) (first.parts.count(term) + second.parts.count(term))
                / (first.parts.words() + second.parts.words());
        double ratio = 0;
        double byChance = 0;
        double byBursts = 0;
        for (Usage parts : List.of(first.parts, second.parts)) {
            ratio += parts.count(term) == 0 ? 0 : 2 * parts.count(term) * StrictMath.log(parts.rate(term) / pooled);
            byChance += 1.0 / parts.words();
            byBursts += burstiness(term) * pooled * parts.concentration();
        }
        return ratio * byChance / (byChance + byBursts);
    }
}
