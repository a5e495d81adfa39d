package org.stylopress.compressor.deflate;

import java.util.zip.Deflater;
import org.osgi.service.component.annotations.Component;
import org.stylopress.api.plugin.Compressor;
import org.stylopress.api.plugin.Parameters;
import org.stylopress.api.plugin.PiecewiseProfile;
import org.stylopress.api.plugin.Profile;

/** A raw Deflate stream at the highest level. */
@Component(service = Compressor.class)
public final class DeflateCompressor implements Compressor {
    /** Of the format's 32 KiB, zlib keeps 262 bytes for looking ahead. */
    private static final int WINDOW = (32 << 10) - 262;

    private static final int BUFFER = 4096;

    private final Mode mode;

    public DeflateCompressor() {
        this(Mode.FAST);
    }

    private DeflateCompressor(Mode mode) {
        this.mode = mode;
    }

    @Override
    public String name() {
        return "deflate";
    }

    @Override
    public String description() {
        return "Deflate, the compressor of gzip and ZIP, with a window of 32 KiB";
    }

    @Override
    public int window() {
        return WINDOW;
    }

    @Override
    public Compressor with(Parameters parameters) {
        return new DeflateCompressor(parameters.choice("mode", Mode.FAST));
    }

    @Override
    public boolean resumes() {
        return mode == Mode.FAST;
    }

    @Override
    public Profile learn(byte[] known) {
        return resumes()
                ? PiecewiseProfile.asDictionary(this, known, DeflateCompressor::sizeAfter)
                : Compressor.super.learn(known);
    }

    @Override
    public long size(byte[] data) {
        return sizeAfter(new byte[0], data);
    }

    private static long sizeAfter(byte[] dictionary, byte[] data) {
        Deflater deflater = new Deflater(Deflater.BEST_COMPRESSION, /* nowrap= */ true);
        try {
            deflater.setDictionary(dictionary);
            deflater.setInput(data);
            deflater.finish();
            byte[] discarded = new byte[BUFFER];
            while (!deflater.finished()) {
                deflater.deflate(discarded);
            }
            return deflater.getBytesWritten();
        } finally {
            deflater.end();
        }
    }

    /** How a text meets a profile. */
    enum Mode {
        /** With the profile as a preset dictionary. */
        FAST,
        /** The two are compressed joined. */
        EXACT
    }
}
