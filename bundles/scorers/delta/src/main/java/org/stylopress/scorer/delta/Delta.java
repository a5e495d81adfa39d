package org.stylopress.scorer.delta;

import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.stylopress.api.InputException;
import org.stylopress.api.Spec;
import org.stylopress.api.plugin.Parameters;
import org.stylopress.api.plugin.Scorer;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.delta.DeltaDistance;
import org.stylopress.kernels.delta.DeltaTable;
import org.stylopress.kernels.delta.ZScores;
import org.stylopress.kernels.profile.FeatureCounts;
import org.stylopress.kernels.profile.RefittingClassifier;

/** The {@code delta} scorer: z-scores of the most frequent words, compared with the mean of each author's texts. */
@Component
public final class Delta implements Scorer {
    private final int words;
    private final DeltaDistance distance;
    private final int culling;

    public Delta() {
        this(new Parameters(Spec.parse("delta")));
    }

    private Delta(Parameters parameters) {
        words = parameters.integer("words", 150, 1, 100_000);
        distance = DeltaDistance.of(parameters);
        culling = parameters.integer("culling", 0, 0, 100);
    }

    @Override
    public String name() {
        return "delta";
    }

    @Override
    public String description() {
        return "Burrows's, Eder's or Cosine Delta, on the z-scores of the most frequent words";
    }

    @Override
    public Scorer with(Parameters parameters) {
        return new Delta(parameters);
    }

    @Override
    public Classifier learn(List<List<Text>> known) {
        return new RefittingClassifier(known, this::model);
    }

    private RefittingClassifier.DistanceFunction model(List<List<Text>> known) {
        List<List<FeatureCounts>> authors = known.stream()
                .map(own -> own.stream().map(Delta::counts).toList())
                .toList();
        ZScores scores = new ZScores(authors.stream().flatMap(List::stream).toList(), words, culling);
        if (culling > 0 && scores.size() == 0) {
            throw new InputException(
                    "No word stands in " + culling + "% of the known texts. Give delta a lower culling.");
        }
        DeltaTable table =
                new DeltaTable(authors.stream().map(scores::mean).toList(), List.of(scores.size()), distance);
        int count = known.size();
        return text -> table.distances(scores.of(counts(text)), count)[0];
    }

    private static FeatureCounts counts(Text text) {
        return FeatureCounts.of(FeatureCounts.wordKeys(text));
    }
}
