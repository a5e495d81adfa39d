/** Word embeddings that are learnt from the known and reference texts. */
@NullMarked
package org.stylopress.scorer.embeddings;

import org.jspecify.annotations.NullMarked;
