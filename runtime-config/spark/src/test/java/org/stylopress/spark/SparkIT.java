package org.stylopress.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import aQute.bnd.osgi.Builder;
import java.io.File;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.service.component.annotations.Component;
import org.stylopress.api.plugin.Transform;
import org.stylopress.spark.Launch.Result;
import org.stylopress.spark.fixture.Witness;

/** The jar through SparkSubmit, with executors in processes of their own. The truth is the local command's output. */
@EnabledOnOs(OS.LINUX)
class SparkIT {
    private static final Path VOICES = Launch.ROOT.resolve("examples/voices");
    private static final String TASK_DONE = "Finished task .* \\(executor (\\d+)\\)";

    private static Hdfs hdfs;
    private static Path plugins;

    @TempDir
    Path folder;

    @BeforeAll
    static void start(@TempDir Path storage, @TempDir Path jars) throws Exception {
        hdfs = new Hdfs(storage);
        plugins = jars;
        try (Builder bnd = new Builder()) {
            bnd.setProperty("Bundle-SymbolicName", "witness");
            bnd.setProperty("Private-Package", Witness.class.getPackageName());
            bnd.setClasspath(Stream.of(Witness.class, Transform.class, Component.class)
                    .map(type -> type.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toString())
                    .map(location -> new File(URI.create(location)))
                    .toArray(File[]::new));
            bnd.build().write(plugins.resolve("witness.jar").toFile());
        }
        Files.writeString(plugins.resolve("half-copied.jar"), "PK");
        hdfs.upload(plugins);
    }

    @AfterAll
    static void stop() {
        hdfs.close();
    }

    @Test
    @Tag("slow")
    void answersPan19AsLocallyThoughAnExecutorIsKilled() throws Exception {
        Path corpus = Path.of(System.getProperty("stylopress.shared"), "corpora", "pan19-dev");
        assumeTrue(Files.isDirectory(corpus), "The corpus " + corpus + " is absent.");

        assertSameAfterKill("attribute", corpus, "--method", "pan19-compressor", "--format", "json");
    }

    /** Three blocks, and scores enough to be judged in two parts. The executor dies with a block's scores on its disk. */
    @Test
    void spreadsManyCandidatesThoughAnExecutorIsKilled() throws Exception {
        Path corpus = generate("many", "authors=410", "known=2", "unknown=300", "words=60");

        // Many members make scores enough, and these cost as one.
        String members = String.join(",", Collections.nCopies(33, "{\"weight\": 0.03, \"member\": \"ridge(n=3)\"}"));
        Path method = Files.writeString(folder.resolve("finals.json"), """
                {"version": 2, "name": "finals", "members": [%s], "correction": "cohort", "vote": "soft",
                 "refusal": "threshold", "short-list": {"finalists": 3}}
                """.formatted(members));

        Result spark = assertSameAfterKill("attribute", corpus, "--method", method, "--format", "json", "--top", "3");

        assertThat(spark.err()).contains("3 missing tasks from ShuffleMapStage", "2 missing tasks from ResultStage");
    }

    @Test
    void slicesTheTextsAndReadsAndWritesHdfs() throws Exception {
        Path corpus = generate("few", "authors=4", "known=3", "unknown=30", "words=300");
        Path method = Files.writeString(folder.resolve("my method.json"), """
                {"version": 1, "name": "mine", "description": "", "members": [{"member": "witness+ppm:cross-entropy"}],
                 "correction": "cohort", "vote": "soft", "refusal": "threshold"}
                """);
        Path out = folder.resolve("out");
        Result local = Launch.locally(
                folder,
                "attribute",
                corpus,
                "--method",
                method,
                "--plugins",
                plugins,
                "--format",
                "json",
                "-o",
                out,
                "--report",
                out.resolve("report.html"));
        Files.writeString(out.resolve("result.json"), local.out());

        Result spark = Launch.onSpark(
                folder,
                "attribute",
                hdfs.upload(corpus),
                "--method",
                hdfs.upload(method),
                "--plugins",
                hdfs.uri(plugins),
                "--format",
                "json",
                "-o",
                hdfs.uri(out),
                "--report",
                hdfs.uri(out.resolve("report.html")),
                "--stdout",
                hdfs.uri(out.resolve("result.json")));

        assertEndsAlike(spark, local, 0);
        assertThat(spark.out()).isEmpty();
        assertThat(spark.err()).contains("Got job 1 ");
        assertThat(hdfs.read(out)).hasSize(3).isEqualTo(Hdfs.readDisk(out));
    }

    @Test
    @Tag("slow")
    void judgesJointlyAndReadsPdfBesideSparksLibraries() throws Exception {
        Path pdfs = Launch.ROOT.resolve("bundles/formats/pdf/src/test/resources/voices");
        Object[] line = {
            "attribute",
            "--known",
            VOICES.resolve("known"),
            "--unknown",
            pdfs,
            "--joint",
            "--format",
            "json",
            "--reference",
            Launch.ROOT.resolve("bundles/formats/markup/src/test/resources/pandoc.docx")
        };
        Result local = Launch.locally(folder, line);

        Result spark = Launch.onSpark(folder, line);

        assertEndsAlike(spark, local, 0);
        assertThat(spark.out()).contains("pandoc.docx");
        assertThat(spark.out()).isEqualTo(local.out());
    }

    @Test
    @Tag("slow")
    void runsAGridWithOneFelixInEachExecutor() throws Exception {
        Path corpus = generate("labelled", "authors=4", "known=3", "unknown=20", "words=300");
        Path file = Files.writeString(folder.resolve("grid.json"), """
                {"version": 1, "corpora": ["labelled"], "baseline": "cobaa", "grids": [{
                  "transforms": ["witness", "witness+lowercase", "witness(broken=1)"],
                  "compressors": ["ppmd(order=2|3)", "deflate"], "measures": ["cbc", "ncd"]}]}
                """);
        Path results = folder.resolve("grid-results");
        Result local = Launch.locally(folder, "experiment", file, "-o", results, "--plugins", plugins);
        hdfs.upload(corpus);

        Result spark =
                Launch.onSpark(folder, "experiment", hdfs.upload(file), "-o", hdfs.uri(results), "--plugins", plugins);

        assertEndsAlike(spark, local, 1);
        assertThat(spark.messages()).anyMatch(message -> message.contains("6 of 19 cells failed"));
        // The names of the saved scores are hashes of the bundles, so a run can resume on either side.
        Map<String, String> written = hdfs.read(results);
        assertThat(withoutTimes(written)).hasSize(3 + 13).isEqualTo(withoutTimes(Hdfs.readDisk(results)));
        assertThat(written.values()).anyMatch(content -> content.matches("(?s).*\"seconds\":0\\.0*[1-9].*"));
        List<String> fits =
                spark.notes().stream().filter(note -> note.startsWith("fit")).toList();
        assertThat(Set.copyOf(fits)).hasSize(2).doesNotContain("fit-" + spark.process());
        assertThat(spark.notes())
                .filteredOn(note -> note.startsWith("boot"))
                .hasSize(3)
                .doesNotHaveDuplicates();
    }

    @Test
    void reportsAFailedPluginAsLocallyWithoutRetrying() throws Exception {
        Path result = Files.createDirectory(folder.resolve("out")).resolve("result.txt");
        String member = "witness(broken=1)+ppmd:cbc";
        Result local = Launch.locally(folder, "attribute", VOICES, "--member", member, "--plugins", plugins);

        Result spark = Launch.onSpark(
                folder, "attribute", VOICES, "--member", member, "--plugins", plugins, "--stdout", result);

        assertEndsAlike(spark, local, 1);
        assertThat(spark.messages()).anyMatch(message -> message.contains("I saw nothing."));
        // Spark logs this one when an executor's last message crosses the driver's shutdown.
        assertThat(spark.err().replace("SparkException: Could not find CoarseGrainedScheduler", ""))
                .doesNotContain("Lost task", "SparkException", "at org.stylopress.");
        assertThat(result.getParent()).isEmptyDirectory();
    }

    @Test
    @Tag("slow")
    void refusesAMissingCorpusAsLocally() throws Exception {
        Path missing = folder.resolve("missing");

        assertEndsAlike(
                Launch.onSpark(folder, "attribute", hdfs.uri(missing)),
                Launch.locally(folder, "attribute", missing),
                2);
    }

    @Test
    void leavesNothingWhenCancelled() throws Exception {
        Path corpus = generate("slow", "authors=10", "unknown=200");
        Path out = folder.resolve("out");
        try (Launch launch = Launch.submit(
                folder, "attribute", corpus, "--member", "lzma:ncd", "--stdout", hdfs.uri(out) + "/all.txt")) {
            launch.awaitLog("Starting task");
            assertThat(hdfs.read(out)).hasSize(1);

            launch.cancel();

            assertThat(launch.await().err()).contains("Cancelled.");
        }
        assertThat(hdfs.read(out)).isEmpty();
    }

    private Result assertSameAfterKill(Object... line) throws Exception {
        Result local = Launch.locally(folder, line);
        try (Launch launch = Launch.submit(folder, line)) {
            String executor = launch.awaitLog(TASK_DONE).group(1);
            launch.killExecutor(executor);
            Result spark = launch.await();

            assertEndsAlike(spark, local, 0);
            assertThat(spark.err()).contains("Lost executor " + executor);
            assertThat(spark.err().substring(spark.err().indexOf("Lost executor")))
                    .containsPattern(TASK_DONE);
            assertThat(spark.out().lines()).hasSizeGreaterThan(1300);
            assertThat(Arrays.mismatch(spark.out().toCharArray(), local.out().toCharArray()))
                    .as("the first difference")
                    .isEqualTo(-1);
            return spark;
        }
    }

    private static void assertEndsAlike(Result spark, Result local, int code) {
        assertThat(local.code()).as(local.err()).isEqualTo(code);
        assertThat(spark.code()).as(spark.err()).isEqualTo(code);
        assertThat(spark.messages().stream().map(hdfs::asOnDisk)).isEqualTo(local.messages());
    }

    private Path generate(String name, String... settings) throws Exception {
        Path corpus = folder.resolve(name);
        Object[] line = Stream.concat(Stream.of(corpus), Stream.of(settings)).toArray();
        assertThat(Launch.script(folder, "itests/generate", line).code()).isZero();
        return corpus;
    }

    private static Map<String, String> withoutTimes(Map<String, String> files) {
        Map<String, String> timeless = new TreeMap<>();
        files.forEach((name, content) -> timeless.put(
                name,
                name.endsWith(".csv")
                        ? withoutColumn(content)
                        : content.replaceAll("seconds\": ?[\\d.E-]+|sha256\":\"\\w+\"}$", "")));
        return timeless;
    }

    /** Counts from the right, since a cell's name may hold a comma. */
    private static String withoutColumn(String csv) {
        List<String> header = List.of(csv.lines().findFirst().orElseThrow().split(","));
        int after = header.size() - 1 - header.indexOf("cpu_seconds");
        return csv.replaceAll("(?m),[\\d.E-]+((,(\"[^\"\\n]*\"|[^,\\n]*)){" + after + "})$", "$1");
    }
}
