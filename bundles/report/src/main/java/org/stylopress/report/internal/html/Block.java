package org.stylopress.report.internal.html;

import com.google.gson.Gson;
import java.util.List;
import java.util.stream.IntStream;

/** A part of a page. Every string in it is shown as text, whatever it holds. */
public sealed interface Block {
    record Section(String text, String anchor) implements Block {}

    record Heading(String text) implements Block {}

    /** An answer in plain words, set large. */
    record Finding(String headline, String detail, Tone tone) implements Block {}

    record Paragraph(String text) implements Block {}

    /** Small print. */
    record Note(String text) implements Block {}

    record Warnings(List<String> sentences) implements Block {}

    /** A link to a {@link Section}. */
    record Link(String text, String anchor) implements Block {}

    /** A paragraph for the reader to copy. */
    record Quotable(String text) implements Block {}

    /** Blocks that show when the reader asks for them, and in print. */
    record Fold(String summary, boolean open, List<Block> blocks) implements Block {}

    /**
     * Rows under titles.
     *
     * @param sorts the reader can sort the rows and, if they are many, filter them
     * @param groups the title of the column whose values the filter offers, or empty
     */
    record Table(List<String> columns, List<List<Cell>> rows, boolean sorts, String groups) implements Block {
        public Table(List<String> columns, List<List<Cell>> rows) {
            this(columns, rows, false, "");
        }

        public Table sortable() {
            return sortableAndGroupedBy("");
        }

        public Table sortableAndGroupedBy(String column) {
            return new Table(columns, rows, true, column);
        }

        /** The titles, each aligned as its column is. */
        public List<Cell> head() {
            return IntStream.range(0, columns.size())
                    .mapToObj(i -> !rows.isEmpty() && rows.get(0).get(i).isNumber()
                            ? Cell.number(columns.get(i))
                            : Cell.of(columns.get(i)))
                    .toList();
        }
    }

    /** A chart. Its file is called after the page's title and this name. */
    record Figure(String name, String caption, Chart chart) implements Block {
        /** Called after its kind. */
        public Figure(String caption, Chart chart) {
            this(chart.getClass().getSimpleName(), caption, chart);
        }

        public String kind() {
            return chart.getClass().getSimpleName();
        }

        public String json() {
            return new Gson().toJson(chart);
        }
    }

    /** What the shades of a {@link Passage} mean. */
    record Key(String first, String second) implements Block {}

    record Passage(String label, List<Shaded> spans) implements Block {}

    /** A run of a passage, with a shade as in {@link Cell#shaded} and its figure in words. An empty hint leaves it plain. */
    record Shaded(String text, int shade, String hint) {
        public String style() {
            return Cell.styleOf(shade);
        }
    }
}
