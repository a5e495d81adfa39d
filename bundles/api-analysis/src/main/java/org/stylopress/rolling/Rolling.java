package org.stylopress.rolling;

import java.util.List;
import org.stylopress.api.Method;
import org.stylopress.api.PluginInfo;
import org.stylopress.api.Verdict;

/**
 * The result of a rolling attribution.
 *
 * @param method the method as it ran
 * @param texts in the order of the problems and their unknown texts
 * @param plugins the services that ran
 */
public record Rolling(
        Method method, Windows windows, List<SegmentedText> texts, List<String> warnings, List<PluginInfo> plugins) {
    public Rolling {
        texts = List.copyOf(texts);
        warnings = List.copyOf(warnings);
        plugins = List.copyOf(plugins);
    }

    /**
     * Who wrote which part of one text.
     *
     * @param candidates in name order
     * @param segments in order; each word is in exactly one, and neighbours differ in outcome or closest candidate
     * @param windows in order
     * @param wording each segment as it stands in the cleaned text
     */
    public record SegmentedText(
            String problem,
            String document,
            int words,
            List<String> candidates,
            List<TextPart> segments,
            List<TextPart> windows,
            List<String> wording) {
        public SegmentedText {
            candidates = List.copyOf(candidates);
            segments = List.copyOf(segments);
            windows = List.copyOf(windows);
            wording = List.copyOf(wording);
        }
    }

    /**
     * A window or a segment of a text, with its verdict.
     *
     * @param firstWord counted from 1
     * @param lastWord the last that belongs to it
     * @param opening its first few words, on one line
     */
    public record TextPart(int firstWord, int lastWord, String opening, Verdict verdict) {
        public int words() {
            return lastWord - firstWord + 1;
        }
    }
}
