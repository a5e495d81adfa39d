package org.stylopress.transform.syntax;

import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.osgi.service.component.annotations.Component;
import org.stylopress.api.Spec;
import org.stylopress.api.plugin.Parameters;
import org.stylopress.api.plugin.Transform;
import org.stylopress.api.text.Parse;
import org.stylopress.api.text.Text;

/** Leaves the kinds of words, and nothing of what they say. */
@Component(service = Transform.class)
public final class Tags extends SyntaxTransform {
    private final TagSet set;

    private enum TagSet {
        UNIVERSAL,
        FINE,
        MORPHOLOGY
    }

    public Tags() {
        this(new Parameters(Spec.parse("tags")));
    }

    private Tags(Parameters parameters) {
        super("tags", "Replaces each word by its part of speech");
        set = parameters.choice("set", TagSet.UNIVERSAL);
    }

    @Override
    public Transform with(Parameters parameters) {
        return new Tags(parameters);
    }

    @Override
    public UnaryOperator<Text> fit(List<Text> known) {
        return switch (set) {
            case UNIVERSAL -> Column.TAG.view(name());
            case FINE -> Column.FINE_TAG.view(name());
            case MORPHOLOGY ->
                Labels.view(name(), Set.of(Column.TAG), (words, place) -> withFeatures(words.get(place)));
        };
    }

    private static String withFeatures(Parse.Word word) {
        return word.features().isEmpty() ? word.tag() : word.tag() + "|" + word.features();
    }
}
