package org.stylopress.cluster.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.stylopress.cluster.Clustering.Merge;
import org.stylopress.cluster.Consensus.Branch;
import org.stylopress.kernels.work.Workers;

/** Counts in how many trees each group of texts is a branch, for the majority rule of Margush and McMorris. */
final class BranchVotes {
    private static final double ROUNDING = 1e-9;

    private final int texts;
    private final Map<BitSet, Integer> votes = new HashMap<>();
    private int trees;

    BranchVotes(int texts) {
        this.texts = texts;
    }

    synchronized void add(List<Merge> merges) {
        trees++;
        List<BitSet> nodes = new ArrayList<>(singles());
        for (Merge merge : merges) {
            BitSet joined = new BitSet(texts);
            for (int child : List.of(merge.left(), merge.right())) {
                joined.or(nodes.get(child));
                // A branch of no length is a tie, which the order of the texts has broken.
                if (child >= texts && merge.height() - merges.get(child - texts).height() > ROUNDING) {
                    votes.merge(nodes.get(child), 1, Integer::sum);
                }
            }
            nodes.add(joined);
        }
    }

    synchronized int trees() {
        return trees;
    }

    /** Two groups that each have over half the votes share a tree, so they nest or lie apart. */
    synchronized Branch consensus(double strength) {
        // By its first text, each branch that has no parent yet.
        TreeMap<Integer, Branch> open = new TreeMap<>();
        IntStream.range(0, texts).forEach(text -> open.put(text, new Branch(List.of(text), 1, List.of())));
        votes.entrySet().stream()
                .filter(group -> 2 * group.getValue() > trees && share(group.getValue()) >= strength)
                .sorted(Comparator.comparingInt(group -> group.getKey().cardinality()))
                .forEach(group -> {
                    List<Integer> own = group.getKey().stream().boxed().toList();
                    List<Branch> children = own.stream()
                            .map(open::remove)
                            .filter(Objects::nonNull)
                            .toList();
                    open.put(own.get(0), new Branch(own, share(group.getValue()), children));
                });
        return new Branch(Workers.numbers(texts), 1, List.copyOf(open.values()));
    }

    private double share(int count) {
        return count / (double) trees;
    }

    private List<BitSet> singles() {
        return IntStream.range(0, texts)
                .mapToObj(text -> {
                    BitSet single = new BitSet();
                    single.set(text);
                    return single;
                })
                .toList();
    }
}
