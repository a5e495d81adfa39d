package org.stylopress.api.verification;

import java.util.List;
import org.stylopress.api.Method;
import org.stylopress.api.PluginInfo;

/**
 * The result of a run.
 *
 * @param method the method as it ran
 * @param reference as it was given
 * @param findings one for each claim, in their order
 * @param bound the largest log10 likelihood ratio, either way, that the method gives in any case
 * @param plugins the services that ran
 */
public record Verification(
        Method method,
        ReferenceSet reference,
        List<Finding> findings,
        double bound,
        List<String> warnings,
        List<PluginInfo> plugins) {
    public Verification {
        findings = List.copyOf(findings);
        warnings = List.copyOf(warnings);
        plugins = List.copyOf(plugins);
    }
}
