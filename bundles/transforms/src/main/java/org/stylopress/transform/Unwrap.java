package org.stylopress.transform;

import java.util.List;
import java.util.function.UnaryOperator;
import org.osgi.service.component.annotations.Component;
import org.stylopress.api.plugin.Transform;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.text.Wrapping;

/** Undoes hard line {@link Wrapping}. */
@Component
public final class Unwrap implements Transform {
    @Override
    public String name() {
        return "unwrap";
    }

    @Override
    public String description() {
        return "Undoes hard line wrapping; keeps the line breaks that the author made";
    }

    @Override
    public boolean readsKnown() {
        return false;
    }

    @Override
    public UnaryOperator<Text> fit(List<Text> known) {
        return Wrapping::undo;
    }
}
