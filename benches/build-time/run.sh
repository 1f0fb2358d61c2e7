#!/usr/bin/env bash
# How long a student waits, beside a bare sketch in Cargo's default profile. docs/performance.md has the figures.
set -euo pipefail
cd "$(dirname "$0")/../.."
unset CARGO_TARGET_DIR
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

mkdir -p "$scratch/ours" "$scratch/bare/src"
git ls-files -z | xargs -0 cp --parents -t "$scratch/ours"
cp benches/build-time/bare.rs "$scratch/bare/src/main.rs"
# With our lock file, both get the same versions.
cp Cargo.lock "$scratch/bare"
cat >"$scratch/bare/Cargo.toml" <<'TOML'
package = { name = "bare", edition = "2024" }
dependencies = { nannou = "0.19", nannou_egui = "0.19" }
TOML

# Prints the milliseconds that a build takes. Arguments: the folder, then Cargo's.
build() {
    local began
    began=$(date +%s%3N)
    (cd "$scratch/$1" && cargo build --quiet --offline "${@:2}" 2>"$scratch/said") || { cat "$scratch/said" >&2; return 1; }
    echo $(($(date +%s%3N) - began))
}

# The median of five builds, each with another seed. Arguments: the folder, the file, then Cargo's.
rebuild() {
    for seed in 1 2 3 4 5; do
        sed -i "s/SEED: u64 = .*;/SEED: u64 = $seed;/" "$scratch/$1/$2"
        build "$1" "${@:3}"
    done | sort -n | sed -n 3p
}

report() {
    awk -v what="$1" -v ours="$2" -v bare="$3" -v most="$4" 'BEGIN {
        printf "%s: %.1f s, bare %.1f s: %.2f×, at most %s (%s)\n",
            what, ours / 1000, bare / 1000, ours / bare, most, ours / bare <= most ? "met" : "MISSED" }'
}

cargo fetch --locked --quiet
bare=$(build bare)
ours=$(build ours --example seed42)
report "First build" "$ours" "$bare" 1.5
bare=$(rebuild bare src/main.rs)
ours=$(rebuild ours examples/seed42.rs --example seed42)
report "Rebuild" "$ours" "$bare" 1
