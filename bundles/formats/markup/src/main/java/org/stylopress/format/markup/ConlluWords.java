package org.stylopress.format.markup;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.stylopress.api.InputException;
import org.stylopress.api.format.Unreadable;
import org.stylopress.api.text.Parse;

/** Collects the rows of a CoNLL-U file into a parse. */
final class ConlluWords {
    static final int COLUMNS = 10;
    private static final int FORM = 1;
    private static final int LEMMA = 2;
    private static final int TAG = 3;
    private static final int FINE_TAG = 4;
    private static final int FEATURES = 5;
    private static final int HEAD = 6;
    private static final int RELATION = 7;
    private static final int MISC = 9;
    // A word, a token of several words, or an empty node.
    private static final Pattern ID = Pattern.compile("(\\d{1,9})(?:([-.])(\\d{1,9}))?");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
    private static final Pattern SPACES = Pattern.compile("(?:^|\\|)SpacesAfter=([^|]*)");
    private static final Pattern OFFSETS = Pattern.compile("start_char=(\\d+)\\|end_char=(\\d+)");

    private final List<Parse.Word> words = new ArrayList<>();
    private final List<Row> sentence = new ArrayList<>();
    private final Map<String, String> labels = new HashMap<>();
    // A word's white space is settled only by what follows, so the text is cut into words at the end.
    private final StringBuilder text = new StringBuilder();
    private final List<Integer> starts = new ArrayList<>();
    private String pendingSpace = "";
    private String lastOffset = "";
    private int wordsInSentence;
    private int writtenUpTo;
    private int strayLine;
    private boolean hasLineBreak;

    /** A row's place among the words is -1 for white space. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Row(String[] columns, int place, int line) {}

    /** The white space is the row's form, and is empty for a word or mark. */
    void add(String[] columns, String whiteSpace, int line) {
        Matcher id = ID.matcher(columns[0]);
        if (!id.matches()) {
            throw damaged(line, "does not begin with a word's number");
        }
        if (".".equals(id.group(2))) {
            return;
        }
        int number = Integer.parseInt(id.group(1));
        if (number == 1 && !sentence.isEmpty()) {
            endSentence();
        }
        if (number != sentence.size() + 1) {
            throw damaged(line, "has word " + number + " where word " + (sentence.size() + 1) + " is due");
        }
        if (!whiteSpace.isEmpty()) {
            pendingSpace += whiteSpace + spaceAfter(columns[MISC]);
            hasLineBreak |= whiteSpace.contains("\n");
            sentence.add(new Row(columns, -1, line));
            return;
        }
        if (number > writtenUpTo) {
            write(columns);
            writtenUpTo = id.group(2) == null ? number : Integer.parseInt(id.group(3));
        } else if (starts.size() == words.size() + wordsInSentence) {
            starts.add(-1);
        }
        if (id.group(2) == null) {
            sentence.add(new Row(columns, words.size() + wordsInSentence++, line));
        }
    }

    /** Notes a line that is no row. Only spaCy's comment with a sentence's text may run on like that. */
    void stray(int line) {
        if (!sentence.isEmpty()) {
            throw notARow(line);
        }
        strayLine = strayLine == 0 ? line : strayLine;
    }

    void endParagraph() {
        pendingSpace = pendingSpace.contains("\n") ? pendingSpace : "\n\n";
    }

    void endSentence() {
        if (sentence.isEmpty()) {
            return;
        }
        if (strayLine > 0 && !hasLineBreak) {
            throw notARow(strayLine);
        }
        for (Row row : sentence) {
            if (row.place() >= 0) {
                String[] columns = row.columns();
                words.add(new Parse.Word(
                        "",
                        label(columns[LEMMA]),
                        label(columns[TAG]),
                        label(columns[FINE_TAG]),
                        label(columns[FEATURES]),
                        label(columns[RELATION]),
                        head(row)));
            }
        }
        sentence.clear();
        wordsInSentence = 0;
        writtenUpTo = 0;
        strayLine = 0;
        hasLineBreak = false;
    }

    Parse parse() {
        endSentence();
        if (strayLine > 0) {
            throw notARow(strayLine);
        }
        if (words.isEmpty() || text.toString().isBlank()) {
            throw new InputException("holds no words.");
        }
        // A lone blank is what an unmarked word has after it.
        int end = text.append(pendingSpace.equals(" ") ? "\n" : pendingSpace).length();
        for (int place = words.size() - 1; place >= 0; place--) {
            Parse.Word word = words.get(place);
            int start = starts.get(place) < 0 ? end : starts.get(place);
            words.set(
                    place,
                    new Parse.Word(
                            shared(text.substring(start, end)),
                            word.lemma(),
                            word.tag(),
                            word.fineTag(),
                            word.features(),
                            word.relation(),
                            word.head()));
            end = start;
        }
        return new Parse(words);
    }

    private void write(String[] columns) {
        // Older versions of Stanza note no spacing, but where each token stood.
        Matcher offsets = OFFSETS.matcher(columns[MISC]);
        boolean located = offsets.find();
        if (!text.isEmpty() && !(located && offsets.group(1).equals(lastOffset))) {
            text.append(pendingSpace);
        }
        lastOffset = located ? offsets.group(2) : "";
        starts.add(text.length());
        text.append(columns[FORM]);
        pendingSpace = spaceAfter(columns[MISC]);
    }

    private static String spaceAfter(String misc) {
        Matcher spaces = SPACES.matcher(misc);
        if (spaces.find()) {
            return spaces.group(1)
                    .replace("\\s", " ")
                    .replace("\\t", "\t")
                    .replace("\\r", "\r")
                    .replace("\\n", "\n")
                    .replace("\\u00A0", "\u00A0");
        }
        return misc.contains("SpaceAfter=No") ? "" : " ";
    }

    /** A word that hangs from white space has no head. */
    private int head(Row row) {
        String head = row.columns()[HEAD];
        if (head.equals("_") || head.equals("0")) {
            return -1;
        }
        int number = NUMBER.matcher(head).matches() ? Integer.parseInt(head) : 0;
        if (number < 1 || number > sentence.size()) {
            throw damaged(row.line(), "has a head that is no word of its sentence");
        }
        return sentence.get(number - 1).place();
    }

    private String label(String column) {
        return column.equals("_") ? "" : shared(column);
    }

    private String shared(String string) {
        return labels.computeIfAbsent(string, same -> same);
    }

    private static InputException notARow(int line) {
        return damaged(line, "does not have " + COLUMNS + " columns with tabs between them");
    }

    private static InputException damaged(int line, String fault) {
        return Unreadable.damaged("CoNLL-U", "line " + line + " " + fault);
    }
}
