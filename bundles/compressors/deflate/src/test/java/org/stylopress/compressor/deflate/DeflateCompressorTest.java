package org.stylopress.compressor.deflate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;
import org.stylopress.api.plugin.Compressor;
import org.stylopress.contract.CompressorContract;
import org.stylopress.contract.SyntheticAuthor;

class DeflateCompressorTest extends CompressorContract {
    @Override
    protected Compressor plugin() {
        return new DeflateCompressor();
    }

    // After a preset dictionary, the text is a block with a code table of its own.
    @Override
    protected double tolerance() {
        return 60;
    }

    @Test
    void agreesWithZlib() {
        // What zlib writes at level 9, less the 6 bytes of its header and checksum.
        assertThat(plugin().size(new SyntheticAuthor(1).write(30_000, 1))).isCloseTo(11032, withinPercentage(0.5));
    }

    @Test
    void seesFromOneEndOfItsWindowToTheOther() {
        byte[] passage = new SyntheticAuthor(1).write(500, 1);
        byte[] start = join(passage, new SyntheticAuthor(2).write(plugin().window() - 2 * passage.length, 1));

        assertThat(plugin().size(join(start, passage)) - plugin().size(start)).isLessThan(30);
    }
}
