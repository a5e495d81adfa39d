package org.stylopress.compressor.lzma;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;
import org.stylopress.api.plugin.Compressor;
import org.stylopress.contract.CompressorContract;
import org.stylopress.contract.SyntheticAuthor;

class LzmaCompressorTest extends CompressorContract {
    @Override
    protected Compressor plugin() {
        return new LzmaCompressor();
    }

    // With a preset dictionary, the coder's statistics start afresh.
    @Override
    protected double tolerance() {
        return 150;
    }

    @Override
    protected Compressor cramped() {
        return pluginWith("dictionary=32k");
    }

    @Test
    void agreesWithLiblzma() {
        // What liblzma writes at preset 6, less the 13 bytes of its header.
        assertThat(pluginWith("mode=exact").size(new SyntheticAuthor(1).write(30_000, 1)))
                .isCloseTo(10522, withinPercentage(0.5));
    }
}
