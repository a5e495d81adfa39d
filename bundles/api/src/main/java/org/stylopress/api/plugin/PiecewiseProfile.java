package org.stylopress.api.plugin;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToLongBiFunction;

/**
 * A profile that counts in full, even where it outgrows the compressor's window, block or memory.
 *
 * <p>A profile x and a text y that fit together are scored whole. Otherwise x is cut into near-equal pieces x_i and, if
 * it is long, y into pieces y_j, until every pair fits. The sizes then stand for an average piece of the profile:
 *
 * <pre>
 * C(x)  = mean_i C(x_i)
 * C(y)  = sum_j C(y_j)
 * C(xy) = C(x) + sum_j mean_i (C(x_i y_j) - C(x_i))
 * </pre>
 */
public final class PiecewiseProfile implements Profile {
    /** Learns ranges of the known texts. */
    @FunctionalInterface
    public interface Learner {
        /** Empty if the range does not fit. */
        Optional<Piece> learn(int from, int to);
    }

    /** A learnt piece x_i. Safe to share between threads. */
    public interface Piece {
        /** C(x_i). */
        long size();

        /** Sets up for a batch of texts on one thread. */
        Pricer open();
    }

    /** Compresses one text after another, each directly behind the same piece. */
    @FunctionalInterface
    public interface Pricer {
        /** C(x_i y_j) for a range of the text; empty if the two do not fit together. */
        OptionalLong jointSize(byte[] text, int from, int to);
    }

    private final byte[] known;
    private final int longestText;
    private final Learner learner;
    private final Map<Integer, Optional<List<Piece>>> piecesByCount = new ConcurrentHashMap<>();
    private final int fewestPieces;

    /**
     * Learns the known texts in as few pieces as fit.
     *
     * @param longestText where pieces are needed, a text is cut to about this many bytes. That takes no account of the
     *     profile, so that all candidates are judged on the same pieces of the text.
     */
    public PiecewiseProfile(byte[] known, int longestText, Learner learner) {
        this.known = known;
        this.longestText = Math.max(1, longestText);
        this.learner = learner;
        int count = 1;
        while (pieces(count).isEmpty()) {
            count = more(count, known);
        }
        fewestPieces = count;
    }

    /**
     * For a compressor that takes a preset dictionary, which is far quicker than compressing the profile again.
     *
     * @param sizeAfter the compressed size of its second argument, with the first as the dictionary
     */
    public static Profile asDictionary(
            Compressor compressor, byte[] known, ToLongBiFunction<byte[], byte[]> sizeAfter) {
        return inWindow(compressor, known, (piece, text) -> piece.size() + sizeAfter.applyAsLong(piece.bytes(), text));
    }

    /** For a compressor that starts from scratch for every pair. */
    static Profile inWindow(Compressor compressor, byte[] known) {
        return inWindow(compressor, known, (piece, text) -> {
            byte[] joint = Arrays.copyOf(piece.bytes(), piece.length() + text.length);
            System.arraycopy(text, 0, joint, piece.length(), text.length);
            return compressor.size(joint);
        });
    }

    private static Profile inWindow(Compressor compressor, byte[] known, ToLongBiFunction<Prefix, byte[]> jointSize) {
        Sample profile = new Sample(compressor, known);
        int window = compressor.window();
        return new PiecewiseProfile(
                known,
                window / 2,
                (from, to) -> to - from > window
                        ? Optional.empty()
                        : Optional.of(new Prefix(profile, from, to, window, jointSize)));
    }

    @Override
    public List<Sizes> price(List<Sample> texts) {
        List<Quote> quotes = texts.stream().map(Quote::new).toList();
        List<Quote> open = quotes;
        for (int count = fewestPieces; ; count = more(count, known)) {
            open = settle(open, count);
            if (open.isEmpty()) {
                return quotes.stream().map(Quote::sizes).toList();
            }
        }
    }

    /** Prices texts against the profile in so many pieces, and returns those that need it cut finer. */
    private List<Quote> settle(List<Quote> quotes, int count) {
        Optional<List<Piece>> pieces = pieces(count);
        if (pieces.isEmpty()) {
            return quotes;
        }
        List<Quote> unsettled = new ArrayList<>();
        List<Quote> round = quotes;
        while (!round.isEmpty()) {
            round.forEach(Quote::begin);
            for (Piece piece : pieces.get()) {
                Pricer pricer = piece.open();
                round.forEach(quote -> quote.add(piece, pricer));
            }
            List<Quote> again = new ArrayList<>();
            for (Quote quote : round) {
                if (!quote.fits) {
                    (quote.cutFiner(known.length / count) ? again : unsettled).add(quote);
                }
            }
            round = again;
        }
        return unsettled;
    }

    private Optional<List<Piece>> pieces(int count) {
        return piecesByCount.computeIfAbsent(count, this::learn);
    }

    private Optional<List<Piece>> learn(int count) {
        List<Piece> pieces = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Optional<Piece> piece = learner.learn(boundary(known, i, count), boundary(known, i + 1, count));
            if (piece.isEmpty()) {
                return Optional.empty();
            }
            pieces.add(piece.get());
        }
        return Optional.of(pieces);
    }

    /** Counts grow by a quarter, so that few cuts are tried and texts of unlike length share them. */
    private static int more(int count, byte[] bytes) {
        if (count >= bytes.length) {
            throw new IllegalStateException("The compressor has no room for even the shortest pieces.");
        }
        return count + Math.max(1, count / 4);
    }

    /** Where a piece starts: at its even share, moved back to the first byte of a UTF-8 character. */
    private static int boundary(byte[] bytes, int piece, int count) {
        int at = (int) ((long) bytes.length * piece / count);
        int earliest = Math.max(0, at - 3);
        while (at > earliest && at < bytes.length && (bytes[at] & 0xC0) == 0x80) {
            at--;
        }
        return at;
    }

    /** The running sums for one text under one way of cutting. */
    private final class Quote {
        private final Sample text;
        private final byte[] bytes;
        private final int usualParts;
        private int parts;
        private boolean fits;
        private int pieces;
        private long pieceSizes;
        private long costs;

        Quote(Sample text) {
            this.text = text;
            bytes = text.bytes();
            usualParts = Math.max(0, bytes.length - 1) / longestText + 1;
            parts = fewestPieces == 1 ? 1 : usualParts;
        }

        void begin() {
            fits = true;
            pieces = 0;
            pieceSizes = 0;
            costs = 0;
        }

        void add(Piece piece, Pricer pricer) {
            for (int j = 0; fits && j < parts; j++) {
                // A long profile takes minutes, and a process that outlives its runs must get its cores back.
                if (Thread.currentThread().isInterrupted()) {
                    throw new CancellationException("The run was cancelled.");
                }
                OptionalLong joint = pricer.jointSize(bytes, boundary(bytes, j, parts), boundary(bytes, j + 1, parts));
                fits = joint.isPresent();
                if (fits) {
                    costs += joint.getAsLong() - piece.size();
                }
            }
            if (fits) {
                pieces++;
                pieceSizes += piece.size();
            }
        }

        /** Cuts the text finer, unless it is the profile's turn because its pieces are the longer ones. */
        boolean cutFiner(int pieceLength) {
            if (parts < usualParts) {
                parts = usualParts;
            } else if (bytes.length / parts > pieceLength) {
                parts = more(parts, bytes);
            } else {
                return false;
            }
            return true;
        }

        Sizes sizes() {
            long alone = 0;
            for (int j = 0; j < parts; j++) {
                alone += text.size(boundary(bytes, j, parts), boundary(bytes, j + 1, parts));
            }
            return new Sizes((double) pieceSizes / pieces, alone, (double) (pieceSizes + costs) / pieces, bytes.length);
        }
    }

    /** A piece that is put in front of each text anew. */
    private record Prefix(Sample profile, int start, int end, int window, ToLongBiFunction<Prefix, byte[]> joint)
            implements Piece, Pricer {
        int length() {
            return end - start;
        }

        byte[] bytes() {
            return Arrays.copyOfRange(profile.bytes(), start, end);
        }

        @Override
        public long size() {
            return profile.size(start, end);
        }

        @Override
        public Pricer open() {
            return this;
        }

        @Override
        public OptionalLong jointSize(byte[] text, int from, int to) {
            return to - from > window - length()
                    ? OptionalLong.empty()
                    : OptionalLong.of(joint.applyAsLong(this, Arrays.copyOfRange(text, from, to)));
        }
    }
}
