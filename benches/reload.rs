//! The time from saving a file to its new picture, beside a plain rebuild. docs/performance.md has the figures.

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "../tests/window/driver.rs"]
mod driver;
#[path = "../tests/window/own_file.rs"]
mod own_file;

use std::time::Instant;

use common::{lesson_file, run};
use driver::Screen;
use own_file::OwnFile;

const RUNS: usize = 7;

fn median_seconds(mut work: impl FnMut(usize)) -> f64 {
    let mut times = Vec::new();
    for run in 0..RUNS {
        let start = Instant::now();
        work(run);
        times.push(start.elapsed().as_secs_f64());
    }
    times.sort_by(f64::total_cmp);
    times[RUNS / 2]
}

/// `version` gives the program with a number in it, and `is_shown` waits until the window shows that number.
fn measure(name: &'static str, version: impl Fn(usize) -> String, is_shown: impl Fn(&Screen, usize)) {
    let mut own = OwnFile::new(Screen::new(), name, &version(100));
    run(&mut own.cargo("build", "")).ok();
    let rebuild = median_seconds(|number| {
        own.save(&version(200 + number));
        run(&mut own.cargo("build", "")).ok();
    });
    own.start("");
    own.screen.keys("End");
    let reload = median_seconds(|number| {
        own.save(&version(300 + number));
        is_shown(&own.screen, 300 + number);
    });
    println!(
        "{name}: a rebuild {rebuild:.2} s, from saving to the picture {reload:.2} s, {:+.2} s",
        reload - rebuild
    );
}

fn main() {
    let seed_42 = |seed| include_str!("../examples/seed42.rs").replace("= 42", &format!("= {seed}"));
    measure("bench_seed42", seed_42, |screen, seed| screen.until_described_as(&format!("seed {seed}")));
    for (name, lesson, heading) in [
        ("bench_lesson10", 10, "explorer: &mut Explorer) -> Vec<Cell> {"),
        ("bench_lesson09", 9, "start: Cell) {"),
    ] {
        let solution = lesson_file(lesson, "solution.rs");
        let version =
            |number| solution.replace(heading, &format!("{heading} turtle_maze::watch!(1000 + {number});"));
        measure(name, version, |screen, number| {
            screen.find(&(1000 + number).to_string());
        });
    }
}
