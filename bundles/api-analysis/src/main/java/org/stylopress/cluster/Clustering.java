package org.stylopress.cluster;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.stylopress.api.Member;
import org.stylopress.api.PluginInfo;
import org.stylopress.api.Preparation;

/**
 * How some texts group. A text's number is its place in {@code texts}, which is in name order.
 *
 * @param member what measured the distances
 * @param merges the dendrogram, from the lowest join to the root
 * @param preparation how the texts were cleaned
 * @param plugins the services that ran
 */
public record Clustering(
        Member member,
        Linkage linkage,
        List<String> texts,
        Distances distances,
        List<Merge> merges,
        TextMap map,
        Preparation preparation,
        List<String> warnings,
        List<PluginInfo> plugins) {
    public Clustering {
        texts = List.copyOf(texts);
        merges = List.copyOf(merges);
        warnings = List.copyOf(warnings);
        plugins = List.copyOf(plugins);
    }

    /** The number of the node that holds all texts. */
    public int root() {
        return texts.size() + merges.size() - 1;
    }

    /** The merge that made a node; empty for a text. */
    public Optional<Merge> merge(int node) {
        return node < texts.size() ? Optional.empty() : Optional.of(merges.get(node - texts.size()));
    }

    public double height(int node) {
        return merge(node).map(Merge::height).orElse(0.0);
    }

    /**
     * A join in a dendrogram. Of n texts, the nodes below n are the texts, and merge i makes node n + i, as in SciPy.
     *
     * @param height the distance between the two nodes
     * @param size how many texts they hold together
     */
    public record Merge(int left, int right, double height, int size) {}

    /**
     * Texts as points in a plane, at about their distances from each other.
     *
     * @param points one for each text
     * @param shown the share of the texts' scatter that the plane holds, from 0 to 1
     */
    public record TextMap(List<Point> points, double shown) {
        public TextMap {
            points = List.copyOf(points);
        }

        /** Both axes are in units of distance. */
        public record Point(double x, double y) {}
    }

    /** How far apart two groups of texts are. */
    public enum Linkage {
        /** The mean distance between their texts (UPGMA). */
        AVERAGE,
        /** The greatest distance between their texts. */
        COMPLETE,
        /** Ward's growth in scatter, as R's {@code ward.D2}. */
        WARD;

        /** The spelling in all output. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
