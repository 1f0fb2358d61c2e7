//! Lays out mazes on paper. A page is a scene whose units are points, so the preview shows just what is printed.
//!
//! 1. `contents` says what is on each page, and `page_layout` gives each maze a slot there.
//! 2. `maze_layout` fills a slot: the `captions` come first, and `placing` fits the maze into the room that is left.
//! 3. `puzzle`, `distances` and `problem` each draw one kind of sheet in a slot.
//! 4. `page` puts a page together, and `booklet` holds the mazes for all the pages.
//!
//! `phrases` looks up the words on a page in the files of languages/. `wording` passes them to the picture of a
//! comparison or a race.

mod answer_line;
mod book;
mod booklet;
mod captions;
mod contents;
mod distances;
mod figures;
mod fit;
mod floors;
mod free_space;
mod ground_key;
mod markers;
mod maze_drawing;
mod maze_layout;
mod outline_drawing;
mod page;
mod page_layout;
mod page_part;
mod phrases;
mod placing;
mod problem;
mod puzzle;
mod ruler;
mod setting_warnings;
mod stairs;
#[cfg(test)]
mod tests;
mod units;
mod wall_style;
mod warnings;
mod wording;
mod wrapped_text;

pub use booklet::Booklet;
pub use page::{alone_on_a_page, on_a_background};
pub use setting_warnings::{no_way_warning, setting_warnings};
pub use wording::PaperWording;
