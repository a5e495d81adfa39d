package org.stylopress.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.stylopress.api.plugin.Measure;
import org.stylopress.api.plugin.SizeMeasure;
import org.stylopress.api.plugin.Sizes;

/** What the orchestrator relies on in a measure on sizes. */
public abstract class SizeMeasureContract extends PluginContract<Measure> {
    @Override
    protected abstract SizeMeasure plugin();

    @Test
    @DisplayName("A text that costs less behind the profile is closer.")
    public void aTextThatCostsLessBehindTheProfileIsCloser() {
        Random random = new Random(1);
        for (int trial = 0; trial < 1000; trial++) {
            double profile = random.nextDouble(10, 100_000);
            double text = random.nextDouble(10, 100_000);
            double saving = random.nextDouble(0.01, 1) * Math.min(profile, text);
            Sizes closer = new Sizes(profile, text, profile + text - saving, (int) (3 * text));
            Sizes farther = new Sizes(profile, text, profile + text - saving / 2, closer.length());

            assertThat(plugin().distance(closer)).as("%s", closer).isLessThan(plugin().distance(farther));
        }
    }

    @Test
    @DisplayName("The distance is finite, also for empty and tiny inputs.")
    public void staysFiniteForEmptyAndTinyInputs() {
        double[] tiny = {0, 0.5, 1, 5};
        for (double profile : tiny) {
            for (double text : tiny) {
                for (double joint : tiny) {
                    Sizes sizes = new Sizes(profile, text, joint, (int) text);

                    assertThat(plugin().distance(sizes)).as("%s", sizes).isFinite();
                }
            }
        }
    }
}
