package org.stylopress.workbench.http;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import org.stylopress.kernels.io.Json;
import org.stylopress.kernels.io.TextFile;

/** A request whose path has matched a route. */
public final class Request {
    /** Some hundred long novels. A body takes several times its size in memory while it is read. */
    public static final int MOST_BYTES = 128 << 20;

    private final HttpServletRequest request;
    private final Matcher path;

    Request(HttpServletRequest request, Matcher path) {
        this.request = request;
        this.path = path;
    }

    /** What stands for one of the route's placeholders. */
    public String part(String name) {
        return path.group(name);
    }

    public Json body() throws IOException {
        requireWithinLimit(request.getContentLengthLong());
        byte[] bytes = request.getInputStream().readNBytes(MOST_BYTES + 1);
        requireWithinLimit(bytes.length);
        String place = "the request";
        return Json.parse(
                TextFile.read(place, new ByteArrayInputStream(bytes))
                        .decode(StandardCharsets.UTF_8, "Send it as UTF-8."),
                place);
    }

    private static void requireWithinLimit(long bytes) {
        if (bytes > MOST_BYTES) {
            throw new HttpFailure(
                    HttpServletResponse.SC_REQUEST_ENTITY_TOO_LARGE,
                    "The request is over the limit of " + (MOST_BYTES >> 20)
                            + " MiB. Send fewer texts, or use the command line.");
        }
    }
}
