package org.stylopress.orchestrator.scoring;

import java.util.ArrayList;
import java.util.List;
import org.stylopress.api.InputException;
import org.stylopress.api.Member;
import org.stylopress.api.Spec;
import org.stylopress.api.plugin.Compressor;
import org.stylopress.api.plugin.Measure;
import org.stylopress.api.plugin.Predictor;
import org.stylopress.api.plugin.Scorer;
import org.stylopress.api.plugin.SymbolMeasure;
import org.stylopress.orchestrator.registry.Catalogue;
import org.stylopress.orchestrator.registry.ConfiguredPlugin;
import org.stylopress.orchestrator.registry.PluginKind;

/** Turns each {@code *} in a member into the plug-ins that are present, and leaves out the pairs that do not suit each other. */
final class Wildcards {
    /** As a measure, it asks for only the pairs that go by the cost of each symbol, which are the quick ones. */
    private static final Spec BY_SYMBOLS = Spec.parse("*(by=symbols)");

    /** Likewise, only the compressors that give nothing but sizes. */
    private static final Spec BY_SIZES = Spec.parse("*(by=sizes)");

    private Wildcards() {}

    static List<Member> expand(List<Member> asked, Catalogue catalogue) {
        List<Member> members = new ArrayList<>();
        for (Member member : asked) {
            Spec measure = member.measure();
            if (!isWild(member.model()) && (measure == null || !isWild(measure))) {
                members.add(member);
            } else {
                members.addAll(measure == null ? scorers(member, catalogue) : pairs(member, measure, catalogue));
            }
        }
        if (members.isEmpty()) {
            throw new InputException("Nothing that is present suits the member '" + asked.get(0)
                    + "'. 'stylopress plugins' lists what there is.");
        }
        return members;
    }

    /** Those that need reference texts are left out, since most cases have none. */
    private static List<Member> scorers(Member member, Catalogue catalogue) {
        List<Member> members = new ArrayList<>();
        for (Spec spec : every(PluginKind.SCORER, member.model(), catalogue)) {
            ConfiguredPlugin<Scorer> scorer = catalogue.find(PluginKind.SCORER, spec);
            if (!scorer.call(scorer.plugin()::usesReference)) {
                members.add(new Member(member.transforms(), spec, null, member.weight()));
            }
        }
        return members;
    }

    private static List<Member> pairs(Member member, Spec asked, Catalogue catalogue) {
        boolean narrowed = asked.equals(BY_SYMBOLS) || asked.equals(BY_SIZES);
        List<Spec> measures = every(PluginKind.MEASURE, narrowed ? Spec.parse(Catalogue.EVERY) : asked, catalogue);
        List<Member> members = new ArrayList<>();
        for (Spec model : every(PluginKind.COMPRESSOR, member.model(), catalogue)) {
            Compressor compressor = catalogue.find(PluginKind.COMPRESSOR, model).plugin();
            for (Spec spec : measures) {
                Measure measure = catalogue.find(PluginKind.MEASURE, spec).plugin();
                if (CompressorModel.suits(measure, compressor) && isAskedFor(asked, compressor, measure)) {
                    members.add(new Member(member.transforms(), model, spec, member.weight()));
                }
            }
        }
        return members;
    }

    private static boolean isAskedFor(Spec asked, Compressor compressor, Measure measure) {
        return asked.equals(BY_SYMBOLS)
                ? compressor instanceof Predictor && measure instanceof SymbolMeasure
                : !(asked.equals(BY_SIZES) && compressor instanceof Predictor);
    }

    private static boolean isWild(Spec spec) {
        return spec.name().equals(Catalogue.EVERY);
    }

    private static List<Spec> every(PluginKind<?> kind, Spec spec, Catalogue catalogue) {
        return isWild(spec)
                ? catalogue.everyName(kind).stream()
                        .map(name -> new Spec(name, spec.arguments()))
                        .toList()
                : List.of(spec);
    }
}
