package org.stylopress.verification;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.copy.WordingIndex;
import org.stylopress.kernels.text.CommonWords;
import org.stylopress.kernels.text.Pieces;
import org.stylopress.kernels.work.Spread;
import org.stylopress.kernels.work.Workers;

/** The reference texts of one language. Beside texts in another, any two in the same would look alike. */
final class Population {
    /** With fewer profiles, a text's scores cannot be compared among themselves. */
    static final int FEWEST_PROFILES = 3;

    private static final int MOST_LANGUAGES = 12;
    private static final int SEED_PIECES = 8;
    private static final int SAMPLE = 48;
    private static final int REFINEMENTS = 2;
    private static final int KNOWN_SAMPLE = 15;
    // Just above the texts of the calibration data, where the reference is of the same genre.
    private static final double STRANGEST = 0.45;

    private final CommonWords language;
    private final List<Author> authors;
    private final List<Work> works;
    private final WordingIndex wordings;
    private final int passage;

    private record Sampled(Work work, Text sample) {}

    private Population(CommonWords language, List<Author> authors) {
        this.language = language;
        this.authors = authors;
        works = Author.worksOf(authors);
        wordings = new WordingIndex(works.stream().map(Work::wording).toList());
        int[] lengths =
                works.stream().mapToInt(work -> work.text().length()).sorted().toArray();
        passage = Math.min(Work.LONGEST_PASSAGE, lengths[lengths.length * 3 / 4]);
    }

    /** The largest first. Each grows from the longest text that no earlier one took. */
    static List<Population> byLanguage(List<Author> authors, Workers workers) {
        List<Population> populations = new ArrayList<>();
        List<Sampled> left = workers.map(Author.worksOf(authors), work -> new Sampled(work, work.sample()));
        for (int found = 0; !left.isEmpty() && found < MOST_LANGUAGES; found++) {
            Sampled seed = Collections.max(
                    left, Comparator.comparingInt(text -> text.work().wording().size()));
            CommonWords language = new CommonWords(Pieces.cut(seed.sample(), SEED_PIECES), CommonWords.Limits.USUAL);
            for (int round = 0; round < REFINEMENTS; round++) {
                List<Sampled> speakers = speakers(left, language);
                language =
                        speakers.size() > 1 ? new CommonWords(passages(speakers), CommonWords.Limits.USUAL) : language;
            }
            Set<Work> taken =
                    speakers(left, language).stream().map(Sampled::work).collect(Collectors.toSet());
            if (!taken.isEmpty()) {
                populations.add(new Population(language, Author.keeping(authors, taken::contains)));
            }
            left = left.stream()
                    .filter(text -> !text.equals(seed) && !taken.contains(text.work()))
                    .toList();
        }
        populations.sort(Comparator.comparingInt(population -> -population.works.size()));
        // A few odd texts are no language.
        populations.removeIf(population -> population.size() < FEWEST_PROFILES);
        return populations;
    }

    private static List<Sampled> speakers(List<Sampled> texts, CommonWords language) {
        return texts.stream()
                .filter(text -> language.strangeness(text.sample()).isPresent())
                .toList();
    }

    /** Of a few long works, several passages each. */
    private static List<Text> passages(List<Sampled> texts) {
        List<Sampled> some = Spread.evenly(texts, SAMPLE);
        return some.stream()
                .flatMap(text ->
                        Spread.evenly(text.work().passages(Work.LONGEST_PASSAGE), SAMPLE / some.size()).stream())
                .toList();
    }

    List<Author> authors() {
        return authors;
    }

    int size() {
        return works.size();
    }

    /** The length of the longest trials: what a quarter of the works reach. */
    int passage() {
        return passage;
    }

    /** The works that copy one of these. */
    Set<Work> copiesOf(List<Work> own) {
        return own.stream()
                .flatMapToInt(work -> wordings.copiesOf(work.wording()))
                .mapToObj(works::get)
                .collect(Collectors.toSet());
    }

    /** A few passages that show the language and the kind of known works. Short ones are joined. */
    List<Text> samplesOf(List<Work> known) {
        Text joined = Text.joinAsParagraphs(
                Spread.evenly(known, SAMPLE).stream().map(Work::sample).toList());
        return Spread.evenly(Pieces.cut(joined, Math.max(1, joined.length() / passage)), KNOWN_SAMPLE);
    }

    /** Whether at least half of the samples are in this language. */
    boolean speaks(List<Text> samples) {
        return 2
                        * samples.stream()
                                .filter(sample -> language.strangeness(sample).isPresent())
                                .count()
                >= samples.size();
    }

    /** A short text shows little of its kind, so it must be plainly more ordinary than equally short pieces of the known ones. */
    boolean isOfOtherKind(List<Text> known, Text questioned) {
        if (leastStrangeness(known.stream()) <= STRANGEST) {
            return false;
        }
        double alike = leastStrangeness(known.stream()
                .map(text -> Pieces.cut(text, Math.max(1, text.length() / questioned.length()))
                        .get(0)));
        return leastStrangeness(Stream.of(questioned)) >= Math.min(STRANGEST, alike / 2);
    }

    private double leastStrangeness(Stream<Text> texts) {
        return texts.flatMapToDouble(text -> language.strangeness(text).stream())
                .min()
                .orElse(0);
    }
}
