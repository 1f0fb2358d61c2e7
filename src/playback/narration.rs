//! The heading, and the one sentence that says what a step does.

use super::lanes::Moment;
use super::plan::Carving;
use super::run::{Phase, Run, Search};
use crate::base::words::{commas, count, list};
use crate::maze::builders::Carver;
use crate::maze::{Cell, Step};

/// What is going on, and how far it has come.
pub fn headline(Moment { run, is_over, .. }: Moment) -> (&'static str, String) {
    let cells = commas(run.maze.cell_count());
    let reached = format!("{} of {cells} cells", commas(run.reached.count()));
    match (run.phase, run.last) {
        (Phase::Trace, _) if is_over => ("Solved", format!("a path of {}", count(run.path.len(), "cell"))),
        _ if is_over => ("Finished", count(run.maze.passage_count(), "passage")),
        (Phase::Carve, Some(Step::Backtrack { .. })) => ("Backtracking", reached),
        // Kruskal reaches every cell long before it has joined them all.
        (Phase::Carve, _) if matches!(run.carving, Carving::Live(Carver::Kruskal(_))) => {
            let needed = count(run.maze.cell_count() - 1, "passage");
            ("Carving", format!("{} of {needed}", commas(run.maze.passage_count() - run.extras_opened)))
        }
        (Phase::Carve, _) => ("Carving", reached),
        (Phase::Search, _) => {
            ("Searching", format!("{} of {cells} cells visited", commas(run.visited.count())))
        }
        (Phase::Trace, _) => {
            ("Tracing", format!("{} of {}", commas(run.traced + 1), count(run.path.len(), "cell")))
        }
    }
}

pub fn sentence(Moment { run, is_over, .. }: Moment) -> String {
    let Some(step) = run.last else { return opening(run) };
    let (from, to) = step.cells();
    let (here, there) = (run.name(from), run.name(to));
    match (step, &run.carving) {
        _ if is_over => closing(run),
        (Step::Carve { .. }, _) if run.extras_opened > 0 => {
            format!("Open one more wall, between {here} and {there}. That makes a loop.")
        }
        (Step::Carve { .. }, Carving::Live(Carver::Prim(_))) => {
            format!("Pick the wall from {here} to {there}. The far cell is new: open it.")
        }
        (Step::Carve { .. }, Carving::Live(Carver::Kruskal(_))) => {
            format!("{here} and {there} are in two sets: open the wall and join them.")
        }
        (Step::Carve { .. }, _) if run.stack.is_empty() => format!("Carve from {here} to {there}."),
        (Step::Carve { .. }, _) if run.is_at_dead_end() => {
            format!("Carve from {here} to {there}. It has no unvisited neighbor: a dead end.")
        }
        (Step::Carve { .. }, _) => format!("Carve from {here} to {there}, and push it on the stack."),
        (Step::Backtrack { .. }, _) if run.maze.exits(from).len() == 1 => {
            format!("Dead end at {here}: back to {there}.")
        }
        (Step::Backtrack { .. }, _) => format!("Nothing left to try at {here}: back to {there}."),
        (Step::Keep { .. }, Carving::Live(Carver::Prim(_))) => {
            format!("Pick the wall from {here} to {there}. The far cell is visited: keep it.")
        }
        (Step::Keep { .. }, _) => format!("{here} and {there} are in one set already: keep the wall."),
        (Step::Visit { cell } | Step::Skip { cell }, _) => visit(run, cell),
        (Step::Trace { .. }, _) => format!("Follow the path from {here} to {there}."),
    }
}

fn opening(run: &Run) -> String {
    let first = run.name(run.stack.first().copied().unwrap_or(Cell::FIRST));
    match &run.carving {
        Carving::Skipped => format!(
            "The search begins at {}, and looks for {}.",
            run.name(run.maze.start()),
            run.name(run.maze.goal())
        ),
        Carving::Live(Carver::Kruskal(_)) => "Every wall stands, and each cell is a set of its own.".into(),
        Carving::Live(Carver::Prim(_)) => {
            format!("Every wall stands. The walls around {first} are the frontier.")
        }
        _ if run.stack.is_empty() => "Every wall stands.".into(),
        _ => format!("Every wall stands. The turtle starts at {first}."),
    }
}

fn closing(run: &Run) -> String {
    match run.phase {
        Phase::Trace => {
            let (visited, cells) = (commas(run.visited.count()), count(run.maze.cell_count(), "cell"));
            format!(
                "The goal is {} away. The search visited {visited} of {cells} to find it.",
                count(run.traced, "step")
            )
        }
        _ => "There are no more steps.".into(),
    }
}

fn visit(run: &Run, cell: Cell) -> String {
    let (name, steps) = (run.name(cell), count(run.script.distance(cell), "step"));
    let (visit, place) = match &run.search {
        _ if cell == run.maze.goal() => return format!("Visit {name}. It is the goal!"),
        Some(Search::Breadth(_)) => (format!("Visit {name}, {steps} away"), "in the queue"),
        Some(Search::Depth(_)) => (format!("Visit {name}"), "on the stack"),
        _ => return format!("Visit {name}, {steps} from the start."),
    };
    match &run.newly_seen(cell)[..] {
        [] => format!("{visit}. Nothing new lies beyond it."),
        new => format!("{visit}, and put {} {place}.", list(&run.names(new), "and")),
    }
}

/// The lines under a maze that is shown beside others: its figures when it is done, and until then its progress.
pub fn caption(moment: Moment) -> Vec<String> {
    let run = moment.run;
    if !moment.is_over {
        let (doing, progress) = headline(moment);
        return vec![doing.into(), progress];
    }
    let path = format!("path of {}", count(run.path.len(), "cell"));
    match run.maze.report() {
        Some(report) if !matches!(run.script.plan.carving, Carving::Skipped) => {
            vec![count(report.dead_ends(), "dead end"), path, count(report.wrong_turns(), "wrong turn")]
        }
        _ => vec![format!("visited {}", count(run.visited.count(), "cell")), path],
    }
}
