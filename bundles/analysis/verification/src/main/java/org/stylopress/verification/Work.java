package org.stylopress.verification;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.stylopress.api.Document;
import org.stylopress.api.text.Text;
import org.stylopress.api.text.Tokenizer;
import org.stylopress.kernels.copy.Wording;
import org.stylopress.kernels.text.Pieces;
import org.stylopress.kernels.work.Spread;

/**
 * A clean document, ready to be compared.
 *
 * @param key equal for texts that differ in case, marks and layout alone
 */
record Work(String name, Text text, Wording wording, long key) {
    /** The longest piece that is scored at once. */
    static final int LONGEST_PASSAGE = 1000;

    // A text of up to so many passage lengths stays whole.
    private static final double SLACK = 1.5;

    static Work of(Document document, Tokenizer tokenizer) {
        Text text = tokenizer.split(document.text().strip());
        Wording wording = Wording.of(text);
        return new Work(document.name(), text, wording, wording.fingerprint(0, wording.size()));
    }

    /** Each work that has words once, in an order that no name or layout changes. */
    static List<Work> distinct(List<Document> documents, Tokenizer tokenizer) {
        Map<Long, Work> works = new TreeMap<>();
        documents.stream()
                .map(document -> of(document, tokenizer))
                .filter(work -> work.wording.size() > 0)
                .forEach(work -> works.putIfAbsent(work.key, work));
        return List.copyOf(works.values());
    }

    static int length(List<Work> works) {
        return works.stream().mapToInt(work -> work.text.length()).sum();
    }

    List<Text> passages(int length) {
        double count = (double) text.length() / length;
        return Pieces.cut(text, count > SLACK ? (int) Math.round(count) : 1);
    }

    /** A passage from the middle, where no front matter stands. */
    Text sample() {
        return Spread.evenly(passages(LONGEST_PASSAGE), 1).get(0);
    }
}
