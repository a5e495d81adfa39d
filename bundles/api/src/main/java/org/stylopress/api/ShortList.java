package org.stylopress.api;

import java.io.Serializable;

/**
 * Where a method looks closer at the best few candidates of a text.
 *
 * @param costly for how many of them a text is priced by the members that are slower than the others; 0 for all candidates
 * @param finalists how many of them are compared again directly, where the candidates were learnt in several blocks; 0 for none
 */
public record ShortList(int costly, int finalists) implements Serializable {
    /** Every member scores every candidate, once. */
    public static final ShortList NONE = new ShortList(0, 0);

    private static final int LONGEST = 50;

    /** Throws {@link InputException} for a list that compares nobody, or is not short. */
    public ShortList {
        for (int length : new int[] {costly, finalists}) {
            if (length < 0 || length == 1 || length > LONGEST) {
                throw new InputException(
                        "A short list has 2 to " + LONGEST + " candidates, not " + length + ". Give 0 for none.");
            }
        }
    }
}
