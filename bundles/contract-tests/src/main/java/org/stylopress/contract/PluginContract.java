package org.stylopress.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.stylopress.api.Member;
import org.stylopress.api.Spec;
import org.stylopress.api.plugin.Parameters;
import org.stylopress.api.plugin.Plugin;

/**
 * What holds for every plug-in.
 *
 * @param <P> the kind of plug-in
 */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD) // Only ends an endless loop.
@ExtendWith(BrokenPromise.class)
public abstract class PluginContract<P extends Plugin<P>> {
    /** The plug-in as it is registered, with its default parameters. */
    protected abstract P plugin();

    /** The plug-in with arguments such as {@code order=5,memory=1m}. */
    protected final P pluginWith(String arguments) {
        Parameters parameters = new Parameters(Spec.parse(plugin().name() + "(" + arguments + ")"));
        P configured = plugin().with(parameters);
        assertThat(parameters.resolved().name()).isEqualTo(configured.name());
        return configured;
    }

    @Test
    @DisplayName("A member can spell its name, and its description is one line.")
    public void hasANameThatMembersCanSpellAndAOneLineDescription() {
        assertThat(Member.parse(plugin().name()).model()).isEqualTo(new Spec(plugin().name(), Map.of()));
        assertThat(plugin().description()).isNotBlank().hasLineCount(1);
    }

    @Test
    @DisplayName("It accepts its own defaults as arguments.")
    public void acceptsItsOwnDefaultsAsArguments() {
        Parameters defaults = new Parameters(Spec.parse(plugin().name()));
        P configured = plugin().with(defaults);
        Parameters speltOut = new Parameters(defaults.resolved());

        assertThat(configured.with(speltOut).name()).isEqualTo(plugin().name());
        assertThat(speltOut.resolved()).isEqualTo(defaults.resolved());
    }
}
