package org.stylopress.verification;

import java.util.Arrays;
import java.util.List;
import org.hipparchus.util.FastMath;
import org.hipparchus.util.MathArrays;
import org.stylopress.kernels.math.Centring;

/**
 * Puts one member's scores in standard deviations above what strangers' texts of one length get. It takes out how easy a text
 * is for all profiles, and how much each profile attracts any text.
 */
final class MemberScale {
    private static final int ROUNDS = 3;
    // What profile size does not explain of an offset may be a quirk of the reference authors. So many earn it half
    // trust.
    private static final double HALF_TRUSTED = 15;
    // Damps the slope on profile size, where the sizes hardly differ.
    private static final double EVEN_SIZES = 0.05;
    // A variance is drawn towards the pooled one as if by so many more scores.
    private static final int PROFILE_PRIOR = 3;
    private static final int TEXT_PRIOR = 10;
    // A profile that stands out further is probably the author's, and no part of the scatter.
    private static final double LARGEST_SQUARE = 9;
    private static final double KNEE = 4;
    private static final double NO_VARIANCE = 1e-18;

    private final double[] offsets;
    private final double[] scales;

    /**
     * A text's score for each profile.
     *
     * @param own the place of its author's profile, which shows nothing about strangers; -1 for none
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Row(double[] scores, int own) {}

    /** @param people how many wrote the strangers' texts */
    MemberScale(List<Row> strangers, long people, int[] profileLengths) {
        int profiles = profileLengths.length;
        offsets = new double[profiles];
        scales = new double[profiles];
        int[] counts = new int[profiles];
        Arrays.setAll(counts, profile ->
                (int) strangers.stream().filter(row -> row.own() != profile).count());
        for (int round = 0; round < ROUNDS; round++) {
            double[] sums = sums(strangers, false);
            Arrays.setAll(offsets, profile -> offsets[profile] + sums[profile] / Math.max(1, counts[profile]));
        }
        shrinkOffsets(profileLengths, people / (people + HALF_TRUSTED));
        double[] squares = sums(strangers, true);
        double pooled = Arrays.stream(squares).sum() / Arrays.stream(counts).sum();
        for (int profile = 0; profile < profiles && pooled > NO_VARIANCE; profile++) {
            double variance = (squares[profile] + PROFILE_PRIOR * pooled) / (counts[profile] + PROFILE_PRIOR);
            scales[profile] = 1 / Math.sqrt((variance + pooled) / 2);
        }
    }

    /** Each score is also measured against the scatter of the text's other scores, and grows only slowly past a knee. */
    double[] standardise(Row row) {
        double[] scores = residuals(row);
        double[] squares = new double[scores.length];
        double sum = 0;
        for (int profile = 0; profile < scores.length; profile++) {
            scores[profile] *= scales[profile];
            squares[profile] = profile == row.own() ? 0 : Math.min(LARGEST_SQUARE, scores[profile] * scores[profile]);
            sum += squares[profile];
        }
        for (int profile = 0; profile < scores.length; profile++) {
            int others = compared(row) - (profile == row.own() ? 0 : 1);
            double scatter = Math.sqrt((sum - squares[profile] + TEXT_PRIOR) / (others + TEXT_PRIOR));
            scores[profile] = KNEE * FastMath.asinh(scores[profile] / scatter / KNEE);
        }
        return scores;
    }

    private void shrinkOffsets(int[] profileLengths, double trust) {
        double[] sizes =
                Arrays.stream(profileLengths).mapToDouble(StrictMath::log).toArray();
        double mean = Centring.mean(sizes);
        Arrays.setAll(sizes, profile -> sizes[profile] - mean);
        double slope = MathArrays.linearCombination(sizes, offsets)
                / (MathArrays.linearCombination(sizes, sizes) + EVEN_SIZES);
        Arrays.setAll(offsets, profile -> trust * offsets[profile] + (1 - trust) * slope * sizes[profile]);
    }

    /** For each profile, that of the strangers' residuals or of their squares. */
    private double[] sums(List<Row> strangers, boolean squared) {
        double[] sums = new double[offsets.length];
        for (Row row : strangers) {
            double[] residuals = residuals(row);
            for (int profile = 0; profile < sums.length; profile++) {
                sums[profile] += profile == row.own() ? 0 : residuals[profile] * (squared ? residuals[profile] : 1);
            }
        }
        return sums;
    }

    private double[] residuals(Row row) {
        double[] residuals = MathArrays.ebeSubtract(row.scores(), offsets);
        double sum = 0;
        for (int profile = 0; profile < residuals.length; profile++) {
            sum += profile == row.own() ? 0 : residuals[profile];
        }
        double mean = sum / compared(row);
        Arrays.setAll(residuals, profile -> residuals[profile] - mean);
        return residuals;
    }

    private static int compared(Row row) {
        return row.scores().length - (row.own() < 0 ? 0 : 1);
    }
}
