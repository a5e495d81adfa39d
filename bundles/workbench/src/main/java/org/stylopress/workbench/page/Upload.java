package org.stylopress.workbench.page;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Base64;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.stylopress.api.InputException;
import org.stylopress.corpus.Columns;
import org.stylopress.corpus.Corpora;
import org.stylopress.corpus.ReadOptions;
import org.stylopress.kernels.io.Json;
import org.stylopress.workbench.http.HttpFailure;
import org.stylopress.workbench.texts.Case;
import org.stylopress.workbench.texts.DroppedFiles;
import org.stylopress.workbench.texts.MemoryFolder;
import org.stylopress.workbench.texts.Role;

/** The body of a request that adds files: their role, how to read them, and each one's path and bytes in Base64. */
record Upload(Json body) {
    /** What is left of the limit on a request once the bytes are in Base64, and their paths are there too. */
    static final int MOST_BYTES = 90 << 20;

    static final int MOST_FILES = 20_000;

    Case read(Corpora corpora) throws IOException {
        List<Json> files = body.get("files").items();
        if (files.size() > MOST_FILES) {
            throw new HttpFailure(
                    HttpServletResponse.SC_REQUEST_ENTITY_TOO_LARGE,
                    "The limit is " + MOST_FILES + " files at a time. Put them into a zip archive.");
        }
        try (MemoryFolder folder = new MemoryFolder()) {
            files.forEach(file -> folder.write(file.get("path").name(), bytes(file.get("content"))));
            return DroppedFiles.read(folder, Role.of(body.get("role")), corpora, options());
        }
    }

    private static byte[] bytes(Json content) {
        try {
            return Base64.getDecoder().decode(content.text());
        } catch (IllegalArgumentException malformed) {
            throw content.wrong("must be Base64");
        }
    }

    private ReadOptions options() {
        Columns columns = new Columns(given("author-column"), given("text-column"), null, null, null);
        return new ReadOptions(
                body.find("encoding").map(Upload::charset).orElse(null),
                ReadOptions.defaults().threads(),
                InputStream.nullInputStream(),
                UnaryOperator.identity(),
                columns);
    }

    private @Nullable String given(String key) {
        return body.find(key).map(Json::text).orElse(null);
    }

    private static Charset charset(Json name) {
        try {
            return Charset.forName(name.text());
        } catch (IllegalArgumentException unknown) {
            throw new InputException(
                    "There is no encoding '" + name.text() + "'. Use a name such as UTF-8 or windows-1252.", unknown);
        }
    }
}
