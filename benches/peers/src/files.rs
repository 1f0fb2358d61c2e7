//! Saving a PDF and a PNG.

use std::fs;

use turtle_maze::{Builder, Settings};

use crate::{engine, mark, race};

pub fn pdf() {
    let path = std::env::temp_dir().join("turtle-maze-bench.pdf");
    for shape in ["square", "round"] {
        let save = |mazes: &str, seed: u64| {
            let choices = [
                ("level", "expert"),
                ("shape", shape),
                ("answers", "true"),
                ("mazes", mazes),
                ("seed", &seed.to_string()),
            ];
            Settings::new().with(&choices).unwrap().save(&path).unwrap();
        };
        let [thousand, hundred] = race(3, [&|seed| save("1000", seed), &|seed| save("100", seed)]);
        let megabytes = fs::metadata(&path).unwrap().len() as f64 / 1e6;
        println!(
            "PDF of 100 {shape} Expert mazes with answers: {hundred:.2} s ({}), {megabytes:.2} MB ({}); 1,000 take {:.1}× that ({})",
            mark(hundred < 1.0),
            mark(megabytes < 3.0),
            thousand / hundred,
            mark(thousand / hundred <= 12.0)
        );
    }
    fs::remove_file(path).unwrap();
}

/// Each carves a maze, draws it and saves it.
pub fn png() {
    let [our_file, their_file] =
        ["ours", "knossos"].map(|name| std::env::temp_dir().join(format!("turtle-maze-bench-{name}.png")));
    for (wall, passage) in [(1, 10), (2, 20), (40, 40)] {
        let theirs = |_| {
            drop(
                engine::knossos(Builder::Backtracker, 100)
                    .save(
                        their_file.to_str().unwrap(),
                        knossos::maze::Image::new().wall(wall).passage(passage).margin(50),
                    )
                    .unwrap(),
            )
        };
        theirs(0);
        let width =
            u32::from_be_bytes(fs::read(&their_file).unwrap()[16..20].try_into().unwrap()).to_string();
        let ours = |seed: u64| {
            let choices = [("cols", "100"), ("rows", "100"), ("width", &width), ("seed", &seed.to_string())];
            Settings::new().with(&choices).unwrap().save(&our_file).unwrap();
        };
        let [ours, theirs] = race(15, [&ours, &theirs]).map(|seconds| seconds * 1000.0);
        println!(
            "PNG of 100×100, {width} pixels a side: {ours:.1} ms, knossos {theirs:.1} ms. {:.1}× as fast ({})",
            theirs / ours,
            mark(theirs / ours >= 3.0)
        );
    }
    [our_file, their_file].into_iter().for_each(|path| fs::remove_file(path).unwrap());
}
