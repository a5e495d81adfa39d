package org.stylopress.transform.syntax;

import java.util.EnumSet;
import java.util.List;
import java.util.function.UnaryOperator;
import org.osgi.service.component.annotations.Component;
import org.stylopress.api.Spec;
import org.stylopress.api.plugin.Parameters;
import org.stylopress.api.plugin.Transform;
import org.stylopress.api.text.Parse;
import org.stylopress.api.text.Text;

/** Sidorov's n-grams, which follow the tree and not the line, so that words in between do not part a pair. */
@Component(service = Transform.class)
public final class SyntacticNgrams extends SyntaxTransform {
    private final int length;
    private final Column column;

    public SyntacticNgrams() {
        this(new Parameters(Spec.parse("syntactic-ngrams")));
    }

    private SyntacticNgrams(Parameters parameters) {
        super("syntactic-ngrams", "Replaces each word by the path down to it from its heads");
        length = parameters.integer("n", 2, 2, 8);
        column = parameters.choice("of", Column.RELATION);
    }

    @Override
    public Transform with(Parameters parameters) {
        return new SyntacticNgrams(parameters);
    }

    @Override
    public UnaryOperator<Text> fit(List<Text> known) {
        return Labels.view(name(), EnumSet.of(column, Column.RELATION), this::path);
    }

    /** Near the root it is shorter. */
    private String path(List<Parse.Word> words, int place) {
        Parse.Word word = words.get(place);
        StringBuilder path = new StringBuilder(column.of(word));
        for (int step = 1; step < length && word.head() >= 0; step++) {
            word = words.get(word.head());
            path.insert(0, column.of(word) + ">");
        }
        return path.toString();
    }
}
