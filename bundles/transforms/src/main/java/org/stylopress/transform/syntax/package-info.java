/** Views of what a parser found in a text. */
@NullMarked
package org.stylopress.transform.syntax;

import org.jspecify.annotations.NullMarked;
