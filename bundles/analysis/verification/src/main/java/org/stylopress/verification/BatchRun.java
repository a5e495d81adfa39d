package org.stylopress.verification;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.stylopress.api.Document;
import org.stylopress.api.text.Text;
import org.stylopress.api.verification.Claim;
import org.stylopress.api.verification.Doubt;
import org.stylopress.api.verification.Finding;
import org.stylopress.kernels.work.Spread;
import org.stylopress.kernels.work.Workers;

/** Takes one batch from its texts to its findings. */
final class BatchRun {
    private static final int MOST_AUTHORS = 150;
    private static final int MOST_SHOWN = 60;
    private static final int MOST_PASSAGES = 8;
    private static final int SHORTEST_TRIAL = 6;

    private final Batch batch;
    private final Engine engine;
    private final int passage;
    private final List<Author> reference;
    private final int referenceWorks;
    private final Set<String> warnings;

    BatchRun(Batch batch, Population population, Engine engine, Set<String> warnings) {
        this.batch = batch;
        this.engine = engine;
        this.warnings = warnings;
        passage = population.passage();
        List<Author> left =
                Author.keeping(population.authors(), work -> !batch.leftOut().contains(work));
        if (left.size() < Population.FEWEST_PROFILES && Author.worksOf(left).size() > left.size()) {
            warnings.add("The reference texts have fewer than " + Population.FEWEST_PROFILES
                    + " authors. A ratio then says little about anyone else.");
            left = left.stream()
                    .flatMap(author -> author.works().stream().map(work -> new Author(author.person(), List.of(work))))
                    .sorted(Comparator.comparingLong(
                            author -> author.works().get(0).key()))
                    .toList();
        }
        reference = left.subList(0, Math.min(MOST_AUTHORS, left.size()));
        referenceWorks = Author.worksOf(reference).size();
    }

    /** A finding for each entry. One fold is quick, and several give steadier scores and trials of the suspect's own texts. */
    List<Finding> findings(List<Claim> claims, int foldCount) {
        List<Batch.Entry> entries = batch.entries();
        if (reference.size() < Population.FEWEST_PROFILES) {
            return entries.stream()
                    .map(entry -> unmeasured(claims, entry, Doubt.FEW_REFERENCE_TEXTS))
                    .toList();
        }
        List<Author> suspects = batch.suspects().stream()
                .map(suspect -> new Author(-1, suspect.works()))
                .toList();
        List<Fold> folds = engine.workers()
                .map(Workers.numbers(foldCount), number -> new Fold(number, suspects, reference, passage));
        // Where few reference texts are long, shorter passages give more trials.
        int longest = folds.get(0).strangers(passage) < 2 * ScoredTrials.FEWEST_STRANGERS
                ? Math.max(1, passage / 2)
                : passage;
        List<List<Text>> passages = engine.workers()
                .map(entries, entry -> Spread.evenly(entry.question().work().passages(longest), MOST_PASSAGES));
        List<Integer> lengths =
                passages.stream().map(own -> trialLength(own.get(0), longest)).toList();
        Measurer measurer = new Measurer(
                engine.method(), score(folds, lengths.stream().distinct().toList(), passages), sampleOfReference());
        boolean enough = folds.get(0).strangers(longest) >= ScoredTrials.FEWEST_STRANGERS;
        return IntStream.range(0, entries.size())
                .mapToObj(text -> {
                    Batch.Entry entry = entries.get(text);
                    if (!enough || !measurer.hasTrials(lengths.get(text))) {
                        return unmeasured(claims, entry, Doubt.FEW_REFERENCE_TEXTS);
                    }
                    return measurer.measure(text, batch.placeOf(entry.suspect()), lengths.get(text))
                            .map(measured -> finding(claims, entry, measured))
                            .orElseGet(() -> unmeasured(claims, entry, Doubt.OTHER_LANGUAGE));
                })
                .toList();
    }

    private List<FoldScores> score(List<Fold> folds, List<Integer> lengths, List<List<Text>> passages) {
        return IntStream.range(0, folds.size())
                .mapToObj(number -> new FoldScores(
                        folds.get(number), lengths, number < Fold.WHOLE_SUSPECTS ? passages : List.of(), engine))
                .toList();
    }

    /** The nearest of the longest, its half, its quarter and so on. With fixed steps, no text's trials depend on another text. */
    private static int trialLength(Text questioned, int longest) {
        int length = longest;
        while (length / 2 >= SHORTEST_TRIAL && length > Math.sqrt(2) * questioned.length()) {
            length /= 2;
        }
        return length;
    }

    private Finding finding(List<Claim> claims, Batch.Entry entry, Measurer.Measured measured) {
        for (String trait : measured.traits()) {
            warnings.add("A questioned text shares a trait with the known ones alone: " + trait
                    + ". A keyboard, a scanner or an edition may be its cause, so the support is weak at most.");
        }
        return new Finding(
                claims.get(entry.question().number()),
                measured.ratio(),
                Math.abs(measured.ratio()) < Finding.EVEN ? Doubt.BALANCED : null,
                measured.basis(),
                measured.facts().knownTokens(),
                measured.facts().questionedTokens(),
                referenceWorks,
                entry.namesLeftOut());
    }

    private List<Document> sampleOfReference() {
        List<Work> works = Spread.evenly(Author.worksOf(reference), MOST_SHOWN * Work.LONGEST_PASSAGE / passage);
        return works.stream()
                .flatMap(work ->
                        Spread.evenly(work.passages(Work.LONGEST_PASSAGE), Math.max(1, MOST_SHOWN / works.size()))
                                .stream()
                                .map(text -> new Document(work.name(), text.toString())))
                .toList();
    }

    private Finding unmeasured(List<Claim> claims, Batch.Entry entry, Doubt doubt) {
        return new Finding(
                claims.get(entry.question().number()),
                0,
                doubt,
                null,
                Work.length(entry.suspect().works()),
                entry.question().work().text().length(),
                referenceWorks,
                entry.namesLeftOut());
    }
}
