//! Tests of how a name is broken into lines, joined, and entered.

use super::*;
use crate::maze::outlines::golden::{SHAPES, cut};
use crate::maze::outlines::{Lettering, Outline};
use crate::maze::{Doors, Recipe};

const NAMES: [&str; 9] =
    ["JO", "IVY", "ANNA", "ZOË", "CHARLOTTE", "MAXIMILIAN", "MARY JANE", "JEAN-FRANÇOIS", "ФЁДОР O'NEIL"];

fn grids_of(text: &str, shape: Shape) -> Vec<Grid> {
    let lines = Name::on_best_lines(text, shape, Name::WHOLE_PAGE).line_count();
    let outline = Outline::Text(Lettering::new(text).unwrap().with_lines(Some(lines)).unwrap());
    outline.levels(shape).into_iter().map(|lengths| cut(&outline, shape, lengths)).collect()
}

#[test]
fn a_line_ends_after_a_word_or_a_syllable() {
    for wanted in [
        "CHAR/LOTTE",
        "ALEX/ANDER",
        "MAXI/MILIAN",
        "ISA/BELLA",
        "VALEN/TINA",
        "CHRIS/TOPHER",
        "ELIZA/BETH",
        "GA/BRIEL",
        "ANNE-/MARIE",
        "АЛЕК/САНДР",
    ] {
        assert_eq!(line_breaks::break_into_lines(&wanted.replace('/', ""), 2).unwrap().join("/"), wanted);
    }
    assert_eq!(line_breaks::break_into_lines("MARY JO SMITH", 2).unwrap(), ["MARY JO", "SMITH"]);
    assert_eq!(line_breaks::break_into_lines("A Q\u{301}", 3), None);
}

#[test]
fn a_short_name_stays_on_one_line() {
    for shape in SHAPES {
        assert_eq!(Name::on_best_lines("ANNA", shape, Name::WHOLE_PAGE).line_count(), 1);
    }
}

#[test]
fn each_level_has_a_size_of_its_own_that_can_be_read() {
    for text in NAMES {
        for shape in SHAPES {
            let grids = grids_of(text, shape);
            for (level, grid) in grids.iter().enumerate() {
                assert!(grid.outline_level() == Some(level) && !grid.is_too_coarse(), "{text} {grid}");
            }
            let size_of =
                |grid: &Grid| grid.outline_name().unwrap().size_on(Raster::from_grid(grid).unwrap());
            assert!(grids.iter().map(size_of).is_sorted(), "{text} {shape:?}");
            assert!(shape == Shape::Hex || grids[4].cell_count() > grids[0].cell_count(), "{text} {shape:?}");
        }
    }
}

#[test]
fn the_way_leads_through_every_letter_from_the_first_to_the_last() {
    for text in NAMES {
        for grid in SHAPES.into_iter().flat_map(|shape| grids_of(text, shape)) {
            let letters =
                grid.outline_name().unwrap().letters(&grid.whole(), Raster::from_grid(&grid).unwrap());
            let letter_of =
                |cell: Cell| letters.iter().position(|letter| letter.contains(&grid.place_of(cell).index()));
            let recipe = Recipe::new(grid.clone(), "1".parse().unwrap());
            assert_eq!(recipe.doors, Doors::LeftRight);
            let maze = recipe.build().unwrap();
            let mut visited: Vec<usize> = maze.solve().unwrap().into_iter().filter_map(letter_of).collect();
            visited.dedup();
            assert_eq!(visited, (0..letters.len()).collect::<Vec<_>>(), "{text} {grid}");
            assert_eq!(letter_of(maze.start()), Some(0), "{text} {grid}");
            assert_eq!(letter_of(maze.goal()), Some(letters.len() - 1), "{text} {grid}");
        }
    }
}

#[test]
fn a_tiny_grid_gives_a_maze_or_an_error() {
    let outline = Outline::Text(Lettering::new("Å-I").unwrap().with_lines(Some(2)).unwrap());
    for shape in SHAPES {
        for lengths in (2..14).flat_map(|cols| (1..14).map(move |rows| [cols, rows])) {
            let grid = (shape.about().make_grid)(&lengths).unwrap().with_outline(&outline);
            match grid.and_then(|grid| Recipe::new(grid, "1".parse().unwrap()).build()) {
                Ok(maze) => assert!(maze.is_perfect()),
                Err(error) => {
                    let message = error.to_string();
                    assert!(message.contains("too little") || message.contains("in one cell"), "{message}");
                }
            }
        }
    }
}
