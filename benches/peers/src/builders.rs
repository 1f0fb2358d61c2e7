//! Building a maze, beside each crate that has the same builder.

use std::hint::black_box;

use amaze::generators::*;
use knossos::maze as k;
use rand::SeedableRng;
use turtle_maze::{Builder, Builder::*, Grid, Recipe};

use crate::{mark, race};

fn recipe(builder: Builder, side: usize, seed: u64) -> Recipe {
    Recipe::new(Grid::square(side, side).unwrap(), seed.to_string().parse().unwrap()).with_builder(builder)
}

/// Runs the very machine that the window shows, to its end.
fn ours(builder: Builder, side: usize, seed: u64) {
    black_box(recipe(builder, side, seed).steps().unwrap().count());
}

fn amaze<Generator: MazeGenerator2D>(side: usize, seed: u64) {
    black_box(Generator::new_from_seed(seed + 1).generate(side, side));
}

fn irrgarten(side: usize, seed: u64) {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
    black_box(irrgarten::Maze::new(2 * side + 1, 2 * side + 1).unwrap().generate(&mut rng));
}

fn knossos(algorithm: impl k::Algorithm + 'static, side: usize) {
    black_box(
        k::OrthogonalMazeBuilder::new().width(side).height(side).algorithm(Box::new(algorithm)).build(),
    );
}

/// A builder, a crate that has it, the longest side on which that takes no more than seconds, and how it is called.
const PEERS: &[(Builder, &str, usize, fn(usize, u64))] = &[
    (Backtracker, "amaze", 1000, amaze::<RecursiveBacktracker4>),
    (Backtracker, "irrgarten", 1000, irrgarten),
    (Backtracker, "knossos", 1000, |side, _| knossos(k::RecursiveBacktracking, side)),
    (Prim, "amaze", 1000, amaze::<Prim4>),
    (Prim, "knossos", 100, |side, _| knossos(k::Prim::new(), side)),
    (Kruskal, "amaze", 1000, amaze::<Kruskal4>),
    (Kruskal, "knossos", 100, |side, _| knossos(k::Kruskal, side)),
    (Wilson, "amaze", 100, amaze::<Wilson4>),
    (AldousBroder, "knossos", 1000, |side, _| knossos(k::AldousBroder, side)),
    (HuntAndKill, "amaze", 100, amaze::<HuntAndKill4>),
    (HuntAndKill, "knossos", 1000, |side, _| knossos(k::HuntAndKill::new(), side)),
    (BinaryTree, "amaze", 1000, amaze::<BinaryTree4>),
    (BinaryTree, "knossos", 1000, |side, _| knossos(k::BinaryTree::new(k::Bias::NorthEast), side)),
    (Sidewinder, "amaze", 1000, amaze::<Sidewinder4>),
    (Sidewinder, "knossos", 1000, |side, _| knossos(k::Sidewinder, side)),
    (Eller, "amaze", 1000, amaze::<Eller4>),
    (Eller, "knossos", 1000, |side, _| knossos(k::Eller, side)),
    (Division, "knossos", 1000, |side, _| knossos(k::RecursiveDivision, side)),
];

pub fn builders() {
    // knossos carves by recursion.
    std::thread::Builder::new().stack_size(2 << 30).spawn(race_builders).unwrap().join().unwrap();
}

fn race_builders() {
    println!("Nanoseconds a cell.");
    for side in [100, 1000] {
        for &(builder, peer, _, theirs) in PEERS.iter().filter(|(_, _, longest, _)| side <= *longest) {
            let rounds = if side == 100 {
                41
            } else if builder == AldousBroder {
                3
            } else {
                7
            };
            let [ours, theirs] =
                race(rounds, [&|seed| ours(builder, side, seed), &|seed| theirs(side, seed)])
                    .map(|seconds| seconds * 1e9 / (side * side) as f64);
            let wanted =
                if side == 1000 && matches!(builder, Backtracker | Prim | Kruskal) { 1.5 } else { 1.0 };
            let ratio = theirs / ours;
            println!(
                "{side}×{side} {builder:?}: {ours:.1}, {peer} {theirs:.1}: {ratio:.2}× as fast, at least {wanted} ({})",
                mark(ratio >= wanted)
            );
        }
    }
}
