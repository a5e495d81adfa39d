package org.stylopress.transform.syntax;

import java.util.List;
import java.util.function.UnaryOperator;
import org.osgi.service.component.annotations.Component;
import org.stylopress.api.plugin.Transform;
import org.stylopress.api.text.Text;

/** Joins a word's forms, which in an inflected language are each too rare to count. */
@Component(service = Transform.class)
public final class Lemmas extends SyntaxTransform {
    public Lemmas() {
        super("lemmas", "Replaces each word by its lemma");
    }

    @Override
    public UnaryOperator<Text> fit(List<Text> known) {
        return Column.LEMMA.view(name());
    }
}
