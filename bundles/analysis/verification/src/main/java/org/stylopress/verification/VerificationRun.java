package org.stylopress.verification;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.stylopress.api.Candidate;
import org.stylopress.api.Document;
import org.stylopress.api.Progress;
import org.stylopress.api.text.Text;
import org.stylopress.api.text.Tokenizer;
import org.stylopress.api.verification.Claim;
import org.stylopress.api.verification.Doubt;
import org.stylopress.api.verification.Finding;
import org.stylopress.api.verification.ReferenceSet;
import org.stylopress.kernels.copy.WordingIndex;
import org.stylopress.kernels.work.Spread;
import org.stylopress.kernels.work.Workers;
import org.stylopress.verification.CleanClaims.Suspect;

/** One run: it finds each claim's reference texts, turns away those that cannot be measured, and runs the rest in batches. */
final class VerificationRun {
    private static final int LEAST_KNOWN = 20;
    private static final int LEAST_QUESTIONED = 5;
    // So many claims are prepared at once, which bounds the memory that their tokens and scores take.
    private static final int WINDOW = 500;

    private final List<Claim> claims;
    private final Engine engine;
    private final Tokenizer tokenizer = new Tokenizer();
    private final CleanClaims cleaning;
    private final List<Population> populations;
    private final List<List<Integer>> bySuspect;
    private final Set<String> warnings = new LinkedHashSet<>();
    private final SortedMap<Integer, Finding> findings = new TreeMap<>();

    VerificationRun(List<Claim> claims, ReferenceSet reference, Engine engine) {
        this.claims = claims;
        this.engine = engine;
        cleaning = new CleanClaims(engine);
        CleanReference clean = CleanReference.of(withoutSuspects(reference), engine, tokenizer);
        warnings.addAll(clean.warnings());
        populations = Population.byLanguage(clean.authors(), engine.workers());
        bySuspect = bySuspect(claims);
    }

    private ReferenceSet withoutSuspects(ReferenceSet reference) {
        Set<String> suspects = claims.stream().map(Claim::suspect).collect(Collectors.toSet());
        List<Candidate> others = new ArrayList<>();
        for (Candidate author : reference.authors()) {
            if (suspects.contains(author.name())) {
                warnings.add("Left out the reference texts by " + author.name() + ", who is the suspect.");
            } else {
                others.add(author);
            }
        }
        return new ReferenceSet(others, reference.unlabelled());
    }

    /** The places of the claims with the same known texts, all in an order by content. */
    private static List<List<Integer>> bySuspect(List<Claim> claims) {
        Map<List<Document>, Long> keys = new HashMap<>();
        long[] questioned = claims.stream()
                .mapToLong(claim -> ContentKey.of(claim.questioned()))
                .toArray();
        Map<Long, List<Integer>> groups = Workers.numbers(claims.size()).stream()
                .sorted(Comparator.comparingLong(number -> questioned[number]))
                .collect(Collectors.groupingBy(
                        number -> keys.computeIfAbsent(claims.get(number).known(), ContentKey::of),
                        TreeMap::new,
                        Collectors.toList()));
        return groups.values().stream().toList();
    }

    List<Finding> findings(Progress progress) {
        List<List<Integer>> window = new ArrayList<>();
        int waiting = 0;
        for (List<Integer> own : bySuspect) {
            for (List<Integer> some : Spread.groups(own, (own.size() - 1) / WINDOW + 1)) {
                if (waiting + some.size() > WINDOW) {
                    verify(window, progress);
                    window.clear();
                    waiting = 0;
                }
                window.add(some);
                waiting += some.size();
            }
        }
        verify(window, progress);
        if (findings.values().stream().anyMatch(finding -> finding.doubt() == Doubt.FEW_REFERENCE_TEXTS)) {
            warnings.add(
                    "A claim needs reference texts in its language, besides copies of its own: some twenty, or long ones by at least three people. Give more, by other authors and of the same kind.");
        }
        return List.copyOf(findings.values());
    }

    List<String> warnings() {
        return Stream.concat(cleaning.warnings().stream(), warnings.stream()).toList();
    }

    private void verify(List<List<Integer>> window, Progress progress) {
        Map<Population, List<Batch.Entry>> entries = new LinkedHashMap<>();
        for (Screened claim : engine.workers().flatMap(cleaning.of(claims, window, tokenizer), this::screen)) {
            if (claim instanceof Admitted admitted) {
                entries.computeIfAbsent(admitted.population(), absent -> new ArrayList<>())
                        .add(admitted.entry());
            } else if (claim instanceof Refused refused) {
                findings.put(refused.number(), refused.finding());
            }
        }
        entries.forEach((population, own) -> {
            for (Batch batch : Batch.of(own, population.size())) {
                Iterator<Finding> found = new BatchRun(batch, population, engine, warnings)
                        .findings(claims, hasOneSuspect() ? Fold.COUNT : 1)
                        .iterator();
                batch.entries().forEach(entry -> findings.put(entry.question().number(), found.next()));
                progress.advanced(findings.size(), claims.size());
            }
        });
    }

    private boolean hasOneSuspect() {
        return bySuspect.size() == 1;
    }

    private List<Screened> screen(Suspect suspect) {
        int length = Work.length(suspect.works());
        WordingIndex own =
                new WordingIndex(suspect.works().stream().map(Work::wording).toList());
        List<Standing> standings = length < LEAST_KNOWN
                ? List.of()
                : populations.stream()
                        .flatMap(population -> standing(suspect, population).stream())
                        .toList();
        return engine.workers().map(suspect.questions(), question -> {
            Work asked = question.work();
            Function<Doubt, Screened> refused = doubt -> new Refused(
                    question.number(),
                    new Finding(
                            claims.get(question.number()),
                            0,
                            doubt,
                            null,
                            length,
                            asked.text().length(),
                            0,
                            List.of()));
            if (length < LEAST_KNOWN || asked.text().length() < LEAST_QUESTIONED) {
                return refused.apply(Doubt.TOO_SHORT);
            }
            if (own.copiesOf(asked.wording()).findAny().isPresent()) {
                return refused.apply(Doubt.COPY);
            }
            Text sample = asked.sample();
            for (Standing standing : standings) {
                Population population = standing.population();
                if (population.speaks(List.of(sample))) {
                    Set<Work> leftOut = new HashSet<>(standing.leftOut());
                    leftOut.addAll(population.copiesOf(List.of(asked)));
                    return population.isOfOtherKind(standing.samples(), sample)
                            ? refused.apply(Doubt.OTHER_KIND)
                            : new Admitted(population, new Batch.Entry(suspect, question, leftOut));
                }
            }
            return refused.apply(populations.isEmpty() ? Doubt.FEW_REFERENCE_TEXTS : Doubt.OTHER_LANGUAGE);
        });
    }

    /** Empty if the suspect writes another language. */
    private Optional<Standing> standing(Suspect suspect, Population population) {
        List<Text> samples = population.samplesOf(suspect.works());
        if (!population.speaks(samples)) {
            return Optional.empty();
        }
        Set<Work> copies = population.copiesOf(suspect.works());
        // Whoever wrote a known text is the suspect. In a collection that would leave out too many, since its texts
        // recur.
        Stream<Work> sameAuthor = population.authors().stream()
                .filter(author -> hasOneSuspect() && author.works().stream().anyMatch(copies::contains))
                .flatMap(author -> author.works().stream());
        return Optional.of(new Standing(
                population, samples, Stream.concat(copies.stream(), sameAuthor).collect(Collectors.toSet())));
    }

    /** A suspect's texts beside the reference texts of their language. */
    private record Standing(Population population, List<Text> samples, Set<Work> leftOut) {}

    private sealed interface Screened {}

    private record Admitted(Population population, Batch.Entry entry) implements Screened {}

    private record Refused(int number, Finding finding) implements Screened {}
}
