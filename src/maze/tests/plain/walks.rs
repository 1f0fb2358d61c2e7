//! Wilson, Aldous-Broder and hunt-and-kill.

use super::*;

pub fn wilson(log: &mut Log) {
    let cells = log.maze.cells();
    let first = log.choose(&cells);
    let mut maze = BTreeSet::from([first]);
    let order = log.maze.grid.about().order;
    log.note(None, "one random cell", format!("Every wall stands. The maze is just {}.", log.name(first)));
    show_walk(log, &maze, &[]);
    while let Some(&cell) = cells.iter().find(|cell| !maze.contains(cell)) {
        let mut walk = vec![cell];
        let mut from = cell;
        log.note(
            Some(Step::Start { cell }),
            "start a walk",
            format!("Start a walk at {}, the first cell outside the maze, {order}.", log.name(cell)),
        );
        show_walk(log, &maze, &walk);
        while !maze.contains(&from) {
            let to = log.choose(&log.neighbors(from, |_| true));
            let earlier = walk.iter().position(|&cell| cell == to);
            let (answer, ending) = match earlier {
                Some(_) => ("Erase a loop", ". The walk has been there: that closes a loop."),
                None if maze.contains(&to) => ("Carve", ". The walk has met the maze."),
                None => ("Walk on", ", at random."),
            };
            log.answer("What then", answer);
            if let Some(earlier) = earlier {
                log.answer_cells("the walk lose", &walk[earlier + 1..]);
            }
            walk.push(to);
            log.note(
                Some(Step::Walk { from, to }),
                "random neighbor",
                format!("Step from {} to {}{ending}", log.name(from), log.name(to)),
            );
            show_walk(log, &maze, &walk);
            if let Some(earlier) = earlier {
                log.last().marks.closed_loop = walk[earlier..].to_vec();
                walk.truncate(earlier + 1);
                let sentence = format!(
                    "Erase the loop. The walk ends at {}, and has {} left.",
                    log.name(to),
                    count(walk.len(), "cell")
                );
                log.note(Some(Step::Erase { cell: to }), "erase the loop", sentence);
                show_walk(log, &maze, &walk);
            }
            from = to;
        }
        for last in (1..walk.len()).rev() {
            let from = walk[last];
            let to = walk[last - 1];
            maze.insert(to);
            log.note(
                Some(Step::Carve { from, to }),
                "open the wall",
                format!("Carve back along the walk, from {} to {}.", log.name(from), log.name(to)),
            );
            show_walk(log, &maze, if last == 1 { &[] } else { &walk[..last] });
        }
    }
}

fn show_walk(log: &mut Log, maze: &BTreeSet<Cell>, walk: &[Cell]) {
    let row = |cell: &Cell| match walk.iter().filter(|other| *other == cell).count() {
        2 => format!("{} on it twice", log.name(*cell)),
        _ if maze.contains(cell) => format!("{} in the maze", log.name(*cell)),
        _ => log.name(*cell),
    };
    log.memory(format!("Walk · {}", count(walk.len(), "cell")), walk.iter().rev().map(row).collect());
    log.grown(maze);
    if !walk.is_empty() {
        log.last().progress += &format!(", walk of {}", walk.len());
    }
    log.last().marks.snake = walk.to_vec();
}

pub fn aldous_broder(log: &mut Log) {
    let mut from = Cell(0);
    let mut visited = BTreeSet::from([from]);
    log.note(None, "first cell", format!("Every wall stands. The turtle starts at {}.", log.name(from)));
    loop {
        let left = log.names(log.maze.cells().into_iter().filter(|cell| !visited.contains(cell)));
        log.memory(format!("Unvisited · {}", count(left.len(), "cell")), left.clone());
        log.grown(&visited);
        log.last().marks.turtle = Some(from);
        if left.is_empty() {
            return;
        }
        let to = log.choose(&log.neighbors(from, |_| true));
        let step = format!("Step from {} to {}. It is", log.name(from), log.name(to));
        if visited.insert(to) {
            log.answer("Does it carve", "It carves");
            log.note(Some(Step::Carve { from, to }), "open the wall", format!("{step} new: open the wall."));
        } else {
            log.answer("Does it carve", "It only steps");
            log.note(
                Some(Step::Walk { from, to }),
                "cell = next",
                format!("{step} visited: change nothing."),
            );
        }
        from = to;
    }
}

pub fn hunt_and_kill(log: &mut Log) {
    let mut here = Cell(0);
    let mut visited = BTreeSet::from([Cell(0)]);
    log.note(None, "first cell", format!("Every wall stands. The turtle starts at {}.", log.name(here)));
    let mut candidates = show_hunt(log, &visited, here, false);
    while !candidates.is_empty() {
        let new = log.neighbors(here, |next| !visited.contains(next));
        if new.is_empty() {
            here = candidates[0];
            log.answer_cells("the hunt find", &[here]);
            let sentence = format!(
                "The walk is stuck. The hunt finds {}, the first unvisited cell beside the maze.",
                log.name(here)
            );
            log.note(Some(Step::Start { cell: here }), "first unvisited", sentence);
            show_hunt(log, &visited, here, true);
            let old = log.neighbors(here, |next| visited.contains(next));
            log.answer_cells("be joined to", &old);
            let from = log.choose(&old);
            log.note(
                Some(Step::Carve { from, to: here }),
                "join it",
                format!("Join {} to its visited neighbor {}.", log.name(here), log.name(from)),
            );
        } else {
            log.answer_cells("be next", &new);
            let to = log.choose(&new);
            log.note(
                Some(Step::Carve { from: here, to }),
                "open the wall",
                format!("Carve from {} to {}.", log.name(here), log.name(to)),
            );
            here = to;
        }
        visited.insert(here);
        candidates = show_hunt(log, &visited, here, new.is_empty());
    }
}

/// Returns the cells that a hunt could find.
fn show_hunt(log: &mut Log, visited: &BTreeSet<Cell>, here: Cell, was_hunted: bool) -> Vec<Cell> {
    let mut candidates = log.maze.cells();
    candidates.retain(|&cell| {
        !visited.contains(&cell) && log.maze.neighbors(cell).iter().any(|next| visited.contains(next))
    });
    log.memory(
        format!("No stack · {} beside the maze", count(candidates.len(), "cell")),
        log.names(candidates.clone()),
    );
    log.grown(visited);
    log.last().marks.turtle = Some(here);
    if was_hunted {
        log.last().marks.tint([here], Tint::Waiting);
    }
    candidates
}
