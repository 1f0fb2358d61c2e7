//! The code that is running, cut from the very files that are compiled and tested.

use super::plan::Carving;
use super::run::{Run, Search};
use crate::maze::Step;
use crate::maze::builders::Carver;

/// A function to show. Its running lines are known by some words in them.
struct Excerpt {
    title: &'static str,
    file: &'static str,
    function: &'static str,
    /// The lines of a step that carves, or that finds a new cell.
    going_on: &'static [&'static str],
    /// The lines of any other step.
    otherwise: &'static [&'static str],
}

const RECURSIVE: Excerpt = Excerpt {
    title: "Backtracker",
    file: include_str!("../maze/builders/backtracker/recursive.rs"),
    function: "carve",
    going_on: &["maze.carve(", "dice, next)"],
    otherwise: &["// Return"],
};
const BACKTRACKER: Excerpt = Excerpt {
    title: "Backtracker",
    file: include_str!("../maze/builders/backtracker.rs"),
    function: "step",
    going_on: &["connect(", "enter("],
    otherwise: &["pop()"],
};
const PRIM: Excerpt = Excerpt {
    title: "Prim",
    file: include_str!("../maze/builders/prim.rs"),
    function: "step",
    going_on: &["connect(", "enter("],
    otherwise: &["Step::Keep"],
};
const KRUSKAL: Excerpt = Excerpt {
    title: "Kruskal",
    file: include_str!("../maze/builders/kruskal.rs"),
    function: "step",
    going_on: &["join(", "connect("],
    otherwise: &["Step::Keep"],
};
const BREADTH_FIRST: Excerpt = Excerpt {
    title: "Breadth-first search",
    file: include_str!("../maze/solvers/breadth_first.rs"),
    function: "visit",
    going_on: &["pop_front", "push_back"],
    otherwise: &["pop_front"],
};
const DEPTH_FIRST: Excerpt = Excerpt {
    title: "Depth-first search",
    file: include_str!("../maze/solvers/depth_first.rs"),
    function: "step",
    going_on: &["pop()", "stack.push"],
    otherwise: &["pop()"],
};
const WAY_BACK: Excerpt = Excerpt {
    title: "The way back",
    file: include_str!("../maze/solvers/came_from.rs"),
    function: "path_to",
    going_on: &[],
    otherwise: &["way_back"],
};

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
        let excerpt = match (&run.carving, &run.search) {
            (Carving::Live(Carver::Backtracker(_)), _) if form == Form::Recursive => RECURSIVE,
            (Carving::Live(Carver::Backtracker(_)), _) => BACKTRACKER,
            (Carving::Live(Carver::Prim(_)), _) => PRIM,
            (Carving::Live(Carver::Kruskal(_)), _) => KRUSKAL,
            (_, None | Some(Search::Recorded { .. })) => return None,
            _ if run.traced > 0 => WAY_BACK,
            (_, Some(Search::Breadth(_))) => BREADTH_FIRST,
            (_, Some(Search::Depth(_))) => DEPTH_FIRST,
        };
        let running = match run.last {
            None => &[],
            // The builder has no part in the extra passages.
            Some(Step::Carve { .. }) if run.extras_opened > 0 => &[][..],
            Some(Step::Carve { .. }) => excerpt.going_on,
            Some(Step::Visit { cell }) if !run.newly_seen(cell).is_empty() => excerpt.going_on,
            Some(_) => excerpt.otherwise,
        };
        let lit = |line: String| {
            let is_running = running.iter().any(|words| line.contains(words));
            (line, is_running)
        };
        Some(Listing {
            title: excerpt.title.into(),
            lines: cut(excerpt.file, excerpt.function).flat_map(narrowed).map(lit).collect(),
            has_two_forms: matches!(run.carving, Carving::Live(Carver::Backtracker(_))),
        })
    }
}

/// The lines of one function, moved to the left edge.
fn cut<'a>(file: &'a str, function: &str) -> impl Iterator<Item = &'a str> {
    let heading = format!("fn {function}(");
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
