package org.stylopress.compressor.cm;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.stylopress.api.plugin.Compressor;
import org.stylopress.api.plugin.Predictor;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.text.Unit;

/** The {@code cm} compressor. It writes no stream: a size is the information content of the text under the model. */
@Component(service = Compressor.class)
public final class ContextMixing implements Predictor {
    @Override
    public String name() {
        return "cm";
    }

    @Override
    public String description() {
        return "Context mixing over seven orders and two word contexts; prices each symbol for all candidates at once";
    }

    @Override
    public long size(byte[] data) {
        return (long) Math.ceil(sizeOf(List.of(Text.of(new String(data, StandardCharsets.UTF_8)))));
    }

    @Override
    public double sizeOf(List<Text> texts) {
        return learnAll(List.of(List.of())).reader().apply(Text.join(texts)).bits(0) / Byte.SIZE;
    }

    @Override
    public Model learnAll(List<List<Text>> known) {
        return new Mixture(known.stream()
                .map(texts -> Unit.CHARACTER.symbols(Text.join(texts)))
                .toList());
    }
}
