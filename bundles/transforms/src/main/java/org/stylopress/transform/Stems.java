package org.stylopress.transform;

import java.util.List;
import java.util.function.UnaryOperator;
import org.osgi.service.component.annotations.Component;
import org.stylopress.api.Spec;
import org.stylopress.api.plugin.Parameters;
import org.stylopress.api.plugin.Transform;
import org.stylopress.api.text.Text;
import org.stylopress.api.text.Token;
import org.stylopress.api.text.TokenTable;

/** Stemming without a language: in most that inflect, the endings are at the end. */
@Component
public final class Stems implements Transform {
    private final int letters;

    public Stems() {
        this(new Parameters(Spec.parse("stems")));
    }

    private Stems(Parameters parameters) {
        letters = parameters.integer("letters", 5, 1, 100);
    }

    @Override
    public String name() {
        return "stems";
    }

    @Override
    public String description() {
        return "Keeps the first few letters of each word";
    }

    @Override
    public Transform with(Parameters parameters) {
        return new Stems(parameters);
    }

    @Override
    public boolean readsKnown() {
        return false;
    }

    @Override
    public UnaryOperator<Text> fit(List<Text> known) {
        return TokenTable.replacing(token -> token.isWord() && token.codePoints().length > letters
                ? new Token(new String(token.codePoints(), 0, letters), Token.Kind.WORD)
                : token);
    }
}
