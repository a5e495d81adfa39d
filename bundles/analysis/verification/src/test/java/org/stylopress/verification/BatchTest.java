package org.stylopress.verification;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.stylopress.verification.CleanClaims.Question;
import org.stylopress.verification.CleanClaims.Suspect;

class BatchTest {
    private final List<Work> works =
            IntStream.range(1, 41).mapToObj(number -> Works.of(number, 30)).toList();

    @Test
    void noTextOfAClaimIsLearntAsAnotherSuspects() {
        Random random = new Random(1);
        List<Batch.Entry> entries = IntStream.range(0, 60)
                .mapToObj(claim -> {
                    List<Work> three = random.ints(0, 40)
                            .distinct()
                            .limit(3)
                            .mapToObj(works::get)
                            .toList();
                    Question question = new Question(claim, three.get(2));
                    return new Batch.Entry(
                            new Suspect(three.subList(0, 2), List.of(question)), question, Set.copyOf(three));
                })
                .toList();

        List<Batch> batches = Batch.of(entries, 40);

        assertThat(batches.stream().flatMap(batch -> batch.entries().stream()))
                .containsExactlyInAnyOrderElementsOf(entries);
        assertThat(batches).hasSizeLessThan(20).allSatisfy(batch -> {
            assertThat(batch.suspects().stream().flatMap(suspect -> suspect.works().stream()))
                    .doesNotHaveDuplicates()
                    .doesNotContainAnyElementsOf(batch.entries().stream()
                            .map(entry -> entry.question().work())
                            .toList());
            assertThat(batch.leftOut()).hasSizeLessThanOrEqualTo(22);
        });
    }
}
