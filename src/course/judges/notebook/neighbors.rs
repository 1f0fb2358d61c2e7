//! Step 1. All the answers are read together, since a fault shows in which cells it strikes.

use crate::base::words::count;
use crate::course::judges::{Check, Spot};
use crate::course::places;
use crate::maze::{Cell, Maze};
use crate::player::Verdict;

/// So many rows and columns further.
type Offset = (isize, isize);

const WAYS: [(Offset, &str); 4] =
    [((1, 0), "above"), ((0, 1), "to the right"), ((-1, 0), "below"), ((0, -1), "to the left")];

/// What `neighbors` gave for one cell, and what it should have.
struct Answer<'a> {
    spot: Spot,
    given: &'a [Spot],
    right: Vec<Spot>,
}

/// Says what is wrong with an answer, if that is of its kind.
type Fault<'a> = dyn Fn(&Answer) -> Option<String> + 'a;

impl Answer<'_> {
    fn toward(&self, (rows, cols): Offset) -> Spot {
        (self.spot.0.wrapping_add_signed(rows), self.spot.1.wrapping_add_signed(cols))
    }

    fn has(&self, way: Offset) -> bool {
        self.right.contains(&self.toward(way))
    }

    fn lacks(&self, way: Offset) -> bool {
        self.has(way) && !self.given.contains(&self.toward(way))
    }

    fn extra(&self) -> Option<Spot> {
        self.given.iter().copied().find(|spot| !self.right.contains(spot))
    }

    fn twice(&self) -> Option<Spot> {
        (0..self.given.len())
            .find(|&place| self.given[..place].contains(&self.given[place]))
            .map(|place| self.given[place])
    }
}

pub fn check(maze: &Maze, given: &[Vec<Spot>]) -> Check {
    let answer = |cell: Cell| Answer {
        spot: places::spot(maze, cell),
        given: &given[cell.index()],
        right: maze.grid.neighbors(cell).into_iter().map(|next| places::spot(maze, next)).collect(),
    };
    let answers: Vec<Answer> = maze.grid.cells().map(answer).collect();
    let faults: [&Fault; 3] = [
        &|answer| Some(too_much(maze, answer, answer.extra()?)),
        &|answer| Some(format!("gives {:?} twice. Do two of your lines add the same cell?", answer.twice()?)),
        &|answer| {
            WAYS.into_iter().find(|&(way, _)| answer.lacks(way)).map(|way| left_out(&answers, answer, way))
        },
    ];
    // Next to the diagonal, a swapped pair looks like another mistake.
    let by_clearness =
        || answers.iter().filter(|answer| answer.spot.0.abs_diff(answer.spot.1) > 2).chain(&answers);
    let found =
        faults.iter().find_map(|fault| by_clearness().find_map(|answer| Some((answer.spot, fault(answer)?))));
    let Some(((row, col), fault)) = found else { return Ok(()) };
    Err(Verdict::fail(format!("For ({row}, {col}), neighbors {fault}"))
        .at([places::ring(maze, maze.cell(row, col))]))
}

fn too_much(maze: &Maze, answer: &Answer, extra: Spot) -> String {
    let (rows, cols, (row, col)) = (maze.rows(), maze.cols(), answer.spot);
    let way = WAYS.into_iter().find(|&(way, _)| answer.toward(way) == extra);
    let lacking = WAYS.into_iter().find(|&(way, _)| answer.lacks(way));
    let instead = lacking.map(|(_, name)| format!(", in place of the cell {name}")).unwrap_or_default();
    let fault = match (way, extra.0.abs_diff(row), extra.1.abs_diff(col)) {
        (Some((_, name)), ..) => format!(
            "outside a grid of {} and {}. Look at the test that lets in the cell {name}: which number does \
             it ask about, and is it true once too often?",
            count(rows, "row"),
            count(cols, "column")
        ),
        _ if lacking.is_some() && answer.right.contains(&(extra.1, extra.0)) => {
            format!("a pair that is the wrong way round{instead}. A cell is (row, col).")
        }
        (_, 0, 0) => {
            format!("the cell itself{instead}. A neighbor is one step away, and at the edge there is none.")
        }
        (_, 1, 1) => format!(
            "which touches it only at a corner{instead}. A neighbor differs in its row or its column, never \
             in both."
        ),
        (_, far, 0) if far + 1 == rows => "at the other edge of the grid. The edges are not joined.".into(),
        (_, 0, far) if far + 1 == cols => "at the other edge of the grid. The edges are not joined.".into(),
        _ => format!(
            "which shares no wall with it{instead}. Look at the two numbers in each pair that you push."
        ),
    };
    format!("gives {extra:?}, {fault}")
}

fn left_out(answers: &[Answer], answer: &Answer, (way, name): (Offset, &str)) -> String {
    let concerned = || answers.iter().filter(|answer| answer.has(way));
    let strikes_just =
        |test: &dyn Fn(&Answer) -> bool| concerned().all(|answer| answer.lacks(way) == test(answer));
    let others = || WAYS.into_iter().filter(|&(other, _)| other != way);
    let (row, col) = answer.spot;
    let lead = if strikes_just(&|_| true) {
        "It gives that one for no cell at all: is a line missing, or is its test never true?".into()
    } else if let Some((_, other)) = others().find(|&(other, _)| strikes_just(&|answer| answer.has(other))) {
        format!(
            "That happens whenever there is a cell {other}, too. Does an else, or a return, let only one of \
             them in?"
        )
    } else if strikes_just(&|answer| others().any(|(other, _)| answer.given.contains(&answer.toward(other))))
    {
        "It gives one cell at most. Does an else, or a return, keep the others out?".into()
    } else if let Some((_, other)) = others().find(|&(other, _)| strikes_just(&|answer| !answer.has(other))) {
        format!(
            "That happens whenever there is no cell {other}. Does its if stand inside another, come after a \
             return, or ask about both row and col?"
        )
    } else if (1..8).any(|set| {
        strikes_just(&|answer| {
            others().enumerate().any(|(bit, (other, _))| set >> bit & 1 == 1 && !answer.has(other))
        })
    }) {
        "That happens at an edge, where another neighbor is lacking. Does a break or a return then leave out \
         all the rest?"
            .into()
    } else if strikes_just(&|answer| answer.spot.0 == row) {
        format!("That happens only in row {row}, so the test for it is off by one.")
    } else if strikes_just(&|answer| answer.spot.1 == col) {
        format!("That happens only in column {col}, so the test for it is off by one.")
    } else {
        "Look at the test that lets it in, and at what that test stands inside.".into()
    };
    format!("leaves out {:?}, the cell {name}. {lead}", answer.toward(way))
}
