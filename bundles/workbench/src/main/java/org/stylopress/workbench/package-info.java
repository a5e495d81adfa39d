/** {@code stylopress serve}: starts the web server and follows the folders of plug-ins. */
@NullMarked
package org.stylopress.workbench;

import org.jspecify.annotations.NullMarked;
