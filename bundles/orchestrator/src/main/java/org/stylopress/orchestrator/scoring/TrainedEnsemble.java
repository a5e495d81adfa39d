package org.stylopress.orchestrator.scoring;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.stylopress.api.Document;
import org.stylopress.api.blocks.BlockScores;
import org.stylopress.api.blocks.CandidateBlock;
import org.stylopress.api.blocks.TextScores;
import org.stylopress.api.plugin.Background;
import org.stylopress.api.plugin.Evidence;
import org.stylopress.api.plugin.Guard;
import org.stylopress.api.plugin.Sampling;
import org.stylopress.api.text.Text;
import org.stylopress.api.text.Tokenizer;
import org.stylopress.kernels.work.Spread;
import org.stylopress.kernels.work.Workers;
import org.stylopress.orchestrator.preparation.CleanText;
import org.stylopress.orchestrator.preparation.KnownWordings;
import org.stylopress.orchestrator.preparation.Passages;
import org.stylopress.orchestrator.preparation.ReferenceTexts;

/** An ensemble that has learnt one block's known texts. Immutable, and safe to share between threads. */
public final class TrainedEnsemble {
    // How much reference text is learnt, as a multiple of what a candidate has.
    private static final int REFERENCE_PROFILES = 3;

    private final String problem;
    private final List<BlockScores.KnownAuthor> authors = new ArrayList<>();
    private final int candidates;
    private final int passage;
    private final int perUnknown;
    private final int shortest;
    private final List<String> warnings;
    private final Function<List<Text>, Guard.Screening> screen;
    private final KnownWordings wordings;
    private final TrainedMembers members;
    private final TunedCase tuned;

    public TrainedEnsemble(Ensemble ensemble, CandidateBlock block, long seed, Tokenizer tokenizer, Workers workers) {
        KnownTexts known = new KnownTexts(block, ensemble, tokenizer, workers);
        problem = block.problem();
        for (int length : known.cut().tokens()) {
            authors.add(new BlockScores.KnownAuthor(known.names().get(authors.size()), length));
        }
        candidates = block.candidates().size();
        passage = known.passage();
        Sampling sampling = ensemble.sampling();
        perUnknown = sampling.perUnknown();
        shortest = ensemble.guards().shortestText();
        warnings = new ArrayList<>(block.warnings());
        warnings.addAll(known.warnings());
        // Single messages are too short to show how a language is used.
        screen = ensemble.guards()
                .learn(
                        sampling.joinsShort()
                                ? known.passages()
                                : workers.map(known.works(), own -> Passages.ofKnown(own, passage, true)));
        wordings = known.wordings();
        Background background = new Background(
                ensemble.usesReference()
                        ? ReferenceTexts.passages(
                                ensemble.cleaners().clean(block.reference(), tokenizer),
                                this::isJudgeable,
                                passage,
                                warnings::add)
                        : List.of(),
                seed);
        List<List<Text>> works = new ArrayList<>(known.works());
        KnownPassages passages = known.cut();
        if (ensemble.tuner().isPresent() && background.reference().size() > 1) {
            // Strangers are one more candidate, whom a name must beat too.
            double mean = background.reference().stream()
                    .mapToInt(Text::length)
                    .average()
                    .orElseThrow();
            works.add(Spread.evenly(background.reference(), (int)
                    Math.max(2, REFERENCE_PROFILES * KnownTexts.typical(passages.tokens()) / mean)));
            passages = KnownPassages.of(works, passage, sampling, workers);
        }
        Trials trials = new Trials(ensemble, works, passages, background, workers);
        tuned = ensemble.tuner()
                .map(tuner ->
                        TunedCase.of(tuner, trials.run(tuner.call(tuner.plugin()::effort)), authors.size(), ensemble))
                .orElse(TunedCase.UNTUNED);
        members = new TrainedMembers(ensemble, tuned.needed(), sampling.perCandidate(), passages, background, workers);
    }

    /** All those of the block, with any who have too little text. */
    public int candidates() {
        return candidates;
    }

    public BlockScores scores(List<Document> texts, List<TextScores> scored) {
        return new BlockScores(
                problem, authors, texts.stream().map(Document::name).toList(), scored, warnings, tuned.selfTest());
    }

    /** No text's scores depend on the others in its batch. */
    public List<TextScores> examine(List<CleanText> batch, Workers workers) {
        List<CleanText> texts = batch.stream().map(wordings::trim).toList();
        List<List<Text>> passages = texts.stream()
                .map(CleanText::text)
                .filter(text -> text.length() >= shortest)
                .map(text -> Spread.evenly(Passages.of(text, passage), perUnknown))
                .toList();
        List<Evidence> found = members.score(passages, text -> true, workers);
        List<TextScores> scored = new ArrayList<>();
        int next = 0;
        for (CleanText text : texts) {
            if (text.text().length() < shortest) {
                scored.add(new TextScores(null, true, text.flags(), text.omissions()));
                continue;
            }
            Guard.Screening screening = screen.apply(passages.get(next));
            Evidence evidence = tuned.tuning().apply(found.get(next++).screened(screening));
            scored.add(new TextScores(
                    evidence.candidates() > authors.size() ? Columns.withoutReference(evidence) : evidence,
                    screening.passed(),
                    Stream.concat(text.flags().stream(), screening.flags().stream())
                            .toList(),
                    text.omissions()));
        }
        return scored;
    }

    private boolean isJudgeable(List<Text> passages) {
        return passages.stream().mapToInt(Text::length).sum() >= shortest
                && screen.apply(passages).passed();
    }
}
