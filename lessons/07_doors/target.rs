// Cargo builds the lesson from here, so that `cargo test` passes whatever state the exercise is in.
#[cfg(any(not(test), rust_analyzer))]
include!("exercise.rs");
#[cfg(all(test, not(rust_analyzer)))]
fn main() {}
