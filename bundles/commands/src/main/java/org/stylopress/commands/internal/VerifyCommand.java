package org.stylopress.commands.internal;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.stylopress.api.Attributor;
import org.stylopress.api.Method;
import org.stylopress.api.Options;
import org.stylopress.api.verification.Verification;
import org.stylopress.api.verification.Verifier;
import org.stylopress.commands.Command;
import org.stylopress.commands.internal.arguments.ClaimArguments;
import org.stylopress.commands.internal.arguments.FormatArguments;
import org.stylopress.commands.internal.arguments.MethodArguments;
import org.stylopress.commands.internal.arguments.ReportArguments;
import org.stylopress.commands.internal.call.Call;
import org.stylopress.commands.internal.call.OutputFolder;
import org.stylopress.corpus.Corpora;
import org.stylopress.evaluation.Answer;
import org.stylopress.report.Reports;
import org.stylopress.results.Output;
import org.stylopress.results.Outputs;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code stylopress verify}. */
@Component(service = Command.class)
@CommandLine.Command(
        customSynopsis = {
            "stylopress verify --known PATH... --unknown PATH... --reference PATH... [OPTIONS]",
            "       stylopress verify COLLECTION [--reference PATH...] [-o DIR] [OPTIONS]"
        },
        footer = {
            "  stylopress verify --known ann --unknown letter.txt --reference other-letters",
            "  stylopress verify pan14/en_essays --reference pan14/en_essays -o answers",
            "  stylopress verify pairs.jsonl -o answers"
        })
public final class VerifyCommand extends ParsedCommand {

    @Reference
    private Verifier verifier;

    @Reference
    private Attributor attributor;

    @Reference
    private Corpora corpora;

    @Reference
    private Outputs outputs;

    @Reference
    private Reports reports;

    @Mixin
    private ClaimArguments input = new ClaimArguments();

    @Mixin
    private MethodArguments how = new MethodArguments();

    @Option(names = "--threads", paramLabel = "N", description = "How many threads work. Default: one a core.")
    private @Nullable Integer threads;

    @Mixin
    private FormatArguments format = new FormatArguments();

    @Option(names = "-o", paramLabel = "DIR", description = "Also write PAN's answers.txt or answers.jsonl there.")
    private @Nullable String output;

    @Mixin
    private ReportArguments report = new ReportArguments();

    public VerifyCommand() {
        super("verify", "Tell whether one author wrote a text.");
    }

    @Override
    public void run(Call call) throws IOException {
        Options usual = attributor.defaultOptions();
        Options options = threads == null ? usual : usual.withThreads(threads);
        Method method = how.methodOr(() -> attributor.methods().load(Verifier.METHOD), attributor, call);
        ClaimArguments.Texts texts = input.read(corpora, options.threads(), call);
        boolean pairs = texts.inputs().get(0).layout().equals(Corpora.PAIRS);
        report.prepare(call);
        OutputFolder folder =
                call.outputFolder(output, List.of(pairs ? Answer.VERIFICATION_JSON_LINES : Answer.VERIFICATION_TEXT));
        Verification result = call.withProgress(
                "Verifying", progress -> verifier.verify(texts.claims(), texts.reference(), method, options, progress));
        call.warn(result.warnings());
        Output text = outputs.of(result, input.location(call), texts.warnings());
        if (folder != null) {
            folder.write(text);
        }
        format.print(text, call);
        report.write(() -> reports.page(result, texts.inputs()), call);
    }
}
