/** How authors use words, and which of their differences are habits. */
@NullMarked
package org.stylopress.kernels.usage;

import org.jspecify.annotations.NullMarked;
