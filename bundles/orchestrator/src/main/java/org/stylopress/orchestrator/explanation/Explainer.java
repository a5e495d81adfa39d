package org.stylopress.orchestrator.explanation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stylopress.api.Candidate;
import org.stylopress.api.Document;
import org.stylopress.api.Explanation;
import org.stylopress.api.Explanation.Rivals;
import org.stylopress.api.InputException;
import org.stylopress.api.Member;
import org.stylopress.api.Method;
import org.stylopress.api.blocks.CandidateBlock;
import org.stylopress.api.plugin.Compressor;
import org.stylopress.api.plugin.Forecast;
import org.stylopress.api.plugin.Predictor;
import org.stylopress.api.text.Text;
import org.stylopress.api.text.Tokenizer;
import org.stylopress.kernels.usage.Usage;
import org.stylopress.kernels.work.Spread;
import org.stylopress.kernels.work.Workers;
import org.stylopress.orchestrator.preparation.Cleaners;
import org.stylopress.orchestrator.preparation.KnownWordings;
import org.stylopress.orchestrator.preparation.Passages;
import org.stylopress.orchestrator.registry.ConfiguredPlugin;
import org.stylopress.orchestrator.scoring.CompressorModel;
import org.stylopress.orchestrator.scoring.Ensemble;
import org.stylopress.orchestrator.scoring.KnownTexts;
import org.stylopress.orchestrator.scoring.Views;

/** Prices unknown texts again with the weightiest member that predicts symbols, and keeps each symbol's cost. */
public final class Explainer {
    // Together about as much as anyone reads of one text.
    private static final int LONGEST_PASSAGE = 1000;
    private static final int MOST_TOKENS = 6000;

    // Profiles that differ by less than this factor count as equal.
    private static final double NEAR_EQUAL = 1.1;
    private static final int FEWEST_PIECES = 20;

    private final String member;
    private final boolean borrowed;
    private final ConfiguredPlugin<Compressor> compressor;
    private final int view;
    private final List<String> names;
    private final int passage;
    private final Cleaners cleaners;
    private final KnownWordings wordings;
    private final Views views;
    private final List<List<Text>> knownView;
    private final TellingHabits habits;

    /** Views the known texts as a run does. The ensemble has the one member that {@link #narrow} leaves. */
    public Explainer(Ensemble ensemble, boolean borrowed, CandidateBlock block, Workers workers) {
        this.borrowed = borrowed;
        member = ensemble.outputs().get(0).label();
        CompressorModel source = (CompressorModel) ensemble.sources().get(0);
        compressor = source.compressor();
        view = source.view();
        KnownTexts known = new KnownTexts(block, ensemble, new Tokenizer(), workers);
        cleaners = ensemble.cleaners();
        wordings = known.wordings();
        names = known.names();
        passage = Math.min(known.passage(), LONGEST_PASSAGE);
        List<List<List<Text>>> knownViews = new ArrayList<>(List.of(known.passages()));
        views = new Views(ensemble.steps(), knownViews, workers);
        knownView = knownViews.get(view);
        habits = new TellingHabits(names, known::textsOf);
    }

    /** The problem's block or, where it has several, one of just the rivals. */
    public static CandidateBlock blockFor(List<CandidateBlock> blocks, List<Rivals> rivals) {
        if (blocks.size() == 1) {
            return blocks.get(0);
        }
        Set<String> named = new HashSet<>();
        for (Rivals some : rivals) {
            named.addAll(List.of(some.first(), some.second()));
            named.addAll(some.others());
        }
        List<Candidate> candidates = blocks.stream()
                .flatMap(block -> block.candidates().stream())
                .filter(candidate -> named.contains(candidate.name()))
                .toList();
        return new CandidateBlock(
                blocks.get(0).problem(), candidates, List.of(), blocks.get(0).leastKnown(), List.of());
    }

    /** The method with only its weightiest predicting member, if one has a positive weight. */
    public static Optional<Method> narrow(Ensemble ensemble) {
        Method method = ensemble.method();
        return IntStream.range(0, method.members().size())
                .filter(voter ->
                        ensemble.sources().get(ensemble.outputs().get(voter).source()) instanceof CompressorModel source
                                && source.compressor().plugin() instanceof Predictor)
                .mapToObj(method.members()::get)
                .filter(member -> member.weight() > 0)
                .max(Comparator.comparingDouble(Member::weight))
                .map(member -> method.withMembers(List.of(member)));
    }

    public Explanation explain(Document document, Rivals asked) {
        Stream.concat(Stream.of(asked.first(), asked.second()), asked.others().stream())
                .forEach(this::indexOf);
        Text whole = wordings.trim(cleaners.clean(document, new Tokenizer())).text();
        Usage usage = Usage.byText(List.of(whole));
        Rivals rivals = habits.closest(asked, usage);
        List<Text> first = knownView.get(indexOf(rivals.first()));
        List<Text> second = knownView.get(indexOf(rivals.second()));
        List<List<Text>> profiles = List.of(noLonger(first, second), noLonger(second, first));
        List<Text> all = Passages.of(whole, passage);
        int[] starts = new int[all.size()];
        for (int i = 1; i < starts.length; i++) {
            starts[i] = starts[i - 1] + all.get(i - 1).toString().length();
        }
        Function<Text, Forecast> reader = compressor.call(
                () -> ((Predictor) compressor.plugin()).learnAll(profiles).reader());

        List<Explanation.Passage> passages = new ArrayList<>();
        for (int i : Spread.evenly(Workers.numbers(all.size()), MOST_TOKENS / passage)) {
            Text text = PricedText.withOwnTokens(all.get(i));
            Text seen = views.of(List.of(text)).get(view).get(0);
            PricedText one = compressor.call(() -> new PricedText(text, seen, lead(reader.apply(seen))));

            passages.add(new Explanation.Passage(starts[i], one.stretches()));
        }
        return new Explanation(
                rivals,
                member,
                borrowed,
                whole.toString().length(),
                passages,
                habits.speakingFor(rivals.first(), rivals.second(), usage),
                habits.speakingFor(rivals.second(), rivals.first(), usage));
    }

    /** A larger profile predicts any text better, so it is thinned out evenly to the size of its rival. */
    private static List<Text> noLonger(List<Text> profile, List<Text> rival) {
        long own = profile.stream().mapToLong(Text::length).sum();
        long wanted = rival.stream().mapToLong(Text::length).sum();
        if (own <= NEAR_EQUAL * wanted) {
            return profile;
        }
        int piece = (int) Math.max(1, Math.min(LONGEST_PASSAGE, wanted / FEWEST_PIECES));
        List<Text> pieces = Passages.of(Text.join(profile), piece);
        return Spread.evenly(pieces, (int) Math.max(1, Math.round((double) pieces.size() * wanted / own)));
    }

    /** The bits that the first candidate's model saves on each symbol. */
    private static double[] lead(Forecast forecast) {
        double[] bits = new double[forecast.symbols()];
        for (int symbol = 0; symbol < bits.length; symbol++) {
            double ratio = (double) forecast.probability(symbol, 0) / forecast.probability(symbol, 1);
            bits[symbol] = StrictMath.log(ratio) / StrictMath.log(2);
        }
        return ConfiguredPlugin.checked(bits, bits.length);
    }

    private int indexOf(String name) {
        if (!names.contains(name)) {
            throw new InputException("'" + name + "' is no candidate, or has too little text to learn from.");
        }
        return names.indexOf(name);
    }
}
