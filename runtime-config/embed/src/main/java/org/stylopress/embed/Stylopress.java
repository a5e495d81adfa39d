package org.stylopress.embed;

import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.stylopress.api.Attributor;
import org.stylopress.api.Fitter;
import org.stylopress.api.verification.Verifier;
import org.stylopress.cluster.Clusterer;
import org.stylopress.corpus.Corpora;
import org.stylopress.evaluation.Evaluator;
import org.stylopress.experiments.Experiments;
import org.stylopress.inspection.Inspector;
import org.stylopress.opposition.Opposer;
import org.stylopress.report.Reports;
import org.stylopress.results.Outputs;
import org.stylopress.results.Replayer;
import org.stylopress.robustness.RobustnessChecker;
import org.stylopress.rolling.RollingAttributor;
import org.stylopress.runtime.BootException;
import org.stylopress.runtime.BundleCache;
import org.stylopress.runtime.Container;
import org.stylopress.runtime.Feature;

/**
 * Stylopress with every built-in plug-in, in a Felix of its own. Start one and share it between threads. Several in one
 * JVM know nothing of each other.
 */
public final class Stylopress implements AutoCloseable {
    private final UnpackedBundles bundles;
    private final Container container;
    private final AtomicBoolean closed = new AtomicBoolean();

    private Stylopress(UnpackedBundles bundles, Container container) {
        this.bundles = bundles;
        this.container = container;
    }

    /**
     * Returns once all plug-ins are ready.
     *
     * @param plugins jars of further plug-ins, which must stay where they are until {@link #close}
     * @throws BootException if one of them cannot start
     */
    public static Stylopress start(Path... plugins) {
        UnpackedBundles bundles = new UnpackedBundles(BundleCache.create());
        try {
            Feature feature = bundles.unpack().withApiFromHost();
            for (Path plugin : plugins) {
                feature = feature.with(plugin);
            }
            return new Stylopress(bundles, Container.start(feature));
        } catch (RuntimeException | Error failure) {
            bundles.delete();
            throw failure;
        }
    }

    /** Attributes and explains. Like all these services, it is the command line's own, and works until {@link #close}. */
    public Attributor attributor() {
        return service(Attributor.class);
    }

    /** Reads corpora from disk. */
    public Corpora corpora() {
        return service(Corpora.class);
    }

    /** Finds what in a corpus could mislead. */
    public Inspector inspector() {
        return service(Inspector.class);
    }

    /** Tells who wrote which part of a long text. */
    public RollingAttributor rolling() {
        return service(RollingAttributor.class);
    }

    /** Asks an attribution's question again in other ways. */
    public RobustnessChecker robustness() {
        return service(RobustnessChecker.class);
    }

    /** Finds the words that some authors prefer and avoid against others. */
    public Opposer opposer() {
        return service(Opposer.class);
    }

    /** Groups unlabelled texts. */
    public Clusterer clusterer() {
        return service(Clusterer.class);
    }

    /** Tells whether one author wrote a text. */
    public Verifier verifier() {
        return service(Verifier.class);
    }

    /** Scores, compares and cross-validates. */
    public Evaluator evaluator() {
        return service(Evaluator.class);
    }

    /** Fits a method's weights and probabilities. */
    public Fitter fitter() {
        return service(Fitter.class);
    }

    /** Runs grids of methods. */
    public Experiments experiments() {
        return service(Experiments.class);
    }

    /** Writes results as tables, JSON and CSV. */
    public Outputs outputs() {
        return service(Outputs.class);
    }

    /** Writes results as HTML pages. */
    public Reports reports() {
        return service(Reports.class);
    }

    /** Runs a saved result again. */
    public Replayer replayer() {
        return service(Replayer.class);
    }

    private <S> S service(Class<S> type) {
        if (closed.get()) {
            throw new IllegalStateException("This Stylopress is closed. Start another.");
        }
        return container.service(type);
    }

    /** Stops Felix and removes its temporary files. Let the runs end first. Closing again does nothing. */
    @Override
    public void close() {
        if (closed.compareAndSet(false, true)) {
            try {
                container.close();
            } finally {
                bundles.delete();
            }
        }
    }
}
