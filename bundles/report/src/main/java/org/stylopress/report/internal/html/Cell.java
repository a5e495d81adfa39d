package org.stylopress.report.internal.html;

/** An entry of a table. */
public final class Cell {
    // Longer text keeps a wide column, and may break anywhere.
    private static final int LONG = 32;

    private final String text;
    private final String style;
    private final String anchor;
    private final String marked;
    private final String after;
    private final String small;

    private Cell(String text, String style, String anchor, String marked, String after, String small) {
        this.text = text;
        this.style = style;
        this.anchor = anchor;
        this.marked = marked;
        this.after = after;
        this.small = small;
    }

    private Cell(String text, String style) {
        this(text, style, "", "", "", "");
    }

    public static Cell of(String text) {
        return new Cell(text, text.length() > LONG ? "words" : "");
    }

    public static Cell number(String text) {
        return new Cell(text, "number");
    }

    public static Cell code(String text) {
        return new Cell(text, "code");
    }

    /** A line of text with one word of it in bold. */
    public static Cell quotation(String before, String word, String after) {
        return new Cell(before, "words", "", word, after, "");
    }

    /** This cell above a line of small print. */
    public Cell with(String smallPrint) {
        return new Cell(text, style, anchor, marked, after, smallPrint);
    }

    /** This cell as a link to a {@link Block.Section}. */
    public Cell linkedTo(String section) {
        return new Cell(text, style, section, marked, after, small);
    }

    /** This cell on a colour, from -3 for {@link Tone#SECOND} through none to 3 for {@link Tone#FIRST}. */
    public Cell shaded(int shade) {
        return new Cell(text, style + " " + styleOf(shade), anchor, marked, after, small);
    }

    static String styleOf(int shade) {
        return shade == 0 ? "" : (shade > 0 ? "first" : "second") + Math.min(3, Math.abs(shade));
    }

    boolean isNumber() {
        return style.startsWith("number");
    }

    public String text() {
        return text;
    }

    public String style() {
        return style;
    }

    public String anchor() {
        return anchor;
    }

    public String marked() {
        return marked;
    }

    public String after() {
        return after;
    }

    public String small() {
        return small;
    }
}
