# Sourced. Puts first on the PATH a Rust that has its own source and the library for a Mac, from conda-forge.
rust=${XDG_CACHE_HOME:-$HOME/.cache}/turtle-maze/rust-for-other-systems
[ -d "$rust/lib/rustlib/aarch64-apple-darwin" ] ||
    micromamba create -qy -c conda-forge -p "$rust" rust=1.96.0 rust-src=1.96.0 rust-std-aarch64-apple-darwin=1.96.0
export PATH=$rust/bin:$PATH
