package org.stylopress.workbench.page;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.stylopress.api.Attributor;
import org.stylopress.api.PluginInfo;

/** The bundles now present, with the plug-ins that each offers. */
@Component(service = Bundles.class)
public final class Bundles {
    private static final int MOST_FAULTS = 5;

    record Listing(List<Entry> bundles, List<String> faults) {}

    record Entry(long id, String name, String version, String description, boolean active, List<PluginInfo> plugins) {}

    private final BundleContext context;
    private final Attributor attributor;
    private volatile List<String> faults = List.of();

    @Activate
    public Bundles(BundleContext context, @Reference Attributor attributor) {
        this.context = context;
        this.attributor = attributor;
    }

    /** Keeps the latest few reasons why a jar could not be installed. */
    public synchronized void noteFault(String fault) {
        faults = Stream.concat(Stream.of(fault), faults.stream())
                .distinct()
                .limit(MOST_FAULTS)
                .toList();
    }

    Listing list() {
        Map<String, List<PluginInfo>> plugins =
                attributor.plugins().stream().collect(Collectors.groupingBy(PluginInfo::bundle));
        List<Entry> entries = Stream.of(context.getBundles())
                .map(bundle -> new Entry(
                        bundle.getBundleId(),
                        bundle.getSymbolicName(),
                        bundle.getVersion().toString(),
                        Objects.requireNonNullElse(bundle.getHeaders().get("Bundle-Description"), ""),
                        bundle.getState() == Bundle.ACTIVE,
                        plugins.getOrDefault(bundle.getSymbolicName(), List.of())))
                .toList();
        return new Listing(entries, faults);
    }
}
