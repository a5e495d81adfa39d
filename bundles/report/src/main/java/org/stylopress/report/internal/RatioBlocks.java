package org.stylopress.report.internal;

import java.util.List;
import org.stylopress.api.verification.Ratios;
import org.stylopress.report.internal.html.Block;
import org.stylopress.report.internal.html.Cell;
import org.stylopress.report.internal.html.Chart;

/** The validation of likelihood ratios on a page: a Tippett plot, and its measures. */
final class RatioBlocks {

    private RatioBlocks() {}

    /**
     * @param noun what one comparison is called
     * @param marked the ratios of questioned texts, to be shown among the others
     */
    static Block[] of(Ratios ratios, String noun, double... marked) {
        return new Block[] {
            new Block.Figure(
                    "Tippett plot",
                    "Tippett plot: the share of the " + noun
                            + "s of each kind whose ratio is at least so large. The further apart the curves, the better."
                            + (marked.length > 0 ? " The black line is the questioned text." : ""),
                    new Chart.Tippett(ratios.same(), ratios.different(), marked)),
            new Block.Table(
                    List.of("Measure", "Value"),
                    List.of(
                            row(
                                    "Same-author " + noun + "s",
                                    Numbers.whole(ratios.same().size())),
                            row(
                                    "Of these, misleading: they support a different author",
                                    rate(ratios.misleadingForDifferent(), ratios.same())),
                            row(
                                    "Different-author " + noun + "s",
                                    Numbers.whole(ratios.different().size())),
                            row(
                                    "Of these, misleading: they support the same author",
                                    rate(ratios.misleadingForSame(), ratios.different())),
                            row(
                                    "Cllr: 0 is perfect, and 1 is as good as saying nothing",
                                    Numbers.decimal(ratios.cllr(), 2)),
                            row(
                                    "Minimum Cllr, after the best recalibration",
                                    Numbers.decimal(ratios.minimumCllr(), 2))))
        };
    }

    private static String rate(double share, List<Double> all) {
        return Numbers.whole(Math.round(share * all.size())) + " (" + Numbers.decimal(100 * share, 1) + "%)";
    }

    private static List<Cell> row(String measure, String value) {
        return List.of(Cell.of(measure), Cell.number(value));
    }
}
