# shellcheck shell=bash
failures=0

# check WHAT COMMAND...
check() {
  if "${@:2}"; then echo "ok: $1"; else echo "NOT OK: $1" && failures=$((failures + 1)); fi
}
same() { [ "$1" = "$2" ] || { echo "  got '$1', wanted '$2'" && false; }; }

# The files of a work tree, with their modes, owners and bytes.
state() { (cd "$1" && find . -path ./.git -prune -o -printf '%p %y %m %U:%G\n' -type f -exec md5sum {} + | sort); }
