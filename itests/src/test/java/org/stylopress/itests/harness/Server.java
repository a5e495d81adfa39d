package org.stylopress.itests.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;

/** {@code stylopress serve} as a process of its own, and a client of its API. */
public final class Server implements AutoCloseable {
    private final Command process;
    private final URI address;
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public Server(ProcessBuilder launcher) throws Exception {
        process = new Command(launcher);
        address = URI.create(process.awaitOutput("\n").strip());
    }

    /** The first line that it printed. */
    public URI address() {
        return address;
    }

    public String token() {
        return address.getQuery().substring("token=".length());
    }

    /** Sends a body of maps and lists, or none for null. */
    public HttpResponse<String> send(String method, String path, Object body) throws Exception {
        HttpRequest.BodyPublisher content = body == null
                ? HttpRequest.BodyPublishers.noBody()
                : HttpRequest.BodyPublishers.ofString(body instanceof String json ? json : new Gson().toJson(body));
        return client.send(
                HttpRequest.newBuilder(address.resolve(path))
                        .header("Authorization", "Bearer " + token())
                        .method(method, content)
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }

    /** The answer to a request that must succeed. */
    public JsonObject json(String method, String path, Object body) throws Exception {
        HttpResponse<String> response = send(method, path, body);
        assertThat(response.statusCode()).as(response.body()).isBetween(200, 201);
        return JsonParser.parseString(response.body()).getAsJsonObject();
    }

    /** Whether any thread of a run is alive. */
    public boolean isRunning() throws Exception {
        return Scripts.run(processFolder(), "cat task/*/comm || true").contains("stylopress-");
    }

    /** Those of all its sockets that listen, as Linux writes them. */
    public List<String> listeningAddresses() throws Exception {
        Path own = processFolder();
        String files = Scripts.run(own, "ls -l fd || true");
        return Scripts.run(own, "cat net/tcp*")
                .lines()
                .map(line -> line.strip().split(" +"))
                .filter(socket -> socket[3].equals("0A") && files.contains("socket:[" + socket[9] + "]"))
                .map(socket -> socket[1])
                .toList();
    }

    private Path processFolder() {
        return Path.of("/proc", String.valueOf(process.pid()));
    }

    /** Ends it as Ctrl-C does. */
    public Command.Result stop() throws Exception {
        process.cancel();
        return process.await();
    }

    @Override
    public void close() throws Exception {
        try (process) {
            stop();
        }
    }
}
