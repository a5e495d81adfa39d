package org.stylopress.transform.syntax;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.osgi.service.component.annotations.Component;
import org.stylopress.api.plugin.Transform;
import org.stylopress.api.text.Parse;
import org.stylopress.api.text.Text;

/** Flat phrases, as in the CoNLL-2000 task. CoNLL-U has none, so they are read off the tags and heads. */
@Component(service = Transform.class)
public final class Chunks extends SyntaxTransform {
    // Those of Universal Dependencies, and of spaCy's English models.
    private static final Set<String> WITHIN_PHRASE = Set.of(
            "det", "predet", "amod", "nummod", "quantmod", "compound", "flat", "fixed", "goeswith", "poss", "prt");
    private static final Map<String, String> PHRASES = Map.of(
            "NOUN", "NP", "PROPN", "NP", "PRON", "NP", "NUM", "NP", "VERB", "VP", "AUX", "VP", "ADP", "PP", "ADJ",
            "ADJP", "ADV", "ADVP", "SCONJ", "SBAR");
    // A faulty file may have heads that run in a circle.
    private static final int DEEPEST = 8;

    public Chunks() {
        super("chunks", "Replaces each flat phrase by its kind, such as NP or VP");
    }

    @Override
    public UnaryOperator<Text> fit(List<Text> known) {
        return Labels.view(name(), EnumSet.of(Column.TAG, Column.RELATION), Chunks::label);
    }

    /** Only a phrase's first word has a label. */
    private static String label(List<Parse.Word> words, int place) {
        int core = core(words, place);
        String tag = words.get(core).tag();
        return place > 0 && core(words, place - 1) == core ? "" : PHRASES.getOrDefault(tag, tag);
    }

    private static int core(List<Parse.Word> words, int place) {
        int core = place;
        for (int step = 0; step < DEEPEST; step++) {
            Parse.Word word = words.get(core);
            if (word.head() < 0 || !joins(word, words.get(word.head()).tag())) {
                break;
            }
            core = word.head();
        }
        return core;
    }

    private static boolean joins(Parse.Word word, String headTag) {
        String relation = word.relation();
        int colon = relation.indexOf(':');
        String general = colon < 0 ? relation : relation.substring(0, colon);
        return switch (general) {
            case "aux", "auxpass", "neg" -> isVerb(headTag);
            case "advmod" ->
                headTag.equals("ADJ") || headTag.equals("ADV") || (word.tag().equals("PART") && isVerb(headTag));
            // An infinitive's "to", and a possessive's "s".
            case "mark", "case" -> word.tag().equals("PART");
            default -> WITHIN_PHRASE.contains(general) || relation.equals("nmod:poss");
        };
    }

    private static boolean isVerb(String tag) {
        return tag.equals("VERB") || tag.equals("AUX");
    }
}
