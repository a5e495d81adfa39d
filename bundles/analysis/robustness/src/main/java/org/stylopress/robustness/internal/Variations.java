package org.stylopress.robustness.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.stylopress.api.Attributor;
import org.stylopress.api.Candidate;
import org.stylopress.api.CleanProblem;
import org.stylopress.api.Document;
import org.stylopress.api.Member;
import org.stylopress.api.Method;
import org.stylopress.api.Options;
import org.stylopress.api.Problem;
import org.stylopress.robustness.Robustness.Kind;

/** The other ways in which a problem is run. */
record Variations(Attributor attributor, Problem problem, Method method, Options options) {
    private static final List<String> OTHER_METHODS = List.of("default", "literary", "compression");
    private static final List<Integer> WORD_COUNTS = List.of(100, 200, 500, 1000, 2000);
    private static final int MOST_NAMED_WORKS = 3;

    List<Variation> methods() {
        return OTHER_METHODS.stream()
                .map(name -> attributor.methods().load(name))
                .filter(other -> !other.members().equals(method.members()))
                .map(other -> Variation.of(
                        Kind.MEMBERS,
                        "The method " + other.name(),
                        () -> problem,
                        other.withPreparation(method.preparation()),
                        rankingOnly()))
                .toList();
    }

    /** One run, in which each count is a member. */
    Variation wordCounts() {
        List<Member> members = new ArrayList<>();
        List<String> labels = new ArrayList<>();
        for (boolean cosine : List.of(false, true)) {
            for (int words : WORD_COUNTS) {
                members.add(Member.parse(
                        "lowercase+delta(words=" + words + ",distance=" + (cosine ? "cosine" : "manhattan") + ")"));
                labels.add((cosine ? "Cosine" : "Burrows’s") + " Delta on " + words + " words");
            }
        }
        Method delta = attributor
                .methods()
                .load("cosine-delta")
                .withMembers(members)
                .withGuards(method.guards())
                .withPreparation(method.preparation());
        return new Variation(
                "Delta",
                () -> problem,
                delta,
                rankingOnly(),
                verdict -> Variation.votes(Kind.WORD_COUNTS, verdict, member -> Optional.of(labels.get(member))));
    }

    /** The texts are cleaned whole, since half a text may lack the marker before a licence or a quoted reply. */
    List<Variation> samples() {
        CleanProblem clean = attributor
                .clean(List.of(problem), method.preparation(), options)
                .get(0);
        List<Variation> runs = new ArrayList<>();
        for (Sample sample : Sample.values()) {
            runs.add(Variation.of(
                    Kind.SAMPLES,
                    sample.title() + " of the text",
                    () -> with(problem.candidates(), sampled(clean.unknown(), sample)),
                    method,
                    options));
        }
        for (Sample sample : Sample.values()) {
            Supplier<Problem> halved = () -> with(
                    IntStream.range(0, clean.known().size())
                            .mapToObj(i -> new Candidate(
                                    problem.candidates().get(i).name(),
                                    sampled(clean.known().get(i), sample)))
                            .toList(),
                    problem.unknown());
            runs.add(Variation.of(Kind.SAMPLES, sample.title() + " of each known text", halved, method, options));
        }
        return runs;
    }

    private static List<Document> sampled(List<CleanProblem.Cleaned> texts, Sample sample) {
        return texts.stream().map(text -> sample.of(text.document())).toList();
    }

    /** Each work is left out of one run. They are dealt out in turn, so that no run lacks much of one author. */
    List<Variation> without(List<List<Document>> works, int mostRuns) {
        int count = Math.min(mostRuns, works.size());
        return IntStream.range(0, count)
                .mapToObj(run -> without(IntStream.iterate(run, work -> work < works.size(), work -> work + count)
                        .mapToObj(works::get)
                        .toList()))
                .toList();
    }

    private Variation without(List<List<Document>> works) {
        Set<Document> gone = Collections.newSetFromMap(new IdentityHashMap<>());
        works.forEach(gone::addAll);
        String label = works.stream()
                .limit(MOST_NAMED_WORKS)
                .map(this::nameOf)
                .collect(Collectors.joining(
                        ", ",
                        "Without ",
                        works.size() > MOST_NAMED_WORKS ? " and " + (works.size() - MOST_NAMED_WORKS) + " more" : ""));
        Supplier<Problem> rest = () -> with(
                problem.candidates().stream()
                        .map(author -> new Candidate(
                                author.name(),
                                author.known().stream()
                                        .filter(text -> !gone.contains(text))
                                        .toList()))
                        .toList(),
                problem.unknown());
        return Variation.of(Kind.WORKS, label, rest, method, options);
    }

    private String nameOf(List<Document> work) {
        Document first = work.get(0);
        return problem.candidates().stream()
                        .filter(author -> author.known().contains(first))
                        .map(Candidate::name)
                        .findFirst()
                        .orElseThrow()
                + "’s " + first.name() + (work.size() > 1 ? " (" + work.size() + " texts)" : "");
    }

    private Problem with(List<Candidate> candidates, List<Document> unknown) {
        return new Problem(problem.name(), candidates, unknown, problem.reference());
    }

    private Options rankingOnly() {
        return options.withJoint(false);
    }
}
