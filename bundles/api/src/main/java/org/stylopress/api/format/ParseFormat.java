package org.stylopress.api.format;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ConsumerType;
import org.stylopress.api.text.Parse;

/** Reads a parser's output. It is registered as a {@link DocumentFormat}, and its documents keep their parse. */
@ConsumerType
public interface ParseFormat extends DocumentFormat {
    /** Takes and refuses what {@link #read} does. */
    Parse parse(byte[] bytes, @Nullable Charset encoding);

    @Override
    default String read(byte[] bytes, @Nullable Charset encoding) {
        return parse(bytes, encoding).text();
    }
}
