package org.stylopress.verification;

import java.util.List;
import org.stylopress.api.Document;
import org.stylopress.kernels.text.KeyIndex;

/** Orders and samples documents by their letters and digits, before the cost of cleaning them is paid. */
final class ContentKey {

    private ContentKey() {}

    static long of(Document document) {
        String text = document.text();
        long key = KeyIndex.EMPTY_KEY;
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            if (Character.isLetterOrDigit(next) || Character.isSurrogate(next)) {
                key = KeyIndex.extend(key, next);
            }
        }
        return key;
    }

    /** Neither order nor repeats change it. */
    static long of(List<Document> documents) {
        return documents.stream().mapToLong(ContentKey::of).distinct().sum();
    }
}
