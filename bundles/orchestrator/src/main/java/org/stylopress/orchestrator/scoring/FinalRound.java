package org.stylopress.orchestrator.scoring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.stylopress.api.Candidate;
import org.stylopress.api.Document;
import org.stylopress.api.blocks.CandidateBlock;
import org.stylopress.api.blocks.TextScores;
import org.stylopress.api.plugin.Background;
import org.stylopress.api.plugin.Ballot;
import org.stylopress.api.plugin.Evidence;
import org.stylopress.api.text.Text;
import org.stylopress.api.text.Tokenizer;
import org.stylopress.kernels.work.Spread;
import org.stylopress.kernels.work.Workers;
import org.stylopress.orchestrator.preparation.Passages;

/**
 * Compares a text's best few candidates directly, where they come from different blocks. The members have not yet
 * learnt those against each other, so they do that now, for this text alone.
 */
public final class FinalRound {
    // A candidate whose weighted sum lies further behind the leader's will not win.
    private static final double IN_REACH = 3;
    // A few candidates make a small cohort, so the first round keeps a say.
    private static final double SAY = 0.5;

    private final Ensemble ensemble;
    private final long seed;
    private final Map<String, Entrant> entrants = new HashMap<>();

    /** It keeps the blocks' texts only if it may need them. */
    public FinalRound(Ensemble ensemble, List<CandidateBlock> blocks, long seed) {
        this.ensemble = ensemble;
        this.seed = seed;

        if (blocks.size() > 1 && ensemble.method().shortList().finalists() > 0) {
            for (int number = 0; number < blocks.size(); number++) {
                CandidateBlock block = blocks.get(number);
                for (Candidate candidate : block.candidates()) {
                    entrants.put(candidate.name(), new Entrant(candidate, number, block.leastKnown()));
                }
            }
        }
    }

    /** @param candidates the names of those whom the scores are on */
    public TextScores revise(Document text, TextScores first, List<String> candidates, Workers workers) {
        Evidence evidence = first.usable().orElse(null);
        if (entrants.isEmpty() || evidence == null) {
            return first;
        }
        double[] sums = evidence.weightedSums();
        double best = Arrays.stream(sums).max().orElseThrow();
        int length = ensemble.method().shortList().finalists();
        int[] places = Leaders.among(sums, length).stream().toArray();
        IntFunction<Entrant> entrant = place -> Objects.requireNonNull(entrants.get(candidates.get(place)));
        long blocksInReach = IntStream.of(places)
                .filter(place -> sums[place] > best - IN_REACH)
                .map(place -> entrant.apply(place).block())
                .distinct()
                .count();
        // So many ties mean that the members see nothing in the text.
        if (blocksInReach < 2 || places.length > 2 * length) {
            return first;
        }
        return compare(
                        text,
                        IntStream.of(places).mapToObj(entrant).toList(),
                        member -> evidence.ballots().get(member).speaks(),
                        workers)
                .map(direct -> new TextScores(
                        blend(evidence, direct, places), first.familiar(), first.flags(), first.omissions()))
                .orElse(first);
    }

    private Optional<Evidence> compare(
            Document document, List<Entrant> finalists, IntPredicate running, Workers workers) {
        Tokenizer tokenizer = new Tokenizer();
        CandidateBlock block = new CandidateBlock(
                "The final round",
                finalists.stream().map(Entrant::candidate).toList(),
                List.of(),
                finalists.get(0).leastKnown(),
                List.of());
        KnownTexts known = new KnownTexts(block, ensemble, tokenizer, workers);
        Text text = known.wordings()
                .trim(ensemble.cleaners().clean(document, tokenizer))
                .text();
        // Passages that the finalists share are only now left out, and little may remain.
        if (known.names().size() < finalists.size()
                || text.length() < ensemble.guards().shortestText()) {
            return Optional.empty();
        }
        TrainedMembers members = new TrainedMembers(
                ensemble,
                running,
                ensemble.sampling().perCandidate(),
                known.cut(),
                new Background(List.of(), seed),
                workers);
        List<Text> passages = Spread.evenly(
                Passages.of(text, known.passage()), ensemble.sampling().perUnknown());
        return Optional.of(
                members.score(List.of(passages), any -> true, workers).get(0));
    }

    /** The finalists keep their mean score, and so their lead over everyone else. */
    private static Evidence blend(Evidence first, Evidence direct, int[] places) {
        List<Ballot> ballots = new ArrayList<>();
        for (Ballot ballot : first.ballots()) {
            double[] scores = ballot.scores().clone();
            double[] again = direct.ballots().get(ballots.size()).scores();
            double mean = IntStream.of(places)
                    .mapToDouble(place -> scores[place])
                    .average()
                    .orElseThrow();
            for (int i = 0; i < places.length; i++) {
                scores[places[i]] += SAY * (mean + again[i] - scores[places[i]]);
            }
            ballots.add(new Ballot(ballot.weight(), scores));
        }
        return first.withBallots(ballots);
    }

    private record Entrant(Candidate candidate, int block, int leastKnown) {}
}
