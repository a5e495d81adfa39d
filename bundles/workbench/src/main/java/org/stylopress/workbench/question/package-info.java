/** The questions that can be asked. Each is answered by one of the command line's commands. */
@NullMarked
package org.stylopress.workbench.question;

import org.jspecify.annotations.NullMarked;
