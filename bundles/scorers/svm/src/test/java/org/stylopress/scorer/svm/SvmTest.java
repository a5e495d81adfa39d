package org.stylopress.scorer.svm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.bwaldvogel.liblinear.Feature;
import de.bwaldvogel.liblinear.FeatureNode;
import de.bwaldvogel.liblinear.Linear;
import de.bwaldvogel.liblinear.Model;
import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.Problem;
import de.bwaldvogel.liblinear.SolverType;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.stylopress.api.plugin.Scorer;
import org.stylopress.api.text.Text;
import org.stylopress.contract.PluginContract;
import org.stylopress.contract.SyntheticAuthor;
import org.stylopress.kernels.ngram.Features;
import org.stylopress.kernels.ngram.SparseVector;
import org.stylopress.kernels.ngram.UnitVectors;
import org.stylopress.kernels.text.Unit;

class SvmTest extends PluginContract<Scorer> {
    @Override
    protected Scorer plugin() {
        return new Svm();
    }

    @Test
    void findsThePlanesThatLiblinearDoes() {
        List<SparseVector> rows = new ArrayList<>();
        List<Text> texts = IntStream.range(0, 3)
                .boxed()
                .flatMap(author -> messages(author, 0, 40).stream())
                .toList();
        int grams =
                new UnitVectors(new Features(Unit.CHARACTER, 1, 3, Features.Count.LOG, 1, 2), texts, rows::add).size();
        int[] authors = IntStream.range(0, rows.size()).map(row -> row / 40).toArray();
        Problem problem = new Problem();
        problem.l = rows.size();
        problem.n = grams + 1;
        problem.bias = 1;
        problem.y = IntStream.of(authors).asDoubleStream().toArray();
        problem.x = rows.stream().map(row -> nodes(row, grams)).toArray(Feature[][]::new);
        Linear.disableDebugOutput();
        Model model = Linear.train(problem, new Parameter(SolverType.L2R_L2LOSS_SVC_DUAL, 1, 1e-4));

        for (Planes planes : List.of(
                new PlanesByGram(rows, grams, 3), new PlanesByRow(rows, grams, PlanesByRow.products(rows, grams), 3))) {
            DualDescent.train(planes, IntStream.range(0, rows.size()).toArray(), authors, 3, 1);
            Function<SparseVector, double[]> trained = planes.trained();
            for (int row = 0; row < rows.size(); row++) {
                double[] margins = new double[3];
                Linear.predictValues(model, problem.x[row], margins);
                assertThat(trained.apply(rows.get(row))).containsExactly(margins, within(0.05));
            }
        }
    }

    @Test
    void findsTheAuthorsOfMessagesAndAbstainsOnLongTexts() {
        List<List<Text>> known = List.of(messages(0, 0, 200), messages(1, 0, 20));

        for (int author = 0; author < 2; author++) {
            for (double[] distances : plugin().learn(known).distances(messages(author, 500, 5))) {
                assertThat(distances[author]).isLessThan(distances[1 - author]);
            }
        }
        assertThat(plugin().learn(known).heldOut(8)).hasSize(8 + 5);
        assertThat(pluginWith("longest=3")
                        .learn(known)
                        .distances(messages(0, 500, 1))
                        .get(0))
                .containsOnly(0);
    }

    private static Feature[] nodes(SparseVector row, int grams) {
        return Stream.concat(
                        IntStream.range(0, row.ids().length)
                                .mapToObj(i -> new FeatureNode(row.ids()[i] + 1, row.values()[i])),
                        Stream.of(new FeatureNode(grams + 1, 1)))
                .sorted(Comparator.comparingInt(FeatureNode::getIndex))
                .toArray(Feature[]::new);
    }

    private static List<Text> messages(int author, int firstSeed, int count) {
        SyntheticAuthor writer = new SyntheticAuthor(author);
        return IntStream.range(firstSeed, firstSeed + count)
                .mapToObj(seed -> Text.of(new String(writer.write(100, 1000L * author + seed), StandardCharsets.UTF_8)))
                .toList();
    }
}
