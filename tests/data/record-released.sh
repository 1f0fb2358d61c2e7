#!/usr/bin/env bash
# Adds to released.txt what a released program answers. Arguments: that program, then one quoted command line each.
set -euo pipefail
record=$(realpath "$(dirname "$0")/released.txt")
program=$(realpath "$1")
cd "$(mktemp -d)"

for line in "${@:2}"; do
    read -ra words <<<"$line"
    status=0
    # As in the tests, ~ stands for a space inside an argument.
    printed=$("$program" "${words[@]//\~/ }" 2>/dev/null) || status=$?
    printf '$ %s\nstatus %s\n' "$line" "$status"
    [ -z "$printed" ] || echo "$printed"
    [ ! -f maze.json ] || { cat maze.json && rm maze.json; }
done >>"$record"
