package org.stylopress.experiments.internal;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import org.stylopress.api.Document;
import org.stylopress.api.text.Parse;

/** SHA-256 over a sequence of strings. Each is hashed with its length, so that no two sequences run together. */
final class Fingerprint {
    private final MessageDigest digest;

    Fingerprint() {
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256.", e);
        }
    }

    Fingerprint add(String... parts) {
        for (String part : parts) {
            digest.update((part.length() + ":").getBytes(StandardCharsets.UTF_8));
            digest.update(part.getBytes(StandardCharsets.UTF_8));
        }
        return this;
    }

    Fingerprint add(List<Document> documents) {
        add(Integer.toString(documents.size()));
        for (Document document : documents) {
            add(document.name(), document.text());
            for (Parse.Word word : document.parse().words()) {
                add(
                        word.written(),
                        word.lemma(),
                        word.tag(),
                        word.fineTag(),
                        word.features(),
                        word.relation(),
                        Integer.toString(word.head()));
            }
        }
        return this;
    }

    String hex() {
        return HexFormat.of().formatHex(digest.digest());
    }
}
