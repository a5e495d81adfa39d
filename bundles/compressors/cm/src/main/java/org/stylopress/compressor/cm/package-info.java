/** Context mixing. Start at {@code ContextMixing}. */
@NullMarked
package org.stylopress.compressor.cm;

import org.jspecify.annotations.NullMarked;
