package org.stylopress.transform.syntax;

import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.stylopress.api.InputException;
import org.stylopress.api.text.Parse;
import org.stylopress.api.text.Text;
import org.stylopress.api.text.Token;

/** Makes views in which each parsed word is replaced by a label, with a blank between them. */
final class Labels {
    private Labels() {}

    /** The label of the word at a place; empty for none. */
    interface Labeller {
        String label(List<Parse.Word> words, int place);
    }

    /** @param columns what the labeller reads, which the parser must have written for some word */
    static UnaryOperator<Text> view(String transform, Set<Column> columns, Labeller labeller) {
        return text -> {
            Text.Builder view = new Text.Builder(text.lexicon(), text.size());
            Map<String, Token> tokens = new HashMap<>();
            Set<Parse> checked = Collections.newSetFromMap(new IdentityHashMap<>());
            for (Parse.Span span : spans(text, transform)) {
                if (checked.add(span.parse())) {
                    columns.forEach(column -> column.require(span.parse(), transform));
                }
                for (int place = span.from(); place < span.to(); place++) {
                    String label = labeller.label(span.parse().words(), place);
                    if (!label.isEmpty()) {
                        view.add(tokens.computeIfAbsent(label, Labels::token)).add(Token.BLANK);
                    }
                }
            }
            return view.build();
        };
    }

    private static List<Parse.Span> spans(Text text, String transform) {
        return text.length() == 0
                ? List.of()
                : text.parsed()
                        .orElseThrow(() -> new InputException("'" + transform
                                + "' needs a parser's output. Save every text, known, unknown and reference, as .conllu, and put it first in its member."
                                + " rolling and fit cannot use it."));
    }

    private static Token token(String label) {
        return new Token(label, label.codePoints().anyMatch(Character::isLetter) ? Token.Kind.WORD : Token.Kind.MARK);
    }
}
