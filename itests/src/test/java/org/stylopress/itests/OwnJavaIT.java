package org.stylopress.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.stylopress.itests.harness.Checkout;
import org.stylopress.itests.harness.Command;
import org.stylopress.itests.harness.Launches;
import org.stylopress.itests.harness.Release;
import org.stylopress.itests.harness.Scripts;
import org.stylopress.itests.harness.Server;

/** The archive with its own Java runtime, where the machine names no Java that works. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "The archive is named after its system.")
class OwnJavaIT {
    @TempDir
    static Path folder;

    private static Path home;

    @BeforeAll
    static void unpack() throws Exception {
        String name = "stylopress-" + Release.version();
        Scripts.run(
                folder,
                "tar -xzf \"$1\"",
                Release.archive("tar.gz").resolveSibling(name + "-linux-" + System.getProperty("os.arch") + ".tar.gz"));
        home = folder.resolve(name).toRealPath();
    }

    @Test
    void startsOnItsOwnJavaFromAClassArchive() throws Exception {
        ProcessBuilder version = launch("bin/stylopress", "--version");
        version.environment().put("STYLOPRESS_OPTS", "-Xlog:class+load");

        assertThat(Command.run(version).out())
                .contains(" in " + home.resolve("runtime") + "\n")
                .contains(" org.stylopress.commands.internal.Main source: shared objects file");
    }

    @Test
    void servesTheCheckoutsVerdictsOnFilesThatNeedMoreThanJavasBase() throws Exception {
        Path corpus = folder.resolve("corpus");
        Launches.copy(home.resolve("examples/voices"), corpus);
        Files.copy(
                Checkout.ROOT.resolve("bundles/formats/pdf/src/test/resources/voices/storm-1.pdf"),
                corpus.resolve("unknown/letter.pdf"));
        Files.writeString(
                corpus.resolve("unknown/letter.html"), "<meta charset=windows-1255><p>Then he went home to bed.</p>");
        List<Map<String, String>> files = new ArrayList<>();
        for (String path : Scripts.run(folder, "find corpus -type f").lines().toList()) {
            files.add(Map.of(
                    "path",
                    path,
                    "content",
                    Base64.getEncoder().encodeToString(Files.readAllBytes(folder.resolve(path)))));
        }
        try (Server server = new Server(launch("Workbench.command", "--no-browser"))) {
            assertThat(server.json("POST", "/workbench/case/files", Map.of("role", "known", "files", files))
                            .get("texts")
                            .getAsInt())
                    .isEqualTo(15);
            server.json("POST", "/workbench/runs", Map.of("question", "attribute"));
            while (server.json("GET", "/workbench/state", null).toString().contains("RUNNING")) {
                Thread.sleep(20);
            }

            assertThat(server.json("GET", "/workbench/runs/1/result.json", null)
                            .get("results")
                            .toString())
                    .contains("letter.pdf")
                    .isEqualTo(Launches.json("attribute", corpus)
                            .get("results")
                            .toString()
                            .replace("\"corpus\"", "\"case\""));
        }
    }

    private static ProcessBuilder launch(String script, String... arguments) {
        ProcessBuilder command = Command.of(home.resolve(script), arguments);
        command.environment().put("JAVA_HOME", folder.resolve("no-java").toString());
        command.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());
        return command;
    }
}
