package org.stylopress.commands.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.stylopress.api.InputException;
import org.stylopress.commands.Command;
import org.stylopress.commands.internal.arguments.FormatArguments;
import org.stylopress.commands.internal.arguments.ReadArguments;
import org.stylopress.commands.internal.arguments.ReportArguments;
import org.stylopress.commands.internal.call.Call;
import org.stylopress.commands.internal.call.OutputFolder;
import org.stylopress.corpus.Corpora;
import org.stylopress.evaluation.Evaluation;
import org.stylopress.evaluation.Evaluator;
import org.stylopress.evaluation.VerificationScores;
import org.stylopress.report.Reports;
import org.stylopress.results.Content;
import org.stylopress.results.Output;
import org.stylopress.results.Outputs;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code stylopress evaluate}. */
@Component(service = Command.class)
@CommandLine.Command(
        customSynopsis = {
            "stylopress evaluate CORPUS ANSWERS [OPTIONS]",
            "       stylopress evaluate -i CORPUS -a ANSWERS [OPTIONS]"
        },
        footer = {
            "  stylopress attribute pan19 -o answers",
            "  stylopress evaluate pan19 answers -o scores",
            "",
            "  stylopress attribute pan19 --format json > results.json",
            "  stylopress evaluate pan19 results.json"
        })
public final class EvaluateCommand extends ParsedCommand {

    @Reference
    private Corpora corpora;

    @Reference
    private Evaluator evaluator;

    @Reference
    private Outputs outputs;

    @Reference
    private Reports reports;

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "CORPUS",
            description = "A corpus with true authors (PAN, stylo or a table), or verification problems.")
    private @Nullable String first;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "ANSWERS",
            description =
                    "A folder of answers-<problem>.json, or a file saved from 'attribute --format json'. "
                            + "The file also gives the calibration error. For verification, the folder of answers.txt or answers.jsonl.")
    private @Nullable String second;

    @Option(names = "-i", paramLabel = "CORPUS", description = "The corpus, as PAN calls it.")
    private @Nullable String panCorpus;

    @Option(names = "-a", paramLabel = "ANSWERS", description = "The answers, as PAN calls them.")
    private @Nullable String panAnswers;

    @Mixin
    private ReadArguments reading = new ReadArguments();

    @Mixin
    private FormatArguments format = new FormatArguments();

    @Option(names = "-o", paramLabel = "DIR", description = "Also write out.json and evaluation.prototext there.")
    private @Nullable String output;

    @Mixin
    private ReportArguments report = new ReportArguments();

    public EvaluateCommand() {
        super("evaluate", "Score answers against the true authors, as PAN's evaluator does.");
    }

    @Override
    public void run(Call call) throws IOException {
        List<String> paths = Stream.of(panCorpus, first, second, panAnswers)
                .filter(Objects::nonNull)
                .toList();
        if (paths.size() != 2) {
            throw new InputException(
                    "Name the corpus and the answers, once each: CORPUS ANSWERS, or -i CORPUS -a ANSWERS.");
        }
        Path corpus = call.resolve(paths.get(0));
        Path given = call.resolve(paths.get(1));
        Scored scores = evaluator
                .findVerificationAnswers(given)
                .map(file -> scoreVerification(corpus, file, call))
                .orElseGet(() -> scoreAttribution(corpus, given, call));
        if (!Files.isDirectory(given)) {
            call.noteInput(given);
        }
        report.prepare(call);
        OutputFolder folder = call.outputFolder(output, Outputs.EVALUATION_FILES);
        if (folder != null) {
            folder.write(scores.text());
        }
        format.print(scores.text(), call);
        report.write(scores.page(), call);
    }

    private Scored scoreAttribution(Path corpus, Path given, Call call) {
        Evaluation evaluation = evaluator.evaluate(corpora.truth(corpus, reading.options(1, call)), given);
        call.warn(evaluation.warnings());
        return new Scored(outputs.of(evaluation), () -> reports.page(evaluation, String.valueOf(given.getFileName())));
    }

    private Scored scoreVerification(Path corpus, Path file, Call call) {
        VerificationScores scores = evaluator.evaluateVerification(corpora.truthOfClaims(corpus), file);
        call.warn(scores.warnings());
        return new Scored(outputs.of(scores), () -> reports.page(scores, String.valueOf(file.getFileName())));
    }

    private record Scored(Output text, Supplier<Content> page) {}
}
