//! Carving, and the whole of `stats`.

use std::hint::black_box;
use std::process::Command;

use amaze::generators::{Kruskal4, MazeGenerator2D, Prim4, RecursiveBacktracker4};
use rand::SeedableRng;
use turtle_maze::{Builder, Grid, Recipe};

use crate::{mark, race};

const BUILDERS: [Builder; 3] = [Builder::Backtracker, Builder::Prim, Builder::Kruskal];

fn recipe(builder: Builder, side: usize, seed: u64) -> Recipe {
    Recipe::new(Grid::square(side, side).unwrap(), seed.to_string().parse().unwrap()).with_builder(builder)
}

/// Runs the very machine that the window shows, to its end.
fn carve(builder: Builder, side: usize, seed: u64) {
    black_box(recipe(builder, side, seed).steps().unwrap().count());
}

/// Carves, checks, solves and rates.
fn stats(builder: Builder, side: usize, seed: u64) {
    black_box(recipe(builder, side, seed).build().unwrap());
}

fn amaze(builder: Builder, side: usize, seed: u64) {
    black_box(match builder {
        Builder::Backtracker => RecursiveBacktracker4::new_from_seed(seed + 1).generate(side, side),
        Builder::Prim => Prim4::new_from_seed(seed + 1).generate(side, side),
        _ => Kruskal4::new_from_seed(seed + 1).generate(side, side),
    });
}

fn irrgarten(side: usize, seed: u64) {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
    black_box(irrgarten::Maze::new(2 * side + 1, 2 * side + 1).unwrap().generate(&mut rng));
}

pub fn knossos(builder: Builder, side: usize) -> knossos::maze::OrthogonalMaze {
    use knossos::maze::{Algorithm, Kruskal, OrthogonalMazeBuilder, Prim, RecursiveBacktracking};
    let algorithm: Box<dyn Algorithm> = match builder {
        Builder::Backtracker => Box::new(RecursiveBacktracking),
        Builder::Prim => Box::new(Prim::new()),
        _ => Box::new(Kruskal),
    };
    OrthogonalMazeBuilder::new().width(side).height(side).algorithm(algorithm).build()
}

pub fn builders() {
    // knossos carves by recursion.
    std::thread::Builder::new().stack_size(2 << 30).spawn(race_builders).unwrap().join().unwrap();
}

fn race_builders() {
    println!("Nanoseconds a cell. A dash: that crate lacks the builder, or takes minutes at that size.");
    for (side, rounds, wanted) in [(100, 101, 1.0), (1000, 11, 2.0)] {
        for builder in BUILDERS {
            let has_irrgarten = builder == Builder::Backtracker;
            let has_knossos = has_irrgarten || side <= 100;
            let [ours, whole, amaze, irrgarten, knossos] = race(
                rounds,
                [
                    &|seed| carve(builder, side, seed),
                    &|seed| stats(builder, side, seed),
                    &|seed| amaze(builder, side, seed),
                    &|seed| _ = has_irrgarten.then(|| irrgarten(side, seed)),
                    &|_| _ = has_knossos.then(|| black_box(knossos(builder, side))),
                ],
            )
            .map(|seconds| seconds * 1e9 / (side * side) as f64);
            let peers = [Some(amaze), has_irrgarten.then_some(irrgarten), has_knossos.then_some(knossos)];
            let fastest = peers.into_iter().flatten().fold(f64::INFINITY, f64::min);
            let [amaze, irrgarten, knossos] =
                peers.map(|time| time.map_or("-".into(), |time| format!("{time:.0}")));
            println!(
                "{side}×{side} {builder:?}: carve {ours:.1}, stats {whole:.1}; amaze {amaze}, irrgarten {irrgarten}, knossos {knossos}. \
                 Carve {:.2}× as fast ({}), stats {:.2}× ({})",
                fastest / ours,
                mark(fastest / ours >= wanted),
                fastest / whole,
                if side == 1000 { mark(whole < fastest) } else { "no target" },
            );
        }
    }
}

pub fn scaling() {
    for builder in BUILDERS {
        let ratio = |work: fn(Builder, usize, u64)| {
            let [small, large] =
                race(5, [&|seed| work(builder, 1000, seed), &|seed| work(builder, 3200, seed)]);
            large / small / 10.24
        };
        let (carving, whole) = (ratio(carve), ratio(stats));
        let alone = Command::new(std::env::current_exe().unwrap())
            .args(["memory", &format!("{builder:?}")])
            .output()
            .unwrap();
        let bytes: f64 = String::from_utf8_lossy(&alone.stdout).trim().parse().unwrap();
        println!(
            "{builder:?}: a cell at 3200×3200 takes {carving:.2}× (stats {whole:.2}×) one at 1000×1000 ({}); 5000×5000 needs {bytes:.1} bytes a cell ({})",
            mark(carving.max(whole) <= 2.0),
            mark(bytes < 24.0)
        );
    }
}

/// Prints the peak memory of this process, for each cell of the largest maze. It needs Linux.
pub fn report_own_memory(name: &str) {
    stats(BUILDERS.into_iter().find(|builder| format!("{builder:?}") == name).unwrap(), 5000, 1);
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let kibibytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")).unwrap();
    println!("{}", kibibytes.parse::<f64>().unwrap() * 1024.0 / 25e6);
}
