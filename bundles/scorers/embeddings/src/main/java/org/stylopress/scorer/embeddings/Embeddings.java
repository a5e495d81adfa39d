package org.stylopress.scorer.embeddings;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;
import org.stylopress.api.Spec;
import org.stylopress.api.plugin.Background;
import org.stylopress.api.plugin.Parameters;
import org.stylopress.api.plugin.Scorer;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.delta.DeltaDistance;
import org.stylopress.kernels.delta.DeltaTable;
import org.stylopress.kernels.delta.Standardiser;
import org.stylopress.kernels.profile.MeanVector;
import org.stylopress.kernels.profile.RefittingClassifier;

/** The {@code embeddings} scorer: Cosine Delta on the texts' word vectors, in place of their words' rates. */
@Component
public final class Embeddings implements Scorer {
    private final WordVectors.Settings settings;

    public Embeddings() {
        this(new Parameters(Spec.parse("embeddings")));
    }

    private Embeddings(Parameters parameters) {
        settings = new WordVectors.Settings(
                parameters.integer("words", 5000, 2, 50_000),
                parameters.integer("contexts", 300, 2, 1000),
                parameters.integer("window", 2, 1, 20),
                parameters.integer("dimensions", 300, 1, 1000));
    }

    @Override
    public String name() {
        return "embeddings";
    }

    @Override
    public String description() {
        return "Compares texts by word vectors, which it learns from the known and reference texts";
    }

    @Override
    public Scorer with(Parameters parameters) {
        return new Embeddings(parameters);
    }

    @Override
    public boolean usesReference() {
        return true;
    }

    @Override
    public Classifier learn(List<List<Text>> known) {
        return learn(known, Background.NONE);
    }

    /** The vectors know no authors, so they are learnt once, and only the authors' means again for texts held out. */
    @Override
    public Classifier learn(List<List<Text>> known, Background background) {
        WordVectors vectors = new WordVectors(
                Stream.concat(known.stream().flatMap(List::stream), background.reference().stream())
                        .toList(),
                settings);
        return new RefittingClassifier(known, kept -> model(kept, vectors));
    }

    private RefittingClassifier.DistanceFunction model(List<List<Text>> known, WordVectors vectors) {
        List<List<double[]>> authors = known.stream()
                .map(own -> own.stream().map(vectors::of).toList())
                .toList();
        int size = settings.dimensions();
        Standardiser scores =
                new Standardiser(authors.stream().flatMap(List::stream).toList(), size, UnaryOperator.identity());
        DeltaTable table = new DeltaTable(
                authors.stream()
                        .map(own -> MeanVector.of(own, size, scores::apply))
                        .toList(),
                List.of(size),
                DeltaDistance.COSINE);
        int count = known.size();
        return text -> table.distances(scores.apply(vectors.of(text)), count)[0];
    }
}
