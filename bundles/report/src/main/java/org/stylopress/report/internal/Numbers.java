package org.stylopress.report.internal;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.stylopress.kernels.output.VerdictText;

/** Numbers as the pages write them, in every locale. */
final class Numbers {
    private Numbers() {}

    static String decimal(double value, int places) {
        return Double.isFinite(value)
                ? String.format(Locale.ROOT, "%." + places + "f", value)
                        .replaceFirst("^-(?=[0.]+$)", "")
                        .replace('-', '−')
                : "–";
    }

    static String whole(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    static String count(long value, String noun) {
        return whole(value) + " " + noun + (value == 1 ? "" : "s");
    }

    /** A rate per thousand words. One above zero never shows as zero. */
    static String rate(double value) {
        return value == 0 ? "0" : value < 0.01 ? "<0.01" : decimal(value, value < 1 ? 2 : 1);
    }

    /** Such as {@code a, b and c}. */
    static String list(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    static String percent(@Nullable Double probability) {
        return probability == null
                ? ""
                : VerdictText.percent(probability).replace(">", "over ").replace("<", "under ");
    }
}
