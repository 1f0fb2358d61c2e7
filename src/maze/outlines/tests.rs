//! Tests of the figures, the letters, the picture reader and the codes of outlines.

use super::golden::{CAT, HOUSE, SHAPES, cut};
use super::*;
use crate::base::geometry::point;
use crate::maze::{Cell, Dice, Recipe};

fn as_text(grid: &Grid) -> Vec<String> {
    let symbol = |place| if grid.cell_at_place(place).is_some() { '#' } else { '.' };
    let symbols: Vec<char> = grid.whole().cells().map(symbol).collect();
    symbols.chunks(grid.lengths()[0]).rev().map(|row| row.iter().collect()).collect()
}

/// A hole is a piece of what is left out that does not reach the grid's edge.
fn count_holes(grid: &Grid) -> usize {
    let whole = grid.whole();
    let raster = Raster::from_grid(grid).unwrap();
    let is_left_out = |index: usize| grid.cell_at_place(Cell(index as u32)).is_none();
    let mut seen = vec![false; whole.cell_count()];
    let mut holes = 0;
    for start in 0..seen.len() {
        if is_left_out(start) && !seen[start] {
            let piece = pieces::flood_fill(&whole, vec![start], &mut seen, &is_left_out);
            if !piece.iter().any(|&index| raster.is_at_edge(index)) {
                holes += 1;
            }
        }
    }
    holes
}

fn is_symmetric(grid: &Grid) -> bool {
    let middle = grid.cell_bounds().center().x;
    let mut centers = grid.cells().map(|cell| grid.center(cell));
    centers.all(|center| grid.cell_at(point(2.0 * middle - center.x, center.y)).is_some())
}

#[test]
fn the_smallest_heart_is_a_heart() {
    let heart = [
        ".###.###.",
        "####.####",
        "#########",
        "#########",
        ".#######.",
        "..#####..",
        "...###...",
        "....#....",
    ];
    assert_eq!(as_text(&cut(&Outline::Heart, Shape::Square, [9, 8])), heart);
}

#[test]
fn at_any_size_a_figure_is_one_piece_with_no_hole_and_mirrors_itself() {
    let mut dice = Dice::from_number(1);
    for figure in &FIGURES {
        for shape in SHAPES {
            let mut sizes = figure.outline.levels(shape);
            let [cols, rows] = sizes[0];
            for _ in 0..12 {
                sizes.push([cols + dice.below(30), rows + dice.below(30)]);
            }
            // A fir has seven tips, and a tip can end in two triangles.
            let max_tips = if figure.outline == Outline::Egg {
                0
            } else if shape == Shape::Triangle {
                14
            } else {
                7
            };
            for lengths in sizes {
                let grid = cut(&figure.outline, shape, lengths);
                let name = format!("{} {shape:?} {lengths:?}", figure.word);
                assert!(Recipe::new(grid.clone(), "1".parse().unwrap()).build().unwrap().is_perfect());
                assert_eq!(count_holes(&grid), 0, "{name}");
                assert!(figure.outline == Outline::Turtle || is_symmetric(&grid), "{name}");
                let tips = grid.cells().filter(|&cell| grid.neighbors(cell).len() < 2).count();
                assert!(tips <= max_tips, "{name}");
            }
        }
    }
}

#[test]
fn levels_grow_are_recognized_and_keep_about_the_right_number_of_cells() {
    let others = [Outline::text("Jo"), Outline::text("Anna"), Outline::picture(CAT), Outline::picture(HOUSE)];
    for outline in FIGURES.iter().map(|figure| figure.outline.clone()).chain(others.map(Result::unwrap)) {
        for shape in SHAPES {
            let grids: Vec<Grid> =
                outline.levels(shape).into_iter().map(|size| cut(&outline, shape, size)).collect();
            for (level, grid) in grids.iter().enumerate() {
                let name = (outline.word(), shape, level, grid.cell_count());
                assert!(grid.outline_level() == Some(level) && !grid.is_too_coarse(), "{name:?}");
                assert!(level == 0 || grid.cell_count() > grids[level - 1].cell_count(), "{name:?}");
                let share =
                    grid.cell_count() as f64 / shape.about().levels[level].iter().product::<usize>() as f64;
                assert!(level < 3 || (0.7..1.3).contains(&share), "{name:?}");
            }
        }
    }
}

#[test]
fn letters_keep_their_holes_and_bridges_make_no_more() {
    for (text, wanted) in [("ANNA", 2), ("BOB", 5), ("LILI", 0), ("MARY JANE", 3), ("ZOË", 1), ("8 PDQ", 5)]
    {
        let outline = Outline::text(text).unwrap();
        for shape in SHAPES {
            for lengths in outline.levels(shape) {
                assert_eq!(
                    count_holes(&cut(&outline, shape, lengths)),
                    wanted,
                    "{text} {shape:?} {lengths:?}"
                );
            }
        }
    }
}

#[test]
fn a_text_is_the_same_however_it_is_typed() {
    for (typed, clean) in [
        ("  zoe\u{308}\n", "ZOË"),
        ("\u{feff}mary\u{a0} jane", "MARY JANE"),
        ("o’brien–ẞ", "O'BRIEN-ß"),
        ("i ❤\u{fe0f} νίκος", "I ♥ ΝΊΚΟΣ"),
        ("Nguyễn Ștefan Фёдор", "NGUYỄN ȘTEFAN ФЁДОР"),
    ] {
        assert_eq!(
            Outline::text(typed),
            Ok(Outline::Text(Lettering { capitals: clean.into(), lines: None }))
        );
    }
    for (text, cause) in
        [("Li 明", "\"明\" (U+660E)"), ("a@b", "--outline-file"), (" ", "empty"), ("\u{301}", "U+0301")]
    {
        assert!(Outline::text(text).unwrap_err().to_string().contains(cause), "{text}");
    }
    assert!(Outline::text(&"é".repeat(40)).is_ok());
    assert!(Outline::text(&"é".repeat(41)).unwrap_err().to_string().contains("the limit is 40"));
}

#[test]
fn a_tiny_grid_gives_a_maze_or_an_error() {
    let outlines =
        [Outline::Star, Outline::Turtle, Outline::text("Å-").unwrap(), Outline::picture(CAT).unwrap()];
    for (outline, shape) in outlines.iter().flat_map(|outline| SHAPES.map(|shape| (outline, shape))) {
        for lengths in (2..8).flat_map(|cols| (1..8).map(move |rows| [cols, rows])) {
            match (shape.about().make_grid)(&lengths).unwrap().with_outline(outline) {
                Ok(grid) => {
                    assert!(grid.is_too_coarse());
                    assert!(Recipe::new(grid, "1".parse().unwrap()).build().unwrap().is_perfect());
                }
                Err(error) => assert!(error.to_string().contains("too little"), "{error}"),
            }
        }
    }
}

#[test]
fn a_file_that_is_not_a_complete_picture_gets_an_error() {
    // These two are only headers, which promise 10,000×10,000 pixels.
    let huge_png = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x27\x10\0\0\x27\x10\x08\0\0\0\0\x9f\x25\x3d\xfb";
    let huge_jpeg = b"\xff\xd8\xff\xc0\0\x0b\x08\x27\x10\x27\x10\x01\x01\x11\0";
    for (file, cause) in [
        (&b""[..], "is empty"),
        (b"GIF89a", "a GIF"),
        (b"RIFF\0\0\0\0WEBPVP8 ", "a WebP"),
        (b"\0\0\0\x18ftypheic", "a HEIC"),
        (b"<?xml version=\"1.0\"?><svg/>", "an SVG"),
        (b"cat", "another kind"),
        (&CAT[..CAT.len() / 2], "PNG is cut off"),
        (&HOUSE[..HOUSE.len() / 2], "JPEG is cut off"),
        (huge_png, "10,000×10,000 pixels, and the limit is 70,000,000"),
        (huge_jpeg, "10,000×10,000 pixels, and the limit is 70,000,000"),
    ] {
        let error = Outline::picture(file).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn cells_come_back_from_their_code_and_a_damaged_code_is_refused() {
    // The second grid has runs of more than 255 cells, and the third has one of exactly 255.
    let all = |cols, rows| Grid::square(cols, rows).unwrap().cut_out(|_| true).unwrap();
    for grid in [
        cut(&Outline::Turtle, Shape::Triangle, [30, 11]),
        cut(&Outline::Egg, Shape::Hex, [300, 40]),
        all(15, 17),
    ] {
        let code = grid.cells_code().unwrap();
        assert_eq!(grid.with_outline(&Outline::from_code(&code).unwrap()).as_ref(), Ok(&grid));
        assert!(Outline::from_code(&code[..code.len() - 4]).is_err());
    }
    assert_eq!(all(3, 2).cells_code().unwrap(), "square-3x2-AAY");
    for code in ["", "square-3x2-Bg", "square-3x3-AAY", "round-3x2-AAY", "square-99999x99999-AAY"] {
        assert!(Outline::from_code(code).is_err(), "{code}");
    }
}
