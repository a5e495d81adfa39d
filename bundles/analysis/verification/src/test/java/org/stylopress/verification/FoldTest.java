package org.stylopress.verification;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.stylopress.api.text.Text;
import org.stylopress.verification.Fold.Trial;

class FoldTest {

    @Test
    void trialsAreNeverLearntAndHaveTheWantedLength() {
        Random random = new Random(1);
        for (int round = 0; round < 12; round++) {
            List<Author> authors = IntStream.range(0, 4 + round)
                    .mapToObj(person -> new Author(
                            person,
                            IntStream.range(0, 1 + random.nextInt(3))
                                    .mapToObj(work -> Works.of(1 + 10 * person + work, 300 << random.nextInt(4)))
                                    .toList()))
                    .toList();
            Fold fold = new Fold(round % Fold.COUNT, authors.subList(0, 1), authors.subList(1, authors.size()), 400);
            Set<String> learnt = fold.profiles().stream()
                    .flatMap(List::stream)
                    .flatMap(FoldTest::words)
                    .collect(Collectors.toSet());

            List<Trial> trials = fold.trials(100);

            assertThat(trials).isNotEmpty().allSatisfy(trial -> {
                assertThat(words(trial.text())).noneMatch(learnt::contains);
                assertThat(trial.text().length()).isBetween(70, 150);
            });
            if (round % Fold.COUNT < Fold.WHOLE_SUSPECTS) {
                assertThat(fold.profileLengths()[0])
                        .isEqualTo(Work.length(authors.get(0).works()));
            }
        }
    }

    @Test
    void threeLongWorksGiveProfilesAndTrialsOfBothKinds() {
        List<Author> novels = IntStream.range(1, 5)
                .mapToObj(person -> new Author(person, List.of(Works.of(person, 9000))))
                .toList();

        Fold fold = new Fold(0, novels.subList(0, 1), novels.subList(1, 4), 1000);

        assertThat(fold.profileLengths()).containsExactly(9000, 6000, 6000, 6000);
        assertThat(fold.trials(1000)).extracting(Trial::profile).containsExactly(1, 1, 1, 2, 2, 2, 3, 3, 3);
    }

    private static Stream<String> words(Text text) {
        return Stream.of(text.toString().strip().split(" "));
    }
}
