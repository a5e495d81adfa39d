package org.stylopress.workbench.http;

import com.google.gson.GsonBuilder;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.stylopress.results.Content;

/** What a request gets back. Its body is always UTF-8. */
public record Reply(int status, Map<String, String> headers, byte[] body) {
    public static final Reply EMPTY = new Reply(HttpServletResponse.SC_NO_CONTENT, Map.of(), new byte[0]);
    public static final String JSON = "application/json";
    public static final String HTML = "text/html;charset=utf-8";
    public static final String TEXT = "text/plain;charset=utf-8";

    public static Reply of(String type, byte[] body) {
        return new Reply(HttpServletResponse.SC_OK, Map.of("Content-Type", type), body);
    }

    public static Reply of(String type, String body) {
        return of(type, body.getBytes(StandardCharsets.UTF_8));
    }

    public static Reply json(Content content) throws IOException {
        StringWriter text = new StringWriter();
        content.writeTo(text);
        return of(JSON, text.toString());
    }

    /** Of maps, lists and records. */
    public static Reply data(Object value) {
        return of(JSON, new GsonBuilder().disableHtmlEscaping().create().toJson(value) + "\n");
    }

    static Reply error(int status, String message) {
        return data(Map.of("error", message)).withStatus(status);
    }

    public Reply withStatus(int other) {
        return new Reply(other, headers, body);
    }

    public Reply with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new Reply(status, more, body);
    }

    void send(HttpServletResponse response) throws IOException {
        response.setStatus(status);
        headers.forEach(response::setHeader);
        response.setContentLength(body.length);
        response.getOutputStream().write(body);
    }
}
