//! The project's folder, as the `lessons` command works in it: it checks, resets, marks and copies the exercises.

mod cargo;
mod checking;
mod compiler;
mod exercises;
mod folder;
mod kit;
mod marking;
mod outcome;
mod printed;
mod reporting;

pub use checking::{IS_FRESH, check, replace_if_stale};
pub use exercises::Exercise;
pub use folder::Project;
pub use kit::{KitOptions, make_kit};
pub use marking::{CSV_HEADER, MarksFile, Trust, csv_line, mark};
pub use outcome::Outcome;
pub use reporting::send_report;
