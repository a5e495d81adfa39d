package org.stylopress.report.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.stylopress.api.Document;
import org.stylopress.cluster.Consensus;
import org.stylopress.cluster.Consensus.Branch;
import org.stylopress.report.internal.html.Block;
import org.stylopress.report.internal.html.Cell;
import org.stylopress.report.internal.html.Chart;
import org.stylopress.report.internal.html.Page;
import org.stylopress.report.internal.html.Tone;

/** The report of {@code cluster --consensus}: the tree with its support, and the network's strongest links. */
final class ConsensusPage {
    private static final int FIRM_PERCENT = 95;

    private ConsensusPage() {}

    static Page of(Consensus result, List<Document> texts, List<String> corpusWarnings) {
        List<String> warnings = RunRecord.all(corpusWarnings, result.warnings());
        List<Branch> branches = result.branches();
        long firm = branches.stream()
                .filter(branch -> branch.percent() >= FIRM_PERCENT)
                .count();
        Page page =
                new Page("Which groups of these " + Numbers.count(result.texts().size(), "text") + " hold?");
        page.add(new Block.Finding(
                "In " + Numbers.count(result.runs(), "tree") + ", " + Numbers.count(branches.size(), "group")
                        + " held, " + firm + " of them in at least " + FIRM_PERCENT + "%.",
                "Support shows that a likeness is steady, not that two texts share an author. Genre and period group texts too.",
                Tone.NEUTRAL));
        RunRecord.warn(page, warnings);
        List<Chart.Node> nodes = new ArrayList<>();
        addNodes(result.root(), -1, result.texts(), nodes);
        page.add(
                new Block.Heading("Consensus tree"),
                new Block.Figure(
                        "Each number is the percentage of the trees that have that branch. Lengths mean nothing.",
                        new Chart.Dendrogram("", nodes)),
                new Block.Heading("Strongest links"),
                new Block.Note("In each tree, a text gives 3, 2 and 1 votes to its three nearest."),
                links(result));
        methods(result).addTo(page);
        RunRecord.add(page, settings(result, texts), result.plugins(), warnings);
        return page;
    }

    /** Returns the branch's height, which is the number of levels within it. */
    private static int addNodes(Branch branch, int parent, List<String> names, List<Chart.Node> nodes) {
        int place = nodes.size();
        String name = names.get(branch.texts().get(0));
        nodes.add(new Chart.Node(name, ClusterPage.group(name), 0, parent));
        int height = 0;
        for (Branch child : branch.children()) {
            height = Math.max(height, 1 + addNodes(child, place, names, nodes));
        }
        if (height > 0) {
            nodes.set(place, new Chart.Node(parent < 0 ? "" : String.valueOf(branch.percent()), "", height, parent));
        }
        return height;
    }

    private static Block links(Consensus result) {
        List<String> names = result.texts();
        return new Block.Table(
                List.of("Text", "Text", "Votes"),
                result.edges().stream()
                        .limit(names.size())
                        .map(edge -> List.of(
                                Cell.of(names.get(edge.source())),
                                Cell.of(names.get(edge.target())),
                                Cell.number(Numbers.whole(edge.weight()))))
                        .toList());
    }

    private static MethodsParagraph methods(Consensus result) {
        Consensus.Plan plan = result.plan();
        return new MethodsParagraph("We grew a consensus of " + Numbers.count(result.runs(), "tree") + " on "
                        + Numbers.count(result.texts().size(), "text") + ", with "
                        + plan.linkage().label() + " linkage")
                .cleaning(result.preparation())
                .distance(plan.member())
                .say("The trees used the " + listed(plan.words()) + " most frequent words, with culling at "
                        + listed(plan.culling()) + "%.")
                .say(
                        plan.samples() == 0
                                ? ""
                                : "Each setting was run on " + Numbers.count(plan.samples(), "sample")
                                        + (plan.sampleWords() == Integer.MAX_VALUE
                                                ? ""
                                                : " of up to " + Numbers.count(plan.sampleWords(), "word"))
                                        + ", drawn with replacement from each text’s passages (seed " + result.seed()
                                        + ").")
                .say(
                        result.runs() < plan.words().size() * plan.culling().size() * Math.max(1, plan.samples())
                                ? "Settings for which too few words were left were skipped."
                                : "")
                .say("A branch was kept if "
                        + (plan.strength() > 0.5
                                ? "at least " + Math.round(100 * plan.strength()) + "%"
                                : "more than half")
                        + " of the trees had it.");
    }

    private static List<List<Cell>> settings(Consensus result, List<Document> texts) {
        Consensus.Plan plan = result.plan();
        List<List<Cell>> settings = new ArrayList<>(RunRecord.settings(texts));
        settings.add(RunRecord.cleaning(result.preparation()));
        settings.add(RunRecord.setting("Distance", plan.member().toString()));
        settings.add(RunRecord.setting("Linkage", plan.linkage().label()));
        settings.add(RunRecord.setting("Most frequent words", listed(plan.words())));
        settings.add(RunRecord.setting("Culling, %", listed(plan.culling())));
        settings.add(RunRecord.setting(
                "Samples",
                plan.samples()
                        + (plan.sampleWords() == Integer.MAX_VALUE ? "" : " of up to " + plan.sampleWords() + " words")
                        + ", seed " + result.seed()));
        settings.add(RunRecord.setting("Strength", String.valueOf(plan.strength())));
        return settings;
    }

    private static String listed(List<Integer> values) {
        return values.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }
}
