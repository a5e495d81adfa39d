/** The service behind {@code oppose}. */
@NullMarked
package org.stylopress.opposition.internal;

import org.jspecify.annotations.NullMarked;
