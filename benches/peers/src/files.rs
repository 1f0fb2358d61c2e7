//! Saving a book of 100 mazes with answers.

use std::fs;

use turtle_maze::Settings;

use crate::{mark, race};

/// Each book against loose pages of plain squares, which have as many cells in all.
pub fn books() {
    let folder = std::env::temp_dir();
    let paths = ["book", "plain"].map(|name| folder.join(format!("turtle-maze-bench-{name}.pdf")));
    let kinds = [
        ("shape", "square"),
        ("shape", "round"),
        ("shape", "hex"),
        ("shape", "triangle"),
        ("floors", "3"),
        ("outline", "heart"),
        ("outline-text", "ANNA"),
        ("take-turns", "round,hex,triangle,heart,hex-star,triangle-tree"),
    ];
    for [first, last] in [["kids", "kids"], ["kids", "expert"], ["expert", "expert"]] {
        for kind in kinds {
            let both = Settings::new().with(&[("mazes", "100"), ("answers", "true"), ("seed", "1")]).unwrap();
            let book =
                both.clone().with(&[("book", "true"), ("level", first), ("to-level", last), kind]).unwrap();
            let recipes = book.recipes().unwrap();
            let cells: usize = recipes.iter().map(|recipe| recipe.build().unwrap().cell_count()).sum();
            let cols = (cells as f64 / 100.0).sqrt().round() as usize;
            let [cols, rows] = [cols, (cells + 50 * cols) / (100 * cols)].map(|length| length.to_string());
            let plain = both.with(&[("cols", &cols), ("rows", &rows)]).unwrap();
            let save = |settings: &Settings, path| drop(settings.save(path).unwrap());
            let seconds = race(3, [&|_| save(&book, &paths[0]), &|_| save(&plain, &paths[1])]);
            let megabytes = fs::metadata(&paths[0]).unwrap().len() as f64 / 1e6;
            let ratio = seconds[0] / seconds[1];
            println!(
                "{first} to {last}, {kind:?}: {:.2} s, {ratio:.2}×, at most 10 ({}); {megabytes:.2} MB, under 10 ({})",
                seconds[0],
                mark(ratio <= 10.0),
                mark(megabytes < 10.0)
            );
        }
    }
    for path in paths {
        fs::remove_file(path).unwrap();
    }
}
