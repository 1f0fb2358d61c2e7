//! turtle-maze beside the fastest maze crates, in one run. docs/performance.md has the command and the figures.

mod builders;
mod files;
mod searches;

use std::time::Instant;

const PARTS: [(&str, fn()); 3] =
    [("builders", builders::builders), ("solvers", searches::solvers), ("books", files::books)];

/// Runs the parts that are named, or all of them.
fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    for (name, run) in PARTS {
        if asked.is_empty() || asked.iter().any(|part| part == name) {
            run();
        }
    }
}

/// The median seconds of each contestant. They take turns, so that a busy moment hits all alike.
fn race<const N: usize>(rounds: u64, contestants: [&dyn Fn(u64); N]) -> [f64; N] {
    let mut times = [(); N].map(|()| Vec::new());
    for seed in 0..rounds {
        for (contestant, times) in contestants.iter().zip(&mut times) {
            let began = Instant::now();
            contestant(seed);
            times.push(began.elapsed().as_secs_f64());
        }
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    })
}

fn mark(is_met: bool) -> &'static str {
    if is_met { "met" } else { "MISSED" }
}
