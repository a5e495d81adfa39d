package org.stylopress.report.internal;

import java.util.ArrayList;
import java.util.List;
import org.stylopress.api.Document;
import org.stylopress.cluster.Clustering;
import org.stylopress.cluster.Clustering.Merge;
import org.stylopress.cluster.Clustering.TextMap;
import org.stylopress.report.internal.html.Block;
import org.stylopress.report.internal.html.Cell;
import org.stylopress.report.internal.html.Chart;
import org.stylopress.report.internal.html.Page;
import org.stylopress.report.internal.html.Tone;

/** The report of {@code cluster}: the dendrogram, the map and each text's nearest neighbour. */
final class ClusterPage {
    private ClusterPage() {}

    static Page of(Clustering result, List<Document> texts, List<String> corpusWarnings) {
        List<String> warnings = RunRecord.all(corpusWarnings, result.warnings());
        Merge closest = result.merges().get(0);
        Page page = new Page("How do these " + Numbers.count(result.texts().size(), "text") + " group?");
        page.add(new Block.Finding(
                "The closest in style are " + result.texts().get(closest.left()) + " and "
                        + result.texts().get(closest.right()) + ".",
                "Every text has a nearest neighbour, whether or not they share an author. Genre and period group texts too.",
                Tone.NEUTRAL));
        RunRecord.warn(page, warnings);
        page.add(
                new Block.Heading("Dendrogram"),
                new Block.Figure("The further right two texts join, the more alike they are.", dendrogram(result)),
                new Block.Heading("Map"),
                new Block.Figure(
                        "The plane holds " + Numbers.percent(result.map().shown())
                                + " of the texts’ scatter, so texts that look close may not be.",
                        map(result)),
                new Block.Note(
                        "Texts whose names agree up to the first _ or / share a symbol. Names play no part in the distances."),
                new Block.Heading("Nearest neighbours"),
                neighbours(result));
        List<List<Cell>> settings = new ArrayList<>(RunRecord.settings(texts));
        settings.add(RunRecord.cleaning(result.preparation()));
        settings.add(RunRecord.setting("Distance", result.member().toString()));
        settings.add(RunRecord.setting("Linkage", result.linkage().label()));
        new MethodsParagraph("We clustered " + Numbers.count(result.texts().size(), "text") + " hierarchically, with "
                        + result.linkage().label() + " linkage")
                .cleaning(result.preparation())
                .distance(result.member())
                .say("The map is a classical multidimensional scaling of those distances.")
                .addTo(page);
        RunRecord.add(page, settings, result.plugins(), warnings);
        return page;
    }

    private static Chart dendrogram(Clustering result) {
        int[] parents = new int[result.root() + 1];
        parents[result.root()] = -1;
        int node = result.texts().size();
        for (Merge merge : result.merges()) {
            parents[merge.left()] = node;
            parents[merge.right()] = node++;
        }
        List<Chart.Node> nodes = new ArrayList<>();
        for (int i = 0; i < parents.length; i++) {
            String name = i < result.texts().size() ? result.texts().get(i) : "";
            nodes.add(new Chart.Node(name, group(name), result.height(i), parents[i]));
        }
        return new Chart.Dendrogram("Distance (" + result.linkage().label() + " linkage)", nodes);
    }

    private static Chart map(Clustering result) {
        List<Chart.Point> points = new ArrayList<>();
        for (TextMap.Point point : result.map().points()) {
            String name = result.texts().get(points.size());
            points.add(new Chart.Point(name, group(name), point.x(), point.y()));
        }
        return new Chart.Scatter("First dimension", "Second dimension", points);
    }

    static String group(String name) {
        String[] parts = name.split("[_/]", 2);
        return parts.length > 1 ? parts[0] : "";
    }

    private static Block neighbours(Clustering result) {
        List<List<Cell>> rows = new ArrayList<>();
        for (int text = 0; text < result.texts().size(); text++) {
            int nearest = result.distances().nearest(text);
            rows.add(List.of(
                    Cell.of(result.texts().get(text)),
                    Cell.of(result.texts().get(nearest)),
                    Cell.number(Numbers.decimal(result.distances().between(text, nearest), 3))));
        }
        return new Block.Table(List.of("Text", "Nearest", "Distance"), rows).sortable();
    }
}
