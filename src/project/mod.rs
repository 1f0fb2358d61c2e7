//! The project's folder, as the `lessons` command works in it: it builds, checks, resets, marks and copies the exercises.

mod cargo;
mod checking;
mod compiler;
mod executable;
mod exercises;
mod folder;
mod kit;
mod marking;
mod outcome;
pub mod own;
mod printed;
mod reporting;
mod running;
mod starters;
mod target;

pub use executable::Executable;
pub use exercises::Exercise;
pub use folder::Project;
pub use kit::{KitOptions, make_kit};
pub use marking::{CSV_HEADER, MarksFile, Trust, csv_line, mark};
pub use outcome::Outcome;
pub use own::OwnExercise;
pub use reporting::{announce, report_of};
pub use target::{CargoTarget, Compiled, is_started_by_cargo};
