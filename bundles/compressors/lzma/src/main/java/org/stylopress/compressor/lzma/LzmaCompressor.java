package org.stylopress.compressor.lzma;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.osgi.service.component.annotations.Component;
import org.stylopress.api.plugin.Compressor;
import org.stylopress.api.plugin.Parameters;
import org.stylopress.api.plugin.PiecewiseProfile;
import org.stylopress.api.plugin.Profile;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.LZMAOutputStream;

/** A raw LZMA stream, without header or end marker. */
@Component(service = Compressor.class)
public final class LzmaCompressor implements Compressor {
    private static final int DEFAULT_DICTIONARY = 8 << 20;
    /** That of the highest preset of xz. The match finder takes about eleven times as much. */
    private static final int LARGEST_DICTIONARY = 64 << 20;

    private final int dictionary;
    private final Mode mode;

    public LzmaCompressor() {
        this(DEFAULT_DICTIONARY, Mode.FAST);
    }

    private LzmaCompressor(int dictionary, Mode mode) {
        this.dictionary = dictionary;
        this.mode = mode;
    }

    @Override
    public String name() {
        return "lzma";
    }

    @Override
    public String description() {
        return "LZMA, the dictionary compressor of xz and 7-Zip";
    }

    @Override
    public Compressor with(Parameters parameters) {
        return new LzmaCompressor(
                (int) parameters.bytes(
                        "dictionary", DEFAULT_DICTIONARY, LZMA2Options.DICT_SIZE_MIN, LARGEST_DICTIONARY),
                parameters.choice("mode", Mode.FAST));
    }

    @Override
    public int window() {
        return dictionary;
    }

    @Override
    public boolean resumes() {
        return mode == Mode.FAST;
    }

    @Override
    public Profile learn(byte[] known) {
        return resumes() ? PiecewiseProfile.asDictionary(this, known, this::sizeAfter) : Compressor.super.learn(known);
    }

    @Override
    public long size(byte[] data) {
        return sizeAfter(new byte[0], data);
    }

    private long sizeAfter(byte[] preset, byte[] data) {
        ByteArrayOutputStream stream = new ByteArrayOutputStream();
        try (OutputStream encoder =
                new LZMAOutputStream(stream, optionsFor(preset, data.length), /* useEndMarker= */ false)) {
            encoder.write(data);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return stream.size();
    }

    /** A dictionary beyond the input's length finds nothing more, and takes longer to clear than to use. */
    private LZMA2Options optionsFor(byte[] preset, int length) throws IOException {
        LZMA2Options options = new LZMA2Options(mode.preset);
        options.setDictSize(Math.max(LZMA2Options.DICT_SIZE_MIN, Math.min(preset.length + length, dictionary)));
        options.setPresetDict(preset.length > 0 ? preset : null);
        return options;
    }

    /** How hard it looks for matches, and how a text meets a profile. */
    enum Mode {
        /** With the profile as a preset dictionary. */
        FAST(3),
        /** As xz does by default, on the two joined. */
        EXACT(LZMA2Options.PRESET_DEFAULT);

        private final int preset;

        Mode(int preset) {
            this.preset = preset;
        }
    }
}
