/** The service behind {@code attribute --robustness}. */
@NullMarked
package org.stylopress.robustness.internal;

import org.jspecify.annotations.NullMarked;
