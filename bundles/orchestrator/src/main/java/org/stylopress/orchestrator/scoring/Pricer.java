package org.stylopress.orchestrator.scoring;

import java.util.List;
import java.util.function.IntPredicate;
import org.stylopress.api.plugin.Measure;
import org.stylopress.api.plugin.SizeMeasure;
import org.stylopress.api.plugin.Sizes;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.work.Workers;
import org.stylopress.orchestrator.registry.ConfiguredPlugin;

/** Prices texts against a compressor's learnt profiles, and takes the measures. */
interface Pricer {
    /** Distances by text, measure and profile. That to a text's own profile is NaN, as may be those that are not wanted. */
    List<double[][]> distances(List<Query> queries, Workers workers);

    /** The distance by a measure on sizes. */
    static double measure(ConfiguredPlugin<Measure> measure, Sizes sizes) {
        return measure.call(() ->
                ConfiguredPlugin.checked(new double[] {((SizeMeasure) measure.plugin()).distance(sizes)}, 1))[0];
    }

    /** A text, the profile that contains it or -1, and the profiles that it is to be priced for. */
    record Query(Text text, int ownProfile, IntPredicate wanted) {
        boolean wants(int profile) {
            return profile != ownProfile && wanted.test(profile);
        }
    }
}
