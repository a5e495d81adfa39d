package org.stylopress.workbench;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceReference;
import org.osgi.service.cm.ConfigurationAdmin;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.servlet.runtime.HttpServiceRuntime;
import org.osgi.service.servlet.runtime.HttpServiceRuntimeConstants;
import org.stylopress.api.InputException;

/** Felix's web server, which waits for this configuration. */
@Component(service = WebServer.class)
public final class WebServer {
    private static final String LOOPBACK = "127.0.0.1";
    private static final int HIGHEST_PORT = 65_535;
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final BundleContext context;
    private final ConfigurationAdmin configurations;

    @Activate
    public WebServer(BundleContext context, @Reference ConfigurationAdmin configurations) {
        this.context = context;
        this.configurations = configurations;
    }

    /** Returns the address once the server answers. The port 0 stands for any that is free. */
    String start(int port, String token) throws IOException, InterruptedException {
        requireFree(port);
        configurations
                .getConfiguration("org.apache.felix.http", "?")
                .update(FrameworkUtil.asDictionary(Map.of(
                        "org.apache.felix.http.host",
                        LOOPBACK,
                        "org.osgi.service.http.port",
                        port,
                        "org.apache.felix.http.jetty.sendServerHeader",
                        false)));
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (System.nanoTime() - deadline < 0) {
            ServiceReference<?> runtime = context.getServiceReference(HttpServiceRuntime.class);
            if (runtime != null
                    && runtime.getProperty(HttpServiceRuntimeConstants.HTTP_SERVICE_ENDPOINT)
                            instanceof String[] endpoints
                    && endpoints.length > 0
                    && answers(endpoints[0] + "?token=" + token)
                    && answers(endpoints[0] + "api/candidates?token=" + token)) {
                return endpoints[0];
            }
            Thread.sleep(10);
        }
        throw new IOException("The web server did not start.");
    }

    /** The server listens a little before the whiteboard has given it the servlets. */
    private static boolean answers(String address) throws IOException {
        HttpURLConnection connection =
                (HttpURLConnection) URI.create(address).toURL().openConnection(Proxy.NO_PROXY);
        try {
            return connection.getResponseCode() == HttpURLConnection.HTTP_OK;
        } finally {
            connection.disconnect();
        }
    }

    /** The server would only log its failure. */
    private static void requireFree(int port) {
        if (port < 0 || port > HIGHEST_PORT) {
            throw new InputException("--port takes a number up to " + HIGHEST_PORT + ", not " + port + ".");
        }
        try {
            new ServerSocket(port, 1, InetAddress.getLoopbackAddress()).close();
        } catch (IOException taken) {
            throw new InputException(
                    "Cannot listen on port " + port + ": " + taken.getMessage() + ". Give another --port, or none.",
                    taken);
        }
    }
}
