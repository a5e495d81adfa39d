package org.stylopress.transform;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.stylopress.api.text.Text;

class StemsTest {
    @Test
    void cutsWordsAndNothingElse() {
        assertThat(new Stems().fit(List.of()).apply(Text.of("Parlèrent, parla 1234567.")))
                .hasToString("Parlè, parla 1234567.");
    }
}
