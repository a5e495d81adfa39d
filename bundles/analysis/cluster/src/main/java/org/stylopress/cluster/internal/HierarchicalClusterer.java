package org.stylopress.cluster.internal;

import java.util.List;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.stylopress.api.Attributor;
import org.stylopress.api.Document;
import org.stylopress.api.Member;
import org.stylopress.api.Options;
import org.stylopress.api.PluginException;
import org.stylopress.api.PluginInfo;
import org.stylopress.api.Preparation;
import org.stylopress.api.Progress;
import org.stylopress.api.Spec;
import org.stylopress.api.plugin.Parameters;
import org.stylopress.api.plugin.Transform;
import org.stylopress.api.text.Text;
import org.stylopress.api.text.Tokenizer;
import org.stylopress.cluster.Clusterer;
import org.stylopress.cluster.Clustering;
import org.stylopress.cluster.Clustering.Linkage;
import org.stylopress.cluster.Consensus;
import org.stylopress.kernels.text.ParseAlignment;
import org.stylopress.kernels.work.Workers;

/** Measures every pair of texts with a member, then joins and maps them. */
@Component
public final class HierarchicalClusterer implements Clusterer {
    private final Attributor attributor;

    @Reference
    volatile List<Transform> transforms = List.of();

    @Activate
    public HierarchicalClusterer(@Reference Attributor attributor) {
        this.attributor = attributor;
    }

    @Override
    public Clustering cluster(
            List<Document> texts,
            Preparation preparation,
            Member member,
            Linkage linkage,
            Options options,
            Progress progress) {
        Selection.requireWithinLimits(texts, member);
        CleanTexts clean = CleanTexts.of(texts, preparation, attributor, options);
        Selection selection = new Selection(clean.texts());
        Pairs pairs = Pairs.measure(selection.texts(), member, attributor, options, progress);
        return new Clustering(
                member,
                linkage,
                selection.texts().stream().map(Document::name).toList(),
                pairs.distances(),
                Agglomeration.merges(pairs.distances().square(), linkage),
                Scaling.map(pairs.distances()),
                preparation,
                Stream.of(clean.warnings(), selection.warnings(), pairs.warnings())
                        .flatMap(List::stream)
                        .toList(),
                pairs.plugins());
    }

    @Override
    public Consensus consensus(
            List<Document> texts, Preparation preparation, Consensus.Plan plan, Options options, Progress progress) {
        Selection.requireWithinLimits(texts, plan.member());
        ConsensusRun.requireWithinLimits(texts.size(), plan);
        // Judging nothing checks the member, and tells which plug-ins it names.
        List<PluginInfo> plugins = attributor.judge(List.of(), Pairs.alone(plan.member()), options).plugins().stream()
                .filter(plugin -> plugin.kind().equals("transform"))
                .toList();
        CleanTexts clean = CleanTexts.of(texts, preparation, attributor, options);
        Selection selection = new Selection(clean.texts());
        try (Workers workers = new Workers(options.threads())) {
            ConsensusRun run = new ConsensusRun(selection.texts().size(), plan, workers, progress);
            return workers.await(() -> {
                run.grow(words(selection.texts(), plan.member(), workers), options.seed());
                return run.result(
                        selection.texts().stream().map(Document::name).toList(),
                        options.seed(),
                        preparation,
                        Stream.concat(clean.warnings().stream(), selection.warnings().stream())
                                .toList(),
                        plugins);
            });
        }
    }

    private List<WordSequence> words(List<Document> documents, Member member, Workers workers) {
        Tokenizer tokenizer = new Tokenizer();
        List<Text> texts = workers.map(
                documents,
                document -> ParseAlignment.attach(tokenizer.split(document.text()), document.parse(), tokenizer));
        for (Spec spec : member.transforms()) {
            Transform transform = transforms.stream()
                    .filter(present -> present.name().equals(spec.name()))
                    .findFirst()
                    .orElseThrow(() -> new PluginException("The transform '" + spec.name() + "' has gone away."));
            texts = workers.map(texts, transform.with(new Parameters(spec)).fit(texts));
        }
        return workers.map(texts, WordSequence::new);
    }
}
