package org.stylopress.workbench.page;

import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import org.stylopress.kernels.output.Sha256;
import org.stylopress.workbench.http.Reply;
import org.stylopress.workbench.http.Resources;

/** The workbench's one page. It holds its style and its scripts, since a request for them could not bring the token. */
final class Page {
    private static final List<String> SCRIPTS =
            List.of("elements", "server", "files", "texts", "questions", "answers", "worth", "bundles", "main");

    private Page() {}

    static Reply assemble() {
        String style = Resources.beside(Page.class, "page.css");
        String script = SCRIPTS.stream()
                .map(name -> Resources.beside(Page.class, name + ".js"))
                .collect(Collectors.joining("\n"));
        String html = Resources.beside(Page.class, "page.html")
                .replace("<style></style>", "<style>" + style + "</style>")
                .replace("<script></script>", "<script type=\"module\">" + script + "</script>");
        return Reply.of(Reply.HTML, html)
                .with(
                        "Content-Security-Policy",
                        "default-src 'none'; connect-src 'self'; frame-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; style-src "
                                + source(style) + "; script-src " + source(script));
    }

    private static String source(String content) {
        return "'sha256-" + Base64.getEncoder().encodeToString(HexFormat.of().parseHex(Sha256.hex(content))) + "'";
    }
}
