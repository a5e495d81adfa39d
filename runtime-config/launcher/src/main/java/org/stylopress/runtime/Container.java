package org.stylopress.runtime;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.felix.framework.FrameworkFactory;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.wiring.FrameworkWiring;
import org.stylopress.runtime.deploy.DeclaredServices;
import org.stylopress.runtime.deploy.Diagnosis;

/** A running Felix with a feature's bundles. It sets nothing JVM-wide, so several can run side by side. */
public final class Container implements AutoCloseable {
    private static final long STOP_MILLIS = 2000;

    private final BundleCache cache;
    private final Framework framework;

    private Container(Feature feature, BundleCache cache) {
        this.cache = cache;
        framework = new FrameworkFactory().newFramework(properties(feature, cache));
    }

    /**
     * Returns once every bundle has started and registered the services it declares.
     *
     * @throws BootException if one has not
     */
    public static Container start(Feature feature) {
        return start(feature, BundleCache.create());
    }

    /** The same in a cache of the host's choosing, which closing removes. */
    public static Container start(Feature feature, BundleCache cache) {
        Container container = new Container(feature, cache);
        try {
            container.boot(feature.bundles());
            return container;
        } catch (RuntimeException | Error failure) {
            container.close();
            throw failure;
        }
    }

    /** The system bundle's context, through which a host can install more bundles. */
    public BundleContext context() {
        return framework.getBundleContext();
    }

    /** The best-ranked service of a type that the host shares with the bundles. */
    public <S> S service(Class<S> type) {
        return service(type, "(objectClass=" + type.getName() + ")");
    }

    /** The same, among the services that match an OSGi filter. */
    public <S> S service(Class<S> type, String filter) {
        Collection<ServiceReference<S>> references;
        try {
            references = context().getServiceReferences(type, filter);
        } catch (InvalidSyntaxException failure) {
            throw new IllegalArgumentException(failure);
        }
        if (references.isEmpty()) {
            throw new BootException("No bundle offers the service " + filter + ".");
        }
        ServiceReference<S> best = Collections.max(references);
        S service = context().getService(best);
        if (service == null) {
            throw new BootException("The bundle " + best.getBundle().getSymbolicName()
                    + " failed to create the service " + filter + ".");
        }
        return service;
    }

    /** Stops the bundles and removes the bundle cache. */
    @Override
    public void close() {
        // A cancelled run leaves its thread interrupted, which would cut the wait short.
        boolean interrupted = Thread.interrupted();
        try {
            framework.stop();
            framework.waitForStop(STOP_MILLIS);
        } catch (BundleException failure) {
            throw new IllegalStateException("Felix did not stop.", failure);
        } catch (InterruptedException again) {
            interrupted = true;
        } finally {
            cache.delete();
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static Map<String, String> properties(Feature feature, BundleCache cache) {
        Map<String, String> properties = new HashMap<>();
        properties.put(Constants.FRAMEWORK_STORAGE, cache.folder().toString());
        properties.put(Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA, String.join(",", feature.hostExports()));
        // JLine catches Ctrl-C with sun.misc.Signal, which it does not import.
        properties.put(Constants.FRAMEWORK_BOOTDELEGATION, "sun.misc");
        properties.put("felix.cache.locking", "false");
        // Parsing the JDK's classes for uses constraints, and threads for so small a resolution, only cost time.
        properties.put("felix.systempackages.calculate.uses", "false");
        properties.put("felix.resolver.parallelism", "1");
        // The URL handler factory can be set only once in a JVM, and belongs to the host.
        properties.put("felix.service.urlhandlers", "false");
        // Felix logs to stdout, which is for results. Its failures reach us as exceptions.
        properties.put("felix.log.level", "0");
        // A component that fails to start is reported by the run that needs it, without a stack trace.
        properties.put("ds.log.enabled", "false");
        // Felix's web server would listen on every address from its start. The workbench configures it.
        properties.put("org.apache.felix.http.require.config", "true");
        return properties;
    }

    private void boot(List<Path> jars) {
        try {
            framework.start();
        } catch (BundleException failure) {
            throw new BootException("Felix did not start: " + failure.getMessage(), failure);
        }
        List<Bundle> bundles = new ArrayList<>();
        for (Path jar : jars) {
            bundles.add(install(jar));
        }
        // One resolution for all is quicker than one each. A bundle left unresolved says why when it is started.
        framework.adapt(FrameworkWiring.class).resolveBundles(bundles);
        for (Bundle bundle : bundles) {
            try {
                bundle.start(Bundle.START_TRANSIENT);
            } catch (BundleException failure) {
                throw new BootException(Diagnosis.ofFailedStart(context(), bundle, failure), failure);
            }
        }
        List<String> faults = DeclaredServices.await(bundles);
        if (!faults.isEmpty()) {
            throw new BootException(String.join(System.lineSeparator(), faults));
        }
    }

    private Bundle install(Path jar) {
        // Felix rewrites this counter for each bundle. On ext4, replacing a file's contents waits for the disk.
        context().getDataFile("bundle.id").delete();
        Bundle bundle;
        try {
            // By reference, Felix reads the jar where it lies instead of copying it.
            bundle = context().installBundle("reference:" + jar.toUri());
        } catch (BundleException failure) {
            throw new BootException("Cannot install " + jar + ": " + Diagnosis.rootCause(failure), failure);
        }
        if (bundle.getSymbolicName() == null) {
            throw new BootException("Cannot install " + jar + ": it is a plain jar, not an OSGi bundle.");
        }
        return bundle;
    }
}
