//! What a program draws for each cell. Most walls are drawn twice, so the picture hides much of that.

mod misdrawn;

use super::comparison::Comparison;
use crate::base::geometry::{Curve, Point, point};
use crate::base::words::list;
use crate::course::drawn::{Deed, Drawn};
use crate::course::places;
use crate::course::watching::line_of;
use crate::maze::calls::{Call, Note};
use crate::maze::{Cell, CellSet, Maze, Side, Wall};
use crate::player::Verdict;
use crate::turtle::{Command, SourceLine};

/// With fewer cells, a habit cannot be told from chance.
pub const ENOUGH_CELLS: usize = 30;

/// For a turtle that walks round each cell.
const OUT_OF_STEP: &str = "The turtle faces the wrong way, or stands in the wrong place. Does it move and \
                           turn alike at every side, wall or no wall?";

/// A move with the pen down, with the cell that the program had last asked about.
type CellStroke<'a> = (Cell, &'a Deed, Curve);

pub struct Habits<'a> {
    maze: &'a Maze,
    drawn: &'a Drawn,
    strokes: Vec<CellStroke<'a>>,
    /// How often each cell draws each of its sides.
    times: Vec<[usize; 4]>,
    pub looked_at: Vec<Cell>,
}

impl<'a> Habits<'a> {
    /// A program that never asks about a cell shows none.
    pub fn of(maze: &'a Maze, drawn: &'a Drawn) -> Option<Habits<'a>> {
        let asked = drawn.calls.first.iter().filter_map(|note| match note.call {
            Call::Corner(cell) | Call::HasWall(cell, _) if cell.index() < maze.cell_count() => {
                Some((note.moves, cell))
            }
            _ => None,
        });
        let asked = Vec::from_iter(asked);
        let mut cells = CellSet::new(maze.cell_count());
        asked.iter().for_each(|&(_, cell)| cells.insert(cell));
        let looked_at = cells.iter().collect();
        let strokes = drawn
            .walks()
            .filter(|(deed, _)| deed.pen.down && deed.pen.color.is_some_and(|color| drawn.ink.shows(color)))
            .filter_map(|(deed, walk)| {
                let last = asked.partition_point(|&(moves, _)| moves <= deed.number).checked_sub(1)?;
                Some((asked[last].1, deed, walk))
            });
        let mut habits = Habits {
            maze,
            drawn,
            strokes: strokes.collect(),
            times: vec![[0; 4]; maze.cell_count()],
            looked_at,
        };
        for &(cell, _, walk) in &habits.strokes {
            if let Some(side) = habits.side_of(cell, walk) {
                habits.times[cell.index()][side as usize] += 1;
            }
        }
        (!asked.is_empty()).then_some(habits)
    }

    pub fn times(&self, cell: Cell, side: Side) -> usize {
        self.times[cell.index()][side as usize]
    }

    /// The first line that asks about a side, and else the first that draws it.
    pub fn line_for(&self, side: Side) -> Option<SourceLine> {
        let question = self.drawn.calls.find(|call| matches!(call, Call::HasWall(_, asked) if asked == side));
        let stroke = || self.strokes.iter().find(|&&(cell, _, walk)| self.side_of(cell, walk) == Some(side));
        question.and_then(line_of).or_else(|| Some(stroke()?.1.line))
    }

    pub fn fault(&self, comparison: &Comparison) -> Option<Verdict> {
        let is_concerned = |&side: &Side| {
            let mut walls = comparison.missing.iter().chain(&comparison.blocked);
            walls.any(|&(wall, curve)| match wall {
                Wall::Outer(_, outer) => outer.facing() == side,
                Wall::Inner(_) => {
                    (curve.at(0.0).y == curve.at(1.0).y) == matches!(side, Side::Top | Side::Bottom)
                }
            })
        };
        let sides = || Side::ALL.into_iter().filter(is_concerned);
        let has_habits = self.looked_at.len() >= ENOUGH_CELLS;
        self.misdrawn(comparison)
            .or_else(|| {
                let first_across = |side| self.across(side).next().map(|(_, deed)| deed);
                let of_side = |side| Some(self.wrong_question(side)?.at_deed(first_across(side)));
                Side::ALL.into_iter().filter(|_| has_habits).find_map(of_side)
            })
            .or_else(|| self.cells_left_out(comparison))
            .or_else(|| sides().filter(|_| has_habits).find_map(|side| self.hindered(side)))
            .or_else(|| self.never_drawn(comparison))
            .or_else(|| self.idle_cells(comparison))
    }

    fn corner(&self, cell: Cell) -> Point {
        places::center(self.maze, cell) - point(0.5, 0.5) * self.maze.cell_size
    }

    fn side_of(&self, cell: Cell, line: Curve) -> Option<Side> {
        let is_at = |at: Point, (x, y)| {
            at.distance(self.corner(cell) + point(x, y) * self.maze.cell_size) <= self.drawn.ink.tolerance
        };
        let ends = [
            [(0.0, 1.0), (1.0, 1.0)],
            [(0.0, 0.0), (1.0, 0.0)],
            [(0.0, 0.0), (0.0, 1.0)],
            [(1.0, 0.0), (1.0, 1.0)],
        ];
        let runs = |from, to| is_at(line.at(0.0), from) && is_at(line.at(1.0), to);
        Side::ALL.into_iter().zip(ends).find(|&(_, [a, b])| runs(a, b) || runs(b, a)).map(|(side, _)| side)
    }

    fn stands(&self, cell: Cell, side: Side) -> bool {
        self.maze.stands(self.maze.wall(self.maze.square(), cell, side))
    }

    fn always(&self, test: impl Fn(Cell) -> bool) -> bool {
        self.looked_at.iter().all(|&cell| test(cell))
    }

    /// A side that is drawn where no wall stands.
    fn wrong_question(&self, side: Side) -> Option<Verdict> {
        let (word, times, stands) =
            (side.word(), |cell| self.times(cell, side), |cell| self.stands(cell, side));
        if self.always(|cell| times(cell) == 0 || stands(cell)) {
            return None;
        }
        let is_asked =
            self.drawn.calls.find(|call| matches!(call, Call::HasWall(_, asked) if asked == side)).is_some();
        let follows = |&other: &Side| {
            let theirs = |cell| usize::from(self.stands(cell, other));
            self.always(|cell| times(cell) == theirs(cell))
                || self.always(|cell| times(cell) == theirs(cell) + usize::from(stands(cell)))
        };
        let (message, blamed) = if self.always(|cell| (times(cell) > 0) != stands(cell)) {
            (
                format!(
                    "The {word} wall is drawn just where it does not stand. The test is the wrong way round."
                ),
                side,
            )
        } else if self.always(|cell| times(cell) > 0) {
            let lead = if is_asked {
                "Is it drawn only inside the braces of its if, and is the pen up for a side that is open?"
            } else {
                "Nothing asks the maze about that side."
            };
            (format!("Every cell draws its {word} wall, whether that stands or not. {lead}"), side)
        } else if let Some(other) = Side::ALL.into_iter().find(follows) {
            let message = format!(
                "Whenever a cell's {} wall stands, the turtle draws its {word} wall. The side in the \
                 question and the numbers of the line must mean the same wall.",
                other.word()
            );
            return Some(
                Verdict::fail(message).by(self.question_before_a_wrong(side).or(self.line_for(other))),
            );
        } else {
            return self.sometimes_drawn(side, is_asked);
        };
        Some(Verdict::fail(message).by(self.line_for(blamed)))
    }

    /// The strokes along a side that is open.
    fn across(&self, side: Side) -> impl Iterator<Item = (Cell, &Deed)> {
        let is_wrong = move |&&(cell, _, walk): &&CellStroke| {
            self.side_of(cell, walk) == Some(side) && !self.stands(cell, side)
        };
        self.strokes.iter().filter(is_wrong).map(|&(cell, deed, _)| (cell, deed))
    }

    fn sometimes_drawn(&self, side: Side, is_asked: bool) -> Option<Verdict> {
        let (cells, (cell, deed)) = (self.across(side).count(), self.across(side).next()?);
        let question = self.question_before(deed).filter(|_| cells > 2 && is_asked)?;
        let lowers_the_pen = |deed: &Deed| deed.command == Command::PenDown(true);
        let is_about_it = question.call == Call::HasWall(cell, side);
        let (line, lead) = match deed.command {
            _ if is_about_it && !self.drawn.deeds[question.moves..deed.number].iter().any(lowers_the_pen) => {
                (
                    Some(deed.line),
                    "The pen is still down from an earlier wall. What lifts it for a side that is open?",
                )
            }
            Command::Forward(_) if !is_about_it => (Some(deed.line), OUT_OF_STEP),
            _ => (
                self.line_for(side),
                "Something besides has_wall lets it in: look at the rest of that test, and at its brackets.",
            ),
        };
        let said = format!(
            "{cells} cells, such as {}, draw their {} wall though it does not stand.",
            self.maze.grid.name(cell),
            side.word()
        );
        Some(Verdict::fail(said).followed_by(lead).by(line))
    }

    fn question_before(&self, deed: &Deed) -> Option<&Note> {
        let mut before = self.drawn.calls.first.iter().filter(|note| note.moves <= deed.number);
        before.rfind(|note| matches!(note.call, Call::HasWall(..)))
    }

    fn question_before_a_wrong(&self, side: Side) -> Option<SourceLine> {
        line_of(self.question_before(self.across(side).next()?.1)?)
    }

    fn cells_left_out(&self, comparison: &Comparison) -> Option<Verdict> {
        let others =
            Vec::from_iter(self.maze.grid.cells().filter(|cell| self.looked_at.binary_search(cell).is_err()));
        let first = *others.first().filter(|_| !comparison.missing.is_empty())?;
        let seen = self.looked_at.len();
        let is_one_line = seen > 1 && [self.maze.rows(), self.maze.cols()].contains(&seen);
        let message = match places::band(self.maze, &others) {
            Some(band) if is_one_line => format!(
                "The program never looks at the cells {band}, so the inner loop does its work only once. Does \
                 it start afresh in each round of the outer loop, and does the outer loop move on?"
            ),
            Some(band) => format!(
                "The program never looks at the cells {band}. Where does that loop begin, and where does it \
                 end? In 0..n, the n is left out already."
            ),
            None => format!(
                "The program looks at only {seen} of the {} cells, and never at {}. Look at where each loop \
                 begins and ends, and at anything that leaves one early.",
                self.maze.cell_count(),
                self.maze.grid.name(first)
            ),
        };
        Some(Verdict::fail(message))
    }

    /// A side that is drawn only when other walls stand, or only when they do not, or only in some cells.
    fn hindered(&self, side: Side) -> Option<Verdict> {
        let (word, is_drawn) = (side.word(), |cell| self.times(cell, side) > 0);
        let lacking = Vec::from_iter(
            self.looked_at.iter().copied().filter(|&cell| self.stands(cell, side) && !is_drawn(cell)),
        );
        let depends = |set: usize, should_stand: bool| {
            let others = Vec::from_iter(
                Side::ALL.into_iter().filter(|&other| other != side && set >> other as usize & 1 == 1),
            );
            let lets_in = |cell| others.iter().all(|&other| self.stands(cell, other) == should_stand);
            let fits = !lacking.is_empty()
                && self.always(|cell| is_drawn(cell) == (self.stands(cell, side) && lets_in(cell)));
            let words = Vec::from_iter(others.iter().map(|other| other.word()));
            (fits && !self.always(|cell| !is_drawn(cell)))
                .then(|| list(&words, if should_stand { "and" } else { "or" }))
        };
        let message = if let Some(others) = (1..16).find_map(|set| depends(set, true)) {
            format!(
                "A cell draws its {word} wall only if its {others} wall stands too. Does this if lie inside \
                 the braces of another, come after a continue, or ask two things at once?"
            )
        } else {
            let others = (1..16).find_map(|set| depends(set, false))?;
            format!(
                "A cell draws its {word} wall only if it has no {others} wall. A cell can have several \
                 walls: does an else keep this one out?"
            )
        };
        Some(Verdict::fail(message).by(self.line_for(side)))
    }

    /// A few cells that draw nothing, where all the others do.
    fn idle_cells(&self, comparison: &Comparison) -> Option<Verdict> {
        let is_idle = |&&cell: &&Cell| {
            Side::ALL.into_iter().all(|side| self.times(cell, side) == 0)
                && Side::ALL.into_iter().filter(|&side| self.stands(cell, side)).count() > 1
        };
        let idle =
            Vec::from_iter(self.looked_at.iter().filter(is_idle).map(|&cell| self.maze.grid.name(cell)));
        let is_the_cause = (1..=4).contains(&idle.len()) && !comparison.missing.is_empty();
        let message = format!(
            "No wall at all is drawn for {}. Does a continue, or an else, skip the walls there?",
            list(&idle, "and")
        );
        is_the_cause.then(|| Verdict::fail(message))
    }

    fn never_drawn(&self, comparison: &Comparison) -> Option<Verdict> {
        let is_missed = |side: Side| {
            let missing = comparison
                .missing
                .iter()
                .filter(|(wall, _)| matches!(wall, Wall::Outer(_, outer) if outer.facing() == side));
            let edge =
                self.maze.grid.cells().filter(|&cell| self.maze.grid.outer_wall(cell, side.into()).is_some());
            missing.count() + 1 >= edge.count().max(2)
        };
        let is_never_drawn =
            |&side: &Side| is_missed(side) && self.always(|cell| self.times(cell, side) == 0);
        // Walls that are joined into long lines belong to no cell.
        let is_long = |&(_, _, walk): &CellStroke| walk.length() > 1.5 * self.maze.cell_size;
        let has_long_lines = self.strokes.iter().filter(|stroke| is_long(stroke)).count() > 4;
        let sides =
            Vec::from_iter(Side::ALL.into_iter().filter(|side| !has_long_lines && is_never_drawn(side)));
        let (first, words) = (
            *sides.first().filter(|_| sides.len() < 4)?,
            Vec::from_iter(sides.iter().map(|side| side.word())),
        );
        let only_outer = comparison.missing.iter().all(|(wall, _)| matches!(wall, Wall::Outer(..)));
        let lead = match self.line_for(first) {
            Some(_) => {
                "This asks about it, but no line follows. If its test has another part, is that ever true?"
            }
            None if only_outer => {
                "Inside the maze the next cell draws that wall too, but at the edge there is no next cell."
            }
            None => "Is there a line for each side, and can the test before it be true?",
        };
        Some(
            Verdict::fail(format!("No cell draws its {} wall. {lead}", list(&words, "or")))
                .by(self.line_for(first)),
        )
    }
}
