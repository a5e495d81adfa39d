package org.stylopress.orchestrator.explanation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.stylopress.api.Explanation;
import org.stylopress.api.text.Text;
import org.stylopress.api.text.Token;
import org.stylopress.kernels.text.Unit;

/**
 * A text with bits for each of its tokens, traced back from the symbols of the view that a model read. A token that the
 * transforms passed on, as it was or in lower case, is recognised by its identity. Those that they made up, such as a
 * mask, are shared out over the original tokens between their recognised neighbours. No bit is lost.
 */
public final class PricedText {
    private static final int SHORTEST_STRETCH = 4;
    private static final int LONGEST_STRETCH = 12;

    private final Text text;
    private final double[] bits;

    /** Takes a text {@link #withOwnTokens}, its view, and bits for each symbol of the view. */
    public PricedText(Text text, Text view, double[] bySymbol) {
        this.text = text;
        bits = new double[text.size()];
        IdentityHashMap<Token, Integer> places = new IdentityHashMap<>();
        for (int i = 0; i < text.size(); i++) {
            places.put(text.token(i), i);
            places.put(text.token(i).lowerCase(), i);
        }
        double[] byToken = byToken(view, bySymbol);
        int viewStart = 0;
        int textStart = 0;
        for (int i = 0; i <= view.size() && text.size() > 0; i++) {
            int place = i == view.size() ? text.size() : places.getOrDefault(view.token(i), -1);
            if (place >= textStart) {
                for (int madeUp = viewStart; madeUp < i; madeUp++) {
                    long offset = (long) (madeUp - viewStart) * (place - textStart) / (i - viewStart);
                    bits[Math.min(textStart + (int) offset, bits.length - 1)] += byToken[madeUp];
                }
                if (i < view.size()) {
                    bits[place] += byToken[i];
                }
                viewStart = i + 1;
                textStart = place + 1;
            }
        }
    }

    /** A copy in which no two places share a token. */
    public static Text withOwnTokens(Text text) {
        Text.Builder copy = new Text.Builder(text.size());
        for (int i = 0; i < text.size(); i++) {
            copy.add(new Token(text.token(i).text(), text.token(i).kind()));
        }
        return copy.build().withParseOf(text);
    }

    /** A predictor does not name its unit, but the number of symbols does. Any other is spread over the characters. */
    private static double[] byToken(Text view, double[] bySymbol) {
        Unit unit = Unit.TOKEN.symbols(view).length == bySymbol.length ? Unit.TOKEN : Unit.CHARACTER;
        long total = Math.max(1, unit.symbols(view).length);
        double[] bits = new double[view.size()];
        long units = 0;
        for (int token = 0, symbol = 0; token < bits.length; token++) {
            units += unit.symbols(view.slice(token, token + 1)).length;
            for (; symbol < units * bySymbol.length / total; symbol++) {
                bits[token] += bySymbol[symbol];
            }
        }
        return bits;
    }

    public double bits(int from, int to) {
        return Arrays.stream(bits, from, to).sum();
    }

    /** Cuts at line ends, and at the first space after a mark, since single words are too noisy to read. */
    public List<Explanation.Stretch> stretches() {
        List<Explanation.Stretch> stretches = new ArrayList<>();
        int start = 0;
        int length = 0;
        for (int end = 1; end <= text.size(); end++) {
            Token last = text.token(end - 1);
            length += last.isSpace() ? 0 : 1;
            boolean pause = last.isSpace()
                    && length > 0
                    && (last.text().contains("\n\n")
                            || length >= LONGEST_STRETCH
                            || (length >= SHORTEST_STRETCH
                                    && text.token(end - 2).kind() == Token.Kind.MARK));
            if (pause || length >= 2 * LONGEST_STRETCH || end == text.size()) {
                stretches.add(new Explanation.Stretch(text.slice(start, end).toString(), length, bits(start, end)));
                start = end;
                length = 0;
            }
        }
        return stretches;
    }
}
