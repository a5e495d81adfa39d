package org.stylopress.kernels.usage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.stylopress.api.WordUse;
import org.stylopress.api.text.Text;

/** How often each {@link Terms term} stands in each part of some writing. The parts are texts, or segments of equal length. */
public final class Usage {
    private static final Counts ABSENT = new Counts();

    private final Map<String, Counts> terms = new HashMap<>();
    private final List<Integer> sizes = new ArrayList<>();
    private long words;
    private double squaredSizes;

    private Usage() {}

    /** Each text that has a word is a part. */
    public static Usage byText(List<Text> texts) {
        Usage usage = new Usage();
        for (Text text : texts) {
            int size = wordsIn(text);
            if (size > 0) {
                for (Terms each = new Terms(text); each.next(); ) {
                    usage.count(each);
                }
                usage.endPart(size);
            }
        }
        return usage;
    }

    /** The texts run on from one to the next, and what is left after the last whole segment is not counted. */
    public static Usage bySegment(List<Text> texts, int length) {
        Usage usage = new Usage();
        long counted = texts.stream().mapToLong(Usage::wordsIn).sum() / length * length;
        int size = 0;
        for (Text text : texts) {
            for (Terms each = new Terms(text); usage.words < counted && each.next(); ) {
                usage.count(each);
                if (each.isWord() && ++size == length) {
                    usage.endPart(size);
                    size = 0;
                }
            }
        }
        return usage;
    }

    private static int wordsIn(Text text) {
        int count = 0;
        for (Terms each = new Terms(text); each.next(); ) {
            count += each.isWord() ? 1 : 0;
        }
        return count;
    }

    private void count(Terms at) {
        terms.computeIfAbsent(at.term(), absent -> new Counts()).add(sizes.size(), at.looksLikeName());
    }

    private void endPart(int size) {
        sizes.add(size);
        words += size;
        squaredSizes += (double) size * size;
    }

    /** In no order. */
    public Set<String> terms() {
        return Collections.unmodifiableSet(terms.keySet());
    }

    public long words() {
        return words;
    }

    public int parts() {
        return sizes.size();
    }

    public int count(String term) {
        return of(term).total;
    }

    public int partsWith(String term) {
        return of(term).used;
    }

    /** Per word. */
    public double rate(String term) {
        return (double) count(term) / Math.max(1, words);
    }

    public WordUse use(String term) {
        Counts counts = of(term);
        List<Double> rates = new ArrayList<>(Collections.nCopies(parts(), 0.0));
        for (int i = 0; i < counts.used; i++) {
            rates.set(counts.parts[i], 1000.0 * counts.counts[i] / sizes.get(counts.parts[i]));
        }
        return new WordUse(counts.total, 1000 * rate(term), rates);
    }

    public List<String> commonestWords(int most) {
        return terms.keySet().stream()
                .filter(Terms::isWord)
                .sorted(Comparator.<String>comparingInt(term -> -count(term)).thenComparing(Comparator.naturalOrder()))
                .limit(most)
                .toList();
    }

    int countAsName(String term) {
        return of(term).asName;
    }

    /** By how much Pearson's chi-square over the parts exceeds what chance gives. */
    double excessScatter(String term) {
        Counts counts = of(term);
        double sum = 0;
        for (int i = 0; i < counts.used; i++) {
            sum += (double) counts.counts[i] * counts.counts[i] / sizes.get(counts.parts[i]);
        }
        return counts.total == 0 ? 0 : sum / rate(term) - counts.total - (parts() - 1);
    }

    /** The chance that two words lie in the same part. */
    double concentration() {
        return squaredSizes / words / words;
    }

    private Counts of(String term) {
        return terms.getOrDefault(term, ABSENT);
    }

    /** One term's count in each of the parts that have it. */
    private static final class Counts {
        private int[] parts = new int[1];
        private int[] counts = new int[1];
        private int used;
        private int total;
        private int asName;

        void add(int part, boolean name) {
            if (used == 0 || parts[used - 1] != part) {
                if (used == parts.length) {
                    parts = Arrays.copyOf(parts, 2 * used);
                    counts = Arrays.copyOf(counts, 2 * used);
                }
                parts[used++] = part;
            }
            counts[used - 1]++;
            total++;
            asName += name ? 1 : 0;
        }
    }
}
