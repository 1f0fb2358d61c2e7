//! The outlines' lines of `tests/data/golden-mazes.txt`: which cells each keeps.

use super::{FIGURES, Outline, alphabet};
use crate::base::words::Word;
use crate::maze::{Grid, Shape, fnv1a};

pub const CAT: &[u8] = include_bytes!("../../../tests/data/cat.png");
pub const HOUSE: &[u8] = include_bytes!("../../../tests/data/house.jpg");
pub const SHAPES: [Shape; 3] = [Shape::Square, Shape::Hex, Shape::Triangle];

pub fn lines() -> Vec<String> {
    let figures = FIGURES.iter().map(|figure| (figure.word, Ok(figure.outline.clone())));
    let texts = ["ANNA", "ZOË", "MARY JANE", "MAXIMILIANO-JO 7"].map(|text| (text, Outline::text(text)));
    let pictures = [("cat.png", Outline::picture(CAT)), ("house.jpg", Outline::picture(HOUSE))];
    let mut lines = Vec::new();
    for (name, outline) in figures.chain(texts).chain(pictures) {
        let outline = outline.unwrap();
        for shape in SHAPES {
            // Beside the levels, a grid that is too wide and one that is too tall.
            let grids = [&outline.levels(shape)[..], &[[120, 21], [34, 50]]].concat().into_iter();
            lines.push(line(Vec::from_iter(grids.map(|lengths| cut(&outline, shape, lengths))), shape, name));
        }
    }
    for shape in SHAPES {
        let letters = alphabet::every_letter().map(|letter| Outline::text(&letter).unwrap());
        lines.push(line(
            letters.map(|letter| cut(&letter, shape, letter.levels(shape)[0])).collect(),
            shape,
            "alphabet",
        ));
    }
    lines
}

pub fn cut(outline: &Outline, shape: Shape, lengths: [usize; 2]) -> Grid {
    (shape.about().grid)(&lengths).and_then(|whole| whole.with_outline(outline)).unwrap()
}

fn line(grids: Vec<Grid>, shape: Shape, name: &str) -> String {
    let cells: String = grids.iter().filter_map(Grid::code_of_cells).collect();
    format!("{:016x} outline {} {name}", fnv1a(&cells), shape.word())
}
