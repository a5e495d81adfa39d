package org.stylopress.results.internal;

import static org.stylopress.results.internal.JsonFields.block;
import static org.stylopress.results.internal.JsonFields.line;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stylopress.cluster.Clustering;
import org.stylopress.cluster.Clustering.Merge;
import org.stylopress.cluster.Clustering.TextMap;
import org.stylopress.kernels.output.Printable;

/** A clustering for other programs: CSV, Newick and JSON. */
record ClusterExport(Clustering result) {

    private static final int FORMAT = 1;

    void distances(Writer out) {
        Csv csv = new Csv(out);
        List<String> texts = result.texts();
        csv.row(Stream.concat(Stream.of("text"), texts.stream()).toArray());
        for (int text = 0; text < texts.size(); text++) {
            csv.row(Stream.concat(Stream.of(texts.get(text)), distancesFrom(text))
                    .toArray());
        }
    }

    void merges(Writer out) {
        Csv csv = new Csv(out, "left right height size");
        result.merges().forEach(merge -> csv.row(merge.left(), merge.right(), merge.height(), merge.size()));
    }

    void map(Writer out) {
        Csv csv = new Csv(out, "text x y nearest distance");
        for (int text = 0; text < result.texts().size(); text++) {
            TextMap.Point point = result.map().points().get(text);
            int nearest = result.distances().nearest(text);
            csv.row(
                    result.texts().get(text),
                    point.x(),
                    point.y(),
                    result.texts().get(nearest),
                    result.distances().between(text, nearest));
        }
    }

    /** Branches are half the heights, so that the path between two texts is as long as their join is high. */
    void newick(Writer out) throws IOException {
        subtree(result.root(), out);
        out.write(";\n");
    }

    /** Unquoted, an underscore would be read as a blank. */
    static String newickLabel(String name) {
        return "'" + Printable.of(name).replace("'", "''") + "'";
    }

    private void subtree(int node, Writer out) throws IOException {
        Merge merge = result.merge(node).orElse(null);
        if (merge == null) {
            out.write(newickLabel(result.texts().get(node)));
            return;
        }
        for (int child : List.of(merge.left(), merge.right())) {
            out.write(child == merge.left() ? '(' : ',');
            subtree(child, out);
            out.write(":" + Math.max(0, merge.height() - result.height(child)) / 2);
        }
        out.write(')');
    }

    void json(List<String> corpusWarnings, Writer out) throws IOException {
        block("format", FORMAT)
                .put("member", result.member())
                .put("linkage", result.linkage().label())
                .put("plugins", PluginOutput.json(result.plugins()))
                .putWarnings(corpusWarnings, result.warnings())
                .put("map-shows", result.map().shown())
                .put("texts", numbers().map(this::text))
                .put("merges", result.merges().stream().map(ClusterExport::merge))
                .print(out);
    }

    private JsonFields text(int text) {
        TextMap.Point point = result.map().points().get(text);
        String nearest = result.texts().get(result.distances().nearest(text));
        JsonFields json = line("name", result.texts().get(text)).put("nearest", nearest);
        return json.put("x", point.x()).put("y", point.y()).put("distances", distancesFrom(text));
    }

    private static JsonFields merge(Merge merge) {
        JsonFields json = line("left", merge.left()).put("right", merge.right());
        return json.put("height", merge.height()).put("size", merge.size());
    }

    private Stream<Double> distancesFrom(int text) {
        return numbers().map(other -> result.distances().between(text, other));
    }

    private Stream<Integer> numbers() {
        return IntStream.range(0, result.texts().size()).boxed();
    }
}
