package org.stylopress.orchestrator.verdict;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.stylopress.api.InputException;
import org.stylopress.api.Verdict;
import org.stylopress.api.blocks.BlockScores;
import org.stylopress.api.blocks.TextScores;
import org.stylopress.api.plugin.Ballot;
import org.stylopress.api.plugin.Evidence;
import org.stylopress.orchestrator.preparation.KnownWordings;
import org.stylopress.orchestrator.scoring.KnownTexts;

/** The scores from a problem's blocks side by side, as if all its candidates had been scored together. */
public final class JoinedScores {
    private final List<BlockScores> blocks;
    private final List<BlockScores.KnownAuthor> authors = new ArrayList<>();
    // For each one, where its candidates stand among all.
    private final int[][] places;
    private final double knownLength;

    public JoinedScores(List<BlockScores> given) {
        Comparator<BlockScores.KnownAuthor> byName = Comparator.comparing(BlockScores.KnownAuthor::name);
        blocks = new ArrayList<>(given);
        blocks.sort(Comparator.comparing(one -> one.authors().get(0), byName));
        blocks.forEach(one -> authors.addAll(one.authors()));
        authors.sort(byName);
        places = new int[blocks.size()][];
        for (int one = 0; one < places.length; one++) {
            if (!blocks.get(one).documents().equals(documents())) {
                throw new InputException("The scores of " + problem() + " are not on the same texts.");
            }
            places[one] = blocks.get(one).authors().stream()
                    .mapToInt(author -> Collections.binarySearch(authors, author, byName))
                    .toArray();
        }
        knownLength = KnownTexts.typical(knownLengths());
    }

    public String problem() {
        return blocks.get(0).problem();
    }

    public List<String> documents() {
        return blocks.get(0).documents();
    }

    public List<String> candidates() {
        return authors.stream().map(BlockScores.KnownAuthor::name).toList();
    }

    public int[] knownLengths() {
        return authors.stream().mapToInt(BlockScores.KnownAuthor::knownLength).toArray();
    }

    public Verdict.@Nullable SelfTest selfTest() {
        return blocks.stream()
                .map(BlockScores::selfTest)
                .filter(Objects::nonNull)
                .reduce(Verdict.SelfTest::plus)
                .orElse(null);
    }

    public List<String> warnings() {
        Set<String> warnings = new LinkedHashSet<>();
        blocks.forEach(one -> warnings.addAll(one.warnings()));
        return List.copyOf(warnings);
    }

    /**
     * A text is familiar if it is so to any block, and as strange as those blocks find it on average. Each block leaves out
     * what the text shares with its own known texts, and the one that leaves least speaks for the text's length.
     */
    public TextScores scored(int text) {
        TextScores shortest = blocks.stream()
                .map(one -> one.texts().get(text))
                .min(Comparator.comparingInt(JoinedScores::length))
                .orElseThrow();
        Evidence model = shortest.evidence();
        if (model == null || blocks.size() == 1) {
            return shortest;
        }
        List<TextScores> all = blocks.stream().map(one -> one.texts().get(text)).toList();
        List<Evidence> found = all.stream()
                .map(scores -> Objects.requireNonNull(scores.evidence()))
                .toList();
        long familiar = all.stream().filter(TextScores::familiar).count();
        List<Evidence.Trait> traits = new ArrayList<>();
        for (int block = 0; block < places.length; block++) {
            for (Evidence.Trait trait : found.get(block).traits()) {
                traits.add(new Evidence.Trait(places[block][trait.candidate()], trait.description()));
            }
        }
        Evidence evidence = new Evidence(
                ballots(found),
                model.length(),
                knownLength,
                found.stream().mapToInt(Evidence::cohortSize).min().orElseThrow(),
                found.stream().mapToDouble(Evidence::strangeness).sum() / Math.max(1, familiar),
                traits,
                expected(found));
        return new TextScores(evidence, familiar > 0, flags(text), shortest.omissions());
    }

    /** Blocks are fair samples of the candidates, so the weights that a tuner has found in each are averaged. */
    private List<Ballot> ballots(List<Evidence> found) {
        List<Ballot> ballots = new ArrayList<>();
        for (Ballot first : found.get(0).ballots()) {
            double[] scores = new double[authors.size()];
            double change = 0;
            for (int block = 0; block < places.length; block++) {
                Ballot ballot = found.get(block).ballots().get(ballots.size());
                scatter(ballot.scores(), places[block], scores);
                change += (ballot.weight() - first.weight()) / places.length;
            }
            ballots.add(new Ballot(first.weight() + change, scores));
        }
        return ballots;
    }

    /** What is expected of each author, and otherwise what the block with the best match expects. */
    private Evidence.@Nullable Expected expected(List<Evidence> found) {
        Evidence.Expected best = Collections.max(
                        found,
                        Comparator.comparingDouble(
                                one -> Arrays.stream(one.weightedSums()).max().orElseThrow()))
                .expected();
        if (best == null) {
            return null;
        }
        double[] own = new double[authors.size() + 1];
        own[authors.size()] = best.own()[best.own().length - 1];
        for (int block = 0; block < places.length; block++) {
            Evidence.Expected expected = found.get(block).expected();
            if (expected == null) {
                return null;
            }
            scatter(expected.own(), places[block], own);
        }
        return best.with(own, best.reference());
    }

    /** A block that does not pass the text, or finds it stranger than the rest do, may hold none of its language. */
    private List<Verdict.Flag> flags(int text) {
        List<TextScores> all = blocks.stream().map(one -> one.texts().get(text)).toList();
        Set<Verdict.Flag> flags = new LinkedHashSet<>();
        all.forEach(scores -> scores.flags().stream()
                .filter(flag -> flag.code().equals(KnownWordings.COPY))
                .forEach(flags::add));
        all.stream()
                .min(Comparator.comparingDouble(
                        scores -> scores.usable().map(Evidence::strangeness).orElse(Double.MAX_VALUE)))
                .ifPresent(scores -> flags.addAll(scores.flags()));
        return List.copyOf(flags);
    }

    private static int length(TextScores scored) {
        Evidence evidence = scored.evidence();
        return evidence == null ? 0 : evidence.length();
    }

    private static void scatter(double[] scores, int[] places, double[] all) {
        for (int candidate = 0; candidate < places.length; candidate++) {
            all[places[candidate]] = scores[candidate];
        }
    }
}
