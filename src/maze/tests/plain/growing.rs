//! The backtracker, Prim and Kruskal.

use super::*;

pub fn backtracker(log: &mut Log) {
    log.note(
        None,
        "shuffle|first cell",
        format!("Every wall stands. The turtle starts at {}.", log.name(Cell(0))),
    );
    carve_from(log, Cell(0), &mut BTreeSet::new(), &mut Vec::new());
}

fn carve_from(log: &mut Log, cell: Cell, visited: &mut BTreeSet<Cell>, calls: &mut Vec<(Cell, Vec<Cell>)>) {
    visited.insert(cell);
    let mut to_try = log.neighbors(cell, |next| !visited.contains(next));
    log.dice.shuffle(&mut to_try);
    calls.push((cell, to_try.clone()));
    show_calls(log, visited, calls);
    for &next in &to_try {
        if !visited.contains(&next) {
            log.answer("Carve or backtrack", "Carve");
            log.answer_cells("could be next", &log.neighbors(cell, |next| !visited.contains(next)));
            let dead_end =
                log.expected.iter_mut().rfind(|note| !matches!(note.step, Some(Step::Backtrack { .. })));
            dead_end.unwrap().answers.push(ExpectedAnswer {
                kind: "back up",
                detail: String::new(),
                answer: as_answer(&[cell]),
            });
            let here = log.name(cell);
            let there = log.name(next);
            let passages = log.passages.len();
            log.note(
                Some(Step::Carve { from: cell, to: next }),
                "open the wall",
                format!("Carve from {here} to {there}, and push it on the stack."),
            );
            carve_from(log, next, visited, calls);
            log.answer("Carve or backtrack", "Backtrack");
            let why = if log.passages.len() == passages + 1 { "Dead end" } else { "Nothing left to try" };
            log.note(
                Some(Step::Backtrack { from: next, to: cell }),
                "return|pop",
                format!("{why} at {there}: back to {here}."),
            );
            show_calls(log, visited, calls);
        }
    }
    calls.pop();
}

fn show_calls(log: &mut Log, visited: &BTreeSet<Cell>, calls: &[(Cell, Vec<Cell>)]) {
    let row = |(cell, to_try): &(Cell, Vec<Cell>)| {
        let left = log.names(to_try.iter().copied().filter(|next| !visited.contains(next)));
        if left.is_empty() {
            format!("{} nothing to try", log.name(*cell))
        } else {
            format!("{} to try {}", log.name(*cell), left.join(" "))
        }
    };
    log.memory(format!("Stack · depth {}", calls.len()), calls.iter().rev().map(row).collect());
    log.grown(visited);
    log.last().marks.snake = calls.iter().map(|call| call.0).collect();
    log.last().marks.tint(calls.iter().map(|call| call.0), Tint::Snake);
}

pub fn prim(log: &mut Log) {
    let mut visited = BTreeSet::from([Cell(0)]);
    let mut frontier: Vec<(Cell, Cell)> =
        log.neighbors(Cell(0), |_| true).into_iter().map(|next| (Cell(0), next)).collect();
    log.note(
        None,
        "first cell",
        format!("Every wall stands. The walls around {} are the frontier.", log.name(Cell(0))),
    );
    loop {
        let rows =
            frontier.iter().rev().map(|&(from, to)| format!("{} toward {}", log.name(from), log.name(to)));
        log.memory(format!("Frontier · {}", count(frontier.len(), "wall")), rows.collect());
        log.grown(&visited);
        log.last().marks.waiting_walls = frontier.clone();
        if frontier.is_empty() {
            return;
        }
        let (from, to) = frontier.swap_remove(log.dice.below(frontier.len()));
        let pick = format!("Pick the wall from {} to {}. The far cell is", log.name(from), log.name(to));
        if visited.insert(to) {
            log.answer("Opened or kept", "Opened");
            log.note(Some(Step::Carve { from, to }), "open the wall", format!("{pick} new: open it."));
            frontier
                .extend(log.neighbors(to, |next| !visited.contains(next)).into_iter().map(|next| (to, next)));
        } else {
            log.answer("Opened or kept", "Kept");
            log.note(Some(Step::Keep { from, to }), "keep the wall", format!("{pick} visited: keep it."));
        }
    }
}

pub fn kruskal(log: &mut Log) {
    let cells = log.maze.cells();
    let grid = log.maze.grid.clone();
    let lower =
        |&cell: &Cell| log.neighbors(cell, |other| *other < cell).into_iter().map(move |other| (other, cell));
    // Which cell of a wall comes first is the shape's choice.
    let mut walls: Vec<(Cell, Cell)> =
        cells.iter().flat_map(lower).map(|(a, b)| grid.cells_beside_wall(grid.wall_number(a, b))).collect();
    log.dice.shuffle(&mut walls);
    let mut set_of: Vec<usize> = (0..cells.len()).collect();
    log.note(None, "set of its own", "Every wall stands, and each cell is a set of its own.".into());
    loop {
        let members =
            |set| cells.iter().copied().filter(|cell| set_of[cell.index()] == set).collect::<Vec<_>>();
        let mut sets: Vec<Vec<Cell>> = (0..cells.len()).map(members).filter(|set| !set.is_empty()).collect();
        sets.sort_by_key(|set| std::cmp::Reverse(set.len()));
        let row = |set: &Vec<Cell>| {
            if set.len() > 1 {
                format!("{} cells", set.len())
            } else {
                format!("{} 1 cell", log.name(set[0]))
            }
        };
        log.memory(
            format!("{} · {} to go", count(sets.len(), "set"), count(walls.len(), "wall")),
            sets.iter().map(row).collect(),
        );
        for (number, set) in sets.into_iter().enumerate() {
            if set.len() > 1 {
                log.last().marks.tint(set, Tint::Group(number as u32));
            }
        }
        if walls.is_empty() {
            return;
        }
        let (from, to) = walls.remove(0);
        let both = log.names([from, to]).join(" and ");
        let old = set_of[from.index()];
        let new = set_of[to.index()];
        if old == new {
            log.answer("Opened or kept", "Kept");
            log.note(
                Some(Step::Keep { from, to }),
                "keep the wall",
                format!("{both} are in one set already: keep the wall."),
            );
        } else {
            log.answer("Opened or kept", "Opened");
            log.note(
                Some(Step::Carve { from, to }),
                "open the wall",
                format!("{both} were in two sets: open the wall and join them."),
            );
            for set in &mut set_of {
                if *set == old {
                    *set = new;
                }
            }
        }
    }
}
