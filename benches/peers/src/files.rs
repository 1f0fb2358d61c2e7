//! Saving a PDF.

use std::fs;

use turtle_maze::Settings;

use crate::race;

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
