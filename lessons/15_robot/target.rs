// Cargo builds the lesson from here, so that `cargo test` passes whatever state the exercise is in.
#[cfg(any(not(test), rust_analyzer))]
include!("exercise.rs");
#[cfg(all(test, not(rust_analyzer)))]
fn main() {}

// Cargo goes by dates, so it may start a program that was built from another text. The lesson looks for this.
#[cfg(not(test))]
#[used]
static EXERCISE_AS_BUILT: &str = concat!("<exercise>", include_str!("exercise.rs"), "</exercise>");
