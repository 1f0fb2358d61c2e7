//! Lesson 12: why a builder of any kind did not make a perfect maze.

use std::collections::BTreeSet;

use super::work::{Flaw, Work, carve_in};
use crate::base::words::count;
use crate::course::judges::Check;
use crate::course::places;
use crate::maze::calls::Call;
use crate::maze::{Cell, Sets, Side, solvers};

pub fn check(work: &Work) -> Check {
    let Some(flaw) = work.flaw(false) else { return Ok(()) };
    let lead = match flaw {
        Flaw::Loop(number) => Some(why_a_loop(work, number)),
        Flaw::Stopped if work.is_endless() => why_endless(work),
        Flaw::Stopped => why_a_panic(work),
        _ if work.carves.is_empty() => why_nothing(work),
        _ => Some(why_apart(work)),
    };
    let symptom = work.symptom(flaw);
    Err(lead.map_or(symptom.clone(), |lead| symptom.bare().followed_by(&lead)))
}

impl Work {
    /// Whether it goes through the cells, and lets each open one wall at most.
    fn opens_one_each(&self) -> bool {
        let cells = BTreeSet::from_iter(self.carves.iter().map(|carve| carve.0));
        cells.len() == self.carves.len() && !self.carves.windows(2).all(|pair| pair[0].1 == pair[1].0)
    }

    fn passages_needed(&self) -> String {
        format!(
            "{} need {}",
            count(self.maze.cell_count(), "cell"),
            count(self.maze.cell_count() - 1, "passage")
        )
    }
}

const CHOOSE_ONE_WAY: &str = "Cells choose among opposite ways, so two can choose each other, or four go \
                              round in a ring. Let all their choices lead toward one corner.";

fn why_a_loop(work: &Work, number: usize) -> String {
    match work.why_into_visited(number) {
        Some(lead) => lead,
        None if work.opens_one_each() => CHOOSE_ONE_WAY.into(),
        None if let Some(cell) = left_over(work, number) => format!(
            "It goes row by row, but carves from {} when it is in a later row. Is that cell left over in a \
             list, which should have been emptied at the end of its row?",
            work.name(cell)
        ),
        None if let Some(row) = run_with_two_ways_on(work, number) => format!(
            "A run of joined cells in row {row} opens into the next row twice, and may do so only once. Can \
             a cell open two walls, or roll for its own door? Does each run begin afresh?"
        ),
        _ => "Those two cells were connected already. What tells your rule which cells are connected, and \
              is all of that brought up to date after each carve?"
            .into(),
    }
}

/// For a builder that goes row by row but for a few carves: the cell of the last such one before the loop.
fn left_over(work: &Work, number: usize) -> Option<Cell> {
    let row = |carve: usize| places::spot(&work.maze, work.carves[carve].0).0;
    let back = Vec::from_iter((1..work.carves.len()).filter(|&carve| row(carve) < row(carve - 1)));
    let goes_by_rows = back.len() < work.maze.rows() && back.iter().all(|&carve| carve >= work.maze.cols());
    let &carve = back.iter().rfind(|&&carve| carve <= number).filter(|_| goes_by_rows)?;
    Some(work.carves[carve].0)
}

/// For a builder that goes row by row: the row in which the loop has its first run.
fn run_with_two_ways_on(work: &Work, number: usize) -> Option<usize> {
    let (row, (from, to)) = (|cell| places::spot(&work.maze, cell).0, work.carves[number]);
    let goes_by_rows = work.carves.windows(2).all(|pair| row(pair[0].0) <= row(pair[1].0));
    let mut before = work.maze.uncarved();
    work.carves[..number].iter().for_each(|&(a, b)| before.connect(a, b));
    let rows = solvers::flood(&before, from).path_to(to).filter(|_| goes_by_rows)?.into_iter().map(row);
    if work.carves.iter().any(|&(a, b)| row(b) > row(a)) { rows.min() } else { rows.max() }
}

fn why_endless(work: &Work) -> Option<String> {
    let listed = work
        .calls
        .last
        .iter()
        .filter_map(|note| if let Call::Neighbors(cell) = note.call { Some(cell) } else { None });
    let listed = BTreeSet::from_iter(listed);
    let never_left = listed.first().filter(|_| listed.len() == 1);
    Some(match never_left {
        _ if work.maze.is_perfect() => format!(
            "The maze is finished by then, so the test that ends the loop never comes true. {}, and a list \
             ends only if finished cells leave it.",
            work.passages_needed()
        ),
        Some(&cell) => format!(
            "It never gets away from {}, where nothing is left to carve. A walk must step on even when it \
             does not carve, and a list must lose a cell that is finished.",
            work.name(cell)
        ),
        None if work.fell_silent() || listed.is_empty() => {
            return None;
        }
        None => format!(
            "It keeps to {}, and has stopped carving. Can it reach every cell from there, and do finished \
             cells leave its list?",
            count(listed.len(), "cell")
        ),
    })
}

fn why_a_panic(work: &Work) -> Option<String> {
    let rolls =
        || work.calls.all().filter_map(|call| if let Call::Roll(limit) = call { Some(limit) } else { None });
    // Since the last list of neighbors, and before the last roll.
    let questions = work
        .calls
        .last
        .iter()
        .rev()
        .skip(1)
        .map_while(|note| if let Call::IsVisited(_, answer) = note.call { Some(answer) } else { None });
    let (asked, new) =
        questions.fold((0, 0), |(asked, new), is_visited| (asked + 1, new + usize::from(!is_visited)));
    let (maze, one_less) = (
        &work.maze,
        "The list is not empty, so 1 is taken from its length. dice.below(n) gives 0 to n - 1 already.",
    );
    Some(match work.calls.last.back()?.call {
        Call::Roll(0) if asked > 0 && new == 0 || maze.is_perfect() => {
            "Here the list is empty, for this cell has no choice left. Ask about that before you pick.".into()
        }
        Call::Roll(0)
            if new > 0
                || rolls().all(|limit| limit <= 1)
                    && (work.carves.is_empty() || rolls().count() > 2)
                    && maze.cell_count() > 1 =>
        {
            one_less.into()
        }
        Call::Roll(limit @ 1..) => format!(
            "It had just called dice.below({limit}), which gives 0 to {}. Is that limit the length of the \
             very list that it picks from?",
            limit - 1
        ),
        Call::OffGrid(row, _) => {
            let way = if row >= maze.rows() {
                "top row has none above it"
            } else {
                "last column has none to its right"
            };
            format!(
                "A cell in the {way}: is there a test for that, with the right numbers, and is the row \
                 first in maze.cell(row, col)?"
            )
        }
        call if carve_in(call).is_some_and(|(from, to)| from == to) => {
            "A carve needs two cells. Has the one been given the other's value too soon?".into()
        }
        call if carve_in(call).is_some_and(|(from, to)| !maze.grid.neighbors(from).contains(&to)) => {
            "The second cell must be one step from the first: look at how it is worked out, and at whether \
             the first is the cell that it was chosen for."
                .into()
        }
        _ => return None,
    })
}

fn why_nothing(work: &Work) -> Option<String> {
    let lead = if work.asks() {
        "It asks, and then never carves. At first no cell is visited: is the test the right way round?"
    } else {
        "Is the loop's test true at the beginning, and is maze.carve reached?"
    };
    Some(lead.into())
}

/// No loop, but more than one piece.
fn why_apart(work: &Work) -> String {
    let (maze, mut sets) = (&work.maze, Sets::new(work.maze.cell_count()));
    work.carves.iter().for_each(|(from, to)| _ = sets.join(from.index(), to.index()));
    let pieces = BTreeSet::from_iter(work.carves.iter().map(|carve| sets.root(carve.0.index())));
    let idle =
        Vec::from_iter(maze.grid.cells().filter(|&cell| work.carves.iter().all(|carve| carve.0 != cell)));
    let is_at = |cell: Cell, side: Side| maze.grid.outer_wall(cell, side.into()).is_some();
    let is_in_order = |key: fn((usize, usize)) -> (usize, usize)| {
        let keys = || work.carves.iter().map(|carve| key(places::spot(maze, carve.0)));
        keys().is_sorted() || keys().rev().is_sorted()
    };
    let goes_through_the_grid = is_in_order(|spot| spot) || is_in_order(|(row, col)| (col, row));
    let is_a_sweep =
        goes_through_the_grid && work.opens_one_each() && work.carves.len() * 2 > maze.cell_count();
    if pieces.len() == 1 && (work.asks() || !is_a_sweep) {
        why_too_soon(work)
    } else if work.asks() {
        "It makes separate pieces, and never joins them. Does it begin in more than one place? A cell that \
         is visited need not be connected to the rest: it may belong to another piece."
            .into()
    } else if is_a_sweep && maze.passage_count() < work.carves.len() {
        CHOOSE_ONE_WAY.into()
    } else if is_a_sweep && idle.iter().all(|&cell| Side::ALL.into_iter().any(|side| is_at(cell, side))) {
        let whole_side = Side::ALL
            .into_iter()
            .find(|&side| maze.grid.cells().all(|cell| !is_at(cell, side) || idle.contains(&cell)));
        match whole_side {
            Some(side) => format!(
                "No cell along the {} edge opens a wall, so nothing joins the pieces that end there. Which \
                 way can those cells go, and does the loop reach them?",
                side.word()
            ),
            None => format!(
                "{} cells at the edge open no wall, such as {}, and only one may. What does such a cell do \
                 when its choice would lead out of the grid? And is the test for the edge right?",
                idle.len(),
                work.name(idle[0])
            ),
        }
    } else if is_a_sweep {
        let band = places::band(maze, &idle).map(|band| format!(" They are all {band}.")).unwrap_or_default();
        format!(
            "{} cells open no wall, such as {}, and only one may.{band} Does every roll, and every branch, \
             end in a carve?",
            idle.len(),
            work.name(idle[0])
        )
    } else {
        let touches =
            |root, side| maze.grid.cells().any(|cell| sets.root(cell.index()) == root && is_at(cell, side));
        let roots = BTreeSet::from_iter(maze.grid.cells().map(|cell| sets.root(cell.index())));
        let edge = [Side::Right, Side::Top]
            .into_iter()
            .find(|&side| roots.len() > 2 && roots.iter().all(|&root| touches(root, side)));
        let lead = edge.map_or(
            "Does it begin in more than one place? Some step of your rule must join each piece to the rest."
                .into(),
            |side| {
                format!("Each ends at the {} edge: what does your rule do when it gets there?", side.word())
            },
        );
        format!(
            "It is in {}. {}, and there are {}. {lead}",
            count(roots.len(), "piece"),
            work.passages_needed(),
            maze.passage_count()
        )
    }
}

/// One piece has grown, and has stopped growing.
fn why_too_soon(work: &Work) -> String {
    let (maze, passages) = (&work.maze, work.maze.passage_count());
    let listed = Vec::from_iter(
        work.calls.all().filter_map(|call| if let Call::Neighbors(cell) = call { Some(cell) } else { None }),
    );
    let newest = work.carves[work.carves.len() - 1].1;
    let is_stuck = maze.grid.neighbors(newest).into_iter().all(|next| !maze.exits(next).is_empty());
    let is_a_walk = listed.len() > passages
        && listed.windows(2).all(|pair| maze.grid.neighbors(pair[0]).contains(&pair[1]));
    let ends_with_a_carve = work.calls.last.back().is_some_and(|note| carve_in(note.call).is_some());
    if maze.cell_count() - passages <= 3 && ends_with_a_carve {
        format!(
            "It stops just short of the end: {}, and there are {passages}. Look at where your count begins, \
             and at what ends the loop.",
            work.passages_needed()
        )
    } else if !listed.is_empty() && listed.iter().all(|&cell| cell == listed[0]) {
        format!(
            "It carves only from {}. Does a new cell join the list, or does the walk step into it?",
            work.name(listed[0])
        )
    } else if is_stuck && work.carves.windows(2).all(|pair| pair[0].1 == pair[1].0) {
        "It carves one snake, and ends at its first dead end. It must come back to older cells: do they stay \
         in the list, and does the loop go on?"
            .into()
    } else if is_a_walk {
        format!(
            "The walk ends after {} and only {}. It must go on until all the passages are there: count \
             carves, and not steps.",
            count(listed.len(), "step"),
            count(passages, "carve")
        )
    } else {
        format!(
            "It stops after {}, while visited cells still have unvisited neighbors. Does a cell leave the \
             list before it is finished, or the wrong cell, or does the loop end too soon?",
            count(passages, "passage")
        )
    }
}
