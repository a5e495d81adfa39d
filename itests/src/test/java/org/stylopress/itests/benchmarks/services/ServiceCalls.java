package org.stylopress.itests.benchmarks.services;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.stylopress.api.Attribution;
import org.stylopress.api.Attributor;
import org.stylopress.api.Document;
import org.stylopress.api.Fitter;
import org.stylopress.api.LabelledProblem;
import org.stylopress.api.Member;
import org.stylopress.api.Method;
import org.stylopress.api.Options;
import org.stylopress.api.Preparation;
import org.stylopress.api.Problem;
import org.stylopress.api.Progress;
import org.stylopress.api.verification.Claim;
import org.stylopress.api.verification.Verifier;
import org.stylopress.cluster.Clusterer;
import org.stylopress.cluster.Clustering.Linkage;
import org.stylopress.cluster.Consensus;
import org.stylopress.corpus.Corpora;
import org.stylopress.corpus.Corpus;
import org.stylopress.corpus.ReadOptions;
import org.stylopress.corpus.Truth;
import org.stylopress.evaluation.Evaluator;
import org.stylopress.evaluation.Validation;
import org.stylopress.experiments.Checkpoints;
import org.stylopress.experiments.Experiments;
import org.stylopress.experiments.LabelledCorpus;
import org.stylopress.inspection.Inspection;
import org.stylopress.inspection.Inspector;
import org.stylopress.opposition.Opposer;
import org.stylopress.opposition.Opposition;
import org.stylopress.robustness.RobustnessChecker;
import org.stylopress.rolling.RollingAttributor;
import org.stylopress.rolling.Windows;

/** Does each job of the command benchmark as a user's bundle would: it reads the files, but prints nothing. */
@Component(property = "benchmark=true")
public final class ServiceCalls implements BiFunction<String, Path, Object> {
    @Reference
    private Attributor attributor;

    @Reference
    private Corpora corpora;

    @Reference
    private Evaluator evaluator;

    @Reference
    private Experiments experiments;

    @Reference
    private Fitter fitter;

    @Reference
    private Verifier verifier;

    @Reference
    private RollingAttributor rolling;

    @Reference
    private RobustnessChecker checker;

    @Reference
    private Opposer opposer;

    @Reference
    private Clusterer clusterer;

    @Reference
    private Inspector inspector;

    @Override
    public Object apply(String job, Path inputs) {
        Path corpus = inputs.resolve("corpus");
        return switch (job) {
            case "PLUGINS" -> attributor.plugins();
            case "METHODS" -> attributor.methods().format(attributor.defaultMethod());
            case "ATTRIBUTE" -> attribute(read(corpus).problems());
            case "ROBUSTNESS" -> check(read(corpus));
            case "OPPOSE" ->
                opposer.oppose(
                        read(corpus),
                        new Opposition.Plan(List.of("candidate00001"), List.of()),
                        attributor.defaultMethod().preparation(),
                        Options.defaults());
            case "INSPECT" -> inspect(read(corpus));
            case "VERIFY" -> verify(corpus.resolve("problem00001"), inputs.resolve("strangers"));
            case "VALIDATE" -> evaluator.validate(read(corpus), new Validation.Plan(5, false), this::attribute);
            case "ROLLING" -> roll(read(corpus).problems());
            case "CLUSTER" -> cluster(byPlace(corpus));
            case "CONSENSUS" ->
                clusterer.consensus(
                        byPlace(corpus),
                        attributor.defaultMethod().preparation(),
                        Consensus.Plan.defaults(),
                        Options.defaults(),
                        Progress.NONE);
            case "EVALUATE" -> evaluator.evaluate(corpora.truth(corpus), inputs.resolve("default.json"));
            case "COMPARE" -> compare(corpora.truth(corpus), inputs);
            case "EXPERIMENT" -> experiment(inputs.resolve("experiment.json"), corpus);
            case "FIT" ->
                fit(read(corpus).problems().get(0), corpora.truth(corpus).get(0));
            default -> throw new IllegalArgumentException(job);
        };
    }

    private Object verify(Path problem, Path strangers) {
        List<Document> known = texts(problem.resolve("candidate00001"));
        List<Claim> claims = texts(problem.resolve("unknown")).stream()
                .map(text -> new Claim(text.name(), known, text))
                .toList();
        return verifier.verify(claims, texts(strangers), Options.defaults().threads(), Progress.NONE);
    }

    private Attribution attribute(List<Problem> problems) {
        return attributor.attribute(problems, attributor.defaultMethod(), Options.defaults(), Progress.NONE);
    }

    private Object check(Corpus corpus) {
        return checker.check(attribute(corpus.problems()), corpus, Options.defaults(), Progress.NONE);
    }

    private Object roll(List<Problem> problems) {
        Method literary = attributor.methods().load("literary");
        return rolling.attribute(problems, Windows.of(100), literary, Options.defaults(), Progress.NONE);
    }

    private List<Document> byPlace(Path folder) {
        Corpus corpus = corpora.texts(folder, ReadOptions.defaults());
        return corpus.documents().stream()
                .map(text -> new Document(corpus.origin(text).place(), text.text()))
                .toList();
    }

    private Object cluster(List<Document> texts) {
        Member delta = Member.parse(Clusterer.DEFAULT_MEMBER);
        return clusterer.cluster(
                texts,
                attributor.defaultMethod().preparation(),
                delta,
                Linkage.AVERAGE,
                Options.defaults(),
                Progress.NONE);
    }

    private Object compare(List<Truth> truth, Path inputs) {
        var systems = Stream.of("default.json", "words.json", "letters.json")
                .collect(Collectors.toMap(name -> name, name -> evaluator.read(truth, inputs.resolve(name))));
        return evaluator.compare(truth, systems, 0);
    }

    private Object experiment(Path file, Path corpus) {
        var labelled =
                new LabelledCorpus("corpus", read(corpus).problems(), corpora.truth(corpus), corpora.languages(corpus));
        return experiments.run(
                experiments.read(file), List.of(labelled), new InMemory(), Options.defaults(), Progress.NONE);
    }

    private Object fit(Problem problem, Truth truth) {
        var labelled = List.of(List.of(new LabelledProblem(problem, truth.authors())));
        return fitter.fit(attributor.defaultMethod(), labelled, Options.defaults(), 0, Progress.NONE);
    }

    private Inspection inspect(Corpus corpus) {
        Preparation preparation = attributor.defaultMethod().preparation();
        return inspector.inspect(corpus, preparation, attributor.defaultOptions());
    }

    private Corpus read(Path corpus) {
        return corpora.read(corpus, ReadOptions.defaults());
    }

    private List<Document> texts(Path path) {
        return corpora.texts(path, ReadOptions.defaults()).documents();
    }

    private static final class InMemory implements Checkpoints {
        private final Map<String, String> saved = new ConcurrentHashMap<>();

        @Override
        public Optional<String> read(String key) {
            return Optional.ofNullable(saved.get(key));
        }

        @Override
        public void write(String key, String content) {
            saved.put(key, content);
        }
    }
}
