package org.stylopress.report.internal.html;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.stylopress.kernels.output.Sha256;

/**
 * A report as one HTML file. It holds its styles and scripts, and its content security policy lets it fetch nothing and
 * run no other script. The same blocks give the same bytes.
 */
public final class Page {
    // Half a surrogate pair cannot be encoded, and a control character would be invisible.
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cs}\\p{Cc}&&[^\\s]]");

    private final String title;
    private final List<Block> blocks = new ArrayList<>();

    public Page(String title) {
        this.title = title;
    }

    public Page add(Block... more) {
        blocks.addAll(List.of(more));
        return this;
    }

    public void write(Writer out) throws IOException {
        // The template picks the markup for a block by the name of its class.
        List<Map<String, Block>> named = new ArrayList<>();
        flatten(blocks, named);
        String script = resource("page.js");
        if (named.stream().anyMatch(block -> block.containsKey("Figure"))) {
            script += "/*\n" + resource("d3/LICENSE") + "*/\n" + resource("d3/d3.min.js") + resource("charts.js");
        }
        try {
            Mustache.compiler()
                    .emptyStringIsFalse(true)
                    .withEscaper(text ->
                            Escapers.HTML.escape(UNPRINTABLE.matcher(text).replaceAll("\uFFFD")))
                    .compile(resource("page.mustache"))
                    .execute(
                            Map.of(
                                    "title",
                                    title,
                                    "blocks",
                                    named,
                                    "style",
                                    resource("page.css"),
                                    "script",
                                    script,
                                    "scriptHash",
                                    "sha256-" + Base64.getEncoder().encodeToString(Sha256.of(script))),
                            out);
        } catch (MustacheException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            }
            throw e;
        }
    }

    private static void flatten(List<Block> nested, List<Map<String, Block>> named) {
        for (Block block : nested) {
            named.add(Map.of(block.getClass().getSimpleName(), block));
            if (block instanceof Block.Fold fold) {
                flatten(fold.blocks(), named);
                named.add(Map.of("FoldEnd", fold));
            }
        }
    }

    /** A browser hashes a script after it has normalised the line ends. */
    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        }
    }
}
