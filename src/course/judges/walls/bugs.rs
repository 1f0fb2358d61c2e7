//! Lesson 6: which side of which cell does the program open for a carve?

use super::Work;
use super::comparison::Comparison;
use super::habits::{ENOUGH_CELLS, Habits};
use crate::base::geometry::Point;
use crate::base::words::list;
use crate::course::ink::Form;
use crate::course::judges::{Check, carves_of};
use crate::course::places;
use crate::maze::{Cell, Maze, Side, Wall};
use crate::player::Verdict;

/// In the order of `Side::ALL`.
const COMPASS: [&str; 4] = ["north", "south", "west", "east"];
const OPPOSITE: [Side; 4] = [Side::Bottom, Side::Top, Side::Right, Side::Left];

/// For each way that the turtle can go, the sides that are then always left open.
type Opened = [Vec<Side>; 4];

pub fn check(work: &Work) -> Check {
    work.only_walls(&Comparison::of(work, &[]), || wrong_sides(work).map(Verdict::fail))?;
    let (maze, ink) = (work.maze, &work.drawn.ink);
    let has_a_dot = |cell| ink.blots_on(places::center(maze, cell)).any(|blot| blot.form != Form::Ring);
    let Some(cell) = [maze.start(), maze.goal()].into_iter().find(|&cell| !has_a_dot(cell)) else {
        return Ok(());
    };
    let lead = match ink.blots.iter().rfind(|blot| blot.form == Form::Dot && !has_center(maze, blot.center)) {
        Some(dot) => {
            format!("There is one at {} instead: does the turtle go to the cell's center first?", dot.center)
        }
        None => "The dots belong to the picture: it is only the line to them that is wrong.".into(),
    };
    Err(Verdict::fail(format!("The dot on {} is missing. {lead}", maze.grid.name(cell)))
        .at([places::ring(maze, cell)]))
}

fn has_center(maze: &Maze, at: Point) -> bool {
    [maze.start(), maze.goal()].into_iter().any(|cell| places::center(maze, cell).distance(at) < 1.0)
}

fn way(maze: &Maze, from: Cell, to: Cell) -> Side {
    let (from, to) = (places::spot(maze, from), places::spot(maze, to));
    match to {
        _ if to.0 > from.0 => Side::Top,
        _ if to.0 < from.0 => Side::Bottom,
        _ if to.1 < from.1 => Side::Left,
        _ => Side::Right,
    }
}

fn wrong_sides(Work { maze, drawn, recipe, .. }: &Work) -> Option<String> {
    let habits = Habits::of(maze, drawn)
        .filter(|habits| habits.looked_at.len() == maze.cell_count().max(ENOUGH_CELLS))?;
    let is_open = |cell, side| habits.times(cell, side) == 0;
    let carves =
        Vec::from_iter(carves_of(recipe).into_iter().map(|(from, to)| ([from, to], way(maze, from, to))));
    let [left, entered]: [Opened; 2] = [0, 1].map(|end| {
        Side::ALL.map(|way| {
            let cells = || carves.iter().filter(|carve| carve.1 == way).map(|carve| carve.0[end]);
            Side::ALL.into_iter().filter(|&side| cells().all(|cell| is_open(cell, side))).collect()
        })
    });
    let openings = maze
        .grid
        .cells()
        .flat_map(|cell| Side::ALL.map(|side| (cell, side)))
        .filter(|&(cell, side)| is_open(cell, side));
    let is_explained = |&(cell, side): &(Cell, Side)| {
        carves.iter().any(|&([from, to], way)| {
            from == cell && left[way as usize].contains(&side)
                || to == cell && entered[way as usize].contains(&side)
        })
    };
    let is_never_drawn = |side| maze.grid.cells().all(|cell| is_open(cell, side));
    let openings = Vec::from_iter(openings);
    let otherwise = || {
        let is_shut = |&number: &usize| {
            let ([from, to], way) = carves[number];
            !is_open(from, way) || !is_open(to, OPPOSITE[way as usize])
        };
        let shut = Vec::from_iter((0..carves.len()).filter(is_shut));
        let ends = Vec::from_iter(carves.iter().map(|carve| carve.0));
        if openings.windows(2).all(|pair| pair[0].0 != pair[1].0) {
            return Some(
                "No cell has more than one opening, and most need two or more. Does each carve overwrite \
                 what the one before has noted?"
                    .into(),
            );
        }
        uncarved_opening(maze, &openings).or_else(|| overlooked(maze, &ends, &shut))
    };
    match openings.len() {
        0 => Some(
            "Every wall is drawn, so is_open is never true. Can all the parts of its test be true at once?"
                .into(),
        ),
        1..=2 => Some(
            "Only the first carve opens a wall. is_open must look through all the carves before it says \
             false: does it return from inside the loop too soon?"
                .into(),
        ),
        _ if Side::ALL.into_iter().all(is_never_drawn) => Some(
            "No cell draws any wall, so is_open is always true. Each test must ask about this cell and this \
             side, both."
                .into(),
        ),
        _ if [&left, &entered].iter().any(|opened| opened.iter().all(|sides| sides.len() == 4)) => Some(
            "A cell that takes part in a carve loses all four of its walls. Does each test in is_open ask \
             about the side, too? Mind what && and || bind."
                .into(),
        ),
        _ if Side::ALL.into_iter().any(is_never_drawn) => None,
        // The first cell was never entered, so it may differ.
        _ if openings.iter().filter(|opening| !is_explained(opening)).count() <= 2 => {
            explain(&left, &entered).or_else(otherwise)
        }
        _ => otherwise(),
    }
}

fn uncarved_opening(maze: &Maze, openings: &[(Cell, Side)]) -> Option<String> {
    let wall = |&(cell, side): &(Cell, Side)| maze.wall(maze.square(), cell, side);
    let wrong = Vec::from_iter(openings.iter().filter(|opening| maze.stands(wall(opening))));
    // A border that is drawn apart from the cells is left out by them all.
    let is_drawn_apart = |side: Side| {
        maze.grid
            .cells()
            .all(|cell| maze.grid.outer_wall(cell, side.into()).is_none() || openings.contains(&(cell, side)))
    };
    let &&(cell, side) = wrong.iter().find(|opening| !is_drawn_apart(opening.1))?;
    let lead = if wrong.iter().all(|opening| matches!(wall(opening), Wall::Outer(..))) {
        "That happens only at the border: which cell does is_open take to lie beyond the edge?"
    } else {
        "Which carve does is_open take for one on that side of that cell?"
    };
    Some(format!(
        "The {} side of {} is open, though no carve goes there. {lead}",
        COMPASS[side as usize],
        maze.grid.name(cell)
    ))
}

/// `shut` are the numbers of the carves that still have a wall.
fn overlooked(maze: &Maze, carves: &[[Cell; 2]], shut: &[usize]) -> Option<String> {
    let [from, to] = carves[*shut.first()?];
    let is_a_later_branch =
        |&number: &usize| carves[..number].iter().any(|earlier| earlier[0] == carves[number][0]);
    let lead = match shut {
        [0] => "That is the first of the carves: where does the loop over them begin?",
        [last] if last + 1 == carves.len() => {
            "That is the last of the carves: where does the loop over them end?"
        }
        _ if shut
            .iter()
            .all(|&number| carves[number + 1..].iter().any(|later| later[0] == carves[number][0])) =>
        {
            "That happens for every way out of a cell but its last. A cell can have several: does a later \
             one overwrite an earlier?"
        }
        _ if shut.iter().all(is_a_later_branch) => {
            "That happens for every second way out of a cell. is_open must look at all the carves: does it \
             return at the first that it finds from this cell?"
        }
        _ => "is_open overlooks that carve, for one of its two cells: follow it through each test.",
    };
    Some(format!("The passage {} has a wall in it. {lead}", places::between(maze, from, to)))
}

fn explain(left: &Opened, entered: &Opened) -> Option<String> {
    let always = |test: &dyn Fn(usize) -> bool| (0..4).all(test);
    let is_swapped = |way: usize| left[way] == [OPPOSITE[way]];
    let compass =
        |sides: &[Side]| list(&Vec::from_iter(sides.iter().map(|&side| COMPASS[side as usize])), "and");
    let ways = ["up a row", "down a row", "a column to the left", "a column to the right"];
    Some(if always(&|way| entered[way].is_empty()) {
        "A passage is open only in the cell that the turtle left. The cell that it entered draws the same \
         wall again: does is_open know of a carve into this cell, and get as far as that test?"
            .into()
    } else if always(&|way| left[way].is_empty()) {
        "A passage is open only in the cell that the turtle entered. The cell that it left draws the same \
         wall again: does is_open know of a carve out of this cell, and look at all the carves before it \
         returns false?"
            .into()
    } else if always(&|way| entered[way] == left[way]) {
        "When the turtle goes east, both cells open their east wall. For the cell that it enters, the \
         passage lies on the opposite side."
            .into()
    } else if is_swapped(0) && is_swapped(1) {
        "When the turtle goes up a row, the cell that it left opens its bottom wall. North and south are \
         swapped: direction and draw must agree on which is up."
            .into()
    } else if is_swapped(2) && is_swapped(3) {
        "When the turtle goes right, the cell that it left opens its left wall. East and west are swapped: \
         direction and draw must agree on them."
            .into()
    } else {
        let of_left = (0..4)
            .find(|&way| left[way] != [Side::ALL[way]])
            .map(|way| (way, "left", &left[way], Side::ALL[way]));
        let of_entered = || {
            (0..4)
                .find(|&way| entered[way] != [OPPOSITE[way]])
                .map(|way| (way, "entered", &entered[way], OPPOSITE[way]))
        };
        let (way, role, opened, right) = of_left.or_else(of_entered)?;
        let (opens, lead) = match &opened[..] {
            [] => (
                "no wall".into(),
                "Is the word for that way spelled alike everywhere, and is there a test for it?",
            ),
            _ => (
                format!("its {} wall", compass(opened)),
                "Follow that one move through direction and is_open: which word does it get?",
            ),
        };
        format!(
            "When the turtle goes {}, the cell that it {role} opens {opens}, and should open its {} wall. \
             {lead}",
            ways[way], COMPASS[right as usize]
        )
    })
}
