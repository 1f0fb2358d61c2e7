//! The path that a sound search gives.

use crate::base::failure::{Failure, FailureKind};
use crate::base::words::{count, list};
use crate::course::judges::{Check, is_passage};
use crate::course::{places, watching};
use crate::maze::calls::{Call, Calls};
use crate::maze::{Cell, Maze};
use crate::player::Verdict;

/// What a search did, in lesson 10, 13 or 14.
pub struct WayBack<'a> {
    pub maze: &'a Maze,
    pub visits: &'a [Cell],
    pub path: &'a [Cell],
    pub calls: &'a Calls,
    pub failure: &'a Option<Failure>,
    /// A right path.
    pub due: &'a [Cell],
    /// Which of the ways to a cell belongs in came_from: the `first`, or the `cheapest`.
    pub keeps: &'static str,
}

fn overwritten(keeps: &str) -> String {
    format!("came_from is overwritten for cells that were seen before: it must keep the {keeps} way to each.")
}

/// Of a path that has passed [`check`].
pub fn is_shortest(&WayBack { maze, path, due, keeps, .. }: &WayBack) -> Check {
    let [steps, least] = [path, due].map(|cells| cells.len().saturating_sub(1));
    if steps <= least {
        return Ok(());
    }
    let message = format!("Your path takes {}, and the shortest takes {least}.", count(steps, "step"));
    Err(Verdict::fail(message).followed_by(&overwritten(keeps)).at([places::ring(maze, path[0])]))
}

/// That the path is a walk from the start to the goal.
pub fn check(search @ &WayBack { maze, path, .. }: &WayBack) -> Check {
    if let Some(failure) = search.failure {
        return Err(why_it_stopped(search, failure));
    }
    let Some((cell, fault)) = fault(search) else { return Ok(()) };
    let jump = path.windows(2).find(|pair| pair[0] != pair[1] && !is_passage(maze, pair[0], pair[1]));
    Err(Verdict::fail(fault).at([places::ring(maze, cell)]
        .into_iter()
        .chain(jump.map(|pair| places::passage(maze, pair[0], pair[1])))))
}

fn why_it_stopped(&WayBack { maze, calls, visits, keeps, .. }: &WayBack, failure: &Failure) -> Verdict {
    let keys = calls
        .last
        .iter()
        .rev()
        .map_while(|note| if let Call::LookUp(cell) = note.call { Some(cell) } else { None });
    let mut keys = Vec::from_iter(keys.filter(|cell| cell.index() < maze.cell_count()));
    if !watching::is_endless(failure) {
        let lead = match keys.first() {
            Some(&key) if key == maze.start() => {
                "It had come back to the start, which has no way back, and should have stopped there."
            }
            Some(&key) if key == maze.goal() && !visits.contains(&key) => {
                "The search stopped beside the goal, before it had noted the way there."
            }
            Some(_) => {
                "The search was right, but does came_from get each new cell as the key, and the cell that it \
                 came from as the value?"
            }
            None => "",
        };
        return Verdict::from(failure.clone()).followed_by(lead);
    }
    keys.sort_unstable();
    keys.dedup();
    let names = list(&Vec::from_iter(keys.iter().take(4).map(|&cell| maze.grid.name(cell))), "and");
    let doing = match keys[..] {
        _ if failure.kind == FailureKind::SilentLoop || keys.is_empty() => {
            format!(
                "it goes round a loop without coming to the start. Does its cell change in each round, with no \
             new let? And does came_from keep the {keeps} way to each cell?"
            )
        }
        [only] if only == maze.start() => format!(
            "it has come to the start, and looks up {names} over and over. The start came from itself, so \
             the loop must stop there."
        ),
        [_] => format!(
            "it looks up {names} over and over. Either the loop's cell never changes, as when a new let \
             hides it, or came_from says that this cell came from itself."
        ),
        _ => format!("it goes round between {names}, over and over. {}", overwritten(keeps)),
    };
    Verdict::fail(format!("The search is right, but the way back never ends: {doing}"))
}

fn is_a_walk(maze: &Maze, cells: &[Cell]) -> bool {
    cells.windows(2).all(|pair| is_passage(maze, pair[0], pair[1]))
}

fn fault(&WayBack { maze, path, visits, due, .. }: &WayBack) -> Option<(Cell, String)> {
    let (start, goal, name) = (maze.start(), maze.goal(), |cell| maze.grid.name(cell));
    let (Some(&first), Some(&last)) = (path.first(), path.last()) else {
        return Some((
            goal,
            "The search finds the goal, but the path that it gives is empty. Are the cells pushed on the \
             list that is returned?"
                .into(),
        ));
    };
    let mut distinct = path.to_vec();
    distinct.dedup();
    let said = format!("Your path runs from {} to {}", name(first), name(last));
    let message = if is_a_walk(maze, path) && (first, last) == (start, goal) {
        return None;
    } else if (first, last) == (goal, start) && is_a_walk(maze, path) {
        "Your path runs backward, from the goal to the start. It must be turned around, just once.".into()
    } else if distinct == [goal] {
        format!(
            "The search finds the goal, but the path holds no other cell. A loop must follow the notes back \
             to {}, and push each cell. If there is one, does the search note what it needs for its first \
             step?",
            name(start)
        )
    } else if path.ends_with(&[goal, goal]) && first != start {
        "Your path has the goal twice, and lacks the start. The way back pushes its cell before it steps \
         back, so it is always one behind."
            .into()
    } else if is_a_walk(maze, &distinct) && distinct.len() < path.len() {
        let twice = path.windows(2).find(|pair| pair[0] == pair[1])?[0];
        return Some((
            twice,
            format!("Your path has {} twice in a row. Two lines put it there.", name(twice)),
        ));
    } else if path.len() > due.len()
        && [
            path.starts_with(&visits[..visits.len() / 2]),
            visits.get(1).is_some_and(|&second| path.ends_with(&[second, start]))
                && path.len() + 1 >= visits.len(),
            path.len() + 2 >= visits.len(),
        ]
        .contains(&true)
    {
        "Your path holds every cell that the search has seen, dead ends and all. It should hold only those \
         on the way back from the goal, through came_from."
            .into()
    } else if distinct == [start, goal] {
        "Your path jumps from the start straight to the goal. Is each cell of the way back pushed, inside \
         the loop? And does came_from note the cell that each was really seen from?"
            .into()
    } else if is_a_walk(maze, path) && last == goal && is_passage(maze, start, first) {
        format!(
            "{said}, and lacks the start. The way back stops one cell too soon, or does not push its last \
             cell."
        )
    } else if is_a_walk(maze, path) && first == start && is_passage(maze, last, goal) {
        format!(
            "{said}, and lacks the goal. The way back pushes only the cells that it steps to: what is in \
             the list at first?"
        )
    } else if is_a_walk(maze, path) && last == goal {
        format!(
            "{said}: the way back ends after {}. It must be a loop, and go on until it is at the start.",
            count(path.len() - 1, "step")
        )
    } else if is_a_walk(maze, path) {
        format!(
            "{said}, and not from {} to {}. Where does the way back begin, and where does it stop?",
            name(start),
            name(goal)
        )
    } else {
        let &[a, b] = path.windows(2).find(|pair| !is_passage(maze, pair[0], pair[1]))? else { return None };
        let how = if places::wall(maze, a, b).is_some() {
            format!("crosses the wall {}", places::between(maze, a, b))
        } else {
            format!("jumps from {} to {}", name(a), name(b))
        };
        let lead = match path.len() {
            length if length == due.len() && path.contains(&start) && path.contains(&goal) => {
                "It has as many cells as it should, so look at their order: at which end does each go in, \
                 and how often is the list turned around?"
            }
            length if length.abs_diff(due.len() / 2) <= 1 => {
                "It has only every other cell: the way back takes two steps for each cell that it pushes."
            }
            length if length > due.len() && (first, last) == (start, goal) => {
                "It holds cells of side branches too. Does each way have a list of its own, or does the way \
                 back push more than its one cell?"
            }
            _ => {
                "Each cell of it must be the one from which the next was seen: look at what goes into \
                 came_from, and at what is pushed."
            }
        };
        return Some((a, format!("Your path {how}. {lead}")));
    };
    Some((first, message))
}
