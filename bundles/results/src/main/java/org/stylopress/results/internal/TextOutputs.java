package org.stylopress.results.internal;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.stylopress.api.Attribution;
import org.stylopress.api.Attributor;
import org.stylopress.api.Options;
import org.stylopress.api.PluginInfo;
import org.stylopress.api.Problem;
import org.stylopress.api.VerdictSink;
import org.stylopress.api.verification.Verification;
import org.stylopress.cluster.Clustering;
import org.stylopress.cluster.Consensus;
import org.stylopress.corpus.Corpora;
import org.stylopress.corpus.Corpus;
import org.stylopress.evaluation.Answer;
import org.stylopress.evaluation.Comparison;
import org.stylopress.evaluation.Evaluation;
import org.stylopress.evaluation.Validation;
import org.stylopress.evaluation.VerificationScores;
import org.stylopress.experiments.Results;
import org.stylopress.inspection.Inspection;
import org.stylopress.opposition.Opposition;
import org.stylopress.results.ClaimLocation;
import org.stylopress.results.Content;
import org.stylopress.results.Output;
import org.stylopress.results.Output.Format;
import org.stylopress.results.Outputs;
import org.stylopress.results.Provenance;
import org.stylopress.results.Replay;
import org.stylopress.robustness.Robustness;
import org.stylopress.rolling.Rolling;

/** Hands each result to the class that writes it. */
@Component
public final class TextOutputs implements Outputs {
    private final Attributor attributor;
    private final Corpora corpora;

    @Activate
    public TextOutputs(@Reference Attributor attributor, @Reference Corpora corpora) {
        this.attributor = attributor;
        this.corpora = corpora;
    }

    @Override
    public Output of(Attribution result, Provenance provenance) {
        Function<VerdictSink, Attribution> run = feeding(result);
        return new Output(
                out -> stream(run, provenance, Format.TABLE, out),
                out -> stream(run, provenance, Format.JSON, out),
                out -> stream(run, provenance, Format.CSV, out),
                VerdictJson.panAnswers(result.verdicts()));
    }

    @Override
    public Attribution stream(
            Function<VerdictSink, Attribution> run,
            Provenance provenance,
            Output.Format format,
            boolean withMembers,
            Writer out)
            throws IOException {
        MemberOutput members = new MemberOutput(withMembers);
        Corpus corpus = provenance.corpus();
        VerdictPrinter printer = switch (format) {
            case TABLE -> new VerdictTable(out, members);
            case JSON -> new VerdictJson(out, json(provenance, corpus.problems()), corpus.warnings(), members);
            case CSV -> new VerdictCsv(out);
        };
        Attribution result = run.apply(printer.and(members));
        printer.finish(result);
        return result;
    }

    @Override
    public Output of(Attribution result, Robustness robustness, Provenance provenance, boolean members) {
        RobustnessOutput text = new RobustnessOutput(robustness);
        Corpus corpus = provenance.corpus();
        return new Output(
                out -> {
                    stream(feeding(result), provenance, Format.TABLE, members, out);
                    text.writeTable(out);
                },
                out -> {
                    MemberOutput worths = new MemberOutput(members);
                    VerdictJson json =
                            new VerdictJson(out, json(provenance, corpus.problems()), corpus.warnings(), worths);
                    json.finish(feeding(result).apply(json.and(worths)), JsonFields.block("robustness", text.json()));
                },
                text::writeCsv,
                VerdictJson.panAnswers(result.verdicts()));
    }

    @Override
    public Output of(Opposition result, List<String> warnings) {
        OppositionOutput text = new OppositionOutput(result);
        return new Output(text::writeTable, out -> text.writeJson(warnings, out), text::writeCsv);
    }

    @Override
    public Output of(Rolling result, Provenance provenance) {
        Corpus corpus = provenance.corpus();
        return new Output(
                out -> RollingOutput.table(result, out),
                out -> RollingOutput.json(result, json(provenance, corpus.problems()), corpus.warnings(), out),
                out -> RollingOutput.csv(result, out));
    }

    @Override
    public Output of(Validation result, Validation.Plan plan, Provenance provenance) {
        Corpus corpus = provenance.corpus();
        List<Problem> known = corpus.problems().stream()
                .map(problem -> new Problem(problem.name(), problem.candidates(), List.of(), problem.reference()))
                .toList();
        ValidationOutput text = new ValidationOutput(result);
        return new Output(
                text::writeTable,
                out -> text.writeJson(json(provenance, known), plan, corpus.warnings(), out),
                text::writeCsv);
    }

    @Override
    public Output of(Clustering result, List<String> warnings) {
        ClusterExport text = new ClusterExport(result);
        return new Output(
                out -> ClusterTree.write(result, out),
                out -> text.json(warnings, out),
                text::distances,
                files(CLUSTERING_FILES, text::distances, text::merges, text::map, text::newick));
    }

    @Override
    public Output of(Consensus result, List<String> warnings) {
        ConsensusOutput text = new ConsensusOutput(result);
        return new Output(
                text::table,
                out -> text.json(warnings, out),
                text::edges,
                files(CONSENSUS_FILES, text::edges, text::newick));
    }

    @Override
    public Output of(Inspection result, boolean all, List<String> warnings) {
        InspectionData text = new InspectionData(result);
        return new Output(
                new InspectionTable(result, all)::write, out -> text.writeJson(warnings, out), text::writeCsv);
    }

    @Override
    public Output between(Attribution result, String first, String second, List<String> warnings) {
        RatioOutput text = new RatioOutput(result, first, second);
        return new Output(text::writeTable, out -> text.writeJson(warnings, out), text::writeCsv);
    }

    @Override
    public Output of(Verification result, ClaimLocation location, List<String> warnings) {
        ProvenanceJson provenance = new ProvenanceJson(
                location.location(), List.of(), Options.defaults(), List.of(this, attributor, corpora));
        VerificationOutput text = new VerificationOutput(result);
        return new Output(
                text::writeTable,
                out -> text.writeJson(provenance, location, warnings, out),
                text::writeCsv,
                Map.of(
                        Answer.VERIFICATION_TEXT,
                        text::writeAnswers,
                        Answer.VERIFICATION_JSON_LINES,
                        text::writeAnswersAsJsonLines));
    }

    @Override
    public Output of(Evaluation result) {
        EvaluationOutput text = new EvaluationOutput(result);
        return new Output(
                text::writeTable,
                text::writeJson,
                text::writeCsv,
                files(EVALUATION_FILES, text::writeJson, text::writePrototext));
    }

    @Override
    public Output of(VerificationScores result) {
        VerificationScoresOutput text = new VerificationScoresOutput(result);
        return new Output(
                text::writeTable,
                text::writeJson,
                text::writeCsv,
                files(EVALUATION_FILES, text::writeJson, text::writePrototext));
    }

    @Override
    public Output of(Comparison result, Comparison.Inputs inputs) {
        ComparisonOutput text = new ComparisonOutput(result);
        return new Output(
                text::writeTable,
                out -> text.writeJson(inputs, List.of(this, corpora, inputs.evaluator()), out),
                text::writeCsv);
    }

    @Override
    public Output of(Results experiment) {
        ExperimentOutput text = new ExperimentOutput(experiment, attributor.methods());
        return new Output(
                text::print,
                text::json,
                text::rankings,
                files(EXPERIMENT_FILES, text::json, text::cells, text::rankings));
    }

    @Override
    public Output of(Replay result) {
        ReplayOutput text = new ReplayOutput(result);
        return new Output(text::writeTable, text::writeJson, text::writeCsv);
    }

    @Override
    public Output of(List<PluginInfo> plugins) {
        PluginOutput text = new PluginOutput(plugins);
        return new Output(text::writeTable, text::writeJson, text::writeCsv);
    }

    private static Function<VerdictSink, Attribution> feeding(Attribution result) {
        return sink -> {
            sink.begin(result.method());
            result.verdicts().forEach(sink::accept);
            return result;
        };
    }

    private ProvenanceJson json(Provenance provenance, List<Problem> problems) {
        List<Object> services = new ArrayList<>(List.of(this, attributor, corpora));
        services.addAll(provenance.services());
        return new ProvenanceJson(provenance.location(), problems, provenance.options(), services);
    }

    private static Map<String, Content> files(List<String> names, Content... contents) {
        return IntStream.range(0, contents.length)
                .boxed()
                .collect(Collectors.toMap(names::get, file -> contents[file]));
    }
}
