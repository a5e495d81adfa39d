package org.stylopress.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stylopress.itests.fixtures.stranger.PhraseCounter;
import org.stylopress.itests.harness.Checkout;
import org.stylopress.itests.harness.Command;
import org.stylopress.itests.harness.Examples;
import org.stylopress.itests.harness.Launches;
import org.stylopress.itests.harness.Scripts;
import org.stylopress.itests.harness.TestBundle;

/** Drives the real shell through a pipe. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ShellIT {
    private static final String EVERY_COMPRESSOR = "attribute @007 --member *:cbc --format json";

    @TempDir
    private Path folder;

    @Test
    void swapsTheExamplePluginBetweenRunsOnOneLoadedCorpus() throws Exception {
        Launches.copy(Examples.VOICES, folder.resolve("voices"));
        Files.copy(Examples.ZSTD, folder.resolve("zstd.jar"));
        writeNextVersion(folder.resolve("next.jar"));
        try (Shell shell = new Shell(folder)) {
            shell.ask("load voices --as 007");
            Files.move(folder.resolve("voices"), folder.resolve("gone"));
            String before = shell.ask(EVERY_COMPRESSOR);
            assertThat(before).contains("lzma:cbc").doesNotContain("zstd");

            assertThat(shell.ask("install zstd.jar")).isEqualTo("Added zstd-compressor 1.0.0: zstd\n");
            assertThat(shell.ask(EVERY_COMPRESSOR)).contains("zstd:cbc", "\"1.0.0\"");

            assertThat(shell.ask("update zstd next.jar")).isEqualTo("Updated zstd-compressor 2.0.0: zstd\n");
            assertThat(shell.ask(EVERY_COMPRESSOR))
                    .contains("zstd:cbc", "\"2.0.0\"")
                    .doesNotContain("\"1.0.0\"");

            assertThat(shell.ask("stop zstd")).isEqualTo("Removed zstd-compressor 2.0.0: zstd\n");
            assertThat(shell.ask("start zstd")).isEqualTo("Added zstd-compressor 2.0.0: zstd\n");
            assertThat(shell.ask("uninstall zstd")).isEqualTo("Removed zstd-compressor 2.0.0: zstd\n");
            assertThat(shell.ask(EVERY_COMPRESSOR)).isEqualTo(before);
            assertThat(shell.end()).isZero();
        }
    }

    @Test
    void theEnsembleFollowsTheBundlesThatComeAndGo() throws Exception {
        Launches.copy(Examples.VOICES, folder.resolve("voices"));
        Files.copy(Examples.ZSTD, folder.resolve("zstd.jar"));
        try (Shell shell = new Shell(folder)) {
            assertThat(ensembleWeights(shell))
                    .containsKeys("mask-names+lzma:cbc", "mask-names+ppmd:ncd", "punctuation+cm:contrast");

            assertThat(shell.ask("stop lzma ncd ppm cm")).doesNotContain("error");
            Map<String, Double> fewer = ensembleWeights(shell);
            assertThat(fewer.keySet())
                    .noneMatch(member -> member.matches(".*(lzma:|:ncd|ppm:|cm:).*"))
                    .contains("mask-names+ppmd:cbc");

            shell.ask("install zstd.jar");
            assertThat(ensembleWeights(shell).keySet())
                    .containsAll(fewer.keySet())
                    .contains("mask-names+zstd:cbc");

            shell.ask("stop ppmd deflate bzip2");
            assertThat(ensembleWeights(shell).entrySet())
                    .filteredOn(member -> member.getValue() > 0)
                    .isNotEmpty()
                    .allMatch(member -> member.getKey().contains("zstd"));
            assertThat(shell.end()).isZero();
        }
    }

    /** Whoever is present, the weights add up to the same, and the example's texts go to their authors. */
    private static Map<String, Double> ensembleWeights(Shell shell) throws IOException {
        JsonObject json = JsonParser.parseString(
                        shell.ask("attribute voices --method ensemble --closed-set --format json"))
                .getAsJsonObject();
        assertThat(json.getAsJsonArray("results").asList().subList(0, 3))
                .extracting(result -> result.getAsJsonObject()
                        .getAsJsonArray("ranking")
                        .get(0)
                        .getAsJsonObject()
                        .get("author")
                        .getAsString())
                .containsExactly("Ornate", "Plain", "Chatty");
        Map<String, Double> weights = new HashMap<>();
        json.getAsJsonArray("worth")
                .forEach(row -> weights.put(
                        row.getAsJsonObject().get("member").getAsString(),
                        row.getAsJsonObject().get("weight").getAsDouble()));
        assertThat(weights.values().stream().mapToDouble(Double::doubleValue).sum())
                .isCloseTo(2, within(1e-6));
        return weights;
    }

    @Test
    void followsAFolderAndNamesEachBadJar() throws Exception {
        Path deploy = Files.createDirectory(folder.resolve("deploy"));
        Path jar = deploy.resolve("zstd.jar");
        byte[] whole = Files.readAllBytes(Examples.ZSTD);
        Path unresolved = new TestBundle("lonely")
                .containing(PhraseCounter.class)
                .instruction("Import-Package", "org.absent,*")
                .writeTo(folder);
        Path plain = folder.resolve("plain.jar");
        FileSystems.newFileSystem(plain, Map.of("create", "true")).close();
        try (Shell shell = new Shell(folder, "--plugins", "deploy")) {
            Files.write(jar, Arrays.copyOf(whole, whole.length / 2));
            assertThat(shell.ask("")).contains("zstd.jar: it is half copied");
            Files.write(jar, whole);
            assertThat(shell.ask("plugins")).contains("Added zstd-compressor 1.0.0: zstd", "Zstandard");

            Files.move(unresolved, deploy.resolve("lonely.jar"));
            Files.move(plain, deploy.resolve("plain.jar"));
            assertThat(shell.ask("")).contains("lonely.jar", "the package org.absent", "plain.jar: it is a plain jar");

            Command.Result oneShot =
                    Launches.run("attribute", Examples.VOICES, "--member", "zstd:cbc", "--plugins", deploy);
            assertThat(oneShot.code()).as(oneShot.err()).isZero();
            assertThat(oneShot.err()).contains("lonely.jar", "plain.jar");

            Files.delete(jar);
            assertThat(shell.ask("plugins")).contains("Removed zstd-compressor").doesNotContain("Zstandard");
        }
    }

    @Test
    void givesTheCommandLinesResultsAfterFailuresAndFollowsTheDefaults() throws Exception {
        String member = "lowercase+ppmd(order=5):cbc";
        String adHoc = Launches.run("attribute", Examples.VOICES, "--member", member, "--format", "json")
                .out();
        try (Shell shell = new Shell(Examples.VOICES)) {
            assertThat(shell.ask("atribute .")).contains("no command 'atribute'");
            assertThat(shell.ask("attribute absent")).contains("error:", "absent");
            assertThat(shell.ask("echo 'open")).contains("error:", "quote");
            assertThat(shell.ask("uninstall api")).contains("the shell itself runs on it");
            assertThat(shell.ask("stylopress:attribute . --member " + member + " --format json"))
                    .isEqualTo(adHoc);

            assertThat(shell.ask("defaults threads=0")).contains("error:");
            assertThat(shell.ask("defaults method=cobaa; attribute . --format json"))
                    .contains("\"name\": \"cobaa\"");
            assertThat(shell.ask("defaults method=; attribute . --outsider-prior 0.2 --format json"))
                    .contains("\"name\": \"default\"", "\"outsider-prior\": 0.2");
            assertThat(shell.end()).isEqualTo(2);
        }
    }

    @Test
    void offersACommandThatComesLater() throws Exception {
        try (Shell shell = new Shell(folder)) {
            assertThat(shell.ask("stop orchestrator")).contains("Removed");
            assertThat(shell.ask("attribute --help")).contains("no command 'attribute'");
            shell.ask("start orchestrator");
            assertThat(shell.ask("stylopress:attribute --help")).contains("Usage: stylopress attribute");
        }
    }

    @Test
    void waitsForBackgroundCommands() throws Exception {
        Launches.copy(Examples.VOICES, folder.resolve("voices"));

        Command.Result result =
                piped("cat &", "attribute voices --format csv > out.csv &", "attribute voices &", "exit");

        assertThat(result.code()).as(result.err()).isZero();
        assertThat(result.out()).containsPattern("storm-1.txt +Ornate");
        assertThat(folder.resolve("out.csv")).content().contains("storm-1.txt,attributed,Ornate");
    }

    @ParameterizedTest
    @CsvSource({
        "attribute absent &, absent",
        "atribute &, no command 'atribute'",
        "attribute absent | cat, absent",
        "echo lost > absent/file, Cannot write to"
    })
    void countsFailuresInTheBackgroundAndInPipelines(String line, String message) throws Exception {
        Command.Result result = piped(line);

        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }

    @Test
    void aFailedCommandLeavesItsFileAlone() throws Exception {
        Path file = Files.writeString(folder.resolve("kept"), "old\n");
        try (Shell shell = new Shell(folder)) {
            for (String line : List.of(
                    "attribute absent > kept",
                    "absent > kept",
                    "cat kept absent >> kept",
                    "cat absent | grep old > kept",
                    "attribute absent > kept 2>&1",
                    "attribute absent &> kept",
                    "attribute absent > new && echo wrong > kept",
                    "try = { cat absent > $1 }; try kept")) {
                assertThat(shell.ask(line)).as(line).contains("absent");
                assertThat(file).as(line).hasContent("old");
            }
        }
        assertThat(folder.toFile().list()).containsExactly("kept");
    }

    @Test
    void aCommandThatSucceedsWritesItsFile() throws Exception {
        Files.writeString(folder.resolve("own"), "a\nb\n");

        Command.Result result = piped(
                "cat own | grep b > own; cat own >> own",
                "save = { echo $2 > $1 }; save 'a b' 'x > y'; save 007 z &",
                "lb -s > bundles",
                "attribute absent 2> errors");

        assertThat(result.out() + result.err()).isEmpty();
        assertThat(folder.resolve("own")).hasContent("b\nb");
        assertThat(folder.resolve("a b")).hasContent("x > y");
        assertThat(folder.resolve("007")).hasContent("z");
        assertThat(folder.resolve("bundles")).content().contains("stylopress-api");
        assertThat(folder.resolve("errors")).content().contains("error:", "absent");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Needs links, permissions and /dev/null.")
    void keepsLinksPermissionsAndDevices() throws Exception {
        Set<PosixFilePermission> owner = PosixFilePermissions.fromString("rw-------");
        Path secret = Files.setPosixFilePermissions(Files.createFile(folder.resolve("secret")), owner);
        Path link = Files.createSymbolicLink(folder.resolve("link"), secret);

        Command.Result result = piped("echo one > secret", "echo two > link", "echo three > /dev/null");

        assertThat(result.code()).as(result.err()).isZero();
        assertThat(link).isSymbolicLink();
        assertThat(secret).hasContent("two");
        assertThat(Files.getPosixFilePermissions(secret)).isEqualTo(owner);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Needs signals and named pipes.")
    void aCancelledCommandLeavesItsFileAlone() throws Exception {
        Path file = Files.writeString(folder.resolve("kept"), "old\n");
        Scripts.run(folder, "mkfifo slow");
        try (Shell shell = new Shell(folder)) {
            shell.commands.println("cat slow > kept");
            // This opens only once cat has.
            try (OutputStream slow = Files.newOutputStream(folder.resolve("slow"))) {
                slow.write("new\n".getBytes(StandardCharsets.UTF_8));
                shell.process.toHandle().destroy();
                assertThat(shell.process.waitFor()).isNotZero();
            }
        }
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("kept", "slow");
    }

    private Command.Result piped(String... lines) throws Exception {
        Path script = Files.write(folder.resolve("script"), List.of(lines));
        return Command.run(Command.of(Checkout.LAUNCHER, "shell")
                .directory(folder.toFile())
                .redirectInput(script.toFile()));
    }

    private static void writeNextVersion(Path jar) throws IOException {
        Files.copy(Examples.ZSTD, jar);
        try (FileSystem zip = FileSystems.newFileSystem(jar)) {
            Path manifest = zip.getPath("META-INF/MANIFEST.MF");
            Files.writeString(manifest, Files.readString(manifest).replace("Bundle-Version: 1.", "Bundle-Version: 2."));
        }
    }

    private static final class Shell implements AutoCloseable {
        private static final String MARK = "end-of-answer";

        private final Process process;
        private final PrintStream commands;
        private final BufferedReader answers;

        Shell(Path directory, String... options) throws IOException {
            ProcessBuilder builder = Command.of(Checkout.LAUNCHER, "shell");
            builder.command().addAll(List.of(options));
            process = builder.directory(directory.toFile())
                    .redirectErrorStream(true)
                    .start();
            commands = new PrintStream(process.getOutputStream(), true, StandardCharsets.UTF_8);
            answers = process.inputReader(StandardCharsets.UTF_8);
            ask("");
        }

        /** All that the shell has said, on either stream, by the end of this command. */
        String ask(String command) throws IOException {
            commands.println(command + "\necho " + MARK);
            StringBuilder answer = new StringBuilder();
            for (String line = answers.readLine(); !MARK.equals(line); line = answers.readLine()) {
                assertThat(line).as("The shell ended after: %s", answer).isNotNull();
                answer.append(line).append('\n');
            }
            return answer.toString();
        }

        int end() throws InterruptedException {
            commands.close();
            return process.waitFor();
        }

        @Override
        public void close() throws InterruptedException {
            commands.close();
            if (!process.waitFor(10, TimeUnit.SECONDS)) {
                process.destroyForcibly();
            }
        }
    }
}
