package org.stylopress.workbench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToIntBiFunction;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.stylopress.api.InputException;
import org.stylopress.commands.Command;
import org.stylopress.runtime.deploy.Installer;
import org.stylopress.runtime.deploy.PluginFolders;
import org.stylopress.workbench.http.AccessCheck;
import org.stylopress.workbench.page.Bundles;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** {@code stylopress serve}. The launcher calls it with the arguments and the folders of plug-ins, and interrupts it to end it. */
@Component(property = "stylopress.serve=true")
public final class Serve implements ToIntBiFunction<List<String>, List<Path>> {
    private static final long SCAN_MILLIS = 500;
    private static final String USAGE = """
        Open a workbench in the browser, with a JSON API. Ctrl-C ends it.

        Usage: stylopress serve [--port N] [--no-browser] [--plugins DIR]...

          --port N        The port on 127.0.0.1. Default: any that is free.
          --no-browser    Only print the address.
          --plugins DIR   Install the jars in this folder, and follow it as they change.

        The first line printed is the address. Its token lets the browser in, and is the API's bearer token.""";

    private static final class Arguments {
        @Option(names = "--port")
        int port;

        @Option(names = "--no-browser")
        boolean noBrowser;

        @Option(names = {"-h", "--help"})
        boolean help;
    }

    @Reference
    private WebServer server;

    @Reference
    private AccessCheck access;

    @Reference
    private Bundles bundles;

    private final BundleContext context;

    @Activate
    public Serve(BundleContext context) {
        this.context = context;
    }

    @Override
    public int applyAsInt(List<String> line, List<Path> pluginFolders) {
        try {
            Arguments arguments = new Arguments();
            new CommandLine(arguments).setExpandAtFiles(false).parseArgs(line.toArray(String[]::new));
            if (arguments.help) {
                System.out.println(USAGE);
            } else {
                serve(arguments, new PluginFolders(pluginFolders, new Installer(context)));
            }
        } catch (CommandLine.ParameterException | InputException wrong) {
            System.err.println("error: " + wrong.getMessage() + "\nSee 'stylopress serve --help'.");
            return Command.WRONG_INPUT;
        } catch (IOException failure) {
            System.err.println("error: " + failure.getMessage());
            return Command.FAILED;
        } catch (InterruptedException ended) {
            Thread.currentThread().interrupt();
        }
        return Command.DONE;
    }

    private void serve(Arguments arguments, PluginFolders folders) throws IOException, InterruptedException {
        scan(folders);
        String address = server.start(arguments.port, access.token());
        System.out.println(address + "?token=" + access.token());
        System.err.println("The workbench is at that address. Ctrl-C ends it, and it then forgets all texts.");
        if (!arguments.noBrowser) {
            openBrowser(address + "?ticket=" + access.newTicket());
        }
        while (true) {
            Thread.sleep(SCAN_MILLIS);
            scan(folders);
        }
    }

    private void scan(PluginFolders folders) {
        for (String fault : folders.scan()) {
            System.err.println("warning: " + fault);
            bundles.noteFault(fault);
        }
    }

    /** AWT's way needs a display of its own, and the launcher runs without one. */
    private static void openBrowser(String address) {
        String system = System.getProperty("os.name");
        List<String> command = system.startsWith("Windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", address)
                : List.of(system.startsWith("Mac") ? "open" : "xdg-open", address);
        try {
            new ProcessBuilder(command)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException absent) {
            System.err.println("warning: Cannot open a browser. Paste the address into one.");
        }
    }
}
