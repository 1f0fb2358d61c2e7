// Cargo builds the lesson from here, so that `cargo test` passes whatever state the exercise is in.
#[cfg(any(not(test), rust_analyzer))]
mod exercise {
    include!("exercise.rs");

    pub fn call_main() -> impl std::process::Termination {
        main() // exercise.rs must have its own `fn main`
    }
}

// Cargo goes by dates, so it may start a program that was built from another text.
#[cfg(any(not(test), rust_analyzer))]
fn main() -> impl std::process::Termination {
    turtle_maze::replace_if_stale(env!("CARGO_MANIFEST_DIR"), file!(), include_bytes!("exercise.rs"));
    exercise::call_main()
}
