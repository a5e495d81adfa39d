package org.stylopress.results.internal;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import org.stylopress.api.WordUse;
import org.stylopress.kernels.output.Printable;
import org.stylopress.kernels.table.TextTable;
import org.stylopress.opposition.Opposition;
import org.stylopress.opposition.Opposition.Side;
import org.stylopress.opposition.Opposition.Word;

/** The word lists of {@code oppose}. */
record OppositionOutput(Opposition result) {
    private static final int FORMAT = 1;

    void writeTable(Writer out) throws IOException {
        writeList("prefers", result.preferred(), out);
        writeList("avoids", result.avoided(), out);
        out.write(
                Printable.of(result.zeta().title() + ", on " + result.first().segments() + " and "
                                + result.second().segments() + " segments of " + result.segment() + " words.")
                        + "\nFor each side: the segments that have the word, its rate per 1,000 words, and the texts that have it.\n"
                        + "A habit is spread evenly over the texts, unlike a topic or a name, and differs by more than chance.\n");
    }

    private void writeList(String verb, List<Word> words, Writer out) throws IOException {
        out.write(Printable.of("Words that " + result.first().name() + " " + verb + ", against "
                        + result.second().name())
                + (words.isEmpty() ? ": none.\n\n" : "\n"));
        if (words.isEmpty()) {
            return;
        }
        TextTable table = new TextTable(
                "Word", "Zeta", result.first().name(), result.second().name(), "Habit");
        for (Word word : words) {
            table.add(
                    word.text(),
                    String.format(Locale.ROOT, "%.2f", word.zeta()),
                    use(word.firstShare(), word.firstUse()),
                    use(word.secondShare(), word.secondUse()),
                    word.habit() ? "yes" : "");
        }
        table.write(out);
        out.write('\n');
    }

    private static String use(double share, WordUse use) {
        return String.format(
                Locale.ROOT,
                "%3.0f%% %6.2f %3d/%d ",
                100 * share,
                use.rate(),
                use.textsWithIt(),
                use.byText().size());
    }

    void writeJson(List<String> corpusWarnings, Writer out) throws IOException {
        JsonFields.block("format", FORMAT)
                .put("zeta", result.zeta().label())
                .put("segment", result.segment())
                .put("cleaning", result.preparation().kinds())
                .put("first", json(result.first()))
                .put("second", json(result.second()))
                .putWarnings(corpusWarnings, result.warnings())
                .put("preferred", result.preferred().stream().map(OppositionOutput::json))
                .put("avoided", result.avoided().stream().map(OppositionOutput::json))
                .print(out);
    }

    private static JsonFields json(Side side) {
        return JsonFields.line("authors", side.authors())
                .put("texts", side.texts())
                .put("words", side.words())
                .put("segments", side.segments());
    }

    private static JsonFields json(Word word) {
        return JsonFields.line("word", word.text())
                .put("zeta", word.zeta())
                .put("habit", word.habit())
                .put("first", json(word.firstShare(), word.firstUse()))
                .put("second", json(word.secondShare(), word.secondUse()));
    }

    private static JsonFields json(double share, WordUse use) {
        return JsonFields.line("share", share)
                .put("count", use.count())
                .put("rate", use.rate())
                .put("texts", use.textsWithIt());
    }

    void writeCsv(Writer out) {
        Csv csv = new Csv(
                out,
                "list word zeta habit first_share first_count first_rate first_texts second_share second_count second_rate second_texts");
        result.preferred().forEach(word -> row("preferred", word, csv));
        result.avoided().forEach(word -> row("avoided", word, csv));
    }

    private static void row(String list, Word word, Csv csv) {
        WordUse first = word.firstUse();
        WordUse second = word.secondUse();
        csv.row(
                list,
                word.text(),
                word.zeta(),
                word.habit(),
                word.firstShare(),
                first.count(),
                first.rate(),
                first.textsWithIt(),
                word.secondShare(),
                second.count(),
                second.rate(),
                second.textsWithIt());
    }
}
