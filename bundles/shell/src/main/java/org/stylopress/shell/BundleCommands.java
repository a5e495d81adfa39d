package org.stylopress.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.stylopress.api.InputException;
import org.stylopress.commands.Command;
import org.stylopress.commands.Session;
import org.stylopress.runtime.deploy.DeployException;
import org.stylopress.runtime.deploy.Installer;

/** The commands that swap bundles. Unlike Gogo's own, they finish the change and fail when it fails. */
public final class BundleCommands {
    private BundleCommands() {}

    /** {@code install}. */
    @Component(service = Command.class)
    public static final class Install extends ShellCommand {
        private final Installer installer;

        @Activate
        public Install(BundleContext context) {
            super("install", "JAR...", "Install bundles from files, and start them.");
            installer = new Installer(context);
        }

        @Override
        void work(List<String> words, Session session) throws DeployException {
            expect(words, 1, Integer.MAX_VALUE);
            List<Bundle> bundles = new ArrayList<>();
            for (String jar : words) {
                bundles.add(installer.install(session.directory().resolve(jar)));
            }
            for (Bundle bundle : bundles) {
                installer.start(bundle);
            }
        }
    }

    /** {@code update}. */
    @Component(service = Command.class)
    public static final class Update extends ShellCommand {
        private final BundleContext context;

        @Activate
        public Update(BundleContext context) {
            super("update", "BUNDLE [JAR]", "Replace a bundle by a jar, or by its own file as that now is.");
            this.context = context;
        }

        @Override
        void work(List<String> words, Session session) throws DeployException {
            expect(words, 1, 2);
            Bundle bundle = find(context, words.get(0));
            Installer installer = new Installer(context);
            installer.update(
                    bundle, words.size() == 2 ? session.directory().resolve(words.get(1)) : Installer.source(bundle));
            installer.start(bundle);
        }
    }

    /** {@code start}. */
    @Component(service = Command.class)
    public static final class Start extends OnEach {
        @Activate
        public Start(BundleContext context) {
            super("start", "Start bundles that were stopped.", context, Installer::start);
        }
    }

    /** {@code stop}. */
    @Component(service = Command.class)
    public static final class Stop extends OnEach {
        @Activate
        public Stop(BundleContext context) {
            super("stop", "Stop bundles, which withdraws their plug-ins.", context, Installer::stop);
        }
    }

    /** {@code uninstall}. */
    @Component(service = Command.class)
    public static final class Uninstall extends OnEach {
        @Activate
        public Uninstall(BundleContext context) {
            super("uninstall", "Remove bundles.", context, Installer::uninstall);
        }
    }

    interface Change {
        void apply(Installer installer, Bundle bundle) throws DeployException;
    }

    abstract static class OnEach extends ShellCommand {
        private final BundleContext context;
        private final Change change;

        OnEach(String name, String summary, BundleContext context, Change change) {
            super(name, "BUNDLE...", summary);
            this.context = context;
            this.change = change;
        }

        @Override
        final void work(List<String> words, Session session) throws DeployException {
            expect(words, 1, Integer.MAX_VALUE);
            for (Bundle bundle :
                    words.stream().map(word -> find(context, word)).distinct().toList()) {
                change.apply(new Installer(context), bundle);
            }
        }
    }

    /** By number, by symbolic name, or by whole words of that name, such as {@code lzma}. */
    private static Bundle find(BundleContext context, String word) {
        Pattern part = Pattern.compile("\\b" + Pattern.quote(word) + "\\b");
        Pattern own = Pattern.compile("stylopress-(compressor-|measure-|scorer-)?" + Pattern.quote(word));
        List<Bundle> all = List.of(context.getBundles());
        List<Bundle> found = all.stream()
                .filter(bundle -> word.equals(bundle.getSymbolicName())
                        || own.matcher(String.valueOf(bundle.getSymbolicName())).matches()
                        || word.equals("" + bundle.getBundleId()))
                .toList();
        if (found.isEmpty() && word.chars().anyMatch(Character::isLetter)) {
            found = all.stream()
                    .filter(bundle -> part.matcher(String.valueOf(bundle.getSymbolicName()))
                            .find())
                    .toList();
        }
        if (found.isEmpty()) {
            throw new InputException("There is no bundle '" + word + "'. 'lb -s' lists them.");
        }
        if (found.size() > 1) {
            throw new InputException("'" + word + "' fits several bundles. Give the number of one: " + found + ".");
        }
        return found.get(0);
    }
}
