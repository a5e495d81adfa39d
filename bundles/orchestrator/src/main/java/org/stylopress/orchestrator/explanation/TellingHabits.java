package org.stylopress.orchestrator.explanation;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.stylopress.api.Explanation.Phrase;
import org.stylopress.api.Explanation.Quotation;
import org.stylopress.api.Explanation.Rivals;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.usage.Habits;
import org.stylopress.kernels.usage.Terms;
import org.stylopress.kernels.usage.Usage;
import org.stylopress.kernels.work.Spread;
import org.stylopress.orchestrator.preparation.CleanText;

/** Finds the {@link Habits} by which a text takes sides between two authors, and quotes them from the known texts. */
public final class TellingHabits {
    private static final int MOST_HABITS = 6;
    private static final double LEAST_BITS = 0.25;
    private static final int MOST_QUOTATIONS = 2;
    private static final int CONTEXT_TOKENS = 10;
    private static final int COMMON_WORDS = 150;
    private static final int MOST_OTHERS = 12;
    private static final Pattern SPACES = Pattern.compile("\\s+");

    private final Function<String, List<CleanText>> known;
    private final List<String> names;
    private final Map<String, Habits.Author> authors = new ConcurrentHashMap<>();

    /** Takes the authors, and each one's known texts. */
    public TellingHabits(List<String> names, Function<String, List<CleanText>> known) {
        this.names = names;
        this.known = known;
    }

    /** A ranking says little about who is hardest to tell from its leader: one with little known text often comes second. */
    public Rivals closest(Rivals rivals, Usage text) {
        if (rivals.others().isEmpty()) {
            return rivals;
        }
        List<String> common = author(rivals.first()).texts().commonestWords(COMMON_WORDS);
        return new Rivals(
                rivals.first(),
                Stream.concat(Stream.of(rivals.second()), rivals.others().stream())
                        .min(Comparator.comparingDouble(
                                name -> hellinger(common, text, author(name).texts())))
                        .orElseThrow());
    }

    private static double hellinger(List<String> words, Usage one, Usage other) {
        return words.stream()
                .mapToDouble(word -> Math.sqrt(one.rate(word)) - Math.sqrt(other.rate(word)))
                .map(gap -> gap * gap)
                .sum();
    }

    /** Those that speak for the author, strongest first. */
    public List<Phrase> speakingFor(String author, String rival, Usage text) {
        List<Habits.Author> others = Spread.evenly(names, MOST_OTHERS).stream()
                .filter(name -> !name.equals(author) && !name.equals(rival))
                .map(this::author)
                .toList();
        Habits habits = new Habits(author(author), author(rival), others);
        return habits.terms().stream()
                .filter(term -> habits.isHabit(term) && habits.bits(term, text) >= LEAST_BITS)
                .sorted(Comparator.<String>comparingDouble(term -> -habits.bits(term, text))
                        .thenComparing(Comparator.naturalOrder()))
                .limit(MOST_HABITS)
                .map(term -> new Phrase(
                        term,
                        habits.bits(term, text),
                        text.use(term),
                        author(author).texts().use(term),
                        author(rival).texts().use(term),
                        quotations(term, habits.firstUsesMore(term) ? author : rival)))
                .toList();
    }

    private Habits.Author author(String name) {
        return authors.computeIfAbsent(
                name,
                absent -> Habits.Author.of(
                        known.apply(name).stream().map(CleanText::text).toList()));
    }

    private List<Quotation> quotations(String term, String author) {
        return known.apply(author).stream()
                .flatMap(document -> quotation(term, document).stream())
                .limit(MOST_QUOTATIONS)
                .toList();
    }

    private static Optional<Quotation> quotation(String term, CleanText document) {
        Text text = document.text();
        for (Terms each = new Terms(text); each.next(); ) {
            if (each.term().equals(term)) {
                return Optional.of(new Quotation(
                        document.name(),
                        oneLine(text, each.from() - CONTEXT_TOKENS, each.from()),
                        oneLine(text, each.from(), each.to()),
                        oneLine(text, each.to(), each.to() + CONTEXT_TOKENS)));
            }
        }
        return Optional.empty();
    }

    private static String oneLine(Text text, int from, int to) {
        return SPACES.matcher(
                        text.slice(Math.max(0, from), Math.min(text.size(), to)).toString())
                .replaceAll(" ");
    }
}
