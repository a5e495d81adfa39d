package org.stylopress.compressor.ppmd;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntConsumer;
import org.osgi.service.component.annotations.Component;
import org.stylopress.api.plugin.Compressor;
import org.stylopress.api.plugin.Parameters;
import org.stylopress.api.plugin.PiecewiseProfile;
import org.stylopress.api.plugin.PiecewiseProfile.Piece;
import org.stylopress.api.plugin.PiecewiseProfile.Pricer;
import org.stylopress.api.plugin.Profile;

/** PPMd as a plug-in. It learns a profile once, and returns to that state for each text. */
@Component(service = Compressor.class)
public final class PpmdCompressor implements Compressor {
    private static final int DEFAULT_ORDER = 6;
    private static final int DEFAULT_MEMORY = 16 << 20;
    private static final int LEAST_MEMORY = 64 << 10;

    // The limits of a ZIP entry's header.
    private static final int LOWEST_ORDER = 2;
    private static final int MOST_MEMORY = 256 << 20;

    /** Prose takes under 10 bytes of memory per byte at order 6, so a piece of text leaves most of it to the profile. */
    private static final int MEMORY_PER_BYTE_OF_TEXT = 32;

    private final int order;
    private final int memory;

    public PpmdCompressor() {
        this(DEFAULT_ORDER, DEFAULT_MEMORY);
    }

    PpmdCompressor(int order, int memory) {
        this.order = order;
        this.memory = memory;
    }

    @Override
    public String name() {
        return "ppmd";
    }

    @Override
    public String description() {
        return "PPMd variant I revision 1, the context-modelling compressor of ZIP method 98";
    }

    @Override
    public Compressor with(Parameters parameters) {
        return new PpmdCompressor(parameters.integer("order", DEFAULT_ORDER, LOWEST_ORDER, Model.HIGHEST_ORDER), (int)
                parameters.bytes("memory", DEFAULT_MEMORY, LEAST_MEMORY, MOST_MEMORY));
    }

    @Override
    public long size(byte[] data) {
        return compress(data, PpmdCompressor::discard);
    }

    /** Writes the stream and returns its length. Each time memory fills, a blank model takes over. */
    long compress(byte[] data, IntConsumer output) {
        RangeCoder coder = new RangeCoder(output);
        Encoder encoder;
        int done = 0;
        do {
            encoder = new Encoder(order, memory, coder);
            done = encoder.encodeUntilFull(data, done, data.length);
        } while (encoder.isFull());
        return encoder.finish();
    }

    @Override
    public boolean resumes() {
        return true;
    }

    @Override
    public Profile learn(byte[] known) {
        return new PiecewiseProfile(known, memory / MEMORY_PER_BYTE_OF_TEXT, (from, to) -> learnPiece(known, from, to));
    }

    private Optional<Piece> learnPiece(byte[] known, int from, int to) {
        Encoder encoder = blankEncoder();
        encoder.encodeUntilFull(known, from, to);
        return encoder.isFull() ? Optional.empty() : Optional.of(new Snapshot(encoder));
    }

    private Encoder blankEncoder() {
        return new Encoder(order, memory, new RangeCoder(PpmdCompressor::discard));
    }

    private static void discard(int octet) {}

    /** An encoder halted at the end of a piece. It never changes: each batch works on a copy. */
    private final class Snapshot implements Piece {
        private final Encoder halted = blankEncoder();
        private final long size;

        Snapshot(Encoder encoder) {
            halted.restore(encoder);
            size = encoder.finish();
        }

        @Override
        public long size() {
            return size;
        }

        @Override
        public Pricer open() {
            Encoder copy = blankEncoder();
            return (text, from, to) -> {
                copy.restore(halted);
                copy.encodeUntilFull(text, from, to);
                return copy.isFull() ? OptionalLong.empty() : OptionalLong.of(copy.finish());
            };
        }
    }
}
