package org.stylopress.cluster;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.stylopress.api.InputException;
import org.stylopress.api.Member;
import org.stylopress.api.PluginInfo;
import org.stylopress.api.Preparation;

/**
 * The groups of texts that hold under many settings. A text's number is its place in {@code texts}, in name order.
 *
 * @param runs how many trees were grown
 * @param root the branch that holds all texts
 * @param edges the consensus network, heaviest first
 * @param preparation how the texts were cleaned
 * @param plugins the services that ran
 */
public record Consensus(
        Plan plan,
        long seed,
        List<String> texts,
        int runs,
        Branch root,
        List<Edge> edges,
        Preparation preparation,
        List<String> warnings,
        List<PluginInfo> plugins) {
    public Consensus {
        texts = List.copyOf(texts);
        edges = List.copyOf(edges);
        warnings = List.copyOf(warnings);
        plugins = List.copyOf(plugins);
    }

    /** The branches with more than one text and fewer than all, each before those within it. */
    public List<Branch> branches() {
        List<Branch> found = new ArrayList<>();
        collect(root, found);
        return found;
    }

    private static void collect(Branch parent, List<Branch> found) {
        for (Branch child : parent.children()) {
            if (!child.children().isEmpty()) {
                found.add(child);
                collect(child, found);
            }
        }
    }

    /**
     * A group of texts, or a single one.
     *
     * @param texts in rising order
     * @param support the share of the trees in which exactly these texts form a branch
     * @param children by their first texts; none for a single text
     */
    public record Branch(List<Integer> texts, double support, List<Branch> children) {
        public Branch {
            texts = List.copyOf(texts);
            children = List.copyOf(children);
        }

        /** The support as all output shows it: rounded down, so that 100 means every tree. */
        public int percent() {
            return (int) (100 * support + 1e-9);
        }
    }

    /**
     * An undirected link between two texts, of which the source has the lower number.
     *
     * @param weight the sum of their votes for each other: in each run, a text gives its three nearest 3, 2 and 1
     */
    public record Edge(int source, int target, int weight) {}

    /**
     * The trees to grow: one for each word count, culling and sample. Values out of range throw {@link InputException}.
     *
     * @param member any transforms and {@code delta}, without {@code words} or {@code culling}
     * @param words how many of the most frequent words are compared
     * @param culling the percentages of the texts that must have a word
     * @param samples how often the texts are drawn anew from their own passages; with 0, they are taken as they stand
     * @param sampleWords how many words a sample has at most
     * @param strength the least support of a branch, from 0.5 to 1; it always needs more than half
     */
    public record Plan(
            Member member,
            Clustering.Linkage linkage,
            List<Integer> words,
            List<Integer> culling,
            int samples,
            int sampleWords,
            double strength) {
        /** Cosine Delta, for the reasons of {@link Clusterer#DEFAULT_MEMBER}. */
        public static final String DEFAULT_MEMBER = "mask-names+lowercase+delta(distance=cosine)";

        public Plan {
            words = words.stream().distinct().sorted().toList();
            culling = culling.stream().distinct().sorted().toList();
            require(
                    member.model().name().equals("delta") && member.measure() == null,
                    "A consensus varies the words of delta, so its member must end in delta, as in lowercase+delta(distance=eder).");
            require(
                    Collections.disjoint(member.model().arguments().keySet(), List.of("words", "culling")),
                    "A consensus sets the words and the culling itself. Take them out of '" + member + "'.");
            require(within(words, 2, 100_000), "The word counts must lie between 2 and 100000.");
            require(within(culling, 0, 100), "Culling is a percentage, from 0 to 100.");
            require(samples >= 0 && samples <= 1000, "The number of samples must lie between 0 and 1000.");
            require(sampleWords >= 100, "A sample needs at least 100 words.");
            require(
                    samples > 0 || sampleWords == Integer.MAX_VALUE,
                    "A length for the samples needs at least 1 sample.");
            require(strength >= 0.5 && strength <= 1, "The strength must lie between 0.5 and 1.");
        }

        /** 100 to 1,000 words in steps of 100, culling at 0, 25 and 50%, and 10 samples as long as the texts. */
        public static Plan defaults() {
            return new Plan(
                    Member.parse(DEFAULT_MEMBER),
                    Clustering.Linkage.AVERAGE,
                    IntStream.rangeClosed(1, 10).mapToObj(step -> 100 * step).toList(),
                    List.of(0, 25, 50),
                    10,
                    Integer.MAX_VALUE,
                    0.5);
        }

        private static boolean within(List<Integer> sorted, int least, int most) {
            return !sorted.isEmpty() && sorted.get(0) >= least && sorted.get(sorted.size() - 1) <= most;
        }

        private static void require(boolean holds, String otherwise) {
            if (!holds) {
                throw new InputException(otherwise);
            }
        }
    }
}
