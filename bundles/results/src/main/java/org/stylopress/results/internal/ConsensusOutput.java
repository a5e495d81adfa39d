package org.stylopress.results.internal;

import static org.stylopress.results.internal.JsonFields.block;
import static org.stylopress.results.internal.JsonFields.line;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.StringJoiner;
import org.stylopress.cluster.Consensus;
import org.stylopress.cluster.Consensus.Branch;
import org.stylopress.kernels.output.Printable;

/** A consensus as a tree for a terminal, Newick, an edge list and JSON. */
record ConsensusOutput(Consensus result) {
    private static final int FORMAT = 1;

    void table(Writer out) throws IOException {
        drawChildren(result.root(), "", out);
        out.write("\nEach figure is the share of " + result.runs() + " trees in which the texts under it form a branch."
                + "\nDistance: " + Printable.of(result.plan().member().toString()) + ", with "
                + result.plan().linkage().label()
                + " linkage.\nA firm branch shows a steady likeness. Genre and period make such branches too.\n");
    }

    private void drawChildren(Branch branch, String indent, Writer out) throws IOException {
        for (int i = 0; i < branch.children().size(); i++) {
            Branch child = branch.children().get(i);
            boolean last = i == branch.children().size() - 1;
            out.write(indent + (last ? "└─ " : "├─ ")
                    + (child.children().isEmpty() ? Printable.of(name(child)) : child.percent() + "%") + "\n");
            drawChildren(child, indent + (last ? "   " : "│  "), out);
        }
    }

    /** Support stands as the inner nodes' labels, in percent. A consensus has no lengths. */
    void newick(Writer out) throws IOException {
        out.write(children(result.root()) + ";\n");
    }

    private String children(Branch branch) {
        StringJoiner list = new StringJoiner(",", "(", ")");
        for (Branch child : branch.children()) {
            list.add(
                    child.children().isEmpty()
                            ? ClusterExport.newickLabel(name(child))
                            : children(child) + child.percent());
        }
        return list.toString();
    }

    /** The headings are those that Gephi's importer looks for. */
    void edges(Writer out) {
        Csv csv = new Csv(out, "Source Target Weight Type");
        result.edges().forEach(edge -> csv.row(name(edge.source()), name(edge.target()), edge.weight(), "Undirected"));
    }

    void json(List<String> corpusWarnings, Writer out) throws IOException {
        Consensus.Plan plan = result.plan();
        block("format", FORMAT)
                .put("member", plan.member())
                .put("linkage", plan.linkage().label())
                .put(
                        "plan",
                        line("words", plan.words())
                                .put("culling", plan.culling())
                                .put("samples", plan.samples())
                                .put(
                                        "sample-words",
                                        plan.sampleWords() == Integer.MAX_VALUE ? null : plan.sampleWords())
                                .put("strength", plan.strength())
                                .put("seed", result.seed()))
                .put("plugins", PluginOutput.json(result.plugins()))
                .putWarnings(corpusWarnings, result.warnings())
                .put("trees", result.runs())
                .put("texts", result.texts())
                .put(
                        "branches",
                        result.branches().stream()
                                .map(branch -> line("support", branch.support())
                                        .put("texts", branch.texts().stream().map(this::name))))
                .put(
                        "edges",
                        result.edges().stream()
                                .map(edge -> line("source", name(edge.source()))
                                        .put("target", name(edge.target()))
                                        .put("weight", edge.weight())))
                .print(out);
    }

    private String name(Branch single) {
        return name(single.texts().get(0));
    }

    private String name(int text) {
        return result.texts().get(text);
    }
}
