/** Burrows's Delta and its relatives, for the scorer and for consensus trees. */
@NullMarked
package org.stylopress.kernels.delta;

import org.jspecify.annotations.NullMarked;
