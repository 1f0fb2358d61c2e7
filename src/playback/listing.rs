//! The code that is running, cut from the very files that are compiled and tested.

use super::plan::Carving;
use super::run::{Run, Search};
use crate::maze::Step;
use crate::maze::builders::Carver;

const RECURSIVE: &str = include_str!("../maze/builders/recursive.rs");
const BACKTRACKER: &str = include_str!("../maze/builders/backtracker.rs");
const PRIM: &str = include_str!("../maze/builders/prim.rs");
const KRUSKAL: &str = include_str!("../maze/builders/kruskal.rs");
const BREADTH_FIRST: &str = include_str!("../maze/solvers/breadth_first.rs");
const DEPTH_FIRST: &str = include_str!("../maze/solvers/depth_first.rs");
const TRAIL: &str = include_str!("../maze/solvers/mod.rs");

/// The two ways to write the backtracker.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Recursive,
    Stack,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Listing {
    pub title: String,
    /// Each line, and whether it is running.
    pub lines: Vec<(String, bool)>,
    pub has_two_forms: bool,
}

impl Listing {
    /// There is none for a student's own algorithm.
    pub(super) fn of(run: &Run, form: Form) -> Option<Listing> {
        let carves = matches!(run.last, Some(Step::Carve { .. }));
        let (title, file, function, running): (_, _, _, &[&str]) = match (&run.carving, &run.search) {
            (Carving::Live(Carver::Backtracker(_)), _) if form == Form::Recursive => (
                "Backtracker",
                RECURSIVE,
                "carve",
                if carves { &["maze.carve(", "dice, next)"] } else { &["// return"] },
            ),
            (Carving::Live(Carver::Backtracker(_)), _) => (
                "Backtracker",
                BACKTRACKER,
                "step",
                if carves { &["connect(", "enter("] } else { &["pop()"] },
            ),
            (Carving::Live(Carver::Prim(_)), _) => {
                ("Prim", PRIM, "step", if carves { &["connect(", "enter("] } else { &["Step::Keep"] })
            }
            (Carving::Live(Carver::Kruskal(_)), _) => {
                ("Kruskal", KRUSKAL, "step", if carves { &["join(", "connect("] } else { &["Step::Keep"] })
            }
            (_, None | Some(Search::Recorded { .. })) => return None,
            _ if run.traced > 0 => {
                ("The way back", TRAIL, "path_to", &["cell = self.came_from", "path.push"])
            }
            (_, Some(Search::Breadth(_))) => {
                ("Breadth-first search", BREADTH_FIRST, "step", &["pop_front", "push_back"])
            }
            (_, Some(Search::Depth(_))) => {
                ("Depth-first search", DEPTH_FIRST, "step", &["pop_unvisited", "stack.push"])
            }
        };
        let is_its_step = run.last.is_some() && (run.search.is_some() || run.extras_opened == 0);
        let is_running = |line: &str| {
            let skipped = line.contains("push") && run.traced == 0 && !adds_a_cell(run);
            is_its_step && !skipped && running.iter().any(|part| line.contains(part))
        };
        let lines = cut(file, function)
            .flat_map(narrowed)
            .map(|line| {
                let runs = is_running(&line);
                (line, runs)
            })
            .collect();
        Some(Listing { title: title.into(), lines, has_two_forms: title == "Backtracker" })
    }
}

fn adds_a_cell(run: &Run) -> bool {
    matches!(run.last, Some(Step::Visit { cell }) if !run.newly_seen(cell).is_empty())
}

/// The lines of one function, moved to the left edge.
fn cut<'a>(file: &'a str, function: &str) -> impl Iterator<Item = &'a str> {
    let heading = format!("pub fn {function}(");
    let lines: Vec<&str> = file.lines().skip_while(|line| !line.contains(&heading)).collect();
    let indent = lines[0].len() - lines[0].trim_start().len();
    let last = lines
        .iter()
        .position(|line| line.get(indent..).is_some_and(|rest| rest.starts_with('}')))
        .unwrap_or(0);
    lines
        .into_iter()
        .take(last + 1)
        .map(move |line| line.get(indent..).unwrap_or_default().trim_start_matches("pub "))
}

/// Half the indentation, and a long heading on two lines, so that the type can be larger.
fn narrowed(line: &str) -> Vec<String> {
    const WIDEST: usize = 47;
    let code = line.trim_start();
    let line = " ".repeat((line.len() - code.len()) / 2) + code;
    match line.find(" -> ").or(line.rfind(", ").map(|comma| comma + 1)) {
        Some(gap) if line.len() > WIDEST && line.starts_with("fn ") => {
            vec![line[..gap].into(), format!("    {}", &line[gap..])]
        }
        _ => vec![line],
    }
}
