package org.stylopress.report.internal;

import org.stylopress.api.WordUse;
import org.stylopress.kernels.work.Spread;
import org.stylopress.report.internal.html.Cell;
import org.stylopress.report.internal.html.Chart;

/** An author's use of a word, in a table and in a chart. */
final class WordUses {
    static final String AXIS = "Rate per 1,000 words, on a square-root scale";
    private static final int MOST_MARKS = 80;
    static final String CAPTION =
            "Each dot or triangle is one known text; of more than " + MOST_MARKS + ", an even sample is shown.";

    private WordUses() {}

    static Cell cell(WordUse use) {
        return Cell.number(Numbers.rate(use.rate()))
                .with(Numbers.whole(use.textsWithIt()) + " of "
                        + Numbers.count(use.byText().size(), "text"));
    }

    static Chart.Strip strip(String label, WordUse first, WordUse second, double... own) {
        return new Chart.Strip(label, marks(first), marks(second), own);
    }

    private static double[] marks(WordUse use) {
        return Spread.evenly(use.byText().stream().sorted().toList(), MOST_MARKS).stream()
                .mapToDouble(rate -> Math.round(100 * rate) / 100.0)
                .toArray();
    }
}
