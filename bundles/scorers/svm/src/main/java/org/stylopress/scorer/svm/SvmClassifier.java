package org.stylopress.scorer.svm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.stylopress.api.plugin.HeldOut;
import org.stylopress.api.plugin.Scorer;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.ngram.Examples;
import org.stylopress.kernels.ngram.Features;
import org.stylopress.kernels.ngram.GramCounter;
import org.stylopress.kernels.ngram.SparseVector;
import org.stylopress.kernels.ngram.UnitVectors;
import org.stylopress.kernels.work.Spread;

/** One SVM for each author against the rest, on tf-idf vectors. */
final class SvmClassifier implements Scorer.Classifier {
    private static final int HELD_OUT_ONE_IN = 4;
    // The products among so many rows still fit in the cache.
    private static final int FEW_ROWS = 1500;

    private final UnitVectors features;
    private final List<SparseVector> rows = new ArrayList<>();
    private final int[] authors;
    private final int candidates;
    private final double cost;
    private final Supplier<Planes> blank;
    private final Function<SparseVector, double[]> margins;

    SvmClassifier(Features grams, Examples examples, double cost) {
        this.cost = cost;
        features = new UnitVectors(grams, examples.texts(), rows::add);
        candidates = examples.counts().length;
        authors = IntStream.range(0, candidates)
                .flatMap(author -> IntStream.generate(() -> author).limit(examples.counts()[author]))
                .toArray();
        if (rows.size() <= FEW_ROWS) {
            float[][] products = PlanesByRow.products(rows, features.size());
            blank = () -> new PlanesByRow(rows, features.size(), products, candidates);
        } else {
            blank = () -> new PlanesByGram(rows, features.size(), candidates);
        }
        margins = train(IntStream.range(0, authors.length).toArray()).trained();
    }

    @Override
    public List<double[]> distances(List<Text> texts) {
        GramCounter counter = new GramCounter();
        return texts.stream()
                .map(text -> negated(margins.apply(features.vector(text, counter))))
                .toList();
    }

    /** One more training, without a quarter of each author's rows at most. */
    @Override
    public List<HeldOut> heldOut(int perCandidate) {
        BitSet held = new BitSet();
        for (List<Integer> own : IntStream.range(0, authors.length)
                .boxed()
                .collect(Collectors.groupingBy(row -> authors[row]))
                .values()) {
            Spread.evenly(own, Math.max(1, Math.min(perCandidate, own.size() / HELD_OUT_ONE_IN)))
                    .forEach(held::set);
        }
        Planes without = train(
                IntStream.range(0, authors.length).filter(row -> !held.get(row)).toArray());
        return held.stream()
                .mapToObj(row -> new HeldOut(authors[row], negated(Floats.widened(without.margins(row)))))
                .toList();
    }

    private Planes train(int[] chosen) {
        Planes planes = blank.get();
        DualDescent.train(planes, chosen, authors, candidates, cost);
        return planes;
    }

    private static double[] negated(double[] margins) {
        return Arrays.stream(margins).map(margin -> -margin).toArray();
    }
}
