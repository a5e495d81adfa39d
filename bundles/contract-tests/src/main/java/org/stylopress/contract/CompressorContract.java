package org.stylopress.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.stylopress.api.plugin.Compressor;
import org.stylopress.api.plugin.Profile;
import org.stylopress.api.plugin.Sample;
import org.stylopress.api.plugin.Sizes;

/** What the orchestrator and the measures rely on in a compressor. All inputs are valid UTF-8. */
public abstract class CompressorContract extends PluginContract<Compressor> {
    private static final SyntheticAuthor AUTHOR = new SyntheticAuthor(1);
    private static final SyntheticAuthor STRANGER = new SyntheticAuthor(2);
    private static final int TEXT_LENGTH = 1500;
    private static final int LONG_INPUT = 100_000;
    private static final int THREADS = 4;

    private final byte[] known = AUTHOR.write(8000, 0);
    private final List<byte[]> texts = List.of(
            AUTHOR.write(TEXT_LENGTH, 1), STRANGER.write(TEXT_LENGTH, 2), new byte[0], AUTHOR.write(40, 3), known);

    /** By how many bytes a size from {@link Compressor#learn} may differ from that of {@link Compressor#size}. */
    protected double tolerance() {
        return 0;
    }

    /**
     * The compressor with little room, for the tests that outgrow it. Override this if its window is large, or if it
     * has a limit other than a window: it should then hold from 20,000 to 50,000 bytes of text.
     */
    protected Compressor cramped() {
        return plugin();
    }

    @Test
    @DisplayName("size() gives the same for the same bytes, and does not change them.")
    public void sizeIsRepeatableAndLeavesItsInputAlone() {
        Compressor compressor = plugin();
        byte[] input = known.clone();
        long size = compressor.size(input);

        assertThat(compressor.size(STRANGER.write(TEXT_LENGTH, 0))).isPositive();
        assertThat(compressor.size(input))
                .isEqualTo(size)
                .isEqualTo(pluginWith("").size(input));
        assertThat(input).isEqualTo(known);
    }

    @Test
    @DisplayName("Prose gets smaller, and prose that repeats itself smaller still.")
    public void proseShrinksAndRepetitionShrinksMore() {
        byte[] half = AUTHOR.write(known.length / 2, 0);

        assertThat(plugin().size(known)).isLessThan(known.length).isGreaterThan(plugin().size(join(half, half)));
    }

    @Test
    @DisplayName("Sizes leave out headers and checksums: no bytes take at most 8.")
    public void emptyInputCarriesNoContainer() {
        assertThat(plugin().size(new byte[0])).isBetween(0L, 8L);
    }

    @Test
    @DisplayName("learn() prices a text as size() does behind the profile, within tolerance().")
    public void learningAgreesWithCompressingFromScratch() {
        Compressor compressor = plugin();
        for (byte[] profile : List.of(known, new byte[0])) {
            List<Sizes> prices = compressor.learn(profile).price(samples(compressor, texts));

            assertThat(prices).hasSameSizeAs(texts);
            for (int i = 0; i < texts.size(); i++) {
                byte[] text = texts.get(i);
                Sizes sizes = prices.get(i);
                assertThat(sizes.profile()).isCloseTo((double) compressor.size(profile), within(tolerance()));
                assertThat(sizes.text()).isCloseTo((double) compressor.size(text), within(tolerance()));
                assertThat(sizes.joint()).isCloseTo((double) compressor.size(join(profile, text)), within(tolerance()));
                assertThat(sizes.length()).isEqualTo(text.length);
            }
        }
    }

    @Test
    @DisplayName("A text costs less behind its author's profile than behind a stranger's.")
    public void theAuthorsOwnProfileMakesATextCheaper() {
        byte[] text = AUTHOR.write(TEXT_LENGTH, 1);

        assertThat(cost(plugin(), known, text)).isLessThan(cost(plugin(), STRANGER.write(known.length, 0), text));
    }

    @Test
    @DisplayName("A text's price does not depend on the other texts in its batch.")
    public void pricesDoNotDependOnTheBatch() {
        Compressor compressor = cramped();
        for (byte[] profile : List.of(known, AUTHOR.write(beyond(compressor), 0))) {
            Profile learnt = compressor.learn(profile);
            List<Sizes> oneByOne = new ArrayList<>();
            samples(compressor, texts).forEach(text -> oneByOne.addAll(learnt.price(List.of(text))));

            assertThat(compressor.learn(profile).price(samples(compressor, texts)))
                    .isEqualTo(oneByOne);
            assertThat(learnt.price(List.of())).isEmpty();
        }
    }

    @Test
    @DisplayName("Many threads may use one compressor and one profile at once.")
    public void threadsCanShareACompressorAndAProfile() throws InterruptedException, ExecutionException {
        Compressor compressor = plugin();
        List<Sizes> expected = compressor.learn(known).price(samples(compressor, texts));
        Profile shared = compressor.learn(known);
        Callable<List<Sizes>> task = () -> shared.price(samples(compressor, texts));
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        try {
            for (Future<List<Sizes>> prices : threads.invokeAll(Collections.nCopies(3 * THREADS, task))) {
                assertThat(prices.get()).isEqualTo(expected);
            }
        } finally {
            threads.shutdownNow();
        }
    }

    @Test
    @DisplayName("Every part of a long profile counts. window() must tell how far it sees.")
    public void everyPartOfALongProfileCounts() {
        Compressor compressor = cramped();
        byte[] filler = AUTHOR.write(beyond(compressor) / 2, 4);
        byte[] moreFiller = AUTHOR.write(filler.length, 5);
        byte[] text = STRANGER.write(TEXT_LENGTH, 6);
        double unseen = cost(compressor, join(filler, AUTHOR.write(TEXT_LENGTH, 7), moreFiller), text);

        assertThat(cost(compressor, join(text, filler, moreFiller), text))
                .as("head")
                .isLessThan(0.95 * unseen);
        assertThat(cost(compressor, join(filler, text, moreFiller), text))
                .as("middle")
                .isLessThan(0.95 * unseen);
        assertThat(cost(compressor, join(filler, moreFiller, text), text))
                .as("tail")
                .isLessThan(0.95 * unseen);
    }

    @Test
    @DisplayName("The end of a long text still meets the profile. window() must tell how far it sees.")
    public void theEndOfALongTextStillMeetsTheProfile() {
        Compressor compressor = cramped();
        byte[] passage = STRANGER.write(TEXT_LENGTH, 6);
        byte[] text = join(AUTHOR.write(beyond(compressor), 4), passage);
        double unseen = cost(compressor, new SyntheticAuthor(3).write(TEXT_LENGTH, 7), text);

        assertThat(unseen - cost(compressor, passage, text)).isGreaterThan(0.25 * compressor.size(passage));
    }

    private static int beyond(Compressor compressor) {
        return compressor.window() == Integer.MAX_VALUE ? LONG_INPUT : compressor.window() / 2 * 5;
    }

    private static double cost(Compressor compressor, byte[] profile, byte[] text) {
        Sizes sizes = compressor
                .learn(profile)
                .price(samples(compressor, List.of(text)))
                .get(0);
        return sizes.joint() - sizes.profile();
    }

    /** The texts, ready for this compressor's profiles to price. */
    protected static List<Sample> samples(Compressor compressor, List<byte[]> texts) {
        return texts.stream().map(text -> new Sample(compressor, text)).toList();
    }

    /** The parts, one behind the other. */
    protected static byte[] join(byte[]... parts) {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        for (byte[] part : parts) {
            joined.writeBytes(part);
        }
        return joined.toByteArray();
    }
}
