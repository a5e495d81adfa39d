package org.stylopress.opposition.internal;

import java.text.Normalizer;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.stylopress.api.Candidate;
import org.stylopress.api.InputException;
import org.stylopress.corpus.Corpus;
import org.stylopress.opposition.Opposition;

/** The two groups of authors that a plan names, each in name order. */
record Sides(List<Candidate> first, List<Candidate> second) {
    private static final int MOST_LISTED = 20;

    static Sides of(Corpus corpus, Opposition.Plan plan) {
        if (corpus.problems().size() != 1) {
            throw new InputException("The corpus has " + corpus.problems().size()
                    + " problems, each with its own authors. Name the folder of one.");
        }
        List<Candidate> all = corpus.problems().get(0).candidates();
        List<Candidate> first = named(plan.authors(), all);
        List<Candidate> second = named(plan.against(), all);
        if (first.isEmpty() && second.isEmpty()) {
            if (all.size() > 2) {
                throw new InputException("Say whose words to list, with --author NAME. " + listing(all));
            }
            first = all.subList(0, Math.min(1, all.size()));
        }
        for (Candidate author : first) {
            if (second.contains(author)) {
                throw new InputException("'" + author.name() + "' cannot be on both sides.");
            }
        }
        Sides sides = new Sides(
                first.isEmpty() ? without(all, second) : first, second.isEmpty() ? without(all, first) : second);
        if (sides.first.isEmpty() || sides.second.isEmpty()) {
            throw new InputException("No author is left for the other side. " + listing(all));
        }
        return sides;
    }

    private static List<Candidate> named(List<String> names, List<Candidate> all) {
        Set<String> wanted = names.stream()
                .map(name -> Normalizer.normalize(name, Normalizer.Form.NFC))
                .collect(Collectors.toCollection(TreeSet::new));
        List<Candidate> found =
                all.stream().filter(author -> wanted.contains(author.name())).toList();
        found.forEach(author -> wanted.remove(author.name()));
        if (!wanted.isEmpty()) {
            throw new InputException(
                    "The corpus has no author '" + wanted.iterator().next() + "'. " + listing(all));
        }
        return found;
    }

    private static List<Candidate> without(List<Candidate> all, List<Candidate> some) {
        Set<Candidate> taken = Set.copyOf(some);
        return all.stream().filter(author -> !taken.contains(author)).toList();
    }

    private static String listing(List<Candidate> all) {
        return all.stream()
                .limit(MOST_LISTED)
                .map(Candidate::name)
                .collect(Collectors.joining(", ", "Its authors are: ", all.size() > MOST_LISTED ? " and more." : "."));
    }
}
