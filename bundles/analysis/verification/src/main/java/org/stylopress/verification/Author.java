package org.stylopress.verification;

import java.util.List;
import java.util.function.Predicate;

/**
 * Works that are learnt as one profile.
 *
 * @param person equal for authors who are known to be the same, and whose trials are therefore not independent
 */
record Author(int person, List<Work> works) {

    Author keeping(Predicate<Work> wanted) {
        return new Author(person, works.stream().filter(wanted).toList());
    }

    /** Those who have a wanted work, without their others. */
    static List<Author> keeping(List<Author> authors, Predicate<Work> wanted) {
        return authors.stream()
                .map(author -> author.keeping(wanted))
                .filter(author -> !author.works.isEmpty())
                .toList();
    }

    static List<Work> worksOf(List<Author> authors) {
        return authors.stream().flatMap(author -> author.works.stream()).toList();
    }
}
