package org.stylopress.report.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.stylopress.api.Document;
import org.stylopress.corpus.Corpus;
import org.stylopress.opposition.Opposition;
import org.stylopress.opposition.Opposition.Word;
import org.stylopress.report.internal.html.Block;
import org.stylopress.report.internal.html.Cell;
import org.stylopress.report.internal.html.Chart;
import org.stylopress.report.internal.html.Page;
import org.stylopress.report.internal.html.Tone;

/** The report of {@code oppose}: the two word lists, as charts and tables. */
final class OppositionPage {
    private static final int MOST_NAMED = 3;
    private static final int MOST_BARS = 20;
    private static final int MOST_STRIPS = 5;

    private OppositionPage() {}

    static Page of(Opposition result, Corpus corpus) {
        String first = result.first().name();
        String second = result.second().name();
        List<String> warnings = RunRecord.all(corpus.warnings(), result.warnings());
        Page page = new Page("Which words set " + first + " apart from " + second + "?");
        page.add(new Block.Finding(
                first + " prefers " + strongest(result.preferred()) + ", and avoids " + strongest(result.avoided())
                        + ".",
                "Zeta finds topics and names as well as habits, and any two sets of texts differ in some words. The tables mark the habits.",
                Tone.FIRST));
        RunRecord.warn(page, warnings);
        List<Chart.Bar> bars = Stream.concat(bars(result.preferred(), Tone.FIRST), bars(result.avoided(), Tone.SECOND))
                .toList();
        if (!bars.isEmpty()) {
            page.add(
                    new Block.Figure(
                            "zeta",
                            "Words that " + first
                                    + " prefers, to the right, and avoids, to the left, with their scores.",
                            new Chart.Bars(result.zeta().title(), result.zeta().neutral(), bars)),
                    new Block.Heading("The strongest, text by text"),
                    new Block.Figure(
                            "rates",
                            WordUses.CAPTION,
                            new Chart.Strips(
                                    WordUses.AXIS,
                                    first,
                                    second,
                                    "",
                                    Stream.of(result.preferred(), result.avoided())
                                            .flatMap(words -> words.stream().limit(MOST_STRIPS))
                                            .map(word -> WordUses.strip(word.text(), word.firstUse(), word.secondUse()))
                                            .toList())));
        }
        page.add(
                new Block.Section("Words that " + first + " prefers", "preferred"),
                new Block.Note("Rates are per 1,000 words. A share is that of the segments that have the word."),
                table(result.preferred(), result),
                new Block.Section("Words that " + first + " avoids", "avoided"),
                table(result.avoided(), result));
        Set<String> authors = Stream.of(result.first(), result.second())
                .flatMap(side -> side.authors().stream())
                .collect(Collectors.toSet());
        List<Document> texts = corpus.problems().stream()
                .flatMap(problem -> problem.candidates().stream())
                .filter(author -> authors.contains(author.name()))
                .flatMap(author -> author.known().stream())
                .toList();
        MethodsParagraph.of(result).addTo(page);
        page.add(Glossary.of("Zeta", "Habit"));
        List<List<Cell>> settings = new ArrayList<>(RunRecord.settings(texts));
        settings.add(
                RunRecord.setting("First side", String.join(", ", result.first().authors())));
        settings.add(RunRecord.setting(
                "Second side", String.join(", ", result.second().authors())));
        settings.add(RunRecord.cleaning(result.preparation()));
        settings.add(
                RunRecord.setting("Zeta", result.zeta().label() + ", on segments of " + result.segment() + " words"));
        RunRecord.add(page, settings, List.of(), warnings);
        return page;
    }

    private static String strongest(List<Word> words) {
        return words.isEmpty()
                ? "no word"
                : Numbers.list(words.stream()
                        .limit(MOST_NAMED)
                        .map(word -> "“" + word.text() + "”")
                        .toList());
    }

    private static Stream<Chart.Bar> bars(List<Word> words, Tone tone) {
        return words.stream()
                .limit(MOST_BARS)
                .sorted(Comparator.comparingDouble(word -> -word.zeta()))
                .map(word -> new Chart.Bar(word.text(), word.zeta(), Numbers.decimal(word.zeta(), 2), tone));
    }

    private static Block table(List<Word> words, Opposition result) {
        String first = result.first().name();
        String second = result.second().name();
        return new Block.Table(
                        List.of(
                                "Word",
                                "Zeta",
                                first + ": share",
                                second + ": share",
                                first + ": rate",
                                second + ": rate",
                                "Habit"),
                        words.stream()
                                .map(word -> List.of(
                                        Cell.of(word.text()),
                                        Cell.number(Numbers.decimal(word.zeta(), 2)),
                                        Cell.number(Math.round(100 * word.firstShare()) + "%"),
                                        Cell.number(Math.round(100 * word.secondShare()) + "%"),
                                        WordUses.cell(word.firstUse()),
                                        WordUses.cell(word.secondUse()),
                                        Cell.of(word.habit() ? "yes" : "unclear")))
                                .toList())
                .sortableAndGroupedBy("Habit");
    }
}
