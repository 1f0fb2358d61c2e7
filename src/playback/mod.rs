//! What the window shows, as a function of a position on a timeline. Nothing here needs a window or a clock.
//!
//! A [`Plan`] says what will happen, a `Run` is one moment of it, and a `Timeline` goes to any moment.
//! A [`Session`] holds it all together and takes the user's [`Action`]s.

mod act;
mod action;
mod film;
mod lanes;
mod listing;
mod memory;
mod narration;
mod plan;
mod playhead;
mod question;
mod quiz;
mod run;
mod session;
mod staging;
#[cfg(test)]
pub mod tests;
mod timeline;
mod walk;

pub use act::{Act, Artist, Reel, Role, Verdict};
pub use action::{Action, Mode};
pub use film::Film;
pub use lanes::Lanes;
pub use listing::{Form, Listing};
pub use memory::{Memory, Row};
pub use plan::{Plan, Solver};
pub use playhead::Motion;
pub use run::Phase;
pub use session::{Prompt, Recast, Room, Session, Tone};
pub use walk::Direction;
