//! Saving a PDF.

use std::fs;

use turtle_maze::Settings;

use crate::{mark, race};

pub fn pdf() {
    let path = std::env::temp_dir().join("turtle-maze-bench.pdf");
    for shape in ["square", "round"] {
        let save = |seed: u64| {
            let choices = [
                ("level", "expert"),
                ("shape", shape),
                ("answers", "true"),
                ("mazes", "100"),
                ("seed", &seed.to_string()),
            ];
            Settings::new().with(&choices).unwrap().save(&path).unwrap();
        };
        let [seconds] = race(5, [&save]);
        let megabytes = fs::metadata(&path).unwrap().len() as f64 / 1e6;
        println!("PDF of 100 {shape} Expert mazes with answers: {seconds:.2} s, {megabytes:.2} MB");
    }
    fs::remove_file(path).unwrap();
}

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
            let seconds = race(7, [&|_| save(&book, &paths[0]), &|_| save(&plain, &paths[1])]);
            let bytes = paths.each_ref().map(|path| fs::metadata(path).unwrap().len() as f64);
            let (time, size) = (seconds[0] / seconds[1], bytes[0] / bytes[1]);
            println!(
                "{first} to {last}, {kind:?}: {:.2} s, {time:.2}x ({}); {:.2} MB, {size:.2}x ({})",
                seconds[0],
                mark(time <= 2.0),
                bytes[0] / 1e6,
                mark(size <= 2.0)
            );
        }
    }
    paths.iter().for_each(|path| fs::remove_file(path).unwrap());
}
