//! The settings choose the sizes of names and sets by a rule of their own. This holds that rule against real pages.

use super::*;
use crate::export::paper::units::MILLIMETER;
use crate::settings::{Language, Level, PaperSize, PerPage};
use crate::turtle::Figure;

const NAMES: [&str; 11] = [
    "Q",
    "Jo",
    "Zoë",
    "Anna",
    "Sophia",
    "Isabella",
    "Charlotte",
    "Alexander",
    "Valentina",
    "Maximilian",
    "Anne-Marie",
];

/// The width of each maze's corridors as they are printed, in millimeters.
fn corridors(settings: &Settings) -> Vec<(Recipe, f64)> {
    let ruler = ruler(settings);
    let mut widths = Vec::new();
    for found in filled(settings).mazes() {
        let scale = lay_out(settings, found, "Maze 1", &ruler).placed.placement.scale;
        let width = WallStyle::new(settings).corridor_in_points(&found.maze.grid, scale);
        widths.push((found.recipe.clone(), width / MILLIMETER));
    }
    widths
}

#[test]
fn a_pencil_fits_through_a_name_at_every_level() {
    let mut languages = Language::words().into_iter().cycle();
    for name in NAMES {
        for shape in ["square", "hex", "triangle"] {
            for level in Level::all() {
                for paper in ["a4", "letter"] {
                    let flags = format!(
                        "outline-text={name} shape={shape} level={} paper={paper} title=Room name-line=on language={}",
                        level.word(),
                        languages.next().unwrap()
                    );
                    let wanted = if level == Level::Kids && shape == "square" { 4.0 } else { 3.0 };
                    let (_, width) = corridors(&read(&flags).unwrap())[0];
                    assert!(width >= wanted, "{flags}: {width}");
                }
            }
        }
    }
}

#[test]
fn a_pencil_fits_through_every_maze_of_a_set_that_could_be_smaller() {
    let sets = [
        "level=easy to-level=expert take-turns=hex,round,triangle mazes=8",
        "level=expert take-turns=hex-star,heart,triangle-turtle mazes=4",
        "level=expert doors=random take-turns=hex mazes=4 thickness=thick",
        "level=hard doors=corners mud=30 solver=dijkstra take-turns=hex mazes=2 instruction=Go!",
        "level=easy to-level=hard floors=3 mazes=2",
        "level=expert outline=turtle mazes=2",
        "level=expert shape=hex take-turns=triangle,round,square mazes=4",
        "level=easy to-level=expert outline-text=Emma mazes=2",
    ];
    // Each kind of page, and each set, meets every language.
    let languages = Language::words();
    for (page_index, pages) in every_kind_of_page().into_iter().enumerate() {
        for (set_index, set) in sets.into_iter().enumerate() {
            let language = languages[(page_index + set_index) % languages.len()];
            assert_pencil_fits_unless_smallest(&format!(
                "{set} {pages} language={language} title=Room name-line=on answers=on"
            ));
        }
    }
}

fn every_kind_of_page() -> Vec<String> {
    let mut pages = Vec::new();
    for paper in PaperSize::words() {
        for per_page in PerPage::words() {
            for book in ["off", "on"] {
                pages.push(format!("paper={paper} per-page={per_page} book={book}"));
            }
        }
    }
    pages
}

fn assert_pencil_fits_unless_smallest(flags: &str) {
    let settings = &read(flags).unwrap();
    let ruler = ruler(settings);
    for recipe in settings.recipes().unwrap() {
        let found = recipe.build_and_rate(&Progress::default()).unwrap();
        let grid = &recipe.grid;
        let scale = lay_out(settings, &found, "Maze 1", &ruler).placed.placement.scale;
        let width = WallStyle::new(settings).corridor_in_points(grid, scale) / MILLIMETER;
        if width < 3.0 {
            let smallest = Level::Kids.grid(grid.shape().unwrap(), grid.outline().as_ref()).unwrap();
            let cells_per_floor = grid.cell_count() / grid.floors().unwrap_or(1);
            assert!(cells_per_floor <= smallest.cell_count(), "{flags}: {grid} has {width} mm");
        }
    }
}

#[test]
fn a_set_that_fits_keeps_the_size_of_its_level() {
    for set in ["level=expert", "level=expert shape=round", "level=hard shape=hex", "level=easy per-page=6"] {
        for paper in ["a4", "letter"] {
            assert!(!read(&format!("{set} paper={paper} mazes=2")).unwrap().is_shrunk(), "{set} {paper}");
        }
    }
}

#[test]
fn a_thick_book_leaves_room_for_its_spine() {
    let settings = read("level=expert shape=hex mazes=400 book=on answers=on").unwrap();
    let warning = warnings::predict_narrow_corridors(&settings, &ruler(&settings), &Progress::default());
    assert_eq!(warning, Ok(None));
}

#[test]
fn a_pdf_has_the_mazes_that_the_library_gives() {
    let settings = read("to-level=expert take-turns=hex-star mazes=24").unwrap();
    let (recipes, widths): (Vec<Recipe>, Vec<f64>) = corridors(&settings).into_iter().unzip();
    assert_eq!(recipes, settings.recipes().unwrap());
    assert!(widths.iter().all(|&width| width >= 3.0), "{widths:?}");
    assert_eq!(recipes[22].grid.lengths(), [49, 49]);
}

#[test]
fn only_an_outline_is_tinted() {
    let has_a_tint = |flags: &str| {
        let page = filled(&read(flags).unwrap()).page(0);
        let mut marks = page.layers.iter().flat_map(|layer| &layer.drawing.marks);
        marks.any(|mark| matches!(mark.figure, Figure::Patch(_)))
    };
    assert!(has_a_tint("outline-text=Anna") && has_a_tint("outline=heart") && !has_a_tint("level=medium"));
}
