//! Dijkstra, A* and greedy search, with a list for their queue, and the wall follower on a square grid.

use super::searches::{Arrows, show_search, way_back};
use super::*;
use crate::base::words::list;
use crate::maze::Side;

/// The steps to the goal, by a search of the whole grid.
pub fn estimates(maze: &Maze) -> BTreeMap<Cell, usize> {
    let whole = maze.grid.whole();
    let goal = maze.grid.place_of(maze.goal());
    let mut steps = BTreeMap::from([(goal, 0)]);
    let mut queue = vec![goal];
    while !queue.is_empty() {
        let cell = queue.remove(0);
        for next in whole.neighbors(cell) {
            if !steps.contains_key(&next) {
                steps.insert(next, steps[&cell] + 1);
                queue.push(next);
            }
        }
    }
    maze.grid.cells().map(|cell| (cell, steps[&maze.grid.place_of(cell)])).collect()
}

pub fn cheapest_first(log: &mut Log, is_a_star: bool) {
    let start = log.maze.start();
    let goal = log.maze.goal();
    let estimates = estimates(&log.maze);
    let mut queue = vec![start];
    let mut visited = Vec::new();
    let mut arrows = Arrows::new();
    let mut costs = BTreeMap::from([(start, 0)]);
    let sum = |cell, cost: usize| format!("{cost} + {} = {}", estimates[&cell], cost + estimates[&cell]);
    let waits =
        if is_a_star { format!(". Cost + estimate is {}.", sum(start, 0)) } else { " at cost 0.".into() };
    log.note(None, "put the start", format!("The start, {}, waits in the queue{waits}", log.name(start)));
    loop {
        let ahead = |cell: &Cell| if is_a_star { estimates[cell] } else { 0 };
        queue.sort_by_key(|cell| (costs[cell] + ahead(cell), ahead(cell), *cell));
        let detail =
            |cell: Cell| if is_a_star { sum(cell, costs[&cell]) } else { format!("cost {}", costs[&cell]) };
        let title = if is_a_star { "Queue · cost + estimate = total" } else { "Queue · cheapest first" };
        log.memory(
            title.into(),
            queue.iter().map(|&cell| format!("{} {}", log.name(cell), detail(cell))).collect(),
        );
        show_search(log, &visited, &queue, &arrows);
        let numbers: Vec<(Cell, usize)> = costs.clone().into_iter().collect();
        let marks = &mut log.last().marks;
        marks.numbers = numbers.clone();
        marks.numbers_are_costs = true;
        if is_a_star {
            marks.estimates = queue.iter().map(|cell| (*cell, estimates[cell])).collect();
        }
        if visited.contains(&goal) {
            let first = log.expected.len();
            way_back(log, &visited, &arrows);
            for Expected { marks, .. } in &mut log.expected[first..] {
                marks.numbers = numbers.clone();
                marks.numbers_are_costs = true;
            }
            return;
        }
        let cell = queue.remove(0);
        visited.push(cell);
        log.answer_cells("leaves the queue", &[cell]);
        let here = log.name(cell);
        let mut sentence =
            format!("Visit {here}, {} {}.", if is_a_star { "with" } else { "at" }, detail(cell));
        let mut lit = "cell = take";
        let mut new = Vec::new();
        for next in
            log.maze.open_neighbors(cell).into_iter().filter(|next| cell != goal && !visited.contains(next))
        {
            let there = log.name(next);
            let cost = costs[&cell] + (log.maze.ground(cell) + log.maze.ground(next)) / 2;
            let was = costs.get(&next).copied();
            let drops = was.is_none_or(|was| cost < was);
            log.answer_about("change from", &there, if drops { "It drops" } else { "It stays" });
            log.answer_about("become", &there, &cost.to_string());
            match was {
                None => {
                    new.push(format!("{there} at {cost}"));
                    queue.push(next);
                }
                Some(was) if drops => sentence += &format!(" {there} was {was}, and by {here} it is {cost}."),
                Some(was) => sentence += &format!(" {there} stays {was}: by {here} it would be {cost}."),
            }
            if drops {
                costs.insert(next, cost);
                arrows.insert(next, cell);
            }
            lit = if drops || lit == "its cost = sum" { "its cost = sum" } else { "if sum <" };
        }
        if !new.is_empty() {
            sentence += &format!(" New: {}.", list(&new, "and"));
        }
        let (lit, ending) = match lit {
            _ if cell == goal => ("it is found", " It is the goal!"),
            "cell = take" => (lit, " Nothing new lies beyond it."),
            _ => (lit, ""),
        };
        log.note(Some(Step::Visit { cell }), lit, sentence + ending);
    }
}

pub fn greedy(log: &mut Log) {
    let start = log.maze.start();
    let goal = log.maze.goal();
    let estimates = estimates(&log.maze);
    let mut queue = vec![start];
    let mut visited = Vec::new();
    let mut arrows = Arrows::new();
    log.note(None, "put the start", format!("The start, {}, waits in the queue.", log.name(start)));
    loop {
        queue.sort_by_key(|cell| (estimates[cell], *cell));
        let rows = queue.iter().map(|cell| format!("{} estimate {}", log.name(*cell), estimates[cell]));
        log.memory("Queue · least estimate first".into(), rows.collect());
        show_search(log, &visited, &queue, &arrows);
        let is_seen = |cell: &Cell| visited.contains(cell) || queue.contains(cell);
        log.last().marks.numbers = estimates.clone().into_iter().filter(|(cell, _)| is_seen(cell)).collect();
        if visited.contains(&goal) {
            return way_back(log, &visited, &arrows);
        }
        let cell = queue[0];
        let name = log.name(queue[0]);
        let new: Vec<Cell> =
            log.maze.open_neighbors(cell).into_iter().filter(|next| cell != goal && !is_seen(next)).collect();
        visited.push(queue.remove(0));
        log.answer_cells("leaves the queue", &[cell]);
        queue.extend(&new);
        arrows.extend(new.iter().map(|&next| (next, cell)));
        let visit = format!("Visit {name}, which looks {} from the goal", count(estimates[&cell], "step"));
        let (lit, sentence) = match new.len() {
            _ if cell == goal => ("it is found", format!("Visit {name}. It is the goal!")),
            0 => ("cell = take", format!("{visit}. Nothing new lies beyond it.")),
            _ => ("queue it", format!("{visit}, and put {} in the queue.", list(&log.names(new), "and"))),
        };
        log.note(Some(Step::Visit { cell }), lit, sentence);
    }
}

/// Each is a quarter turn to the left of the one before.
const COMPASS: [(Side, isize, isize); 4] =
    [(Side::Right, 0, 1), (Side::Top, 1, 0), (Side::Left, 0, -1), (Side::Bottom, -1, 0)];
const TURNS: [(usize, &str, &str); 4] = [
    (3, "right", "The right is open: turn right"),
    (0, "ahead", "A wall is on the right: go ahead"),
    (1, "left", "Right and ahead are shut: turn left"),
    (2, "back", "A dead end: turn back"),
];

pub fn wall_follower(log: &mut Log) {
    let maze = log.maze.clone();
    let door = log.maze.entrance.gap.map(|edge| edge.facing());
    let mut facing = door.map_or(1, |door| (COMPASS.iter().position(|way| way.0 == door).unwrap() + 2) % 4);
    let mut cell = maze.start();
    let mut been = Vec::new();
    let mut rows = Vec::new();
    let mut arrows = Arrows::new();
    let sentence =
        if door.is_some() { "Face into the maze." } else { "There is no door to come in by, so face up." };
    log.note(None, "face inward", sentence.into());
    let mut is_done = false;
    loop {
        let walked: Vec<Cell> = been.iter().map(|&(cell, _)| cell).collect();
        log.memory(format!("Where it has stood · {}", rows.len()), rows.clone());
        log.last().progress = format!("{} walked", count(walked.len().saturating_sub(1), "step"));
        let marks = &mut log.last().marks;
        marks.tint(walked.clone(), Tint::Searched);
        marks.track = walked.clone();
        marks.walker = Some((cell, 90.0 * facing as f64));
        if cell == maze.goal() {
            let mut visited = walked;
            visited.sort_unstable();
            visited.dedup();
            return way_back(log, &visited, &arrows);
        } else if is_done {
            return;
        }
        let mut turn = "the start";
        let mut lit = "stand at";
        let mut sentence = format!("Stand at {}, with the right hand out.", maze.name(cell));
        if !been.is_empty() {
            let (row, col) = maze.row_col(cell);
            let beyond = |quarters: usize| {
                let (_, up, right) = COMPASS[(facing + quarters) % 4];
                let is_there = |next: &Cell| {
                    maze.row_col(*next) == (row.wrapping_add_signed(up), col.wrapping_add_signed(right))
                };
                maze.open_neighbors(cell).into_iter().find(is_there)
            };
            let (next, (quarters, word, words)) =
                TURNS.into_iter().find_map(|turn| Some((beyond(turn.0)?, turn))).unwrap();
            log.answer_cells("Where does it go", &[next]);
            if !walked.contains(&next) {
                arrows.insert(next, cell);
            }
            cell = next;
            facing = (facing + quarters) % 4;
            turn = word;
            lit = "walk one cell";
            sentence = format!("{words} to {}.", maze.name(cell));
        }
        is_done = been.contains(&(cell, facing));
        if cell == maze.goal() {
            lit = "it is found";
            sentence += " It is the goal!";
        } else if is_done {
            lit = "give up";
            sentence += " We have stood here facing this way: give up.";
        }
        been.push((cell, facing));
        rows.insert(0, format!("{} {turn}", maze.name(cell)));
        log.note(Some(Step::Visit { cell }), lit, sentence);
    }
}
