package org.stylopress.format.markup;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.stylopress.api.Document;
import org.stylopress.api.format.DocumentFormat;
import org.stylopress.api.format.ParseFormat;
import org.stylopress.api.format.Unreadable;
import org.stylopress.api.text.Parse;

/** CoNLL-U, the output of parsers such as UDPipe, Stanza and spaCy. A file is one text. */
@Component(service = DocumentFormat.class, property = DocumentFormat.EXTENSIONS + "=conllu")
public final class ConlluFormat implements ParseFormat {
    private static final Pattern BREAK = Pattern.compile("#\\s*new(par|doc)\\b.*");
    // spaCy makes tokens of white space and writes them as they are, so such a row may hold tabs and line ends.
    private static final Pattern SPACE_ROW = Pattern.compile(
            "(\\d+)\\t([\\s\\h\\v]{1,1000}?)\\t(?:\\2)?\\t((?:[^\\t\\n]*\\t){3}\\d+(?:\\t[^\\t\\n]*){3})(?=\\n|\\z)");

    @Override
    public Parse parse(byte[] bytes, @Nullable Charset encoding) {
        if (bytes.length == 0) {
            throw Unreadable.empty();
        }
        // A document has no byte order mark or carriage returns, and its accents are those of the final text.
        String source = new Document(
                        "", Decoding.strictly(bytes, Objects.requireNonNullElse(encoding, StandardCharsets.UTF_8)))
                .text();
        ConlluWords words = new ConlluWords();
        Matcher spaceRow = SPACE_ROW.matcher(source);
        int number = 1;
        for (int start = 0; start < source.length(); number++) {
            int end = source.indexOf('\n', start);
            end = end < 0 ? source.length() : end;
            if (spaceRow.region(start, source.length()).lookingAt()) {
                words.add(
                        (spaceRow.group(1) + "\t_\t_\t" + spaceRow.group(3)).split("\t", -1),
                        spaceRow.group(2),
                        number);
                end = spaceRow.end();
                number += (int)
                        spaceRow.group().chars().filter(next -> next == '\n').count();
            } else {
                read(source.substring(start, end), number, words);
            }
            start = end + 1;
        }
        return words.parse();
    }

    private static void read(String line, int number, ConlluWords words) {
        if (line.isBlank()) {
            words.endSentence();
        } else if (BREAK.matcher(line).matches()) {
            words.endParagraph();
        } else if (!line.startsWith("#")) {
            String[] columns = line.split("\t", -1);
            if (columns.length == ConlluWords.COLUMNS) {
                words.add(columns, "", number);
            } else {
                words.stray(number);
            }
        }
    }
}
