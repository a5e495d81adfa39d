package org.stylopress.report.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.stylopress.api.Options;
import org.stylopress.api.Verdict;
import org.stylopress.corpus.Corpus;
import org.stylopress.kernels.output.VerdictText;
import org.stylopress.kernels.work.Spread;
import org.stylopress.report.internal.html.Block;
import org.stylopress.report.internal.html.Cell;
import org.stylopress.report.internal.html.Chart;
import org.stylopress.report.internal.html.Page;
import org.stylopress.report.internal.html.Tone;
import org.stylopress.rolling.Rolling;
import org.stylopress.rolling.Rolling.SegmentedText;
import org.stylopress.rolling.Rolling.TextPart;

/** The report of {@code rolling}: each text's segments as a table and, for the first few, as a chart. */
final class RollingPage {
    private static final int MOST_CHARTS = 50;
    private static final int MOST_LINES = 5;
    // A chart has fewer pixels across.
    private static final int MOST_POINTS = 1000;

    // Past so much text in all, a part shows only its ends.
    private static final int MOST_CHARACTERS = 2_000_000;
    private static final int END_CHARACTERS = 600;

    private RollingPage() {}

    static Page of(Rolling result, Corpus corpus, Options options) {
        List<SegmentedText> texts = result.texts();
        boolean single = texts.size() == 1;
        List<String> warnings = RunRecord.all(corpus.warnings(), result.warnings());
        Page page = new Page("Who wrote which part of "
                + (single ? texts.get(0).document() : "these " + Numbers.count(texts.size(), "text")) + "?");
        if (single) {
            page.add(finding(texts.get(0)));
        }
        RunRecord.warn(page, warnings);
        page.add(new Block.Note(NamingRule.of(result.plugins(), options).assumption()
                + " Boundaries are approximate, and a part shorter than a window of "
                + Numbers.count(result.windows().length(), "word") + " goes to its neighbours."
                + (texts.size() > MOST_CHARTS ? " The first " + MOST_CHARTS + " texts have a chart." : "")));
        boolean whole = texts.stream()
                        .flatMap(text -> text.wording().stream())
                        .mapToLong(String::length)
                        .sum()
                <= MOST_CHARACTERS;
        for (int i = 0; i < texts.size(); i++) {
            SegmentedText text = texts.get(i);
            if (!single) {
                page.add(
                        new Block.Section(
                                (corpus.problems().size() > 1 ? text.problem() + " / " : "") + text.document(),
                                "text-" + (i + 1)),
                        finding(text));
            }
            if (i < MOST_CHARTS && text.words() > 0) {
                page.add(new Block.Figure(
                        text.document() + " parts",
                        "The parts of " + text.document()
                                + ", above the best candidates’ scores at the middle of each window.",
                        chart(text)));
            }
            segments(page, text);
            for (int part = 0; part < text.segments().size() && text.words() > 0; part++) {
                page.add(wording(text.segments().get(part), text.wording().get(part), whole));
            }
        }
        new MethodsParagraph("We compared the parts of " + Numbers.count(texts.size(), "text") + " with "
                        + MethodsParagraph.known(corpus))
                .say(
                        "Windows of " + Numbers.count(result.windows().length(), "word") + ", "
                                + Numbers.whole(result.windows().step())
                                + " apart, were judged one by one. Each text was then divided where their scores change, into parts no shorter than a window, and each part was judged as a whole.")
                .method(result.method(), result.plugins(), corpus, options)
                .addTo(page);
        page.add(Glossary.of("Window", "Outsider", "Best match", "Score"));
        List<List<Cell>> settings = RunRecord.settings(corpus.documents(), result.method(), options);
        settings.add(RunRecord.setting(
                "Windows",
                result.windows().length() + " words, " + result.windows().step() + " apart"));
        RunRecord.add(page, settings, result.plugins(), warnings);
        return page;
    }

    private static Block finding(SegmentedText text) {
        Map<String, Integer> words = new LinkedHashMap<>();
        text.segments().stream()
                .filter(segment -> segment.verdict().author() != null)
                .forEach(segment -> words.merge(VerdictText.answer(segment.verdict()), segment.words(), Integer::sum));
        int unnamed = text.words()
                - words.values().stream().mapToInt(Integer::intValue).sum();
        String shares = words.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .map(share -> share.getKey() + " is named for " + Numbers.count(share.getValue(), "word"))
                .collect(Collectors.joining("; "));
        return new Block.Finding(
                words.isEmpty() ? "No part of the text is attributed." : shares + ".",
                "The text has " + Numbers.count(text.words(), "word") + " in "
                        + Numbers.count(text.segments().size(), "part") + "."
                        + (unnamed > 0 ? " Nobody is named for " + Numbers.count(unnamed, "word") + "." : ""),
                words.isEmpty() ? Tone.NEUTRAL : Tone.FIRST);
    }

    private static Chart chart(SegmentedText text) {
        List<Chart.Span> spans = text.segments().stream()
                .map(segment -> new Chart.Span(
                        VerdictText.answer(segment.verdict()),
                        segment.firstWord() - 1,
                        segment.lastWord(),
                        segment.verdict().author() == null ? Tone.NEUTRAL : Tone.FIRST))
                .sorted(Comparator.comparing(Chart.Span::tone))
                .toList();
        List<TextPart> windows = Spread.evenly(
                text.windows().stream()
                        .filter(window -> !window.verdict().ranking().isEmpty())
                        .toList(),
                MOST_POINTS);
        // Those who are named, then those who lead a window, then those who come second in one.
        Stream<String> named =
                spans.stream().filter(span -> span.tone() == Tone.FIRST).map(Chart.Span::lane);
        Stream<String> leading = Stream.of(0, 1)
                .flatMap(place -> windows.stream()
                        .map(window -> window.verdict().ranking().get(place).author()));
        List<Chart.Line> lines = Stream.concat(named, leading)
                .distinct()
                .limit(windows.size() > 1 ? MOST_LINES : 0)
                .map(author -> line(author, windows))
                .toList();
        return new Chart.Segments(
                "Words from the start",
                spans.stream().map(Chart.Span::lane).distinct().toList(),
                spans,
                "Score",
                lines);
    }

    private static Chart.Line line(String author, List<TextPart> windows) {
        return new Chart.Line(
                author,
                windows.stream()
                        .mapToDouble(window -> (window.firstWord() + window.lastWord()) / 2.0)
                        .toArray(),
                windows.stream()
                        .flatMap(window -> window.verdict().ranking().stream())
                        .filter(rank -> rank.author().equals(author))
                        .mapToDouble(Verdict.Rank::score)
                        .toArray());
    }

    private static Block wording(TextPart part, String text, boolean whole) {
        int characters = text.codePointCount(0, text.length());
        String shown = whole || characters <= 2 * END_CHARACTERS
                ? text
                : text.substring(0, text.offsetByCodePoints(0, END_CHARACTERS)) + "\n\n[…]\n\n"
                        + text.substring(text.offsetByCodePoints(text.length(), -END_CHARACTERS));
        return new Block.Fold(
                "Words " + range(part) + ": " + VerdictText.answer(part.verdict()),
                false,
                List.of(new Block.Passage("", List.of(new Block.Shaded(Reflow.of(shown), 0, "")))));
    }

    private static String range(TextPart part) {
        return part.words() == 0 ? "" : Numbers.whole(part.firstWord()) + "–" + Numbers.whole(part.lastWord());
    }

    private static void segments(Page page, SegmentedText text) {
        List<List<Cell>> rows = new ArrayList<>();
        List<String> cautions = new ArrayList<>();
        for (TextPart segment : text.segments()) {
            Verdict verdict = segment.verdict();
            String words = range(segment);
            verdict.flags().forEach(flag -> cautions.add("Words " + words + ": " + flag.message()));
            rows.add(List.of(
                    Cell.number(words),
                    Cell.of(VerdictText.answer(verdict)
                            + (verdict.author() == null && !verdict.ranking().isEmpty()
                                    ? ", best match " + VerdictText.candidate(verdict, 0)
                                    : "")),
                    Cell.number(VerdictText.probability(verdict)),
                    Cell.of(VerdictText.candidate(verdict, 1)),
                    Cell.of(segment.opening())));
        }
        page.add(new Block.Table(List.of("Words", "Verdict", "Probability", "Runner-up", "Opening"), rows));
        if (!cautions.isEmpty()) {
            page.add(new Block.Warnings(cautions));
        }
    }
}
