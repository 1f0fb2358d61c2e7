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
        let entry = |cell: Cell, detail: String, color: Color| Row::Entry {
            cell,
            name: run.name(cell),
            detail,
            color,
        };
        let (title, rows) = match (&run.carving, &run.search) {
            (_, Some(_)) if run.phase == Phase::Trace => {
                let step = |index: usize| {
                    entry(run.path[run.traced - index], count(run.traced - index, "step"), palette::RED)
                };
                (format!("Path · {}", count(run.traced + 1, "cell")), folded(run.traced + 1, room, step))
            }
            (_, Some(Search::Recorded { visits, taken })) => {
                let visit = |index: usize| visits[taken - 1 - index];
                let row = |index: usize| {
                    entry(
                        visit(index),
                        format!("distance {}", run.script.distance(visit(index))),
                        palette::SEARCHED,
                    )
                };
                (format!("Your visits · {}", commas(*taken)), folded(*taken, room, row))
            }
            (_, Some(search)) => {
                let mut waiting = run.waiting();
                let is_queue = matches!(search, Search::Breadth(_));
                let title = format!(
                    "{} · {} waiting",
                    if is_queue { "Queue" } else { "Stack" },
                    commas(waiting.len())
                );
                let detail = |cell| {
                    if is_queue { format!("distance {}", run.script.distance(cell)) } else { String::new() }
                };
                if discreet {
                    waiting.clear();
                }
                (
                    title,
                    folded(waiting.len(), room, |index| {
                        entry(waiting[index], detail(waiting[index]), palette::FRONTIER)
                    }),
                )
            }
            (Carving::Live(Carver::Prim(prim)), _) => {
                let wall = |index: usize| {
                    let (from, to) = prim.frontier[prim.frontier.len() - 1 - index];
                    entry(from, format!("toward {}", run.name(to)), palette::FRONTIER)
                };
                (
                    format!("Frontier · {}", count(prim.frontier.len(), "wall")),
                    folded(prim.frontier.len(), room, wall),
                )
            }
            (Carving::Live(Carver::Kruskal(kruskal)), _) => {
                let sets = largest_sets_first(run, kruskal);
                let set = |index: usize| {
                    entry(
                        sets[index],
                        count(kruskal.sets.size(sets[index]), "cell"),
                        set_color(kruskal, sets[index]).unwrap_or(Color::WHITE),
                    )
                };
                let title =
                    format!("{} · {} to go", count(sets.len(), "set"), count(kruskal.walls_left(), "wall"));
                (title, folded(sets.len(), room, set))
            }
            (carving, _) => {
                let frame = |index: usize| {
                    let depth = run.stack.len() - 1 - index;
                    let detail = match carving {
                        Carving::Live(Carver::Backtracker(machine)) if !discreet => {
                            still_to_try(run, machine, depth)
                        }
                        _ => String::new(),
                    };
                    entry(run.stack[depth], detail, palette::SNAKE)
                };
                (format!("Stack · depth {}", commas(run.stack.len())), folded(run.stack.len(), room, frame))
            }
        };
        Memory { title, rows }
    }
}

/// A cell that is still alone has no color.
pub fn set_color(kruskal: &Kruskal, cell: Cell) -> Option<Color> {
    let root = kruskal.sets.root(cell);
    (kruskal.sets.size(root) > 1).then(|| palette::pastel(root.index()))
}

fn largest_sets_first(run: &Run, kruskal: &Kruskal) -> Vec<Cell> {
    let mut roots: Vec<Cell> =
        run.maze.grid.cells().filter(|&cell| kruskal.sets.root(cell) == cell).collect();
    roots.sort_by_cached_key(|&root| Reverse(kruskal.sets.size(root)));
    roots
}

/// A neighbor that has been visited since it was listed will be passed over, so it is left out.
fn still_to_try(run: &Run, machine: &Backtracker, depth: usize) -> String {
    let listed = machine.stack.get(depth).map_or(&[][..], |frame| frame.to_try.as_slice());
    let left: Vec<Cell> = listed.iter().copied().filter(|&cell| !machine.visited.contains(cell)).collect();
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
