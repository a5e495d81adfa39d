package org.stylopress.transform.syntax;

import java.util.List;
import java.util.function.UnaryOperator;
import org.osgi.service.component.annotations.Component;
import org.stylopress.api.plugin.Transform;
import org.stylopress.api.text.Text;

/** Leaves how sentences are built, and nothing of what they say. */
@Component(service = Transform.class)
public final class Relations extends SyntaxTransform {
    public Relations() {
        super("relations", "Replaces each word by its relation to its head");
    }

    @Override
    public UnaryOperator<Text> fit(List<Text> known) {
        return Column.RELATION.view(name());
    }
}
