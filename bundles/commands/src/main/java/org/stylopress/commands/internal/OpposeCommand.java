package org.stylopress.commands.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.stylopress.api.Attributor;
import org.stylopress.api.Options;
import org.stylopress.api.Preparation;
import org.stylopress.commands.Command;
import org.stylopress.commands.internal.arguments.CorpusArguments;
import org.stylopress.commands.internal.arguments.FormatArguments;
import org.stylopress.commands.internal.arguments.KeepArguments;
import org.stylopress.commands.internal.arguments.ReportArguments;
import org.stylopress.commands.internal.call.Call;
import org.stylopress.corpus.Corpora;
import org.stylopress.corpus.Corpus;
import org.stylopress.opposition.Opposer;
import org.stylopress.opposition.Opposition;
import org.stylopress.opposition.Zeta;
import org.stylopress.report.Reports;
import org.stylopress.results.Outputs;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code stylopress oppose}. */
@Component(service = Command.class)
@CommandLine.Command(
        customSynopsis = "stylopress oppose CORPUS --author NAME [--against NAME] [OPTIONS]",
        footer = {
            "  stylopress oppose examples/voices --author Ornate --against Plain",
            "  stylopress oppose novels --author ABronte --author CBronte --zeta eder --report sisters.html"
        })
public final class OpposeCommand extends ParsedCommand {
    @Reference
    private Attributor attributor;

    @Reference
    private Corpora corpora;

    @Reference
    private Opposer opposer;

    @Reference
    private Outputs outputs;

    @Reference
    private Reports reports;

    @Mixin
    private CorpusArguments input = new CorpusArguments();

    @Option(names = "--author", paramLabel = "NAME", description = "Whose words to list. Repeat it for a group.")
    private List<String> authors = new ArrayList<>();

    @Option(
            names = "--against",
            paramLabel = "NAME",
            description = "Whom to compare with. Repeat it for a group. Default: all the others.")
    private List<String> against = new ArrayList<>();

    @Option(
            names = "--zeta",
            paramLabel = "KIND",
            description = "craig (the default), or eder, which favours rarer words.")
    private Zeta zeta = Zeta.CRAIG;

    @Option(
            names = "--segment",
            paramLabel = "WORDS",
            description = "The length of a segment. Default: " + Opposition.Plan.USUAL_SEGMENT
                    + ", or less to give each side ten.")
    private @Nullable Integer segment;

    @Option(
            names = "--top",
            paramLabel = "N",
            description = "How many words each list has. Default: " + Opposition.Plan.USUAL_TOP + ".")
    private int top = Opposition.Plan.USUAL_TOP;

    @Mixin
    private KeepArguments keep = new KeepArguments();

    @Mixin
    private FormatArguments format = new FormatArguments();

    @Mixin
    private ReportArguments report = new ReportArguments();

    public OpposeCommand() {
        super("oppose", "List the words that an author or group prefers and avoids against another.");
    }

    @Override
    public void run(Call call) throws IOException {
        Opposition.Plan plan = new Opposition.Plan(
                authors, against, zeta, segment == null ? OptionalInt.empty() : OptionalInt.of(segment), top);
        Options options = attributor.defaultOptions();
        Preparation preparation = keep.applyToDefault(attributor);
        Corpus corpus = input.read(corpora, List.of(), options.threads(), call);
        report.prepare(call);
        Opposition result = opposer.oppose(corpus, plan, preparation, options);
        call.warn(result.warnings());
        format.print(outputs.of(result, corpus.warnings()), call);
        report.write(() -> reports.page(result, corpus), call);
    }
}
