package org.stylopress.api.plugin;

/** Bytes in, size out. One that can resume from a learnt profile overrides {@link #learn} and saves most of the work. */
public interface Compressor extends Plugin<Compressor> {
    /** The compressed size in bytes, without container headers or checksums. */
    long size(byte[] data);

    /** How many bytes the compressor can relate to each other at once: its window or block. */
    default int window() {
        return Integer.MAX_VALUE;
    }

    /**
     * Learns an author's known texts, joined and in UTF-8. The caller will not change the array. By default each text is
     * compressed behind the profile, in pieces where the two outgrow the {@link #window}.
     */
    default Profile learn(byte[] known) {
        return PiecewiseProfile.inWindow(this, known);
    }

    /**
     * Whether {@link #learn} spares it compressing the profile again for each text. A method with a short list asks the quickest of
     * its members about all candidates, and the others about a few.
     */
    default boolean resumes() {
        return false;
    }
}
