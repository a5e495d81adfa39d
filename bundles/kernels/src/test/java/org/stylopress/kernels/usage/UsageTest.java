package org.stylopress.kernels.usage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.stylopress.api.WordUse;
import org.stylopress.api.text.Text;

class UsageTest {
    @Test
    void termsAreWordsAsAReaderListsThem() {
        List<String> terms = new ArrayList<>();
        for (Terms each = new Terms(Text.of("Don't _say_ l’homme; it’s *42* \"so\" -- I'll 'go'.")); each.next(); ) {
            terms.add(each.term());
        }

        assertThat(terms).containsExactly("don’t", "say", "l’", "homme", ";", "it’s", "so", "i’ll", "go");
    }

    @Test
    void ratesArePerThousandWordsOfEachTextThatHasAny() {
        WordUse use = Usage.byText(Stream.of("Upon it, upon\nit.", "...", "no such word at all")
                        .map(Text::of)
                        .toList())
                .use("upon");

        assertThat(use.count()).isEqualTo(2);
        assertThat(use.rate()).isCloseTo(2000.0 / 9, within(1e-9));
        assertThat(use.byText()).containsExactly(500.0, 0.0);
        assertThat(use.textsWithIt()).isEqualTo(1);
    }

    @Test
    void segmentsRunAcrossTextsAndTheRestIsNotCounted() {
        Usage usage = Usage.bySegment(List.of(Text.of("a b, a c"), Text.of("d a e a")), 3);

        assertThat(List.of(usage.parts(), usage.count("a"), usage.partsWith("a"), usage.count("e")))
                .containsExactly(2, 3, 2, 0);
    }
}
