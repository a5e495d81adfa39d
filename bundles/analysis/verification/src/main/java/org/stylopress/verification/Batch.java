package org.stylopress.verification;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.stylopress.kernels.copy.Wording;
import org.stylopress.kernels.copy.WordingIndex;
import org.stylopress.verification.CleanClaims.Question;
import org.stylopress.verification.CleanClaims.Suspect;

/**
 * Claims whose suspects are learnt together, each as one more profile beside the reference authors. No text of one claim
 * may be learnt as another suspect's, where it would draw all likeness to itself.
 */
final class Batch {
    private static final int MOST_SUSPECTS = 100;
    // Where a collection is its own reference, the rest must still supply the trials.
    private static final double MOST_LEFT_OUT = 0.55;

    private final Map<Suspect, Integer> suspects = new LinkedHashMap<>();
    private final List<Entry> entries = new ArrayList<>();
    private final BitSet learnt = new BitSet();
    private final BitSet copied = new BitSet();
    private final Set<Work> leftOut = new HashSet<>();

    /**
     * A claim that can be measured.
     *
     * @param leftOut the reference works that it cannot be compared with
     */
    record Entry(Suspect suspect, Question question, Set<Work> leftOut) {
        List<String> namesLeftOut() {
            return leftOut.stream().map(Work::name).sorted().toList();
        }
    }

    /** Each entry joins the first batch that can take it. */
    static List<Batch> of(List<Entry> entries, int referenceWorks) {
        Map<Long, Integer> numbers = new HashMap<>();
        List<Wording> wordings = new ArrayList<>();
        List<Suspect> suspects = entries.stream().map(Entry::suspect).distinct().toList();
        for (Suspect suspect : suspects) {
            suspect.works().stream()
                    .filter(work -> numbers.putIfAbsent(work.key(), wordings.size()) == null)
                    .forEachOrdered(work -> wordings.add(work.wording()));
        }
        WordingIndex index = new WordingIndex(suspects.size() > 1 ? wordings : List.of());
        Map<Suspect, BitSet> own = new HashMap<>();
        Map<Suspect, BitSet> copiedByKnown = new HashMap<>();
        List<Batch> batches = new ArrayList<>();
        for (Entry entry : entries) {
            BitSet known = own.computeIfAbsent(
                    entry.suspect(),
                    suspect -> bits(suspect.works().stream()
                            .mapToInt(work -> Objects.requireNonNull(numbers.get(work.key())))));
            BitSet copies = bits(index.copiesOf(entry.question().work().wording()));
            copies.or(copiedByKnown.computeIfAbsent(
                    entry.suspect(),
                    suspect -> bits(suspect.works().stream().flatMapToInt(work -> index.copiesOf(work.wording())))));
            copies.andNot(known);
            Batch batch = batches.stream()
                    .filter(open -> open.admits(entry, known, copies, referenceWorks))
                    .findFirst()
                    .orElseGet(Batch::new);
            if (batch.entries.isEmpty()) {
                batches.add(batch);
            }
            batch.add(entry, known, copies);
        }
        return batches;
    }

    private static BitSet bits(IntStream numbers) {
        return numbers.collect(BitSet::new, BitSet::set, BitSet::or);
    }

    private boolean admits(Entry entry, BitSet known, BitSet copies, int referenceWorks) {
        long more =
                entry.leftOut().stream().filter(work -> !leftOut.contains(work)).count();
        boolean room = suspects.containsKey(entry.suspect())
                || (suspects.size() < MOST_SUSPECTS && !known.intersects(learnt) && !known.intersects(copied));
        return room
                && !copies.intersects(learnt)
                && (more == 0 || leftOut.size() + more <= MOST_LEFT_OUT * referenceWorks);
    }

    private void add(Entry entry, BitSet known, BitSet copies) {
        suspects.putIfAbsent(entry.suspect(), suspects.size());
        entries.add(entry);
        learnt.or(known);
        copied.or(copies);
        leftOut.addAll(entry.leftOut());
    }

    List<Suspect> suspects() {
        return List.copyOf(suspects.keySet());
    }

    int placeOf(Suspect suspect) {
        return Objects.requireNonNull(suspects.get(suspect));
    }

    List<Entry> entries() {
        return entries;
    }

    Set<Work> leftOut() {
        return leftOut;
    }
}
