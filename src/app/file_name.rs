//! Suggests a name that says what is in a file, such as `room-12-30-easy-heart-mazes-42.pdf`.

use crate::base::words::Word;
use crate::export::Format;
use crate::maze::{Outline, Shape};
use crate::settings::{Level, Settings, Sheet};

/// A title, a name or a seed is cut off after this many characters.
const MAX_PART_LENGTH: usize = 24;

/// `page` is the number of the one page that the file shows, if the PDF has several.
pub fn file_name(settings: &Settings, page: Option<usize>, format: Format) -> String {
    let mut parts = vec![settings.paper.title.clone()];
    if settings.recipe.own_maze.is_some() {
        parts.push("my-maze".into());
    } else {
        parts.extend(describe_mazes(settings));
        parts.push(settings.recipe.seed.to_string());
    }
    if let Some(page) = page {
        parts.push(format!("page-{page}"));
    }

    // Every file system allows letters, digits and hyphens.
    let mut words = Vec::new();
    for part in parts {
        let short: String = part.to_lowercase().chars().take(MAX_PART_LENGTH).collect();
        words.extend(
            short.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(String::from),
        );
    }
    format!("{}.{}", words.join("-"), format.word())
}

fn describe_mazes(settings: &Settings) -> Vec<String> {
    let paper = &settings.paper;
    let grid = &settings.recipe.grid;
    let mut parts = Vec::new();
    if paper.mazes > 1 {
        parts.push(paper.mazes.to_string());
    }
    if let Some(level) = Level::from_grid(grid) {
        parts.push(level.word().into());
        if let Some(last) = paper.to_level {
            parts.push(format!("to-{}", last.word()));
        }
    }
    match (settings.outline(), grid.shape()) {
        _ if !paper.turns.is_empty() => parts.push("mixed".into()),
        (Some(Outline::Text(text)), _) => parts.push(text.capitals),
        (Some(outline), _) => parts.push(outline.word().into()),
        (None, Some(shape)) if shape != Shape::Square => parts.push(shape.word().into()),
        _ => {}
    }
    if paper.sheet == Sheet::Trace {
        parts.push(settings.solver.word().into());
    }
    let noun =
        if paper.sheet == Sheet::Puzzle { "maze".into() } else { format!("{}-sheet", paper.sheet.word()) };
    parts.push(if paper.mazes > 1 { noun + "s" } else { noun });
    parts
}

#[test]
fn a_name_says_what_is_in_the_file_and_is_safe() {
    for (changes, page, expected) in [
        (&[("cols", "12")][..], None, "maze-42.pdf"),
        (&[("level", "kids"), ("outline-text", "Zoë")], None, "kids-zoë-maze-42.pdf"),
        (
            &[("title", "../Room 12!"), ("mazes", "30"), ("shape", "round")],
            None,
            "room-12-30-medium-round-mazes-42.pdf",
        ),
        (
            &[("level", "kids"), ("to-level", "hard"), ("mazes", "9")],
            Some(5),
            "9-kids-to-hard-mazes-42-page-5.pdf",
        ),
        (&[("sheet", "trace"), ("solver", "dijkstra")], None, "dijkstra-trace-sheet-42.pdf"),
    ] {
        let settings = Settings::new().with(&[("seed", "42")]).unwrap().with(changes).unwrap();
        assert_eq!(file_name(&settings, page, Format::Pdf), expected);
    }
}
