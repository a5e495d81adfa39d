package org.stylopress.corpus.internal;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;
import org.stylopress.api.InputException;
import org.stylopress.kernels.io.FileFailure;
import org.stylopress.kernels.io.TextFile;

/**
 * A zip or tar archive, unpacked into a file system in memory. Nothing touches the disk, and no path in the archive can
 * lead to it. The root there has the archive's own path, so messages name an entry as {@code /a/b.zip/entry.txt}.
 */
final class Archive implements AutoCloseable {
    private static final long MAX_BYTES = 1L << 30;
    private static final int MAX_ENTRIES = 200_000;

    /** Prose shrinks to about a third. Small archives are let off, since tar pads them. */
    private static final int MAX_RATIO = 200;

    private static final long ALWAYS_ALLOWED_BYTES = 16 << 20;
    private static final Set<Integer> ZIP_METHODS =
            Set.of(ZipEntry.STORED, ZipEntry.DEFLATED, ZipMethod.ENHANCED_DEFLATED.getCode());

    private final Path file;
    private final Findings findings;
    private final FileSystem memory;
    private final Path root;
    private final long allowedBytes;
    private long bytes;
    private int entries;

    private Archive(Path file, Findings findings) throws IOException {
        this.file = file;
        this.findings = findings;
        allowedBytes = Math.min(MAX_BYTES, Math.max(ALWAYS_ALLOWED_BYTES, MAX_RATIO * Files.size(file)));
        memory = Jimfs.newFileSystem(
                Configuration.unix().toBuilder().setWorkingDirectory("/").build());
        Path folder = memory.getPath("/");
        for (Path part : file.toAbsolutePath().normalize()) {
            folder = folder.resolve(part.toString());
        }
        root = Files.createDirectories(folder);
    }

    static Archive unpack(Path file, @Nullable Charset encoding, Findings findings) {
        try {
            Archive archive = new Archive(file, findings);
            if (Names.extension(file).equals("zip")) {
                archive.unzip(encoding);
            } else {
                archive.untar();
            }
            return archive;
        } catch (InputException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // The library also meets damage with unchecked exceptions.
            String reason = e instanceof IOException failure ? FileFailure.reason(failure) : "it is damaged";
            throw new InputException("Cannot unpack " + file + ": " + reason + ". Make the archive again.", e);
        }
    }

    Path root() {
        return root;
    }

    private void unzip(@Nullable Charset encoding) throws IOException {
        try (ZipFile zip = ZipFile.builder().setPath(file).get()) {
            List<ZipArchiveEntry> listed = Collections.list(zip.getEntries());
            listed.forEach(this::count);
            Charset names = encodingOfNames(listed, encoding);
            for (ZipArchiveEntry entry : listed) {
                String name = isUnicode(entry) ? entry.getName() : new String(entry.getRawName(), names);
                if (entry.getGeneralPurposeBit().usesEncryption()) {
                    refuse(name, "is encrypted. Make the archive without a password");
                } else if (!ZIP_METHODS.contains(entry.getMethod())) {
                    refuse(name, "is packed by a rare method. Make the archive with Deflate");
                } else if (entry.isUnixSymlink()) {
                    refuse(name, "is a link. Put the file itself into the archive");
                } else if (!entry.isDirectory() && !name.endsWith("\\")) {
                    unzip(zip, entry, name);
                }
            }
        }
    }

    /** Older Windows tools write names in the machine's code page, and do not say which. */
    private Charset encodingOfNames(List<ZipArchiveEntry> listed, @Nullable Charset given) {
        if (listed.stream()
                .allMatch(entry -> isUnicode(entry)
                        || new String(entry.getRawName(), StandardCharsets.UTF_8).indexOf('\uFFFD') < 0)) {
            return StandardCharsets.UTF_8;
        }
        if (given != null && !given.name().startsWith("UTF-")) {
            return given;
        }
        Charset standard = Charset.forName("IBM437");
        findings.guessed("the names in " + file, standard);
        return standard;
    }

    private static boolean isUnicode(ZipArchiveEntry entry) {
        return entry.getNameSource() != ZipArchiveEntry.NameSource.NAME;
    }

    private void unzip(ZipFile zip, ZipArchiveEntry entry, String name) throws IOException {
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] content = in.readNBytes((int) entry.getSize());
            CRC32 checksum = new CRC32();
            checksum.update(content);
            if (checksum.getValue() == entry.getCrc()) {
                store(name, content);
            } else {
                refuse(name, "is damaged. Make the archive again");
            }
        }
    }

    private void untar() throws IOException {
        try (InputStream packed = new BufferedInputStream(Files.newInputStream(file));
                InputStream plain = Names.extension(file).equals("tar") ? packed : new GZIPInputStream(packed);
                // Headers are not counted as entries' bytes, so they need a bound of their own.
                InputStream bounded = BoundedInputStream.builder()
                        .setInputStream(plain)
                        .setMaxCount(2 * allowedBytes)
                        .get();
                TarArchiveInputStream tar = new TarArchiveInputStream(bounded, "UTF-8")) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                count(entry);
                if (!entry.isCheckSumOK()) {
                    throw new IOException("it is damaged");
                } else if (entry.isSymbolicLink() || entry.isLink() || entry.isSparse()) {
                    refuse(entry.getName(), "is a link or a sparse file. Put the file itself into the archive");
                } else if (!entry.isDirectory()) {
                    store(entry.getName(), tar.readNBytes((int) entry.getSize()));
                }
            }
            // Gzip checks its sum only at the end.
            bounded.transferTo(OutputStream.nullOutputStream());
            if (plain.read() >= 0) {
                throw overLimit();
            }
        }
    }

    private void count(ArchiveEntry entry) {
        TextFile.requireWithinLimit(file + "/" + entry.getName(), entry.getSize());
        bytes += Math.max(0, entry.getSize());
        entries++;
        if (bytes > allowedBytes || entries > MAX_ENTRIES) {
            throw overLimit();
        }
    }

    private InputException overLimit() {
        return new InputException(file + " unpacks to more than its limit of " + (allowedBytes >> 20) + " MiB or "
                + MAX_ENTRIES + " entries. If you trust it, unpack it and name the folder.");
    }

    private void store(String name, byte[] content) throws IOException {
        Path target = root.resolve(name.replace('\\', '/')).normalize();
        if (!target.startsWith(root)) {
            refuse(name, "leads out of the archive. Make the archive with relative paths");
        } else if (target.getNameCount() - root.getNameCount() > FolderScan.MAX_DEPTH) {
            refuse(name, "is over the limit of " + FolderScan.MAX_DEPTH + " folders deep");
        } else if (Files.exists(target)) {
            refuse(name, "occurs twice. Make the archive again");
        } else {
            Files.createDirectories(Objects.requireNonNull(target.getParent()));
            Files.write(target, content, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        }
    }

    private void refuse(String name, String complaint) {
        findings.error("In " + file + ", " + name + " " + complaint + ".");
    }

    @Override
    public void close() {
        try {
            memory.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
