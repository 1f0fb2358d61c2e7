//! Finds out which side of which cell the program opens for a carve.

use super::findings::{CarveEnd, Cause, Fault};
use crate::course::judges::carves_of;
use crate::course::judges::walls::per_cell::CellStrokes;
use crate::course::judges::walls::submission::WallDrawing;
use crate::course::places;
use crate::maze::{Cell, Maze, Side};
use crate::player::Verdict;

/// No carve leads into the first cell, so up to this many openings may follow no rule.
const MAX_UNEXPLAINED_OPENINGS: usize = 2;

#[derive(Clone, Copy)]
struct Carve {
    from: Cell,
    to: Cell,
    direction: Side,
}

impl Carve {
    fn new(maze: &Maze, from: Cell, to: Cell) -> Carve {
        let (from_row, from_col) = places::row_col(maze, from);
        let (to_row, to_col) = places::row_col(maze, to);
        let direction = if to_row > from_row {
            Side::Top
        } else if to_row < from_row {
            Side::Bottom
        } else if to_col < from_col {
            Side::Left
        } else {
            Side::Right
        };
        Carve { from, to, direction }
    }
}

/// A side of a cell that the cell does not draw.
#[derive(Clone, Copy)]
struct WallOpening {
    cell: Cell,
    side: Side,
}

/// The sides that the two cells leave open at every carve in one direction.
struct OpeningRule {
    direction: Side,
    open_in_from: Vec<Side>,
    open_in_to: Vec<Side>,
}

impl OpeningRule {
    fn observe(strokes: &CellStrokes, carves: &[Carve], direction: Side) -> OpeningRule {
        let mut rule =
            OpeningRule { direction, open_in_from: Side::ALL.to_vec(), open_in_to: Side::ALL.to_vec() };
        for carve in carves.iter().filter(|carve| carve.direction == direction) {
            rule.open_in_from.retain(|&side| !strokes.draws(carve.from, side));
            rule.open_in_to.retain(|&side| !strokes.draws(carve.to, side));
        }
        rule
    }

    fn explains(&self, carve: &Carve, opening: &WallOpening) -> bool {
        (carve.from == opening.cell && self.open_in_from.contains(&opening.side))
            || (carve.to == opening.cell && self.open_in_to.contains(&opening.side))
    }
}

fn opposite(side: Side) -> Side {
    match side {
        Side::Top => Side::Bottom,
        Side::Bottom => Side::Top,
        Side::Left => Side::Right,
        Side::Right => Side::Left,
    }
}

pub fn find_fault(submission: &WallDrawing) -> Option<Verdict> {
    let maze = submission.maze;
    let strokes = CellStrokes::new(maze, submission.drawing)?;
    if !strokes.has_enough_cells() || strokes.seen_cells.len() < maze.cell_count() {
        return None;
    }
    let carves: Vec<Carve> =
        carves_of(submission.recipe).iter().map(|&(from, to)| Carve::new(maze, from, to)).collect();
    let rules = Side::ALL.map(|direction| OpeningRule::observe(&strokes, &carves, direction));
    let openings = all_openings(&strokes);

    if let Some(fault) = far_too_few_or_many(&strokes, &rules, openings.len()) {
        return Some(Verdict::fail(fault));
    }
    // The check of lesson 5 explains a side that is never drawn.
    if Side::ALL.iter().any(|&side| strokes.never_draws(side)) {
        return None;
    }
    let is_explained =
        |opening| carves.iter().any(|carve| rules[carve.direction as usize].explains(carve, opening));
    let unexplained = openings.iter().filter(|&opening| !is_explained(opening)).count();
    if unexplained <= MAX_UNEXPLAINED_OPENINGS
        && let Some(fault) = wrong_rule(&rules)
    {
        return Some(Verdict::fail(fault));
    }
    if openings.windows(2).all(|pair| pair[0].cell != pair[1].cell) {
        return Some(Verdict::fail(Fault::OneOpeningPerCell));
    }
    opening_without_carve(&strokes, &openings).or_else(|| overlooked_carve(&strokes, &carves))
}

/// The openings of one cell come one after the other.
fn all_openings(strokes: &CellStrokes) -> Vec<WallOpening> {
    let mut openings = Vec::new();
    for cell in strokes.maze.grid.cells() {
        for side in Side::ALL {
            if !strokes.draws(cell, side) {
                openings.push(WallOpening { cell, side });
            }
        }
    }
    openings
}

fn far_too_few_or_many(strokes: &CellStrokes, rules: &[OpeningRule], openings: usize) -> Option<Fault> {
    if openings == 0 {
        Some(Fault::NeverOpen)
    } else if openings <= 2 {
        Some(Fault::OnlyFirstCarve)
    } else if strokes.for_every_cell(|cell| strokes.draws_nothing(cell)) {
        Some(Fault::AlwaysOpen)
    } else if rules.iter().all(|rule| rule.open_in_from == Side::ALL)
        || rules.iter().all(|rule| rule.open_in_to == Side::ALL)
    {
        Some(Fault::AllFourSidesOpen)
    } else {
        None
    }
}

fn wrong_rule(rules: &[OpeningRule]) -> Option<Fault> {
    if rules.iter().all(|rule| rule.open_in_to.is_empty()) {
        return Some(Fault::OpenOnlyInCellLeft);
    }
    if rules.iter().all(|rule| rule.open_in_from.is_empty()) {
        return Some(Fault::OpenOnlyInCellEntered);
    }
    if rules.iter().all(|rule| rule.open_in_from == rule.open_in_to) {
        return Some(Fault::SameSideInBothCells);
    }
    let is_swapped = |direction: Side| rules[direction as usize].open_in_from == [opposite(direction)];
    if is_swapped(Side::Top) && is_swapped(Side::Bottom) {
        return Some(Fault::NorthAndSouthSwapped);
    }
    for end in [CarveEnd::From, CarveEnd::To] {
        for rule in rules {
            let (opened, expected) = match end {
                CarveEnd::From => (&rule.open_in_from, rule.direction),
                CarveEnd::To => (&rule.open_in_to, opposite(rule.direction)),
            };
            if *opened != [expected] {
                return Some(Fault::WrongSideOpened {
                    direction: rule.direction,
                    end,
                    opened: opened.clone(),
                    expected,
                });
            }
        }
    }
    None
}

fn opening_without_carve(strokes: &CellStrokes, openings: &[WallOpening]) -> Option<Verdict> {
    let maze = strokes.maze;
    let is_outer = |cell, side: Side| maze.grid.outer_wall(cell, side.into()).is_some();
    // A program may draw an edge of the maze as one line. Then no cell draws an outer wall on that side.
    let cells_draw_edge =
        |side| maze.grid.cells().any(|cell| is_outer(cell, side) && strokes.draws(cell, side));

    let wrong: Vec<&WallOpening> =
        openings.iter().filter(|opening| strokes.has_wall(opening.cell, opening.side)).collect();
    let first = wrong.iter().find(|opening| cells_draw_edge(opening.side))?;
    let verdict =
        Verdict::fail(Fault::OpenWithoutCarve { cell: maze.grid.name(first.cell), side: first.side });
    let is_only_at_border = wrong.iter().all(|opening| is_outer(opening.cell, opening.side));
    Some(if is_only_at_border { verdict.with_note(Cause::OnlyAtBorder) } else { verdict })
}

fn overlooked_carve(strokes: &CellStrokes, carves: &[Carve]) -> Option<Verdict> {
    let has_a_wall = |carve: Carve| {
        strokes.draws(carve.from, carve.direction) || strokes.draws(carve.to, opposite(carve.direction))
    };
    let overlooked: Vec<usize> = (0..carves.len()).filter(|&index| has_a_wall(carves[index])).collect();
    let first = carves[*overlooked.first()?];

    let leaves_same_cell =
        |index: usize, others: &[Carve]| others.iter().any(|other| other.from == carves[index].from);
    let cause = if overlooked == [0] {
        Some(Cause::FirstCarve)
    } else if overlooked == [carves.len() - 1] {
        Some(Cause::LastCarve)
    } else if overlooked.iter().all(|&index| leaves_same_cell(index, &carves[index + 1..])) {
        Some(Cause::EarlierExitsOverwritten)
    } else if overlooked.iter().all(|&index| leaves_same_cell(index, &carves[..index])) {
        Some(Cause::LaterExitsIgnored)
    } else {
        None
    };
    let passage = places::between(strokes.maze, first.from, first.to);
    Some(Verdict::fail(Fault::CarveOverlooked { passage }).with_notes(cause))
}
