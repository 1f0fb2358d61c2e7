//! Questions about what comes next. Each has one right answer, whatever the dice will do.

use super::plan::Carving;
use super::run::{Phase, Run, Search};
use crate::base::words::{count, list};
use crate::maze::builders::Carver;
use crate::maze::{Cell, Step};

#[derive(Debug, Clone, PartialEq)]
pub struct Question {
    pub text: String,
    pub answer: Answer,
    pub why: String,
    /// The wall that is asked about.
    pub wall: Option<(Cell, Cell)>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Answer {
    OneCell(Cell),
    AllOf(Vec<Cell>),
    Choice { options: [&'static str; 2], right: usize },
}

/// A kind of question, if this moment is one for it.
type Kind = fn(&Run) -> Option<Question>;

impl Question {
    /// `turn` goes through the kinds of question one after another.
    pub fn at(run: &Run, turn: usize) -> Option<Question> {
        let kinds: &[Kind] = match (&run.carving, run.phase) {
            (_, Phase::Search) => &[next_to_leave],
            _ if run.phase == Phase::Trace || run.extras_opened > 0 => return None,
            // In this order no rule of thumb, such as "yes and no by turns", gives the answers.
            (Carving::Live(Carver::Prim(_) | Carver::Kruskal(_)), _) => {
                &[opened, kept, kept, opened, kept, opened, opened]
            }
            _ => &[next_cells, backtracks, backs_up_to, carves, next_cells, carves, backs_up_to, backtracks],
        };
        kinds[turn % kinds.len()](run)
    }
}

fn next_cells(run: &Run) -> Option<Question> {
    let here = *run.stack.last()?;
    let cells = run.unreached_neighbors(here);
    (cells.len() > 1).then(|| Question {
        text: format!("The turtle is at {}. Which cells could be next? Click them all.", run.name(here)),
        why: format!(
            "{} are its unvisited neighbors. The dice decide among them.",
            list(&run.names(&cells), "and")
        ),
        answer: Answer::AllOf(cells),
        wall: None,
    })
}

fn carve_or_backtrack(run: &Run) -> Option<Question> {
    let &[_, .., here] = &run.stack[..] else { return None };
    let (name, unvisited) = (run.name(here), run.unreached_neighbors(here));
    let why = match unvisited.first() {
        Some(&next) => format!("Its neighbor {} is still unvisited, so it carves.", run.name(next)),
        None => format!("Every neighbor of {name} has been visited, so it backtracks."),
    };
    let answer = Answer::Choice { options: ["Carve", "Backtrack"], right: usize::from(unvisited.is_empty()) };
    Some(Question { text: format!("The turtle is at {name}. Carve or backtrack?"), answer, why, wall: None })
}

/// Asked where it is not obvious: just after a step back.
fn carves(run: &Run) -> Option<Question> {
    let stepped_back = matches!(run.last, Some(Step::Backtrack { .. }));
    carve_or_backtrack(run).filter(|question| stepped_back && question.is_answered_by(0))
}

fn backtracks(run: &Run) -> Option<Question> {
    carve_or_backtrack(run).filter(|question| run.is_at_dead_end() && question.is_answered_by(1))
}

fn backs_up_to(run: &Run) -> Option<Question> {
    let here = *run.stack.last().filter(|_| run.is_at_dead_end())?;
    let (cell, next) =
        run.stack.iter().rev().find_map(|&cell| Some((cell, *run.unreached_neighbors(cell).first()?)))?;
    Some(Question {
        text: format!(
            "Dead end at {}. To which cell will it back up before it carves again?",
            run.name(here)
        ),
        why: format!(
            "{} is the newest cell on the stack with an unvisited neighbor, {}.",
            run.name(cell),
            run.name(next)
        ),
        answer: Answer::OneCell(cell),
        wall: None,
    })
}

fn opened_or_kept(run: &Run, wanted: usize) -> Option<Question> {
    let step = match run.carving.clone() {
        Carving::Live(mut carver) => carver.step(&mut run.maze.clone())?,
        _ => return None,
    };
    let (from, to) = step.cells();
    let (here, there, is_kept) = (run.name(from), run.name(to), matches!(step, Step::Keep { .. }));
    let why = match (&run.carving, is_kept) {
        (Carving::Live(Carver::Prim(_)), true) => {
            format!("{there} is in the maze already, so a passage would make a loop.")
        }
        (Carving::Live(Carver::Prim(_)), false) => {
            format!("{there} is not in the maze yet, so the wall is opened.")
        }
        (_, true) => format!("{here} and {there} are connected already, so a passage would make a loop."),
        (_, false) => format!("{here} and {there} are in two sets, so the wall is opened."),
    };
    let text = format!("The marked wall, between {here} and {there}, is next. Opened or kept?");
    let answer = Answer::Choice { options: ["Opened", "Kept"], right: usize::from(is_kept) };
    Some(Question { text, answer, why, wall: Some((from, to)) })
        .filter(|question| question.is_answered_by(wanted))
}

fn opened(run: &Run) -> Option<Question> {
    opened_or_kept(run, 0)
}

fn kept(run: &Run) -> Option<Question> {
    opened_or_kept(run, 1)
}

fn next_to_leave(run: &Run) -> Option<Question> {
    let &[next, second, ..] = &run.waiting()[..] else { return None };
    let is_queue = matches!(run.search, Some(Search::Breadth(_)));
    // Between two cells that came in one step, or that are equally far, the picture does not tell.
    let is_fair = if is_queue {
        run.script.distance(next) < run.script.distance(second)
    } else {
        matches!(run.last, Some(Step::Visit { cell }) if run.newly_seen(cell).len() == 1)
    };
    let why = if is_queue {
        format!(
            "{} has waited longest. It is also the nearest: {} from the start.",
            run.name(next),
            count(run.script.distance(next), "step")
        )
    } else {
        format!("{} came last, and a stack gives back the newest first.", run.name(next))
    };
    let text = format!("Which cell leaves the {} next? Click it.", if is_queue { "queue" } else { "stack" });
    (is_fair && !run.visited.contains(run.maze.goal())).then_some(Question {
        text,
        answer: Answer::OneCell(next),
        why,
        wall: None,
    })
}

impl Question {
    fn is_answered_by(&self, option: usize) -> bool {
        matches!(self.answer, Answer::Choice { right, .. } if right == option)
    }

    pub fn right_cells(&self) -> &[Cell] {
        match &self.answer {
            Answer::OneCell(cell) => std::slice::from_ref(cell),
            Answer::AllOf(cells) => cells,
            Answer::Choice { .. } => &[],
        }
    }
}
