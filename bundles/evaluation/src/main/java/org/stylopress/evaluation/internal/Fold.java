package org.stylopress.evaluation.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.stylopress.api.Candidate;
import org.stylopress.api.Document;
import org.stylopress.api.Problem;
import org.stylopress.api.text.Text;
import org.stylopress.evaluation.internal.Works.Piece;
import org.stylopress.evaluation.internal.Works.Work;

/** The works that one run judges, having learnt all the others. */
record Fold(int number, List<Work> held) {
    /** Characters of known text that an author must keep: safely more than a run refuses to learn from. */
    private static final int LEAST_LEFT = 200;

    private static final int ABSENT_ONE_IN = 3;

    /** Deals each author's works out in turn. A work that is filed under two authors is never judged. */
    static List<Fold> deal(Problem problem, List<Work> works, int most) {
        Map<Integer, List<Work>> folds = new TreeMap<>();
        Map<String, List<Work>> own =
                works.stream().filter(Work::hasOneAuthor).collect(Collectors.groupingBy(Work::author));
        int count =
                Math.min(most, own.values().stream().mapToInt(List::size).max().orElse(0));
        int next = 0;
        for (Candidate author : problem.candidates()) {
            long all = author.known().stream().mapToLong(Fold::length).sum();
            long[] taken = new long[count];
            for (Work work : own.getOrDefault(author.name(), List.of())) {
                int fold = next++ % count;
                long length = work.pieces().stream()
                        .map(Piece::document)
                        .mapToLong(Fold::length)
                        .sum();
                if (all - taken[fold] - length >= LEAST_LEFT) {
                    taken[fold] += length;
                    folds.computeIfAbsent(fold, absent -> new ArrayList<>()).add(work);
                }
            }
        }
        List<Fold> dealt = new ArrayList<>();
        folds.values().forEach(held -> dealt.add(new Fold(dealt.size() + 1, held)));
        return dealt;
    }

    private static int length(Document document) {
        return document.text().strip().length();
    }

    /** The problem with the held works as its unknown texts, in their order. */
    Problem of(Problem whole, int words) {
        List<Document> unknown = held.stream()
                .flatMap(work -> work.pieces().stream())
                .map(Piece::document)
                .toList();
        Set<Document> absent = new HashSet<>(unknown);
        List<Candidate> rest = whole.candidates().stream()
                .map(author -> new Candidate(
                        author.name(),
                        author.known().stream()
                                .filter(text -> !absent.contains(text))
                                .toList()))
                .toList();
        return new Problem(
                whole.name(),
                rest,
                unknown.stream().map(text -> opening(text, words)).toList(),
                whole.reference());
    }

    /** The same with a third of the authors left out, in turn from fold to fold, and with only their works to judge. */
    Optional<Problem> withOutsiders(Problem whole, int words) {
        Set<String> absent = new HashSet<>();
        for (int author = number % ABSENT_ONE_IN; author < whole.candidates().size(); author += ABSENT_ONE_IN) {
            absent.add(whole.candidates().get(author).name());
        }
        Problem all = of(whole, words);
        List<String> authors = held.stream()
                .flatMap(work -> work.pieces().stream())
                .map(Piece::author)
                .toList();
        Problem problem = new Problem(
                all.name(),
                all.candidates().stream()
                        .filter(author -> !absent.contains(author.name()))
                        .toList(),
                IntStream.range(0, authors.size())
                        .filter(text -> absent.contains(authors.get(text)))
                        .mapToObj(all.unknown()::get)
                        .toList(),
                all.reference());
        long learnable = problem.candidates().stream()
                .filter(author ->
                        author.known().stream().mapToLong(Fold::length).sum() >= LEAST_LEFT)
                .count();
        return learnable < 2 || problem.unknown().isEmpty() ? Optional.empty() : Optional.of(problem);
    }

    private static Document opening(Document document, int words) {
        if (words >= document.length()) {
            return document;
        }
        Text text = Text.of(document.text());
        int end = 0;
        for (int counted = 0;
                end < text.size() && (counted < words || !text.token(end).isWord());
                end++) {
            counted += text.token(end).isWord() ? 1 : 0;
        }
        return new Document(document.name(), text.slice(0, end).toString()).withParse(document.parse());
    }
}
