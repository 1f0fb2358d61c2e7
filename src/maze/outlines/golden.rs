//! The outlines' lines of `tests/data/golden-mazes.txt`: which cells each keeps.

use super::{FIGURES, Outline, alphabet};
use crate::base::words::Word;
use crate::maze::{Grid, Shape, fnv1a};

pub const CAT: &[u8] = include_bytes!("../../../tests/data/cat.png");
pub const HOUSE: &[u8] = include_bytes!("../../../tests/data/house.jpg");
pub const SHAPES: [Shape; 3] = [Shape::Square, Shape::Hex, Shape::Triangle];

pub fn lines() -> Vec<String> {
    let mut outlines = Vec::new();
    for figure in &FIGURES {
        outlines.push((figure.word, figure.outline.clone()));
    }
    for text in ["ANNA", "ZOË", "MARY JANE", "MAXIMILIANO-JO 7"] {
        outlines.push((text, Outline::text(text).unwrap()));
    }
    outlines.push(("cat.png", Outline::picture(CAT).unwrap()));
    outlines.push(("house.jpg", Outline::picture(HOUSE).unwrap()));

    let mut lines = Vec::new();
    for (name, outline) in outlines {
        for shape in SHAPES {
            let mut sizes = outline.levels(shape);
            // One of these grids is too wide for the outline, and the other is too tall.
            sizes.extend([[120, 21], [34, 50]]);
            let grids = sizes.into_iter().map(|lengths| cut(&outline, shape, lengths)).collect();
            lines.push(line(grids, shape, name));
        }
    }
    for shape in SHAPES {
        let letters = alphabet::every_letter().map(|letter| Outline::text(&letter).unwrap());
        let grids = letters.map(|letter| cut(&letter, shape, letter.levels(shape)[0])).collect();
        lines.push(line(grids, shape, "alphabet"));
    }
    lines
}

pub fn cut(outline: &Outline, shape: Shape, lengths: [usize; 2]) -> Grid {
    (shape.about().make_grid)(&lengths).and_then(|whole| whole.with_outline(outline)).unwrap()
}

fn line(grids: Vec<Grid>, shape: Shape, name: &str) -> String {
    let cells: String = grids.iter().filter_map(Grid::cells_code).collect();
    format!("{:016x} outline {} {name}", fnv1a(&cells), shape.word())
}
