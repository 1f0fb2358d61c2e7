//! The reasons why an edited program cannot be run.

#[derive(Debug, PartialEq)]
pub enum Refusal {
    /// The program may be right, but only a compiler can tell.
    NeedsCompiler { line: usize },
    /// The compiler would report an error too.
    Wrong { line: usize, why: String },
}
