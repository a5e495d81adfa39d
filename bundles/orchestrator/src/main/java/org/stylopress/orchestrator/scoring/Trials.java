package org.stylopress.orchestrator.scoring;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.stylopress.api.plugin.Background;
import org.stylopress.api.plugin.Evidence;
import org.stylopress.api.plugin.Tuner;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.work.Spread;
import org.stylopress.kernels.work.Workers;
import org.stylopress.orchestrator.preparation.Passages;

/** Holds known works out, and scores pieces of them as if they were unknown. */
final class Trials {
    private static final int SHORTER_BY = 4;
    private static final int SHORTEST_PIECE = 8;
    private static final int MOST_PASSAGES = 1000;
    private static final int FEWEST_PER_AUTHOR = 2;
    private static final int BATCH = 64;

    // Costly members are tried on so many uncut passages, over all folds.
    private static final int COSTLY_TRIALS = 24;

    private final Ensemble ensemble;
    private final List<List<Text>> works;
    private final KnownPassages known;
    private final Background background;

    private final Workers workers;

    Trials(Ensemble ensemble, List<List<Text>> works, KnownPassages known, Background background, Workers workers) {
        this.ensemble = ensemble;
        this.works = works;
        this.known = known;
        this.background = background;

        this.workers = workers;
    }

    List<Tuner.Trial> run(Tuner.Effort effort) {
        long tokens = IntStream.of(known.tokens()).asLongStream().sum();
        int folds = (int) Math.max(1, Math.min(effort.folds(), effort.learntTokens() / tokens));
        return workers.flatMap(
                Workers.numbers(folds), fold -> runFold(fold, effort, Math.max(1, COSTLY_TRIALS / folds)));
    }

    private List<Tuner.Trial> runFold(int fold, Tuner.Effort effort, int costlyTrials) {

        int perAuthor = Math.max(
                FEWEST_PER_AUTHOR, Math.min(MOST_PASSAGES, effort.scoredTokens() / known.meanLength()) / works.size());
        List<List<Text>> learnt = new ArrayList<>();
        List<Piece> pieces = new ArrayList<>();
        for (int author = 0; author < works.size(); author++) {
            boolean sameWork = works.get(author).size() == 1;
            List<Text> all = sameWork ? Passages.cut(works.get(author).get(0), effort.folds()) : works.get(author);
            List<Text> kept = new ArrayList<>();
            List<Text> heldOut = new ArrayList<>();
            for (int work = 0; work < all.size(); work++) {
                (work % effort.folds() == fold ? heldOut : kept).add(all.get(work));
            }
            boolean spared = kept.stream().mapToInt(Text::length).sum() >= SHORTEST_PIECE;
            learnt.add(spared ? kept : works.get(author));
            List<Text> passages = heldOut.stream()
                    .flatMap(text -> Passages.of(text, known.length()).stream())
                    .filter(passage -> spared && passage.length() > 0)
                    .toList();
            for (Text passage : Spread.evenly(passages, perAuthor)) {
                addPieces(author, passage, sameWork, pieces);
            }
        }
        if (pieces.isEmpty()) {
            return List.of();
        }
        TrainedMembers members = new TrainedMembers(
                ensemble,
                member -> true,
                Math.min(
                        Math.max(FEWEST_PER_AUTHOR, effort.cohort() / works.size()),
                        ensemble.sampling().perCandidate()),
                KnownPassages.of(learnt, known.length(), ensemble.sampling(), workers),
                background,
                workers);
        Set<Piece> byAll = Collections.newSetFromMap(new IdentityHashMap<>());
        byAll.addAll(Spread.evenly(pieces.stream().filter(Piece::whole).toList(), costlyTrials));
        return workers.flatMap(Spread.groups(pieces, 1 + pieces.size() / BATCH), batch -> score(batch, byAll, members));
    }

    private static void addPieces(int author, Text passage, boolean sameWork, List<Piece> pieces) {
        pieces.add(new Piece(author, passage, true, sameWork));
        for (Text piece = passage; piece.length() >= SHORTER_BY * SHORTEST_PIECE; ) {
            piece = Passages.cut(piece, SHORTER_BY).get(1);
            pieces.add(new Piece(author, piece, false, sameWork));
        }
    }

    private List<Tuner.Trial> score(List<Piece> batch, Set<Piece> byAll, TrainedMembers members) {
        List<Evidence> found = members.score(
                batch.stream().map(piece -> List.of(piece.text())).toList(),
                piece -> byAll.contains(batch.get(piece)),
                workers);
        List<Tuner.Trial> trials = new ArrayList<>();
        for (Piece piece : batch) {
            trials.add(new Tuner.Trial(piece.author(), found.get(trials.size()), piece.whole(), piece.sameWork()));
        }
        return trials;
    }

    private record Piece(int author, Text text, boolean whole, boolean sameWork) {}
}
