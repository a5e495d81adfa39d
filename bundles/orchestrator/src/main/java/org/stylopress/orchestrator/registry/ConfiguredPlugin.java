package org.stylopress.orchestrator.registry;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import org.stylopress.api.InputException;
import org.stylopress.api.PluginException;
import org.stylopress.api.PluginInfo;
import org.stylopress.api.Spec;
import org.stylopress.api.plugin.Parameters;
import org.stylopress.api.plugin.Plugin;

/** A plug-in with its arguments. All calls into it go through {@link #call}, so that a failure names it. */
public final class ConfiguredPlugin<P extends Plugin<P>> {
    private final Registration registration;
    private final P plugin;
    private final Spec spec;
    private final LongAdder nanoseconds = new LongAdder();

    public ConfiguredPlugin(PluginKind<P> kind, Registration registration, Spec asked) {
        this.registration = registration;
        Parameters parameters = new Parameters(asked);
        plugin = call(
                () -> kind.type().cast(kind.type().cast(registration.plugin()).with(parameters)));
        spec = parameters.resolved();
    }

    public P plugin() {
        return plugin;
    }

    /** Equal for equal settings, however they were written. */
    public String key() {
        return registration.kind().label() + " " + spec;
    }

    public String name() {
        return registration.name();
    }

    public Registration registration() {
        return registration;
    }

    public <T> T call(Supplier<T> work) {
        requirePresent();
        long start = System.nanoTime();
        try {
            return Objects.requireNonNull(work.get(), "it returned null");
        } catch (InputException | CancellationException | PluginException | OutOfMemoryError passedOn) {
            requirePresent();
            throw passedOn;
        } catch (Exception | Error failure) {
            requirePresent();
            throw new PluginException(registration.title() + " failed: " + explain(failure), failure);
        } finally {
            nanoseconds.add(System.nanoTime() - start);
        }
    }

    /** How long all calls have taken. */
    public Duration time() {
        return Duration.ofNanos(nanoseconds.sum());
    }

    public void requirePresent() {
        if (registration.lease().revoked()) {
            throw new PluginException(registration.departure());
        }
    }

    /** Wrappers such as {@link ExceptionInInitializerError} say nothing by themselves. */
    public static String explain(Throwable failure) {
        Throwable cause = failure.getCause();
        return failure.getMessage() == null && cause != null ? failure + ": " + cause : failure.toString();
    }

    /** One finite number for each candidate. Call it within {@link #call}. */
    public static double[] checked(double[] values, int candidates) {
        if (values.length != candidates) {
            throw new IllegalStateException("it gave " + values.length + " numbers for " + candidates + " candidates");
        }
        for (double value : values) {
            if (!Double.isFinite(value)) {
                throw new IllegalStateException("it gave the number " + value);
            }
        }
        return values;
    }

    PluginInfo listed() {
        return describe("");
    }

    public PluginInfo recorded() {
        return describe(call(registration.origin().sha256()));
    }

    private PluginInfo describe(String sha256) {
        Provider origin = registration.origin();
        return new PluginInfo(
                registration.kind().label(),
                registration.name(),
                call(plugin::description),
                spec.arguments(),
                origin.bundle(),
                origin.version(),
                sha256);
    }
}
