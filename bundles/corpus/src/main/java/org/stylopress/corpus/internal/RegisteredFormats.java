package org.stylopress.corpus.internal;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.Function;
import org.osgi.framework.BundleContext;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;
import org.stylopress.api.InputException;
import org.stylopress.api.format.DocumentFormat;
import org.stylopress.api.format.TableFormat;

/** Looks a format up when its file is met, and holds the service only while it reads. */
record RegisteredFormats(BundleContext context) implements Formats {
    @Override
    public Optional<DocumentReader> document(String extension) {
        return find(DocumentFormat.class, extension)
                .map(found -> (name, bytes, encoding) ->
                        use(found, format -> DocumentReader.of(format).read(name, bytes, encoding)));
    }

    @Override
    public Optional<TableFormat> table(String extension) {
        return find(TableFormat.class, extension)
                .map(found -> (bytes, encoding) -> use(found, format -> format.rows(bytes, encoding)));
    }

    private <F> Optional<ServiceReference<F>> find(Class<F> contract, String extension) {
        String filter = "(" + DocumentFormat.EXTENSIONS + "=" + extension.replaceAll("[\\\\*()]", "\\\\$0") + ")";
        try {
            return context.getServiceReferences(contract, filter).stream().max(Comparator.naturalOrder());
        } catch (InvalidSyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    private <F, T> T use(ServiceReference<F> reference, Function<F, T> work) {
        F format = context.getService(reference);
        if (format == null) {
            throw new InputException("needs a format's bundle that did not start. Save it as .txt or .csv.");
        }
        try {
            return work.apply(format);
        } finally {
            context.ungetService(reference);
        }
    }
}
