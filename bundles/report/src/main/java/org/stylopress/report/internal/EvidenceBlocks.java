package org.stylopress.report.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.stylopress.api.Explanation;
import org.stylopress.api.Verdict;
import org.stylopress.api.WordUse;
import org.stylopress.report.internal.html.Block;
import org.stylopress.report.internal.html.Cell;
import org.stylopress.report.internal.html.Chart;
import org.stylopress.report.internal.html.Page;

/**
 * An explanation on a page: the telling habits, and the text in colours.
 *
 * @param basis what the page has concluded from, such as "ranking"
 * @param favoursFirst whether that is for the first rival
 */
record EvidenceBlocks(String document, Explanation explanation, String basis, boolean favoursFirst, boolean unfolded) {
    /** The bits for each word or mark from which a stretch gets the next stronger shade. */
    private static final double[] SHADES = {0.25, 0.75, 1.5};

    /** Adds those of an attribution. The rival may have been chosen by the user. */
    static void add(Page page, Verdict verdict, Explanation explanation, boolean rivalChosen, boolean unfolded) {
        String rival = explanation.rivals().second();
        String caution = (rivalChosen || rival.equals(verdict.ranking().get(1).author())
                        ? ""
                        : rival + " is the rival here because, of the next candidates, " + rival
                                + " uses common words most as the text does. ")
                + (verdict.author() == null
                        ? "What follows compares only these two. An outsider’s text also leans to one of them, so none of it shows that either wrote it."
                        : "");
        new EvidenceBlocks(verdict.document(), explanation, "ranking", true, unfolded).addTo(page, caution);
    }

    void addTo(Page page, String caution) {
        page.add(new Block.Heading("Habits: " + first() + " against " + second()));
        if (!caution.isEmpty()) {
            page.add(new Block.Paragraph(caution.strip()));
        }
        habits(page);
        page.add(
                new Block.Fold("The text, coloured for " + first() + " against " + second(), unfolded, colouredText()));
    }

    private String first() {
        return explanation.rivals().first();
    }

    private String second() {
        return explanation.rivals().second();
    }

    private void habits(Page page) {
        List<List<Cell>> rows = new ArrayList<>();
        List<Chart.Strip> strips = new ArrayList<>();
        for (boolean forFirst : List.of(true, false)) {
            for (Explanation.Phrase habit : forFirst ? explanation.forFirst() : explanation.forSecond()) {
                WordUse firstUse = forFirst ? habit.byAuthor() : habit.byRival();
                WordUse secondUse = forFirst ? habit.byRival() : habit.byAuthor();
                WordUse here = habit.inText();
                String user = firstUse.rate() > secondUse.rate() ? first() : second();
                String why = habit.byAuthor().rate() > habit.byRival().rate()
                        ? "frequent here"
                        : here.count() == 0 ? "missing here" : "rare here";
                rows.add(List.of(
                        Cell.of("“" + habit.text() + "”").with(why),
                        Cell.of(forFirst ? first() : second())
                                .with(Numbers.decimal(habit.bits(), 1) + " bits")
                                .shaded(forFirst ? 1 : -1),
                        Cell.number(Numbers.rate(here.rate())).with(Numbers.count(here.count(), "time")),
                        WordUses.cell(firstUse),
                        WordUses.cell(secondUse),
                        example(habit, user)));
                strips.add(WordUses.strip("“" + habit.text() + "”", firstUse, secondUse, here.rate()));
            }
        }
        if (rows.isEmpty()) {
            page.add(new Block.Note(
                    "The known texts show no habit by which this text takes sides. There may be too few of them."));
            return;
        }
        page.add(
                new Block.Note(
                        "Rates are per 1,000 words, above the number of known texts that have the word. The habits illustrate the comparison; the verdict rests on much more than these."),
                new Block.Table(List.of("Habit", "Speaks for", "This text", first(), second(), "Example"), rows),
                new Block.Fold(
                        "The same habits, text by text",
                        unfolded,
                        List.of(new Block.Figure(
                                document + " habits",
                                WordUses.CAPTION,
                                new Chart.Strips(WordUses.AXIS, first(), second(), "This text", strips)))));
    }

    private static Cell example(Explanation.Phrase habit, String author) {
        return habit.quotations().stream()
                .findFirst()
                .map(line -> Cell.quotation(
                                "…" + line.before().stripLeading(),
                                line.phrase(),
                                line.after().stripTrailing() + "…")
                        .with(author + ", " + line.document()))
                .orElse(Cell.of(""));
    }

    private List<Block> colouredText() {
        List<Explanation.Stretch> stretches = explanation.passages().stream()
                .flatMap(passage -> passage.stretches().stream())
                .toList();
        double bits = stretches.stream().mapToDouble(Explanation.Stretch::bits).sum();
        long shown =
                stretches.stream().mapToLong(stretch -> stretch.text().length()).sum();
        List<Block> blocks = new ArrayList<>(List.of(
                new Block.Paragraph(
                        "Each stretch has the colour of the author whose known texts predict it better. In all, what is shown leans to "
                                + (bits >= 0 ? first() : second()) + ", by "
                                + Numbers.count(Math.round(Math.abs(bits)), "bit") + "."
                                + ((bits < 0) == favoursFirst
                                        ? " This one model thus disagrees with the " + basis + ", which rests on more."
                                        : "")),
                new Block.Note((explanation.borrowed()
                                ? "This method has no member that predicts a text word by word, so the colours come from a model that had no part in the verdict."
                                : "The colours come from one member of the method.")
                        + " It has learnt equally much of each author, and it follows topic as well as style."),
                new Block.Key(first(), second())));
        if (shown < explanation.length()) {
            blocks.add(new Block.Note("This text is long, so here are "
                    + Numbers.count(explanation.passages().size(), "evenly spread passage") + ": "
                    + Numbers.whole(shown) + " of its " + Numbers.count(explanation.length(), "character") + "."));
            explanation
                    .passages()
                    .forEach(passage -> blocks.add(
                            shade("From character " + Numbers.whole(passage.start() + 1L), passage.stretches())));
        } else {
            blocks.add(shade("", stretches));
        }
        return blocks;
    }

    private Block shade(String label, List<Explanation.Stretch> stretches) {
        List<String> texts =
                Reflow.of(stretches.stream().map(Explanation.Stretch::text).toList());
        List<Block.Shaded> spans = new ArrayList<>();
        for (Explanation.Stretch stretch : stretches) {
            double bits = Math.abs(stretch.bits());
            int depth = (int) Arrays.stream(SHADES)
                    .filter(least -> bits >= least * Math.max(1, stretch.length()))
                    .count();
            boolean forFirst = stretch.bits() >= 0;
            spans.add(new Block.Shaded(
                    texts.get(spans.size()),
                    forFirst ? depth : -depth,
                    Numbers.decimal(bits, 1) + " bits for " + (forFirst ? first() : second())));
        }
        return new Block.Passage(label, spans);
    }
}
