# Sourced. Makes sure that the Rust on the PATH can compile for the web.
# On a computer where rustup can fetch nothing, it puts a Rust from conda-forge first on the PATH.
if [ ! -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] && ! rustup target add wasm32-unknown-unknown; then
    # conda-forge has the target for this version, and for none that is older.
    rust=${XDG_CACHE_HOME:-$HOME/.cache}/turtle-maze/rust-for-the-web
    [ -d "$rust/lib/rustlib/wasm32-unknown-unknown" ] ||
        micromamba create -qy -c conda-forge -p "$rust" rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
    export PATH=$rust/bin:$PATH
fi
