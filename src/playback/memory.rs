//! What an algorithm remembers at one moment: its stack, queue, frontier or sets.

use std::cmp::Reverse;

use super::plan::Carving;
use super::run::{Phase, Run, Search};
use crate::base::words::{commas, count};
use crate::maze::Cell;
use crate::maze::builders::{Backtracker, Carver, Kruskal};
use crate::picture::palette;
use crate::turtle::Color;

#[derive(Debug, Clone, PartialEq)]
pub struct Memory {
    pub title: String,
    pub rows: Vec<Row>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Row {
    Entry {
        cell: Cell,
        name: String,
        detail: String,
        color: Color,
    },
    /// This many entries have no room.
    Fold(usize),
}

impl Memory {
    /// At most `room` rows. While a question is open, what would give its answer away stays hidden.
    pub(super) fn of(run: &Run, room: usize, discreet: bool) -> Memory {
        match (&run.carving, &run.search) {
            (_, Some(_)) if run.phase == Phase::Trace => path(run, room),
            (_, Some(Search::Recorded { visits, taken })) => own_visits(run, &visits[..*taken], room),
            (_, Some(search)) => waiting(run, matches!(search, Search::Breadth(_)), room, discreet),
            (Carving::Live(Carver::Prim(prim)), _) => frontier(run, &prim.frontier, room),
            (Carving::Live(Carver::Kruskal(kruskal)), _) => sets(run, kruskal, room),
            _ => stack(run, room, discreet),
        }
    }
}

fn entry(run: &Run, cell: Cell, detail: String, color: Color) -> Row {
    Row::Entry { cell, name: run.name(cell), detail, color }
}

fn distance(run: &Run, cell: Cell) -> String {
    format!("distance {}", run.script.distance(cell))
}

fn path(run: &Run, room: usize) -> Memory {
    let cells = run.traced + 1;
    let row = |index: usize| {
        let steps = run.traced - index;
        entry(run, run.path[steps], count(steps, "step"), palette::RED)
    };
    Memory { title: format!("Path · {}", count(cells, "cell")), rows: folded(cells, room, row) }
}

fn own_visits(run: &Run, visits: &[Cell], room: usize) -> Memory {
    let row = |index: usize| {
        let cell = visits[visits.len() - 1 - index];
        entry(run, cell, distance(run, cell), palette::SEARCHED)
    };
    Memory {
        title: format!("Your visits · {}", commas(visits.len())), rows: folded(visits.len(), room, row)
    }
}

fn waiting(run: &Run, is_queue: bool, room: usize, discreet: bool) -> Memory {
    let cells = run.waiting();
    let title = format!("{} · {} waiting", if is_queue { "Queue" } else { "Stack" }, commas(cells.len()));
    let row = |index: usize| {
        let detail = if is_queue { distance(run, cells[index]) } else { String::new() };
        entry(run, cells[index], detail, palette::FRONTIER)
    };
    Memory { title, rows: if discreet { Vec::new() } else { folded(cells.len(), room, row) } }
}

fn frontier(run: &Run, walls: &[(Cell, Cell)], room: usize) -> Memory {
    let row = |index: usize| {
        let (from, to) = walls[walls.len() - 1 - index];
        entry(run, from, format!("toward {}", run.name(to)), palette::FRONTIER)
    };
    Memory {
        title: format!("Frontier · {}", count(walls.len(), "wall")),
        rows: folded(walls.len(), room, row),
    }
}

fn sets(run: &Run, kruskal: &Kruskal, room: usize) -> Memory {
    let roots = largest_sets_first(run, kruskal);
    let row = |index: usize| {
        let root = roots[index];
        entry(
            run,
            root,
            count(kruskal.sets.size(root.index()), "cell"),
            set_color(kruskal, root).unwrap_or(Color::WHITE),
        )
    };
    let title = format!("{} · {} to go", count(roots.len(), "set"), count(kruskal.walls_left(), "wall"));
    Memory { title, rows: folded(roots.len(), room, row) }
}

fn stack(run: &Run, room: usize, discreet: bool) -> Memory {
    let frames = run.stack.len();
    let row = |index: usize| {
        let depth = frames - 1 - index;
        let detail = match &run.carving {
            Carving::Live(Carver::Backtracker(machine)) if !discreet => still_to_try(run, machine, depth),
            _ => String::new(),
        };
        entry(run, run.stack[depth], detail, palette::SNAKE)
    };
    Memory { title: format!("Stack · depth {}", commas(frames)), rows: folded(frames, room, row) }
}

/// A cell that is still alone has no color.
pub fn set_color(kruskal: &Kruskal, cell: Cell) -> Option<Color> {
    let root = kruskal.sets.root(cell.index());
    (kruskal.sets.size(root) > 1).then(|| palette::pastel(root))
}

fn largest_sets_first(run: &Run, kruskal: &Kruskal) -> Vec<Cell> {
    let mut roots: Vec<Cell> =
        run.maze.grid.cells().filter(|&cell| kruskal.sets.root(cell.index()) == cell.index()).collect();
    roots.sort_by_cached_key(|&root| Reverse(kruskal.sets.size(root.index())));
    roots
}

/// A neighbor that has been visited since it was listed will be passed over, so it is left out.
fn still_to_try(run: &Run, machine: &Backtracker, depth: usize) -> String {
    let listed = machine.stack.get(depth).map_or(&[][..], |frame| frame.to_try.as_slice());
    let left: Vec<Cell> =
        listed.iter().rev().copied().filter(|&cell| !machine.visited.contains(cell)).collect();
    if left.is_empty() { "nothing to try".into() } else { format!("to try {}", run.names(&left).join(" ")) }
}

/// All the rows if they fit, or else the first ones, a fold, and the last ones.
fn folded(length: usize, room: usize, row: impl Fn(usize) -> Row) -> Vec<Row> {
    let room = room.max(3);
    if length <= room {
        return (0..length).map(row).collect();
    }
    let last = (room / 4).max(1);
    let first = room - last - 1;
    (0..first)
        .map(&row)
        .chain([Row::Fold(length - first - last)])
        .chain((length - last..length).map(&row))
        .collect()
}
