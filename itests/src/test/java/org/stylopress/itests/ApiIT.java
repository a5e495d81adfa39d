package org.stylopress.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stylopress.api.Problem;
import org.stylopress.itests.harness.Checkout;
import org.stylopress.itests.harness.Command;
import org.stylopress.itests.harness.Examples;
import org.stylopress.itests.harness.Launches;
import org.stylopress.itests.harness.Scripts;
import org.stylopress.itests.harness.Server;

/** The JSON API and the server's safety, through the launcher. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "Reads /proc, and stands in for xdg-open.")
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ApiIT {
    private static final Path VOICES = Checkout.ROOT.resolve("examples/voices");
    private static final int CLIENTS = 20;

    @TempDir
    static Path folder;

    private static Server server;
    private static List<Map<String, String>> known;
    private static List<Map<String, String>> unknown;
    private static JsonObject printed;

    @BeforeAll
    static void start() throws Exception {
        Path opener = Files.writeString(
                Files.createDirectory(folder.resolve("bin")).resolve("xdg-open"),
                "#!/bin/sh\necho \"$1\" > '" + folder.resolve("opened") + "'\n");
        Files.setPosixFilePermissions(opener, PosixFilePermissions.fromString("rwx------"));
        ProcessBuilder launcher = Command.of(Checkout.LAUNCHER, "serve");
        launcher.environment().put("PATH", opener.getParent() + ":" + System.getenv("PATH"));
        launcher.environment()
                .put("TMPDIR", Files.createDirectory(folder.resolve("tmp")).toString());
        server = new Server(launcher);
        assertThat(server.send("GET", "/api/plugins", null).statusCode())
                .as("as soon as it has printed its address")
                .isEqualTo(200);
        Problem voices = Examples.voices();
        known = voices.candidates().stream()
                .flatMap(author ->
                        author.known().stream().map(text -> Map.of("author", author.name(), "text", text.text())))
                .toList();
        unknown = voices.unknown().stream()
                .map(text -> Map.of("id", text.name(), "text", text.text()))
                .toList();
        printed = Launches.json("attribute", VOICES, "--outsider-prior", 0.2, "--top", 2);
    }

    @AfterAll
    static void noTextWasEverOnDiskAndNothingIsLeft() throws Exception {
        try (Server ending = server) {
            assertThat(Scripts.run(
                            folder,
                            "grep -rlF \"$1\" tmp || true",
                            unknown.get(0).get("text").substring(0, 30)))
                    .isEmpty();
            Command.Result ended = ending.stop();
            assertThat(ended.out().lines()).containsExactly(server.address().toString());
            assertThat(ended.err().lines()).singleElement().asString().contains("Ctrl-C ends it");
            assertThat(folder.resolve("tmp")).isEmptyDirectory();
        }
    }

    @Test
    void answersAsTheCommandDoes() throws Exception {
        JsonObject answer =
                server.json("POST", "/api/attribute", withOptions(Map.of("known", known, "unknown", unknown)));

        assertThat(answer.keySet()).isEqualTo(printed.keySet());
        assertThat(verdicts(answer)).hasSize(4).isEqualTo(verdicts(printed));
        assertThat(List.of("method", "options", "plugins", "warnings"))
                .allSatisfy(key -> assertThat(answer.get(key)).isEqualTo(printed.get(key)));
    }

    @Test
    void twentyClientsAtOnceEachGetTheirOwnAnswer() throws Exception {
        String kept = "/api/candidates/"
                + server.json("POST", "/api/candidates", withOptions(Map.of("known", known)))
                        .get("id")
                        .getAsString();
        List<Callable<Void>> clients = IntStream.range(0, CLIENTS)
                .<Callable<Void>>mapToObj(client -> () -> {
                    for (int query = 0; query < 10; query++) {
                        int text = (client + query) % unknown.size();
                        List<Map<String, String>> one = List.of(unknown.get(text));
                        JsonObject answer = query == 0
                                ? server.json(
                                        "POST", "/api/attribute", withOptions(Map.of("known", known, "unknown", one)))
                                : server.json("POST", kept + "/attribute", Map.of("unknown", one));
                        assertThat(verdicts(answer))
                                .containsExactly(verdicts(printed).get(text));
                    }
                    return null;
                })
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(CLIENTS);
        try {
            for (Future<Void> client : threads.invokeAll(clients)) {
                client.get();
            }
        } finally {
            threads.shutdown();
        }

        assertThat(server.json("GET", "/api/candidates", null).toString())
                .contains("[\"Chatty\",\"Ornate\",\"Plain\"]");
        assertThat(server.send("DELETE", kept, null).statusCode()).isEqualTo(204);
        assertThat(server.send("POST", kept + "/attribute", Map.of("unknown", unknown))
                        .statusCode())
                .isEqualTo(404);
    }

    @Test
    void soManySetsAreKeptAndNoMore() throws Exception {
        Map<String, Object> request = Map.of("known", known, "options", Map.of("method", "burrows-delta"));
        List<String> ids = new ArrayList<>();
        while (ids.size() < 32) {
            ids.add(server.json("POST", "/api/candidates", request).get("id").getAsString());
        }

        assertThat(server.send("POST", "/api/candidates", request).statusCode()).isEqualTo(409);
        for (String id : ids) {
            server.send("DELETE", "/api/candidates/" + id, null);
        }
        assertThat(server.json("GET", "/api/candidates", null).getAsJsonArray("candidates"))
                .isEmpty();
    }

    @Test
    void everyPathThatIsDescribedAnswers() throws Exception {
        JsonObject paths = server.json("GET", "/api/openapi.json", null).getAsJsonObject("paths");
        Map<String, Object> options =
                Map.of("/api/verify", Map.of("suspect", "Plain"), "/api/oppose", Map.of("author", "Plain"));

        assertThat(paths.keySet()).contains("/api/attribute", "/api/verify", "/api/rolling", "/api/cluster");
        for (String path : paths.keySet()) {
            if (!path.startsWith("/api/candidates")) {
                boolean asks = paths.getAsJsonObject(path).has("post");
                Object body = asks
                        ? Map.of("known", known, "unknown", unknown, "options", options.getOrDefault(path, Map.of()))
                        : null;
                assertThat(server.json(asks ? "POST" : "GET", path, body)
                                .get("format")
                                .getAsInt())
                        .isPositive();
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        attribute  | {                                                      | not valid JSON
        attribute  | {"known": KNOWN}                                       | at least one unknown text
        attribute  | {"known": [{"text": "a"}], "unknown": UNKNOWN}         | $.known[0] lacks "author"
        attribute  | {"unknown": UNKNOWN}                                   | no candidates
        attribute  | {"known": KNOWN, "unknown": [{"id": 1, "text": "a"}, {"id": 1, "text": "b"}]} | the id "1" twice
        attribute  | {BOTH, "closed-set": true}                             | takes only known, unknown, reference, options
        attribute  | {BOTH, "options": {"closed_set": true}}                | takes only closed-set,
        attribute  | {BOTH, "options": {"closed-set": "yes"}}               | must be true or false
        attribute  | {BOTH, "options": {"outsider-prior": 2}}               | above 0 and below 1
        attribute  | {BOTH, "options": {"plugins": "DISK"}}                 | has "plugins"
        attribute  | {BOTH, "options": {"report": "DISK/page.html"}}        | has "report"
        attribute  | {BOTH, "options": {"method": "DISK/svm-pair.json"}}    | svm-pair.json
        candidates | {"known": KNOWN, "options": {"method": "DISK/svm-pair.json"}} | be one of default
        verify     | {BOTH}                                                 | one of the known authors: Chatty, Ornate, Plain
        """)
    void wrongInputIsNamed(String path, String body, String cause) throws Exception {
        Path disk = Checkout.ROOT.resolve("examples/methods");
        assertThat(disk.resolve("svm-pair.json")).exists();
        String json = body.replace("BOTH", "\"known\": KNOWN, \"unknown\": UNKNOWN")
                .replace("DISK", disk.toString())
                .replace("UNKNOWN", new Gson().toJson(unknown))
                .replace("KNOWN", new Gson().toJson(known));

        HttpResponse<String> response = server.send("POST", "/api/" + path, json);

        assertThat(JsonParser.parseString(response.body())
                        .getAsJsonObject()
                        .get("error")
                        .getAsString())
                .contains(cause);
        assertThat(response.statusCode()).isEqualTo(400);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        200 | GET /api/plugins                 | Host: SELF; Authorization: Bearer TOKEN
        200 | GET /api/plugins                 | Host: localhost:PORT; Origin: http://localhost:PORT; Authorization: bearer TOKEN
        200 | GET /?token=TOKEN                | Host: SELF
        401 | GET /                            | Host: SELF
        401 | GET /api/openapi.json            | Host: SELF
        401 | GET /workbench/case              | Host: SELF; Cookie: token=TOKEN
        401 | GET /api/plugins                 | Host: SELF; Authorization: Bearer TOKEN0
        401 | GET /?token=                     | Host: SELF
        401 | GET /?ticket=TOKEN               | Host: SELF
        401 | POST /api/attribute?token=TOKEN  | Host: SELF
        403 | GET /api/plugins                 | Host: other.example:PORT; Authorization: Bearer TOKEN
        403 | GET /api/plugins                 | Host: 127.0.0.1:1; Authorization: Bearer TOKEN
        403 | POST /api/attribute              | Host: SELF; Origin: http://other.example; Authorization: Bearer TOKEN
        403 | POST /api/attribute              | Host: SELF; Origin: http://127.0.0.1:1; Authorization: Bearer TOKEN
        403 | POST /api/attribute              | Host: SELF; Origin: null; Authorization: Bearer TOKEN
        403 | OPTIONS /api/attribute           | Host: SELF; Origin: http://other.example
        404 | GET /api/none                    | Host: SELF; Authorization: Bearer TOKEN
        405 | GET /api/attribute               | Host: SELF; Authorization: Bearer TOKEN
        413 | POST /api/attribute              | Host: SELF; Authorization: Bearer TOKEN; Content-Length: 134217729
        413 | POST /workbench/case/files       | Host: SELF; Authorization: Bearer TOKEN; Content-Length: 9000000000
        """)
    void onlyItsOwnUserIsServed(int status, String request, String headers) throws Exception {
        try (Socket socket = connect(request, headers)) {
            assertThat(head(socket)).startsWith("HTTP/1.1 " + status).doesNotContain("Access-Control-Allow");
        }
    }

    @Test
    void aBodyOfUnstatedLengthIsCutOffAtTheLimit() throws Exception {
        byte[] chunk = ("100000\r\n" + " ".repeat(1 << 20) + "\r\n").getBytes(StandardCharsets.US_ASCII);
        try (Socket socket =
                connect("POST /api/attribute", "Host: SELF; Authorization: Bearer TOKEN; Transfer-Encoding: chunked")) {
            OutputStream out = socket.getOutputStream();
            for (int mebibytes = 0; mebibytes < 128; mebibytes++) {
                out.write(chunk);
            }
            out.write("1\r\n \r\n".getBytes(StandardCharsets.US_ASCII));

            assertThat(head(socket)).startsWith("HTTP/1.1 413");
        }
    }

    @Test
    void theBrowserGetsATicketThatServesOnce() throws Exception {
        String opened = Files.readString(folder.resolve("opened")).strip();
        String request = "GET /?" + URI.create(opened).getQuery();

        assertThat(opened)
                .startsWith(server.address().resolve("/") + "?ticket=")
                .doesNotContain(server.token());
        try (Socket first = connect(request, "Host: SELF")) {
            assertThat(head(first)).startsWith("HTTP/1.1 302").contains("/?token=" + server.token());
        }
        try (Socket second = connect(request, "Host: SELF")) {
            assertThat(head(second)).startsWith("HTTP/1.1 401");
        }
    }

    @Test
    void listensOnLoopbackAlone() throws Exception {
        String port = String.format(":%04X", server.address().getPort());

        assertThat(server.address().toString()).matches("http://127\\.0\\.0\\.1:\\d+/\\?token=[0-9a-f]{48}");
        assertThat(server.listeningAddresses()).singleElement().asString().endsWith("0100007F" + port);
    }

    @Test
    void aPortInUseIsNamed() throws Exception {
        Command.Result second =
                Launches.run("serve", "--no-browser", "--port", server.address().getPort());

        assertThat(second.code()).isEqualTo(2);
        assertThat(second.out()).isEmpty();
        assertThat(second.err())
                .contains("Cannot listen on port " + server.address().getPort());
    }

    @ParameterizedTest
    @CsvSource({"python3, attribute.py", "Rscript, attribute.R"})
    void theExamplesNameTheAuthors(String language, String script) throws Exception {
        assumeTrue(
                Command.run(Scripts.of(folder, "command -v \"$1\"", language)).code() == 0, language + " is absent.");

        String output = Scripts.run(
                Checkout.ROOT, "\"$@\"", language, "examples/http/" + script, server.address(), "examples/voices");

        assertThat(output.lines().map(line -> line.replaceFirst(" 0\\.\\d\\d$", "")))
                .containsExactly(
                        "storm-1.txt Ornate",
                        "storm-2.txt Plain",
                        "storm-3.txt Chatty",
                        "storm-4.txt none",
                        "Asked again: storm-1.txt Ornate");
        assertThat(server.json("GET", "/api/candidates", null).getAsJsonArray("candidates"))
                .isEmpty();
    }

    private static Map<String, Object> withOptions(Map<String, Object> texts) {
        Map<String, Object> request = new HashMap<>(texts);
        request.put("options", Map.of("outsider-prior", 0.2, "top", 2));
        return request;
    }

    /** Without the names of their problems, which come from the folder. */
    private static List<JsonElement> verdicts(JsonObject result) {
        List<JsonElement> verdicts = result.getAsJsonArray("results").deepCopy().asList();
        verdicts.forEach(verdict -> verdict.getAsJsonObject().remove("problem"));
        return verdicts;
    }

    /** By hand, since Java's client sets the host and the length itself. */
    private static Socket connect(String request, String headers) throws IOException {
        int port = server.address().getPort();
        String head = (request + " HTTP/1.1; " + headers + "; ; ")
                .replace("; ", "\r\n")
                .replace("SELF", "127.0.0.1:PORT")
                .replace("PORT", String.valueOf(port))
                .replace("TOKEN", server.token());
        Socket socket = new Socket(server.address().getHost(), port);
        socket.getOutputStream().write(head.getBytes(StandardCharsets.US_ASCII));
        return socket;
    }

    private static String head(Socket socket) throws IOException {
        return new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.US_ASCII))
                .lines()
                .takeWhile(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }
}
