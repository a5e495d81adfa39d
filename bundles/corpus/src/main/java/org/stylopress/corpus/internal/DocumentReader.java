package org.stylopress.corpus.internal;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import org.stylopress.api.Document;
import org.stylopress.api.format.DocumentFormat;
import org.stylopress.api.format.ParseFormat;
import org.stylopress.api.text.Parse;

/** Makes a document of a file's bytes, with its parse if the format has one. */
interface DocumentReader {
    Document read(String name, byte[] bytes, @Nullable Charset encoding);

    static DocumentReader of(DocumentFormat format) {
        return (name, bytes, encoding) -> {
            if (format instanceof ParseFormat parser) {
                Parse parse = parser.parse(bytes, encoding);
                return new Document(name, parse.text()).withParse(parse);
            }
            return new Document(name, format.read(bytes, encoding));
        };
    }
}
