package org.stylopress.orchestrator.scoring;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.stylopress.api.InputException;
import org.stylopress.api.plugin.Background;
import org.stylopress.api.plugin.Compressor;
import org.stylopress.api.plugin.Measure;
import org.stylopress.api.plugin.Predictor;
import org.stylopress.api.plugin.Sampling;
import org.stylopress.api.plugin.SizeMeasure;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.work.Spread;
import org.stylopress.kernels.work.Workers;
import org.stylopress.orchestrator.registry.ConfiguredPlugin;

/** A compressor with all the measures that members take of it, so that each size is computed once. */
public final class CompressorModel implements MemberModel {
    private final int view;
    private final ConfiguredPlugin<Compressor> compressor;
    private final List<ConfiguredPlugin<Measure>> measures = new ArrayList<>();

    public CompressorModel(int view, ConfiguredPlugin<Compressor> compressor) {
        this.view = view;
        this.compressor = compressor;
    }

    static boolean suits(Measure measure, Compressor compressor) {
        return measure instanceof SizeMeasure || compressor instanceof Predictor;
    }

    /** Adds a measure, and returns the number of its output. */
    int outputFor(ConfiguredPlugin<Measure> measure) {
        if (!suits(measure.plugin(), compressor.plugin())) {
            throw new InputException("The measure '" + measure.name() + "' needs the cost of each symbol, and '"
                    + compressor.name() + "' gives only sizes. Use a measure on sizes, such as cross-entropy.");
        }
        measures.add(measure);
        return measures.size() - 1;
    }

    public ConfiguredPlugin<Compressor> compressor() {
        return compressor;
    }

    @Override
    public int view() {
        return view;
    }

    @Override
    public boolean scoresEachAlone() {
        return measures.stream().allMatch(measure -> measure.plugin() instanceof SizeMeasure);
    }

    @Override
    public Cost cost() {
        if (compressor.plugin() instanceof Predictor) {
            return Cost.ONE_PASS;
        }
        return compressor.call(compressor.plugin()::resumes)
                ? Cost.TEXT_FOR_EACH_CANDIDATE
                : Cost.PROFILE_AND_TEXT_FOR_EACH;
    }

    @Override
    public Duration time() {
        return compressor.time();
    }

    @Override
    public Learnt learn(
            List<List<Text>> known, List<Integer> outputs, Background background, Sampling sampling, Workers workers) {
        List<ConfiguredPlugin<Measure>> wanted =
                outputs.stream().map(measures::get).toList();

        // A known text says nothing about a profile that contains it. Of two candidates that would leave one, and
        // nothing to compare it with, so each is learnt as two halves.
        int parts = sampling.hasCohort() && known.size() == 2 ? 2 : 1;
        List<List<Text>> profiles = new ArrayList<>();
        known.forEach(passages -> profiles.addAll(Spread.groups(passages, parts)));
        Pricer pricer = compressor.plugin() instanceof Predictor predictor
                ? new ForecastPricer(compressor, predictor, wanted, profiles)
                : new ProfilePricer(compressor, wanted, profiles, workers);
        return new LearntProfiles(pricer, profiles, parts);
    }
}
