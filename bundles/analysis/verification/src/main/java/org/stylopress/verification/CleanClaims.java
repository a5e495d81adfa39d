package org.stylopress.verification;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stylopress.api.Candidate;
import org.stylopress.api.CleanProblem;
import org.stylopress.api.Document;
import org.stylopress.api.Omission;
import org.stylopress.api.Problem;
import org.stylopress.api.text.Tokenizer;
import org.stylopress.api.verification.Claim;
import org.stylopress.kernels.work.Workers;

/** Cleans the sides of claims, also of the passages that they share, and remembers what it left out. */
final class CleanClaims {
    private final Engine engine;
    private final List<List<Omission>> fromKnown = new ArrayList<>();
    private final List<List<Omission>> fromQuestioned = new ArrayList<>();

    /** A questioned text, and the place of its claim among all. */
    record Question(int number, Work work) {}

    /** A suspect's known works, and the texts that they are claimed to have written. */
    record Suspect(List<Work> works, List<Question> questions) {}

    CleanClaims(Engine engine) {
        this.engine = engine;
    }

    /** Each group has the places of claims with the same known texts. */
    List<Suspect> of(List<Claim> claims, List<List<Integer>> groups, Tokenizer tokenizer) {
        List<CleanProblem> clean = engine.clean(groups.stream()
                .map(group -> problem(group.stream().map(claims::get).toList()))
                .toList());
        for (CleanProblem problem : clean) {
            problem.known().forEach(own -> own.forEach(text -> fromKnown.add(text.omissions())));
            problem.unknown().forEach(text -> fromQuestioned.add(text.omissions()));
        }
        return engine.workers()
                .map(Workers.numbers(groups.size()), group -> suspect(clean.get(group), groups.get(group), tokenizer));
    }

    List<String> warnings() {
        return Stream.concat(
                        Omission.summary("known texts", fromKnown).stream(),
                        Omission.summary("questioned texts", fromQuestioned).stream())
                .toList();
    }

    private static Problem problem(List<Claim> claims) {
        List<Document> known = claims.get(0).known();
        boolean blank = known.stream().allMatch(text -> text.text().isBlank());
        return new Problem(
                "claims",
                blank ? List.of() : List.of(new Candidate(Claim.UNNAMED, known)),
                claims.stream().map(Claim::questioned).toList());
    }

    private static Suspect suspect(CleanProblem clean, List<Integer> numbers, Tokenizer tokenizer) {
        List<Document> known = clean.known().stream()
                .flatMap(List::stream)
                .map(CleanProblem.Cleaned::document)
                .toList();
        return new Suspect(
                Work.distinct(known, tokenizer),
                IntStream.range(0, numbers.size())
                        .mapToObj(i -> new Question(
                                numbers.get(i), Work.of(clean.unknown().get(i).document(), tokenizer)))
                        .toList());
    }
}
