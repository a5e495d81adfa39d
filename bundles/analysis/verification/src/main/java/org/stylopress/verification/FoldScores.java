package org.stylopress.verification;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.stylopress.api.plugin.Evidence;
import org.stylopress.api.text.Text;
import org.stylopress.verification.Fold.Trial;

/** What the members find in one fold about a batch's questioned texts, beside trials of the same lengths. */
final class FoldScores {
    private final Map<Integer, ScoredTrials> trials = new HashMap<>();
    private final List<List<Evidence>> questioned = new ArrayList<>();
    private final int[] profileLengths;

    /**
     * @param lengths those of the trials
     * @param passages those of each questioned text
     */
    FoldScores(Fold fold, List<Integer> lengths, List<List<Text>> passages, Engine engine) {
        profileLengths = fold.profileLengths();
        List<List<Trial>> byLength = engine.workers().map(lengths, fold::trials);
        List<Text> texts = Stream.concat(
                        byLength.stream().flatMap(List::stream).map(Trial::text),
                        passages.stream().flatMap(List::stream))
                .toList();
        Iterator<Optional<Evidence>> found =
                engine.examine(fold.profiles(), texts).iterator();
        for (int i = 0; i < lengths.size(); i++) {
            int length = lengths.get(i);
            List<ScoredTrials.Found> passed = new ArrayList<>();
            byLength.get(i)
                    .forEach(trial ->
                            found.next().ifPresent(evidence -> passed.add(new ScoredTrials.Found(trial, evidence))));
            ScoredTrials.of(fold, passed, engine.workers()).ifPresent(enough -> trials.put(length, enough));
        }
        for (List<Text> own : passages) {
            List<Evidence> passed = new ArrayList<>();
            own.forEach(unused -> found.next().ifPresent(passed::add));
            questioned.add(passed);
        }
    }

    /** Empty if there are too few. */
    Optional<ScoredTrials> trials(int length) {
        return Optional.ofNullable(trials.get(length));
    }

    /** The evidence on those passages of a questioned text that the guards passed; none if this fold scored no such texts. */
    List<Evidence> questioned(int text) {
        return questioned.isEmpty() ? List.of() : questioned.get(text);
    }

    int profiles() {
        return profileLengths.length;
    }

    int profileLength(int profile) {
        return profileLengths[profile];
    }
}
