package org.stylopress.spark;

import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.ToIntFunction;
import org.apache.hadoop.util.ShutdownHookManager;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.stylopress.api.Attributor;
import org.stylopress.api.InputException;
import org.stylopress.commands.Command;
import org.stylopress.commands.Session;
import org.stylopress.experiments.examiner.Examiner;
import org.stylopress.runtime.BootException;
import org.stylopress.runtime.BundleCache;
import org.stylopress.runtime.Invocation;
import org.stylopress.spark.hadoop.WorkingFolder;

/** What {@code spark-submit} starts. */
public final class Driver {
    private static final List<String> COMMANDS = List.of("attribute", "experiment");
    private static final String USAGE = """
            Usage: spark-submit [SPARK OPTIONS] stylopress-spark.jar attribute|experiment [OPTIONS]

            The options are those of the local command, which --help after its name lists, and paths are Hadoop's.
            '--plugins DIR' sends the bundles in a folder to every executor.
            '--stdout FILE' writes to a new file what would go to standard output.
            """;

    static final String HEAP_SETTING = "spark-submit's --driver-memory %s";

    /** How long a kill waits for the run to clean up. */
    private static final long CANCEL_SECONDS = 10;

    /** Above Spark's and Hadoop's own hooks, which close what cleaning up needs. */
    private static final int CANCEL_PRIORITY = 100;

    private Driver() {}

    public static void main(String[] line) {
        if (line.length == 0 || List.of("help", "--help", "-h").contains(line[0])) {
            System.out.print(USAGE);
            return;
        }
        CountDownLatch finished = new CountDownLatch(1);
        Thread caller = Thread.currentThread();
        ShutdownHookManager.get().addShutdownHook(() -> cancel(caller, finished), CANCEL_PRIORITY);
        int code;
        try {
            code = run(line);
        } finally {
            finished.countDown();
        }
        // YARN takes any call of exit for a failure.
        if (code != Command.DONE) {
            System.exit(code);
        }
    }

    private static int run(String[] line) {
        SparkConf settings = new SparkConf()
                .setIfMissing("spark.log.level", "WARN")
                // Kryo cannot make records, and ignores how a document wants to be written.
                .set("spark.serializer", "org.apache.spark.serializer.JavaSerializer");
        try (JavaSparkContext spark = new JavaSparkContext(settings)) {
            return run(line, spark);
        } catch (InputException | Invocation.WrongCall | InvalidPathException wrong) {
            System.err.println("error: " + wrong.getMessage());
            return Command.WRONG_INPUT;
        } catch (IOException | UncheckedIOException | BootException failure) {
            System.err.println("error: " + failure.getMessage());
            return Command.FAILED;
        }
    }

    private static int run(String[] line, JavaSparkContext spark) throws IOException {
        Path directory = WorkingFolder.of(spark.hadoopConfiguration());
        Invocation invocation = Invocation.parse(line, directory);
        List<String> arguments = new ArrayList<>(invocation.arguments());
        Optional<Path> file = ResultFile.takeOption(arguments).map(directory::resolve);
        String name = arguments.isEmpty() ? "" : arguments.remove(0);
        if (invocation.mode() != Invocation.Mode.MAIN || !COMMANDS.contains(name)) {
            throw new InputException("Only attribute and experiment run on Spark. Run the others with stylopress.");
        }
        PluginJars plugins = PluginJars.read(invocation.pluginFolders());
        try (Engine engine = Engine.start(plugins, BundleCache.create())) {
            engine.faults().forEach(fault -> System.err.println("warning: " + fault));
            Cluster cluster = new Cluster(spark, plugins, engine.attributor());
            engine.putInFront(Examiner.class, new SparkExaminer(cluster));
            engine.putInFront(Attributor.class, new SparkAttributor(engine, cluster));
            ToIntFunction<PrintStream> command = out -> engine.run(
                    name,
                    arguments,
                    new Session(System.in, out, System.err, directory, false).withHeapSetting(HEAP_SETTING));
            return file.isPresent() ? ResultFile.write(file.get(), command) : command.applyAsInt(System.out);
        }
    }

    private static void cancel(Thread caller, CountDownLatch finished) {
        if (finished.getCount() > 0) {
            caller.interrupt();
            try {
                finished.await(CANCEL_SECONDS, TimeUnit.SECONDS);
            } catch (InterruptedException again) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
