#!/bin/sh
# For a double click.
exec "$(dirname -- "$0")/bin/stylopress" serve "$@"
