package org.stylopress.commands.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.stylopress.api.Attribution;
import org.stylopress.api.Attributor;
import org.stylopress.api.InputException;
import org.stylopress.api.Method;
import org.stylopress.api.Options;
import org.stylopress.api.Problem;
import org.stylopress.api.Verdict;
import org.stylopress.api.VerdictSink;
import org.stylopress.commands.Command;
import org.stylopress.commands.internal.arguments.CorpusArguments;
import org.stylopress.commands.internal.arguments.FocusArguments;
import org.stylopress.commands.internal.arguments.FormatArguments;
import org.stylopress.commands.internal.arguments.ReferenceArguments;
import org.stylopress.commands.internal.arguments.ReportArguments;
import org.stylopress.commands.internal.arguments.RunArguments;
import org.stylopress.commands.internal.call.Call;
import org.stylopress.commands.internal.call.OutputFolder;
import org.stylopress.corpus.Corpora;
import org.stylopress.corpus.Corpus;
import org.stylopress.evaluation.Answer;
import org.stylopress.report.Focus;
import org.stylopress.report.Reports;
import org.stylopress.results.Content;
import org.stylopress.results.Output.Format;
import org.stylopress.results.Outputs;
import org.stylopress.results.Provenance;
import org.stylopress.robustness.Robustness;
import org.stylopress.robustness.RobustnessChecker;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code stylopress attribute}. */
@Component(service = Command.class)
@CommandLine.Command(
        customSynopsis = {
            "stylopress attribute CORPUS [OPTIONS]",
            "       stylopress attribute --known DIR --unknown PATH... [OPTIONS]"
        },
        footer = {
            "  stylopress attribute examples/voices",
            "  stylopress attribute --known authors --unknown letter.txt --closed-set",
            "  stylopress attribute -i pan18 --method cobaa -o answers",
            "  stylopress attribute novels --member lzma:ncd --member 'ppmd(order=5):cbc' --vote borda"
        })
public final class AttributeCommand extends ParsedCommand {

    @Reference
    private Attributor attributor;

    @Reference
    private Corpora corpora;

    @Reference
    private Outputs outputs;

    @Reference
    private Reports reports;

    @Reference
    private RobustnessChecker checker;

    @Mixin
    private CorpusArguments input = new CorpusArguments();

    @Mixin
    private RunArguments how = new RunArguments();

    @Mixin
    private ReferenceArguments reference = new ReferenceArguments();

    @Option(
            names = "--robustness",
            description =
                    "Ask again under other members, word counts and samples, and with each known work left out. It takes up to a hundred runs.")
    private boolean robustness;

    @Mixin
    private FormatArguments format = new FormatArguments();

    @Option(names = "--top", paramLabel = "N", description = "In JSON, rank only the best N candidates.")
    private @Nullable Integer top;

    @Option(
            names = "--members",
            description = "Show what each member is worth here: how often it is right, its weight and its time.")
    private boolean members;

    @Option(
            names = "--between",
            arity = "2",
            paramLabel = "NAME",
            description = "Print the likelihood ratio of one candidate against another, in place of the verdicts.")
    private List<String> between = new ArrayList<>();

    @Option(names = "-o", paramLabel = "DIR", description = "Also write PAN's answers-<problem>.json there.")
    private @Nullable String output;

    @Mixin
    private ReportArguments report = new ReportArguments();

    @Mixin
    private FocusArguments explained = new FocusArguments();

    public AttributeCommand() {
        super("attribute", "Tell who wrote the unknown texts of a corpus.");
    }

    @Override
    public void run(Call call) throws IOException {
        if (members && format.format() == Format.CSV) {
            throw new InputException("--members adds to the table or to JSON. CSV has only the verdicts.");
        }
        Options options = how.options(attributor).withTop(ranksPrinted());
        Method method = how.method(attributor, call);
        call.limitTextsInMemory(options.memoryBytes());
        Corpus corpus = input.readWithUnknown(corpora, reference.paths(), options.threads(), call);
        Focus focus = explained.focus(corpus, report.isWanted());
        requireRivals(corpus);
        report.prepare(call);
        OutputFolder folder = call.outputFolder(
                output,
                corpus.problems().stream()
                        .map(problem -> Answer.fileName(problem.name()))
                        .toList());
        Provenance provenance = new Provenance(input.location(reference.paths(), call), corpus, options);

        // The files need the verdicts afterwards, and the page longer rankings than may be printed.
        int ranksKept = Math.max(report.isWanted() ? Reports.MOST_RANKED : 0, robustness ? options.top() : 0);
        Options asked = options.withTop(Math.max(options.top(), ranksKept));
        List<Verdict> kept = new ArrayList<>();
        Function<VerdictSink, Attribution> run = printer -> {
            VerdictSink sink = folder == null && ranksKept == 0
                    ? printer
                    : printer.and(verdict -> kept.add(verdict.withTop(ranksKept)));
            Attribution ran = call.withProgress(
                    "Attributing", progress -> attributor.attribute(corpus.problems(), method, asked, progress, sink));
            call.warn(ran.warnings());
            return ran;
        };
        Attribution result;
        Supplier<Content> page;
        if (robustness) {
            // Nothing is printed before the checks are done, since they belong to the same document.
            result = run.apply(verdict -> {}).withVerdicts(kept);
            Robustness checks =
                    call.withProgress("Checking", progress -> checker.check(result, corpus, options, progress));
            call.warn(checks.warnings());
            format.print(outputs.of(result, checks, provenance, members), call);
            page = () -> reports.page(result, checks, corpus, options, focus);
        } else {
            result = (between.isEmpty()
                            ? outputs.stream(run, provenance, format.format(), members, call.out())
                            : printRatios(run, corpus, call))
                    .withVerdicts(kept);
            page = () -> reports.page(result, corpus, options, focus);
        }
        if (folder != null) {
            folder.write(outputs.of(result, provenance));
        }
        report.write(page, call);
    }

    private void requireRivals(Corpus corpus) {
        if (!between.isEmpty() && (robustness || members)) {
            throw new InputException(
                    "--between prints ratios in place of the verdicts, so give --robustness or --members a run of its own.");
        }
        if (between.size() != Set.copyOf(between).size() || between.size() > 2) {
            throw new InputException("Give --between two different candidates, once.");
        }
        for (Problem problem : corpus.problems()) {
            for (String name : between) {
                if (problem.candidates().stream()
                        .noneMatch(candidate -> candidate.name().equals(name))) {
                    throw new InputException("--between names '" + name + "', who is no candidate in " + problem.name()
                            + ". 'stylopress inspect' lists them.");
                }
            }
        }
    }

    private Attribution printRatios(Function<VerdictSink, Attribution> run, Corpus corpus, Call call)
            throws IOException {
        List<Verdict> verdicts = new ArrayList<>();
        Attribution result = run.apply(verdicts::add).withVerdicts(verdicts);
        format.print(outputs.between(result, between.get(0), between.get(1), corpus.warnings()), call);
        return result;
    }

    /** The table and CSV show the best match and the runner-up. */
    private int ranksPrinted() {
        if (!between.isEmpty()) {
            return Integer.MAX_VALUE;
        }
        if (format.format() == Format.JSON) {
            return top == null ? Integer.MAX_VALUE : top;
        }
        if (top != null) {
            throw new InputException("--top shortens the rankings of --format json. The other formats have none.");
        }
        return 2;
    }
}
