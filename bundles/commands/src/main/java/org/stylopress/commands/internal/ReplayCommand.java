package org.stylopress.commands.internal;

import java.io.IOException;
import java.util.function.Supplier;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.stylopress.api.Attributor;
import org.stylopress.api.InputException;
import org.stylopress.api.Options;
import org.stylopress.api.verification.Verifier;
import org.stylopress.commands.Command;
import org.stylopress.commands.internal.arguments.ClaimArguments;
import org.stylopress.commands.internal.arguments.CorpusArguments;
import org.stylopress.commands.internal.arguments.FormatArguments;
import org.stylopress.commands.internal.arguments.ReferenceArguments;
import org.stylopress.commands.internal.arguments.ResourceArguments;
import org.stylopress.commands.internal.call.Call;
import org.stylopress.corpus.Corpora;
import org.stylopress.corpus.Corpus;
import org.stylopress.results.ClaimLocation;
import org.stylopress.results.Outputs;
import org.stylopress.results.Replay;
import org.stylopress.results.Replayer;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code stylopress replay}. */
@Component(service = Command.class)
@CommandLine.Command(
        customSynopsis = "stylopress replay RESULT.json [CORPUS] [OPTIONS]",
        footer = {
            "  stylopress attribute examples/voices --format json > result.json",
            "  stylopress replay result.json",
            "  stylopress replay result.json moved/voices"
        })
public final class ReplayCommand extends ParsedCommand {

    @Reference
    private Attributor attributor;

    @Reference
    private Corpora corpora;

    @Reference
    private Replayer replayer;

    @Reference
    private Verifier verifier;

    @Reference
    private Outputs outputs;

    @Parameters(
            index = "0",
            paramLabel = "RESULT.json",
            description = "Saved from attribute or verify, with --format json. Name the texts only if they have moved.")
    private String file = "";

    @Mixin
    private CorpusArguments input = new CorpusArguments();

    @Mixin
    private ReferenceArguments reference = new ReferenceArguments();

    @Mixin
    private ResourceArguments resources = new ResourceArguments();

    @Mixin
    private FormatArguments format = new FormatArguments();

    public ReplayCommand() {
        super("replay", "Run a saved result again, and say what differs.");
    }

    @Override
    public void run(Call call) throws IOException {
        Replayer.Saved saved = replayer.open(call.resolve(file));
        Options options = resources.options(attributor);
        input.fallBackOn(saved.location());
        reference.fallBackOn(saved.location());
        Replay replay = saved.claims()
                .map(claims -> verify(saved, claims, options, call))
                .orElseGet(() -> attribute(saved, options, call));
        call.warn(replay.warnings());
        format.print(outputs.of(replay), call);
        if (!replay.reproduced()) {
            call.out().flush();
            throw new IOException("The replay differs from " + file + ".");
        }
    }

    private Replay attribute(Replayer.Saved saved, Options options, Call call) {
        Corpus corpus = read(() -> input.readWithUnknown(corpora, reference.paths(), options.threads(), call));
        return call.withProgress("Replaying", progress -> saved.replay(corpus, options, progress));
    }

    private Replay verify(Replayer.Saved saved, ClaimLocation claims, Options options, Call call) {
        ClaimArguments where = ClaimArguments.of(claims.movedTo(input.location(reference.paths(), call)));
        ClaimArguments.Texts texts = read(() -> where.read(corpora, options.threads(), call));
        return saved.compare(call.withProgress(
                "Replaying",
                progress -> verifier.verify(texts.claims(), texts.reference(), saved.method(), options, progress)));
    }

    private <T> T read(Supplier<T> texts) {
        try {
            return texts.get();
        } catch (InputException e) {
            throw new InputException(
                    e.getMessage() + "\nIf the texts have moved, name them after " + file
                            + " as you would for 'attribute'.",
                    e);
        }
    }
}
