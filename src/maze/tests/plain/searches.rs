//! Breadth-first and depth-first search, and the way back.

use super::*;
use crate::base::words::list;

pub type Arrows = BTreeMap<Cell, Cell>;

pub fn breadth_first(log: &mut Log) {
    let start = log.maze.start();
    let goal = log.maze.goal();
    let mut queue = vec![start];
    let mut visited = Vec::new();
    let mut arrows = Arrows::new();
    let mut steps = BTreeMap::from([(start, 0)]);
    log.note(None, "put the start", format!("The start, {}, waits in the queue.", log.name(start)));
    loop {
        log.memory(
            format!("Queue · {} waiting", queue.len()),
            queue.iter().map(|&cell| format!("{} {} away", log.name(cell), steps[&cell])).collect(),
        );
        show_search(log, &visited, &queue, &arrows);
        log.last().marks.numbers = steps.clone().into_iter().collect();
        if visited.contains(&goal) {
            return way_back(log, &visited, &arrows);
        }
        let cell = queue.remove(0);
        visited.push(cell);
        log.answer_cells("leaves the queue", &[cell]);
        let new: Vec<Cell> = log
            .maze
            .open_neighbors(cell)
            .into_iter()
            .filter(|next| cell != goal && !steps.contains_key(next))
            .collect();
        for &next in &new {
            steps.insert(next, steps[&cell] + 1);
            arrows.insert(next, cell);
            queue.push(next);
        }
        let (lit, ending) = match new.len() {
            _ if cell == goal => ("it is found", ". It is the goal!".into()),
            0 => ("from the front", ". Nothing new lies beyond it.".into()),
            _ => ("at the back", format!(", and put {} in the queue.", list(&log.names(new), "and"))),
        };
        log.note(
            Some(Step::Visit { cell }),
            lit,
            format!("Visit {}, {} away{ending}", log.name(cell), count(steps[&cell], "step")),
        );
    }
}

pub fn depth_first(log: &mut Log) {
    let start = log.maze.start();
    let goal = log.maze.goal();
    // A cell's arrow points to whichever cell pushed it last.
    let mut stack = vec![start];
    let mut visited = Vec::new();
    let mut pushed_by = Arrows::new();
    let mut arrows = Arrows::new();
    log.note(None, "push the start", format!("The start, {}, waits on the stack.", log.name(start)));
    loop {
        let row = |cell: &Cell| log.name(*cell) + if visited.contains(cell) { " visited" } else { "" };
        log.memory(format!("Stack · {} waiting", stack.len()), stack.iter().rev().map(row).collect());
        show_search(log, &visited, &stack, &arrows);
        if visited.contains(&goal) {
            return way_back(log, &visited, &arrows);
        }
        let cell = stack.pop().unwrap();
        let name = log.name(cell);
        log.answer_cells("leaves the stack", &[cell]);
        if visited.contains(&cell) {
            log.note(
                Some(Step::Skip { cell }),
                "skip it",
                format!("Pop {name}. It was visited by another way while it waited: skip it."),
            );
            continue;
        }
        visited.push(cell);
        arrows.extend(pushed_by.get(&cell).map(|&from| (cell, from)));
        let new: Vec<Cell> = log
            .maze
            .open_neighbors(cell)
            .into_iter()
            .filter(|next| cell != goal && !visited.contains(next))
            .collect();
        stack.extend(&new);
        pushed_by.extend(new.iter().map(|&next| (next, cell)));
        let (lit, ending) = match new.len() {
            _ if cell == goal => ("it is found", "It is the goal!".into()),
            0 => ("as visited", "There is nothing to push.".into()),
            _ => ("push it", format!("Push {}.", list(&log.names(new), "and"))),
        };
        log.note(Some(Step::Visit { cell }), lit, format!("Pop {name} and visit it. {ending}"));
    }
}

pub fn show_search(log: &mut Log, visited: &[Cell], waiting: &[Cell], arrows: &Arrows) {
    log.last().progress = format!("{} of {} cells visited", visited.len(), log.maze.cell_count());
    let marks = &mut log.last().marks;
    marks.tint(waiting.iter().copied(), Tint::Waiting);
    marks.tint(visited.iter().copied(), Tint::Searched);
    marks.waiting_cells = waiting.to_vec();
    marks.arrows = arrows.clone().into_iter().collect();
}

pub fn way_back(log: &mut Log, visited: &[Cell], arrows: &Arrows) {
    let mut path = vec![log.maze.goal()];
    while let Some((&from, &to)) = arrows.get_key_value(path.last().unwrap()) {
        if path.len() > 1 {
            log.answer_cells("The way back has come", &[to]);
        }
        path.push(to);
        let ending = if to == log.maze.start() { ". That is the start!" } else { ": add it to the path." };
        log.note(
            Some(Step::Backtrack { from, to }),
            "its arrow",
            format!("The arrow of {} points to {}{ending}", log.name(from), log.name(to)),
        );
        show_search(log, visited, &[], arrows);
        log.memory(format!("Path · {} cells", path.len()), log.names(path.clone()));
        log.last().progress = format!("{} from the goal", count(path.len() - 1, "step"));
        log.last().marks.snake = path.clone();
    }
    path.reverse();
    for drawn in 1..path.len() {
        let from = path[drawn - 1];
        let to = path[drawn];
        let draw = if drawn == 1 { "Turn the path around, and draw it" } else { "Draw the path" };
        log.note(
            Some(Step::Trace { from, to }),
            "in red",
            format!("{draw} from {} to {}.", log.name(from), log.name(to)),
        );
        show_search(log, visited, &[], arrows);
        let rows = path
            .iter()
            .enumerate()
            .map(|(index, &cell)| log.name(cell) + if index <= drawn { " drawn" } else { "" });
        log.memory(format!("Path · {} cells", path.len()), rows.collect());
        log.last().progress = format!("{drawn} of {}", count(path.len() - 1, "step"));
        log.last().marks.path = path[..=drawn].to_vec();
        log.last().marks.snake = path[drawn..].iter().rev().copied().collect();
    }
}
