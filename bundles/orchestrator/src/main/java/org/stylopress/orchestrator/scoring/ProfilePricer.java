package org.stylopress.orchestrator.scoring;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.stylopress.api.plugin.Compressor;
import org.stylopress.api.plugin.Measure;
import org.stylopress.api.plugin.Profile;
import org.stylopress.api.plugin.Sample;
import org.stylopress.api.plugin.Sizes;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.work.Workers;
import org.stylopress.orchestrator.registry.ConfiguredPlugin;

/** For compressors that learn one author at a time. A whole batch meets one profile while that is in the cache. */
final class ProfilePricer implements Pricer {
    private final ConfiguredPlugin<Compressor> compressor;
    private final List<ConfiguredPlugin<Measure>> measures;
    private final List<Profile> profiles;

    ProfilePricer(
            ConfiguredPlugin<Compressor> compressor,
            List<ConfiguredPlugin<Measure>> measures,
            List<List<Text>> known,
            Workers workers) {
        this.compressor = compressor;
        this.measures = measures;
        profiles = workers.map(
                known,
                texts -> compressor.call(
                        () -> compressor.plugin().learn(Text.join(texts).utf8())));
    }

    @Override
    public List<double[][]> distances(List<Query> queries, Workers workers) {
        List<Sample> samples = new ArrayList<>();
        List<double[][]> distances = new ArrayList<>();
        for (Query query : queries) {
            samples.add(new Sample(compressor.plugin(), query.text().utf8()));
            distances.add(new double[measures.size()][profiles.size()]);
        }
        workers.forEach(profiles.size(), profile -> {
            List<Sample> foreign = new ArrayList<>();
            for (int text = 0; text < queries.size(); text++) {
                if (queries.get(text).wants(profile)) {
                    foreign.add(samples.get(text));
                }
            }
            Iterator<Sizes> prices = foreign.isEmpty()
                    ? Collections.emptyIterator()
                    : price(profiles.get(profile), foreign).iterator();
            for (int text = 0; text < queries.size(); text++) {
                Sizes sizes = queries.get(text).wants(profile) ? prices.next() : null;
                for (int measure = 0; measure < measures.size(); measure++) {
                    distances.get(text)[measure][profile] =
                            sizes == null ? Double.NaN : Pricer.measure(measures.get(measure), sizes);
                }
            }
        });
        return distances;
    }

    private List<Sizes> price(Profile profile, List<Sample> samples) {
        return compressor.call(() -> {
            List<Sizes> prices = profile.price(samples);
            if (prices.size() != samples.size()) {
                throw new IllegalStateException("it priced " + prices.size() + " of " + samples.size() + " texts");
            }
            for (Sizes sizes : prices) {
                double least = Math.min(sizes.profile(), Math.min(sizes.text(), sizes.joint()));
                boolean finite = Double.isFinite(sizes.profile() + sizes.text() + sizes.joint());
                if (!finite || least < 0 || (sizes.length() > 0 && sizes.joint() == 0)) {
                    throw new IllegalStateException("it gave impossible sizes, " + sizes);
                }
            }
            return prices;
        });
    }
}
