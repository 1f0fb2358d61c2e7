//! The reasons why an edited program cannot be run.

#[derive(Debug, PartialEq)]
pub enum ConstantsError {
    /// The program may be right, but only a compiler can tell.
    NeedsCompiler { line: usize },
    /// The compiler would report an error too.
    DoesNotCompile { line: usize, why: String },
}
