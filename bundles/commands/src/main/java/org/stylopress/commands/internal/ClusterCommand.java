package org.stylopress.commands.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.stylopress.api.Attributor;
import org.stylopress.api.Document;
import org.stylopress.api.Member;
import org.stylopress.api.Options;
import org.stylopress.api.Preparation;
import org.stylopress.cluster.Clusterer;
import org.stylopress.cluster.Clustering;
import org.stylopress.cluster.Clustering.Linkage;
import org.stylopress.cluster.Consensus;
import org.stylopress.commands.Command;
import org.stylopress.commands.internal.arguments.ConsensusArguments;
import org.stylopress.commands.internal.arguments.KeepArguments;
import org.stylopress.commands.internal.arguments.ReadArguments;
import org.stylopress.commands.internal.arguments.ReportArguments;
import org.stylopress.commands.internal.arguments.ResourceArguments;
import org.stylopress.commands.internal.call.Call;
import org.stylopress.commands.internal.call.OutputFolder;
import org.stylopress.corpus.Corpora;
import org.stylopress.corpus.Corpus;
import org.stylopress.corpus.ReadOptions;
import org.stylopress.report.Reports;
import org.stylopress.results.Content;
import org.stylopress.results.Output;
import org.stylopress.results.Outputs;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code stylopress cluster}. */
@Component(service = Command.class)
@CommandLine.Command(
        footer = {
            "  stylopress cluster examples/voices/known examples/voices/unknown",
            "  stylopress cluster novels --linkage ward -o tree",
            "  stylopress cluster novels --consensus --report tree.html",
            "  stylopress cluster letters --member lowercase+ppmd:ncd --format newick"
        })
public final class ClusterCommand extends ParsedCommand {

    private enum View {
        TABLE,
        JSON,
        CSV,
        NEWICK
    }

    @Reference
    private Attributor attributor;

    @Reference
    private Corpora corpora;

    @Reference
    private Clusterer clusterer;

    @Reference
    private Outputs outputs;

    @Reference
    private Reports reports;

    @Parameters(
            arity = "1..*",
            paramLabel = "PATH",
            description = "Texts, or folders, tables or archives of them. Their names are never used as labels.")
    private List<String> paths = new ArrayList<>();

    @Option(
            names = "--member",
            paramLabel = "SPEC",
            description = "What measures the distances. Default: " + Clusterer.DEFAULT_MEMBER
                    + ", which --consensus takes without its words.")
    private @Nullable String member;

    @Option(names = "--linkage", paramLabel = "RULE", description = "average (the default), complete or ward.")
    private Linkage linkage = Linkage.AVERAGE;

    @Mixin
    private ConsensusArguments consensus = new ConsensusArguments();

    @Mixin
    private ReadArguments reading = new ReadArguments();

    @Mixin
    private KeepArguments keep = new KeepArguments();

    @Mixin
    private ResourceArguments resources = new ResourceArguments();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "table (the default), json, csv (the distances, or the edges of a consensus) or newick.")
    private View view = View.TABLE;

    @Option(
            names = "-o",
            paramLabel = "DIR",
            description =
                    "Also write distances.csv, merges.csv, map.csv and tree.nwk there; for a consensus, edges.csv and tree.nwk.")
    private @Nullable String output;

    @Mixin
    private ReportArguments report = new ReportArguments();

    public ClusterCommand() {
        super("cluster", "Group unlabelled texts by style: distances, a dendrogram and a map.");
    }

    @Override
    public void run(Call call) throws IOException {
        Member measure = Member.parse(Objects.requireNonNullElse(member, Clusterer.DEFAULT_MEMBER));
        Optional<Consensus.Plan> plan = consensus.plan(member, linkage);
        Preparation preparation = keep.applyToDefault(attributor);
        Options options = consensus.seeded(resources.options(attributor));
        ReadOptions how = reading.options(options.threads(), call);
        List<Corpus> read = paths.stream()
                .map(path -> call.noteInput(corpora.texts(call.resolve(path), how)))
                .toList();
        List<String> warnings =
                read.stream().flatMap(corpus -> corpus.warnings().stream()).toList();
        call.warn(warnings);
        report.prepare(call);
        OutputFolder folder =
                call.outputFolder(output, plan.isPresent() ? Outputs.CONSENSUS_FILES : Outputs.CLUSTERING_FILES);

        List<Document> texts = texts(read);
        if (plan.isPresent()) {
            Consensus result = call.withProgress(
                    "Growing trees",
                    progress -> clusterer.consensus(texts, preparation, plan.get(), options, progress));
            call.warn(result.warnings());
            print(outputs.of(result, warnings), folder, call);
            report.write(() -> reports.page(result, texts, warnings), call);
        } else {
            Clustering result = call.withProgress(
                    "Comparing",
                    progress -> clusterer.cluster(texts, preparation, measure, linkage, options, progress));
            call.warn(result.warnings());
            print(outputs.of(result, warnings), folder, call);
            report.write(() -> reports.page(result, texts, warnings), call);
        }
    }

    private void print(Output text, @Nullable OutputFolder folder, Call call) throws IOException {
        if (folder != null) {
            folder.write(text);
        }
        Content printed = switch (view) {
            case TABLE -> text.table();
            case JSON -> text.json();
            case CSV -> text.csv();
            case NEWICK -> Objects.requireNonNull(text.files().get(Outputs.TREE));
        };
        printed.writeTo(call.out());
    }

    /** Each text once. Those that share a name are called by their places. */
    private static List<Document> texts(List<Corpus> corpora) {
        Map<String, Document> byPlace = new LinkedHashMap<>();
        for (Corpus corpus : corpora) {
            corpus.documents()
                    .forEach(text -> byPlace.putIfAbsent(corpus.origin(text).place(), text));
        }
        Map<String, Integer> uses = new HashMap<>();
        byPlace.values().forEach(text -> uses.merge(text.name(), 1, Integer::sum));
        List<Document> texts = new ArrayList<>();
        byPlace.forEach((place, text) -> texts.add(
                uses.getOrDefault(text.name(), 1) > 1
                        ? new Document(place, text.text()).withParse(text.parse())
                        : text));
        return texts;
    }
}
