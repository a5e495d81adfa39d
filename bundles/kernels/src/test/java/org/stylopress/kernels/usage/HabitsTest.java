package org.stylopress.kernels.usage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.stylopress.api.text.Text;

class HabitsTest {
    private final Random random = new Random(1);

    @Test
    void onlyAnEvenlySpreadDifferenceIsAHabit() {
        Habits habits = new Habits(
                author(
                        12,
                        text -> " upon".repeat(6)
                                + " to Anna".repeat(6)
                                + " _was_ http://goo.gl/x CHAPTER".repeat(6)
                                + (text < 3 ? " senate".repeat(24) : "")
                                + (text == 0 ? " once".repeat(50) : "")),
                author(12, text -> " whilst".repeat(3) + " to".repeat(6) + " was".repeat(6)));

        assertThat(habits.terms())
                .filteredOn(habits::isHabit)
                .contains("upon", "whilst")
                .doesNotContain("anna", "senate", "once", "was", "_", "to", "goo", "gl", "chapter");
    }

    @Test
    void anAuthorsStandingSubjectIsToldByItsBurstsElsewhere() {
        Habits.Author reporter = author(12, text -> " cargo upon".repeat(6));
        Habits.Author rival = author(12, text -> "");
        Habits.Author third = author(12, text -> " upon".repeat(2) + (text == 0 ? " cargo".repeat(12) : ""));

        assertThat(new Habits(reporter, rival).isHabit("cargo")).isTrue();
        assertThat(List.of("cargo", "upon"))
                .filteredOn(new Habits(reporter, rival, List.of(third))::isHabit)
                .containsExactly("upon");
    }

    @Test
    void aMissingHabitSpeaksForTheOtherAuthor() {
        Habits habits = new Habits(author(12, text -> " upon".repeat(6)), author(12, text -> ""));

        assertThat(habits.bits("upon", Usage.byText(List.of(text(" upon".repeat(6))))))
                .isGreaterThan(5);
        // The Poisson chance of none in place of six is 8.7 bits, and the luck of the test takes a little off.
        assertThat(habits.bits("upon", Usage.byText(List.of(text(""))))).isBetween(-8.7, -7.5);
    }

    @Test
    void aLoneTextIsCutToShowTheSpread() {
        Habits.Author lone = Habits.Author.of(List.of(Text.join(IntStream.range(0, 12)
                .mapToObj(part -> text(" upon".repeat(6) + (part == 0 ? " senate".repeat(70) : "")))
                .toList())));

        assertThat(List.of("senate", "upon"))
                .filteredOn(new Habits(lone, author(12, text -> ""))::isHabit)
                .containsExactly("upon");
    }

    @Test
    void oneAuthorHasFewHabitsAgainstThemselves() {
        long tested = 0;
        long found = 0;
        for (int round = 0; round < 10; round++) {
            Habits habits = new Habits(author(3 + round, text -> ""), author(20, text -> ""));
            tested += habits.terms().size();
            found += habits.terms().stream().filter(habits::isHabit).count();
        }

        assertThat((double) found / tested).isLessThan(0.01);
    }

    private Habits.Author author(int texts, IntFunction<String> extra) {
        return Habits.Author.of(IntStream.range(0, texts)
                .mapToObj(text -> text(extra.apply(text)))
                .toList());
    }

    /** A thousand words drawn from 400, and then the given ones. */
    private Text text(String extra) {
        return Text.of(random.ints(1000, 0, 400)
                        .mapToObj(word -> "x" + (char) ('a' + word / 20) + (char) ('a' + word % 20))
                        .collect(Collectors.joining(" "))
                + extra);
    }
}
