package org.stylopress.opposition;

import java.util.Locale;

/** A word's score, from the share of each side's segments that have it. */
public enum Zeta {
    /** The first share, plus the share of the other's segments that lack it: from 0 to 2. It favours common words. */
    CRAIG("Craig’s Zeta"),
    /** The difference of the shares over their sum: from -1 to 1. It favours rare words. */
    EDER("Eder’s Zeta");

    private final String title;

    Zeta(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** The spelling in options and JSON. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public double of(double share, double otherShare) {
        return this == CRAIG ? 1 + share - otherShare : (share - otherShare) / (share + otherShare);
    }

    /** The score of a word that both sides use alike. */
    public double neutral() {
        return of(1, 1);
    }
}
