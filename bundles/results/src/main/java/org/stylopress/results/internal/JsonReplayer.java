package org.stylopress.results.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.stylopress.api.Attribution;
import org.stylopress.api.Attributor;
import org.stylopress.api.InputException;
import org.stylopress.api.Method;
import org.stylopress.api.Options;
import org.stylopress.api.Progress;
import org.stylopress.api.verification.Verification;
import org.stylopress.corpus.Corpora;
import org.stylopress.corpus.Corpus;
import org.stylopress.corpus.ReadOptions;
import org.stylopress.kernels.io.Json;
import org.stylopress.results.ClaimLocation;
import org.stylopress.results.Location;
import org.stylopress.results.Output.Format;
import org.stylopress.results.Outputs;
import org.stylopress.results.Provenance;
import org.stylopress.results.Replay;
import org.stylopress.results.Replayer;

/** Writes the new run as JSON too, so that both are compared in the same form. */
@Component
public final class JsonReplayer implements Replayer {
    private final Attributor attributor;
    private final Corpora corpora;
    private final Outputs outputs;

    @Activate
    public JsonReplayer(@Reference Attributor attributor, @Reference Corpora corpora, @Reference Outputs outputs) {
        this.attributor = attributor;
        this.corpora = corpora;
        this.outputs = outputs;
    }

    @Override
    public Saved open(Path file) {
        SavedResult saved = new SavedResult(Json.read(file));
        Method method = saved.method();
        Location location = saved.location();
        return new Saved() {
            @Override
            public Location location() {
                return location;
            }

            @Override
            public Optional<ClaimLocation> claims() {
                return saved.claims();
            }

            @Override
            public Method method() {
                return method;
            }

            @Override
            public Replay compare(Verification again) {
                StringWriter json = new StringWriter();
                try {
                    outputs.of(again, List.of()).json().writeTo(json);
                } catch (IOException impossible) {
                    throw new UncheckedIOException(impossible);
                }
                return differences(json, again.warnings());
            }

            private Replay differences(StringWriter json, List<String> warnings) {
                return new Replay(saved.against(new SavedResult(Json.parse(json.toString(), "the replay"))), warnings);
            }

            @Override
            public Corpus readTexts() {
                return read(location);
            }

            @Override
            public Replay replay(Corpus texts, Options resources, Progress progress) {
                Options options = saved.applyTo(resources);
                StringWriter json = new StringWriter();
                try {
                    Attribution result = outputs.stream(
                            sink -> attributor.attribute(texts.problems(), method, options, progress, sink),
                            new Provenance(location, texts, options),
                            Format.JSON,
                            json);
                    return differences(json, result.warnings());
                } catch (IOException impossible) {
                    throw new UncheckedIOException(impossible);
                }
            }
        };
    }

    private Corpus read(Location location) {
        ReadOptions how = new ReadOptions(
                location.encoding() == null ? null : Charset.forName(location.encoding()),
                attributor.defaultOptions().threads(),
                InputStream.nullInputStream(),
                UnaryOperator.identity(),
                location.columns());
        Corpus corpus;
        if (location.corpus() != null) {
            corpus = corpora.read(Path.of(location.corpus()), how);
        } else if (location.known() != null) {
            corpus = corpora.read(
                    Path.of(location.known()),
                    location.unknown().stream().map(Path::of).toList(),
                    how);
        } else {
            throw new InputException("The result does not say where its texts were.");
        }
        for (String path : location.reference()) {
            corpus = corpus.withReference(corpora.texts(Path.of(path), how));
        }
        return corpus;
    }
}
