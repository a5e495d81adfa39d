package org.stylopress.workbench.http;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.servlet.whiteboard.Preprocessor;

/** Lets in only those who have the token, and no page of another site. It sees every request before any servlet does. */
@Component(service = {Preprocessor.class, AccessCheck.class})
public final class AccessCheck implements Preprocessor {
    /** The attribute that marks a request as checked. */
    static final String ADMITTED = AccessCheck.class.getName();

    private static final int SECRET_BYTES = 24;
    private static final String BEARER = "Bearer ";

    private final String token = newSecret();
    private final AtomicReference<@Nullable String> ticket = new AtomicReference<>();

    public String token() {
        return token;
    }

    /** A secret that gets the token once. It is for starting a browser, whose command line every user of the machine can read. */
    public String newTicket() {
        String secret = newSecret();
        ticket.set(secret);
        return secret;
    }

    @Override
    public void doFilter(ServletRequest plainRequest, ServletResponse plainResponse, FilterChain chain)
            throws IOException, ServletException {
        HttpServletRequest request = (HttpServletRequest) plainRequest;
        HttpServletResponse response = (HttpServletResponse) plainResponse;
        response.setHeader("Cache-Control", "no-store");
        response.setHeader("Referrer-Policy", "no-referrer");
        response.setHeader("X-Content-Type-Options", "nosniff");
        response.setHeader("X-Frame-Options", "SAMEORIGIN");
        response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
        if (isForeign(request)) {
            Reply.error(
                            HttpServletResponse.SC_FORBIDDEN,
                            "Requests for another host, or from another site's page, are refused.")
                    .send(response);
        } else if (matches(token, offeredToken(request))) {
            request.setAttribute(ADMITTED, true);
            chain.doFilter(request, response);
        } else if (redeems(parameter(request, "ticket"))) {
            response.sendRedirect("/?token=" + token);
        } else {
            Reply.error(
                            HttpServletResponse.SC_UNAUTHORIZED,
                            "The token is missing or wrong. Open the whole address that 'stylopress serve' printed, or send its token as 'Authorization: Bearer TOKEN'.")
                    .with("WWW-Authenticate", "Bearer")
                    .send(response);
        }
    }

    /** Another site can point a name of its own at this machine, so the name that was asked for counts too. */
    private static boolean isForeign(HttpServletRequest request) {
        String host = String.valueOf(request.getHeader("Host")).toLowerCase(Locale.ROOT);
        String origin = request.getHeader("Origin");
        return !List.of("127.0.0.1", "localhost")
                        .contains(request.getServerName().toLowerCase(Locale.ROOT))
                || request.getServerPort() != request.getLocalPort()
                || (origin != null && !origin.equals("http://" + host));
    }

    /** Links and frames can send no header. A cookie would not do for them, since every port of this machine would get it. */
    private static @Nullable String offeredToken(HttpServletRequest request) {
        String header = request.getHeader("Authorization");
        return header != null && header.regionMatches(true, 0, BEARER, 0, BEARER.length())
                ? header.substring(BEARER.length())
                : parameter(request, "token");
    }

    private static @Nullable String parameter(HttpServletRequest request, String name) {
        return request.getMethod().equals("GET") ? request.getParameter(name) : null;
    }

    private boolean redeems(@Nullable String offered) {
        String valid = ticket.get();
        return valid != null && matches(valid, offered) && ticket.compareAndSet(valid, null);
    }

    private static boolean matches(String secret, @Nullable String offered) {
        return offered != null
                && MessageDigest.isEqual(
                        secret.getBytes(StandardCharsets.UTF_8), offered.getBytes(StandardCharsets.UTF_8));
    }

    private static String newSecret() {
        byte[] secret = new byte[SECRET_BYTES];
        new SecureRandom().nextBytes(secret);
        return HexFormat.of().formatHex(secret);
    }
}
