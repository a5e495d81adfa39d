package org.stylopress.decision.fit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.stylopress.api.Candidate;
import org.stylopress.api.Document;
import org.stylopress.api.LabelledProblem;
import org.stylopress.kernels.work.Spread;

/** The problems of a fit, with their {@link Variations}. A problem weighs the root of its number of labelled texts. */
final class TrainingSet {
    private static final int STRANGERS_PER_CORPUS = 100;
    // The weight of a problem with one text, against the prior's.
    private static final double WEIGHT = 4;
    private static final double VARIED_SHARE = 0.25;

    private TrainingSet() {}

    /** @param variations about how many to make of each corpus */
    static List<Weighted> of(List<List<LabelledProblem>> corpora, int variations, long seed) {
        List<Set<String>> marks = corpora.stream().map(TrainingSet::marks).toList();
        List<Weighted> problems = new ArrayList<>();
        SplittableRandom seeds = new SplittableRandom(seed);
        for (int corpus = 0; corpus < corpora.size(); corpus++) {
            List<Document> strangers = new ArrayList<>();
            for (int other = 0; other < corpora.size() && variations > 0; other++) {
                if (Collections.disjoint(marks.get(corpus), marks.get(other))) {
                    strangers.addAll(Spread.evenly(byCandidates(corpora.get(other)), STRANGERS_PER_CORPUS));
                }
            }
            int each = variations == 0
                    ? 0
                    : Math.max(1, variations / Math.max(2, corpora.get(corpus).size()));
            for (LabelledProblem labelled : corpora.get(corpus)) {
                double weight = WEIGHT * Math.sqrt(labelled.authors().size());
                problems.add(new Weighted(() -> labelled, weight));
                for (int i = 0; i < each; i++) {
                    long own = seeds.nextLong();
                    problems.add(new Weighted(
                            () -> new Variations(labelled, strangers, own).next(), VARIED_SHARE * weight / each));
                }
            }
        }
        return problems;
    }

    /** The unknown texts whose authors are known. Another may be by anyone. */
    private static List<Document> byCandidates(List<LabelledProblem> corpus) {
        List<Document> texts = new ArrayList<>();
        for (LabelledProblem labelled : corpus) {
            Set<String> names = labelled.problem().candidates().stream()
                    .map(Candidate::name)
                    .collect(Collectors.toSet());
            labelled.problem().unknown().stream()
                    .filter(text -> names.contains(labelled.authors().get(text.name())))
                    .forEach(texts::add);
        }
        return texts;
    }

    /** Corpora that share no known text and no author's name presumably share no author. PAN's numbers are no names. */
    private static Set<String> marks(List<LabelledProblem> corpus) {
        Set<String> marks = new HashSet<>();
        for (LabelledProblem labelled : corpus) {
            for (Candidate candidate : labelled.problem().candidates()) {
                if (!candidate.name().matches("candidate\\d+")) {
                    marks.add(candidate.name());
                }
                candidate.known().forEach(document -> marks.add(document.text()));
            }
        }
        return marks;
    }

    /** A problem that is made when it is needed, the same each time. */
    record Weighted(Supplier<LabelledProblem> problem, double weight) {}
}
