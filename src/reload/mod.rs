//! Save and see: the window follows the student's file.
//!
//! A compiled program cannot change while it runs. But the window must stay open, so that it keeps its place and
//! does not take the keyboard from the editor. So the first process keeps the window, and each new version of the
//! student's program runs as its child, with no window:
//!
//! 1. `watcher.rs` notices a save, and has Cargo build the program again.
//! 2. `child.rs` starts that program, and `serving.rs` is the other end of their connection.
//! 3. The child's `main` hands over what it has to show, as the classroom's programs do (see `protocol`).
//! 4. `student_program.rs` gives that to the app in the window.
//!
//! A lesson runs as a child from the very start, so that even a real stack overflow ends with a plain explanation.

mod child;
mod frames;
mod printing;
mod serving;
mod student_program;
mod watcher;

pub use child::{FirstRun, Loaded, Starter};
pub use serving::Parent;
pub use student_program::StudentProgram;
pub use watcher::Follower;
