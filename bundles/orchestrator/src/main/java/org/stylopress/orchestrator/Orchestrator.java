package org.stylopress.orchestrator;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Modified;
import org.stylopress.api.Attribution;
import org.stylopress.api.Attributor;
import org.stylopress.api.Candidate;
import org.stylopress.api.CleanProblem;
import org.stylopress.api.Document;
import org.stylopress.api.Examined;
import org.stylopress.api.Explanation;
import org.stylopress.api.InputException;
import org.stylopress.api.KeptProfiles;
import org.stylopress.api.Method;
import org.stylopress.api.Methods;
import org.stylopress.api.Options;
import org.stylopress.api.PluginException;
import org.stylopress.api.PluginInfo;
import org.stylopress.api.Preparation;
import org.stylopress.api.Problem;
import org.stylopress.api.Progress;
import org.stylopress.api.VerdictSink;
import org.stylopress.api.blocks.BlockAttributor;
import org.stylopress.api.blocks.BlockScores;
import org.stylopress.api.blocks.CandidateBlock;
import org.stylopress.api.blocks.Verdicts;
import org.stylopress.api.plugin.Evidence;
import org.stylopress.kernels.work.Workers;
import org.stylopress.orchestrator.explanation.Explainer;
import org.stylopress.orchestrator.method.Defaults;
import org.stylopress.orchestrator.method.MethodFiles;
import org.stylopress.orchestrator.preparation.Cleaners;
import org.stylopress.orchestrator.registry.BundleHashes;
import org.stylopress.orchestrator.registry.Catalogue;
import org.stylopress.orchestrator.registry.PluginKind;
import org.stylopress.orchestrator.registry.RegistrySnapshot;
import org.stylopress.orchestrator.scoring.Ensemble;

/** The {@link Attributor} and {@link BlockAttributor} services. It knows no plug-in by class, and takes them from the registry when a run starts. */
@Component(configurationPid = Defaults.PID)
public final class Orchestrator implements Attributor, BlockAttributor {
    private static final String STOPPED = "The bundle stylopress-orchestrator was stopped.";

    private final Supplier<Catalogue> catalogues;
    private final BundleHashes hashes = new BundleHashes();
    private final Methods methods = new MethodFiles();
    private final Set<RetainedProfiles> kept = ConcurrentHashMap.newKeySet();
    private volatile Defaults defaults;
    private volatile boolean stopped;

    @Activate
    public Orchestrator(BundleContext context, Map<String, Object> settings) {
        catalogues = () -> new RegistrySnapshot(context, hashes).take();
        defaults = new Defaults(settings);
    }

    Orchestrator(Supplier<Catalogue> catalogues) {
        this.catalogues = catalogues;
        defaults = new Defaults(Map.of());
    }

    @Modified
    void configure(Map<String, Object> settings) {
        defaults = new Defaults(settings);
    }

    @Deactivate
    void stop() {
        stopped = true;
        kept.forEach(profiles -> profiles.drop(STOPPED));
    }

    @Override
    public Attribution attribute(
            List<Problem> problems, Method method, Options options, Progress progress, VerdictSink sink) {
        return run(method, options, run -> run.attribute(problems, progress, sink));
    }

    @Override
    public List<Optional<Evidence>> examine(Problem problem, Method method, Options options) {
        return run(method, options, run -> run.examine(problem));
    }

    @Override
    public List<CandidateBlock> draw(Problem problem, Method method, Options options) {
        return run(method, options, run -> run.draw(problem));
    }

    @Override
    public BlockScores examine(CandidateBlock block, List<Document> unknown, Method method, Options options) {
        return run(method, options, run -> run.examine(block, unknown));
    }

    @Override
    public Verdicts rule(
            List<BlockScores> scores,
            List<CandidateBlock> blocks,
            List<Document> unknown,
            Method method,
            Options options) {
        return run(method, options, run -> run.rule(scores, blocks, unknown));
    }

    @Override
    public Attribution sumUp(List<Problem> problems, List<List<String>> warnings, Method method, Options options) {
        return run(method, options, run -> run.sumUp(problems, warnings));
    }

    @Override
    public List<Explanation> explain(Problem problem, List<Explanation.Rivals> rivals, Method method, Options options) {
        if (rivals.size() != problem.unknown().size()) {
            throw new InputException("Give one pair of rivals for each unknown text.");
        }
        Optional<Method> own = predicting(method);
        Method chosen =
                own.or(() -> predicting(methods.load("default"))).orElseThrow().withPreparation(method.preparation());
        return run(chosen, options, run -> run.explain(problem, rivals, own.isEmpty()));
    }

    private Optional<Method> predicting(Method method) {
        try (Catalogue catalogue = catalogue()) {
            return Explainer.narrow(new Ensemble(method, catalogue));
        }
    }

    @Override
    public Attribution judge(List<Examined> problems, Method method, Options options) {
        return run(method, options, run -> run.judge(problems, engine()));
    }

    /** This bundle and the API's, which holds the tokeniser. Outside a framework there are none. */
    private List<PluginInfo> engine() {
        return Stream.of(Attributor.class, Orchestrator.class)
                .map(FrameworkUtil::getBundle)
                .filter(Objects::nonNull)
                .map(bundle -> new PluginInfo(
                        "engine",
                        bundle.getSymbolicName(),
                        "Runs every method",
                        Map.of(),
                        bundle.getSymbolicName(),
                        bundle.getVersion().toString(),
                        hashes.of(bundle.adapt(BundleRevision.class))))
                .toList();
    }

    @Override
    public List<CleanProblem> clean(List<Problem> problems, Preparation preparation, Options options) {
        try (Catalogue catalogue = catalogue();
                Workers workers = new Workers(options.threads())) {
            Cleaners cleaners = new Cleaners(preparation.cleaners().stream()
                    .map(spec -> catalogue.find(PluginKind.CLEANER, spec))
                    .toList());
            return workers.await(
                    () -> workers.map(problems, problem -> cleaners.clean(problem, preparation.recurring(), workers)));
        }
    }

    @Override
    public KeptProfiles learn(List<Candidate> candidates, Method method, Options options) {
        Problem known = new Problem(KeptProfiles.PROBLEM, candidates, List.of());
        Catalogue catalogue = catalogue();
        try {
            Ensemble ensemble = new Ensemble(method, catalogue);
            Run.Trained trained = run(ensemble, options, run -> run.learn(known));
            RetainedProfiles profiles = new RetainedProfiles(
                    catalogue, unknown -> run(ensemble, options, run -> run.attribute(trained, unknown)), kept::remove);
            kept.add(profiles);
            ensemble.whenAnyLeaves(profiles::drop);
            return profiles;
        } catch (RuntimeException | Error failure) {
            catalogue.close();
            throw failure;
        }
    }

    @Override
    public Options defaultOptions() {
        return defaults.options();
    }

    @Override
    public Method defaultMethod() {
        return defaults.method(methods);
    }

    @Override
    public List<PluginInfo> plugins() {
        try (Catalogue catalogue = catalogue()) {
            return catalogue.listing();
        }
    }

    @Override
    public Methods methods() {
        return methods;
    }

    private Catalogue catalogue() {
        requireRunning();
        return catalogues.get();
    }

    private <T> T run(Method method, Options options, Function<Run, T> work) {
        try (Catalogue catalogue = catalogue()) {
            return run(new Ensemble(method, catalogue), options, work);
        }
    }

    /** A result counts only if every plug-in stayed to the end: one that has shut down may give anything. */
    private <T> T run(Ensemble ensemble, Options options, Function<Run, T> work) {
        try (Workers workers = new Workers(options.threads())) {
            return workers.await(() -> work.apply(new Run(ensemble, options, workers)));
        } finally {
            requireRunning();
            ensemble.requirePresent();
        }
    }

    private void requireRunning() {
        if (stopped) {
            throw new PluginException(STOPPED);
        }
    }
}
