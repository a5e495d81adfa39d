package org.stylopress.orchestrator.scoring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.stylopress.api.plugin.Background;
import org.stylopress.api.plugin.Ballot;
import org.stylopress.api.plugin.Evidence;
import org.stylopress.api.plugin.Sampling;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.work.Workers;
import org.stylopress.orchestrator.scoring.TrainedSource.TextInHand;

/** The members, with their views and corrections, once they have learnt some passages. Safe to share between threads. */
final class TrainedMembers {
    // The cohort's cost is its tokens times the number of candidates.
    private static final int LARGEST_COHORT = 400;
    private static final int MOST_SHORT_FOR_ONE = 8;

    private final Ensemble ensemble;
    private final int candidates;
    private final double knownLength;
    private final int cohortSize;
    private final Views views;
    private final List<TrainedSource> quick;
    private final List<TrainedSource> costly;

    /**
     * @param running which members are wanted, by their places in the method. The others give every candidate 0.
     * @param cohort how many passages of each candidate correct them, at most
     */
    TrainedMembers(
            Ensemble ensemble,
            IntPredicate running,
            int cohort,
            KnownPassages known,
            Background reference,
            Workers workers) {
        this.ensemble = ensemble;
        candidates = known.byAuthor().size();
        knownLength = KnownTexts.typical(known.tokens());
        Sampling sampling = ensemble.sampling();
        int shortForOne = sampling.joinsShort()
                ? 1
                : Math.max(1, Math.min(MOST_SHORT_FOR_ONE, known.length() / 4 / known.meanLength()));
        int perCandidate = shortForOne * Math.min(cohort, Math.max(2, LARGEST_COHORT / candidates));
        cohortSize = known.byAuthor().stream()
                .mapToInt(passages -> Math.min(perCandidate, passages.size()))
                .sum();
        List<List<List<Text>>> knownViews = new ArrayList<>(List.of(known.byAuthor()));
        views = new Views(ensemble.steps(), knownViews, workers);
        TrainedSource.Training training = new TrainedSource.Training(
                knownViews, views.of(reference.reference()), reference.seed(), known.tokens(), perCandidate);
        Map<Integer, List<Integer>> bySource = IntStream.range(
                        0, ensemble.outputs().size())
                .filter(running)
                .boxed()
                .collect(Collectors.groupingBy(
                        member -> ensemble.outputs().get(member).source(), TreeMap::new, Collectors.toList()));
        List<TrainedSource> sources = workers.map(
                List.copyOf(bySource.values()), members -> new TrainedSource(ensemble, members, training, workers));
        quick = sources.stream().filter(source -> !source.isCostly()).toList();
        costly = sources.stream().filter(TrainedSource::isCostly).toList();
    }

    /**
     * The evidence on each text, given as its passages. A batch shares only set-up work.
     *
     * @param byAll which of the texts the costly members score too
     */
    List<Evidence> score(List<List<Text>> texts, IntPredicate byAll, Workers workers) {
        List<List<Text>> viewed = views.of(texts.stream().flatMap(List::stream).toList());
        BitSet everyone = new BitSet();
        everyone.set(0, candidates);
        double[] silent = new double[candidates];
        List<TextInHand> inHand = new ArrayList<>();
        int start = 0;
        for (List<Text> passages : texts) {
            double[][] scores = new double[ensemble.outputs().size()][];
            Arrays.fill(scores, silent);
            inHand.add(new TextInHand(start, passages.size(), everyone, scores));
            start += passages.size();
        }
        workers.forEach(quick.size(), source -> quick.get(source).score(inHand, viewed, workers));
        if (!costly.isEmpty()) {
            List<TextInHand> listed = IntStream.range(0, texts.size())
                    .filter(byAll)
                    .mapToObj(text -> quick.isEmpty()
                            ? inHand.get(text)
                            : inHand.get(text).listing(shortList(evidence(texts.get(text), inHand.get(text)))))
                    .toList();
            workers.forEach(costly.size(), source -> costly.get(source).score(listed, viewed, workers));
        }
        return IntStream.range(0, texts.size())
                .mapToObj(text -> evidence(texts.get(text), inHand.get(text)))
                .toList();
    }

    private BitSet shortList(Evidence soFar) {
        return Leaders.among(soFar.weightedSums(), ensemble.method().shortList().costly());
    }

    private Evidence evidence(List<Text> passages, TextInHand text) {
        List<Ballot> ballots = new ArrayList<>();
        for (Ensemble.MemberOutput member : ensemble.outputs()) {
            ballots.add(new Ballot(member.weight(), text.scores()[ballots.size()]));
        }
        return new Evidence(ballots, passages.stream().mapToInt(Text::length).sum(), knownLength, cohortSize, 0);
    }
}
