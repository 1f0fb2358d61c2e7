//! The errors and warnings that can be found before the slow work of making a file begins.

use super::format::Format;
use super::paper::no_way_warning;
use super::{csv, png};
use crate::base::error::Result;
use crate::base::geometry::Rect;
use crate::maze::Maze;
use crate::picture::MazePicture;
use crate::settings::{Key, Settings, Sheet, limits};

/// With fewer pixels than this, the walls of a cell run together.
const MIN_PIXELS_PER_CELL: f64 = 3.0;

/// Checks a file that shows one maze, and returns the warnings.
pub fn check_maze_file(settings: &Settings, format: Format) -> Result<Vec<String>> {
    let recipe = &settings.recipe;
    if format.needs_animation(settings) {
        limits::check_animated(&recipe.grid)?;
        limits::check_animated_walk(recipe)?;
    }
    if format == Format::Csv {
        csv::check(&recipe.grid)?;
    }
    if format.is_data() {
        return Ok(Vec::new());
    }
    let frame = MazePicture::frame(&Maze::new(recipe.grid.clone()), settings.look.view);
    png::pixel_size(frame, settings.width)?;
    Ok(picture_warnings(settings, format, frame, Maze::DEFAULT_CELL_SIZE))
}

/// Warns of the paper settings that a file ignores because it is not a booklet.
pub fn ignored_paper_warnings(settings: &Settings, format: Format) -> Vec<String> {
    let mut warnings = Vec::new();
    if settings.paper.sheet != Sheet::Puzzle && !format.is_picture_of_sheet(settings) {
        warnings.push("This file has only the maze: for its sheet, save a .pdf, .png or .svg.".into());
    }
    if format == Format::Pdf {
        warnings.extend(side_by_side_warnings(settings).into_iter().map(|(_, warning)| warning));
    } else if settings.paper.book {
        warnings.push("This file is no book: for one, save a .pdf.".into());
    }
    warnings
}

/// The PDF of a comparison or a race is one picture on one page. Each warning is about a setting that it ignores.
pub fn side_by_side_warnings(settings: &Settings) -> Vec<(Key, String)> {
    let paper = &settings.paper;
    let event = if settings.racers.is_empty() { "comparison" } else { "race" };
    let mut warnings = Vec::new();
    for (key, is_set, problem) in [
        (Key::Book, paper.book, "is no book: for one"),
        (Key::Answers, paper.answers, "has no answer pages: for those"),
        (Key::Title, !paper.title.is_empty(), "has no title on its page: for one"),
        (Key::NameLine, paper.name_line, "has no line for the name: for one"),
    ] {
        if is_set {
            warnings.push((key, format!("This file {problem}, leave out the {event}.")));
        }
    }
    warnings
}

/// `frame` and `cell_size` are in the turtle's units.
pub fn picture_warnings(settings: &Settings, format: Format, frame: Rect, cell_size: f64) -> Vec<String> {
    let look = settings.look;
    let mut warnings = Vec::new();
    // A picture that shows the search is about the search, and is no puzzle.
    if matches!(format, Format::Png | Format::Svg) && !look.solution && !settings.is_side_by_side() {
        warnings.extend(no_way_warning(settings));
    }
    // Nobody knows what color will be behind a transparent picture.
    let will_be_transparent = look.is_transparent && matches!(format, Format::Png | Format::Svg);
    if !will_be_transparent {
        warnings.extend(look.warnings());
    }
    if look.is_transparent && format == Format::Gif {
        warnings.push("A GIF has a white background: for a transparent one, save a .png or a .svg.".into());
    }

    let needed_width = (frame.width() / cell_size * MIN_PIXELS_PER_CELL).ceil() as usize;
    if matches!(format, Format::Png | Format::Gif) && settings.width < needed_width {
        let is_possible =
            needed_width <= limits::MAX_PIXELS_PER_SIDE && png::pixel_size(frame, needed_width).is_ok();
        let wider = if is_possible { format!("{needed_width} pixels of width, or ") } else { String::new() };
        warnings.push(format!("The walls run together at this size: a clear picture needs {wider}a .svg."));
    }
    warnings
}
