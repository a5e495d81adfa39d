package org.stylopress.workbench.http;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A servlet that hands each request to the handler of its method and path, and answers any failure in JSON. */
@SuppressWarnings("serial") // The whiteboard never stores a servlet.
public abstract class Router extends HttpServlet {
    /** The name of the property by which the whiteboard finds a servlet. */
    public static final String PATTERN = "osgi.http.whiteboard.servlet.pattern";

    /** Answers one kind of request. */
    protected interface Handler {
        Reply handle(Request request) throws IOException, InterruptedException;
    }

    private record Route(String method, Pattern path, Handler handler) {}

    private final List<Route> routes = new ArrayList<>();

    /** In the path, {@code {name}} stands for any one segment. */
    protected final void route(String method, String path, Handler handler) {
        routes.add(new Route(
                method, Pattern.compile(path.replace(".", "\\.").replaceAll("\\{(\\w+)}", "(?<$1>[^/]+)")), handler));
    }

    @Override
    protected final void service(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Reply reply;
        try {
            reply = dispatch(request);
        } catch (InterruptedException ending) {
            Thread.currentThread().interrupt();
            reply = Reply.error(HttpServletResponse.SC_SERVICE_UNAVAILABLE, "The server is ending.");
        } catch (RuntimeException | Error failure) {
            reply = HttpFailure.of(failure).reply();
        }
        reply.send(response);
    }

    private Reply dispatch(HttpServletRequest request) throws IOException, InterruptedException {
        // The whiteboard takes its services one by one as it starts and ends, so a servlet could be there without the
        // check.
        if (request.getAttribute(AccessCheck.ADMITTED) == null) {
            return Reply.error(HttpServletResponse.SC_SERVICE_UNAVAILABLE, "The server is starting or ending.");
        }
        String path = request.getRequestURI();
        List<String> methods = new ArrayList<>();
        for (Route route : routes) {
            Matcher match = route.path().matcher(path);
            if (match.matches()) {
                if (route.method().equals(request.getMethod())) {
                    return route.handler().handle(new Request(request, match));
                }
                methods.add(route.method());
            }
        }
        if (methods.isEmpty()) {
            throw HttpFailure.notFound("There is nothing at " + path + ". /api/openapi.json describes the API.");
        }
        return Reply.error(
                        HttpServletResponse.SC_METHOD_NOT_ALLOWED,
                        path + " takes " + String.join(" or ", methods) + ".")
                .with("Allow", String.join(", ", methods));
    }
}
