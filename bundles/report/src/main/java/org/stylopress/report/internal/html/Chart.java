package org.stylopress.report.internal.html;

import java.util.List;

/** The data of a figure. The page draws it as SVG. Every number must be finite. */
public sealed interface Chart {
    /** Each bar runs from the origin to its value. */
    record Bars(String axis, double origin, List<Bar> bars) implements Chart {
        public Bars(String axis, List<Bar> bars) {
            this(axis, 0, bars);
        }
    }

    /** A bar with a text at its end. */
    record Bar(String label, double value, String text, Tone tone) {}

    /** Bars of equal length, each split into three parts: for, neither and against. */
    record Shares(String axis, List<String> parts, List<Share> rows) implements Chart {}

    /** A count for each part, not all zero, and a text at the end of the bar. */
    record Share(String label, int[] counts, String text) {}

    /** A mark for each value of two groups, and for those of a third that may have an empty name. None is negative. */
    record Strips(String axis, String first, String second, String own, List<Strip> rows) implements Chart {}

    record Strip(String label, double[] first, double[] second, double[] own) {}

    /** Stretches of one axis, in lanes, above a line of some measure for any of the lanes. */
    record Segments(String axis, List<String> lanes, List<Span> spans, String measure, List<Line> lines)
            implements Chart {}

    /** It is grey if its tone is neutral, and else has its lane's colour. */
    record Span(String lane, double from, double to, Tone tone) {}

    record Line(String name, double[] x, double[] y) {}

    /** The ascending log10 likelihood ratios of two kinds of comparison, and any that are to be marked among them. */
    record Tippett(List<Double> same, List<Double> different, double[] marked) implements Chart {}

    /** A tree as a flat list, since one can be deeper than the stack. */
    record Dendrogram(String axis, List<Node> nodes) implements Chart {}

    /** Its parent is a place in the list, or -1 for the root. Leaves of one group share a symbol. */
    record Node(String label, String group, double height, int parent) {}

    /** A map, with one scale for both axes. */
    record Scatter(String across, String up, List<Point> points) implements Chart {}

    record Point(String label, String group, double x, double y) {}
}
