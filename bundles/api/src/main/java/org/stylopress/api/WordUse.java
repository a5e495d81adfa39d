package org.stylopress.api;

import java.util.List;

/**
 * How some texts use one word.
 *
 * @param rate per thousand words of them all
 * @param byText that rate in each text
 */
public record WordUse(int count, double rate, List<Double> byText) {
    /** Copies the list. */
    public WordUse {
        byText = List.copyOf(byText);
    }

    /** How many of the texts have the word. */
    public int textsWithIt() {
        return (int) byText.stream().filter(own -> own > 0).count();
    }
}
