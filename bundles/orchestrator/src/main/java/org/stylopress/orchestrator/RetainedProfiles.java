package org.stylopress.orchestrator;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.stylopress.api.Attribution;
import org.stylopress.api.Document;
import org.stylopress.api.KeptProfiles;
import org.stylopress.api.PluginException;
import org.stylopress.orchestrator.registry.Catalogue;

/** Kept profiles. All that refers to a plug-in hangs from one reference, so a handle that outlives it pins nothing. */
final class RetainedProfiles implements KeptProfiles {
    private final Consumer<RetainedProfiles> whenDropped;
    private final AtomicReference<State> state;

    RetainedProfiles(
            Catalogue catalogue, Function<List<Document>, Attribution> query, Consumer<RetainedProfiles> whenDropped) {
        this.whenDropped = whenDropped;
        state = new AtomicReference<>(new Live(catalogue, query));
    }

    @Override
    public Attribution attribute(List<Document> unknown) {
        Live live = live();
        try {
            return live.query().apply(unknown);
        } finally {
            // Plug-ins that were let go meanwhile may have shut down, so what they gave does not count.
            live();
        }
    }

    @Override
    public void close() {
        end(new Ended(() -> new IllegalStateException("The kept profiles are closed.")));
    }

    void drop(String cause) {
        end(new Ended(() -> new PluginException(cause + " The kept profiles were dropped; learn them again.")));
    }

    private void end(Ended ended) {
        if (state.get() instanceof Live live && state.compareAndSet(live, ended)) {
            live.catalogue().close();
            whenDropped.accept(this);
        }
    }

    private Live live() {
        State now = Objects.requireNonNull(state.get());
        if (now instanceof Ended ended) {
            throw ended.failure().get();
        }
        return (Live) now;
    }

    private sealed interface State {}

    private record Live(Catalogue catalogue, Function<List<Document>, Attribution> query) implements State {}

    private record Ended(Supplier<RuntimeException> failure) implements State {}
}
