package org.stylopress.orchestrator.scoring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.stylopress.api.plugin.HeldOut;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.work.Spread;
import org.stylopress.kernels.work.Workers;

/** A compressor's profiles, so many for each candidate. A candidate's distance is the mean over its own. */
final class LearntProfiles implements MemberModel.Learnt {
    private static final int COHORT_BATCH = 64;

    private final Pricer pricer;
    private final int parts;
    private List<List<Text>> profiles;

    LearntProfiles(Pricer pricer, List<List<Text>> profiles, int parts) {
        this.pricer = pricer;
        this.profiles = profiles;
        this.parts = parts;
    }

    @Override
    public List<double[][]> distances(List<Text> texts, List<IntPredicate> wanted, Workers workers) {
        List<Pricer.Query> queries = new ArrayList<>();
        for (Text text : texts) {
            IntPredicate candidates = wanted.get(queries.size());
            queries.add(new Pricer.Query(text, -1, profile -> candidates.test(profile / parts)));
        }
        return price(queries, workers);
    }

    /** It can be asked once, since it lets go of the known texts. */
    @Override
    public List<List<HeldOut>> cohorts(int perCandidate, int most, Workers workers) {
        List<Pricer.Query> all = new ArrayList<>();
        for (int profile = 0; profile < profiles.size(); profile++) {
            for (Text passage : Spread.evenly(profiles.get(profile), Math.max(1, perCandidate / parts))) {
                all.add(new Pricer.Query(passage, profile, any -> true));
            }
        }
        profiles = List.of();
        List<Pricer.Query> queries = Spread.evenly(all, most);
        List<double[][]> distances = workers.flatMap(
                Spread.groups(queries, 1 + queries.size() / COHORT_BATCH), batch -> price(batch, workers));
        List<List<HeldOut>> cohorts = new ArrayList<>();
        for (int output = 0; output < distances.get(0).length; output++) {
            List<HeldOut> cohort = new ArrayList<>();
            for (int i = 0; i < queries.size(); i++) {
                cohort.add(new HeldOut(
                        queries.get(i).ownProfile() / parts, distances.get(i)[output]));
            }
            cohorts.add(cohort);
        }
        return cohorts;
    }

    private List<double[][]> price(List<Pricer.Query> queries, Workers workers) {
        List<double[][]> distances = pricer.distances(queries, workers);
        for (double[][] outputs : distances) {
            for (int output = 0; output < outputs.length && parts > 1; output++) {
                outputs[output] = byCandidate(outputs[output]);
            }
        }
        return distances;
    }

    private double[] byCandidate(double[] byProfile) {
        double[] means = new double[byProfile.length / parts];
        for (int candidate = 0; candidate < means.length; candidate++) {
            means[candidate] = Arrays.stream(byProfile, candidate * parts, (candidate + 1) * parts)
                    .filter(distance -> !Double.isNaN(distance))
                    .average()
                    .orElse(Double.NaN);
        }
        return means;
    }
}
