package org.stylopress.workbench.http;

import jakarta.servlet.http.HttpServletResponse;
import org.stylopress.api.InputException;
import org.stylopress.api.PluginException;

/** A request cannot be met, for a reason that has an HTTP status of its own. */
public final class HttpFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int status;

    public HttpFailure(int status, String message) {
        super(message);
        this.status = status;
    }

    public static HttpFailure notFound(String message) {
        return new HttpFailure(HttpServletResponse.SC_NOT_FOUND, message);
    }

    /** What to tell the client of any failure. */
    public static HttpFailure of(Throwable failure) {
        if (failure instanceof HttpFailure own) {
            return own;
        }
        if (failure instanceof InputException) {
            return new HttpFailure(HttpServletResponse.SC_BAD_REQUEST, String.valueOf(failure.getMessage()));
        }
        if (failure instanceof OutOfMemoryError) {
            return new HttpFailure(
                    HttpServletResponse.SC_SERVICE_UNAVAILABLE,
                    "Out of memory. Send fewer texts, or start the server with a larger heap, as in STYLOPRESS_OPTS=-Xmx8g.");
        }
        return new HttpFailure(
                HttpServletResponse.SC_INTERNAL_SERVER_ERROR,
                failure instanceof PluginException ? String.valueOf(failure.getMessage()) : failure.toString());
    }

    Reply reply() {
        return Reply.error(status, String.valueOf(getMessage()));
    }
}
