//! A line for each passage, and for nothing else.

use super::Graph;
use crate::base::geometry::{Curve, Point};
use crate::base::words::count;
use crate::course::judges::{Check, is_passage};
use crate::course::places;
use crate::maze::{Cell, solvers};
use crate::player::Verdict;

type Pair = (Cell, Cell);

impl Graph<'_> {
    /// The cell that has its center there.
    fn node_at(&self, at: Point) -> Option<Cell> {
        let cell = self.maze.grid.cell_at(at * (1.0 / self.maze.cell_size))?;
        (places::center(self.maze, cell).distance(at) < 0.4 * self.maze.cell_size).then_some(cell)
    }

    /// An edge may be straight, or one arc that bows from center to center.
    fn edges(&self) -> impl Iterator<Item = (Pair, Curve)> {
        let ends = |curve: Curve| Some(((self.node_at(curve.at(0.0))?, self.node_at(curve.at(1.0))?), curve));
        self.drawn.ink.strokes().filter_map(move |stroke| ends(stroke.curve)).filter(|((a, b), _)| a != b)
    }

    fn blame(&self, line: Curve, message: String) -> Verdict {
        Verdict::fail(message).by_deed(self.drawn.maker_of(line)).at([line])
    }

    pub fn no_false_edge(&self) -> Check {
        let (maze, ink) = (self.maze, &self.drawn.ink);
        let passages = Vec::from_iter(maze.each_passage().map(|(a, b)| places::passage(maze, a, b)));
        let strays = Vec::from_iter(
            ink.strays(|at| passages.iter().any(|&passage| ink.is_near(passage, at)))
                .map(|stray| stray.curve),
        );
        let is_false = |&((a, b), curve): &(Pair, Curve)| {
            !is_passage(maze, a, b) && (strays.contains(&curve) || matches!(curve, Curve::Arc { .. }))
        };
        let false_edges = Vec::from_iter(self.edges().filter(is_false));
        let from_the_origin = strays
            .iter()
            .copied()
            .find(|stray| stray.at(0.0) == Point::ORIGIN && self.node_at(stray.at(1.0)).is_some());
        let is_on_the_way = |line| self.drawn.on_the_way(line);
        if let Some(verdict) =
            from_the_origin.into_iter().chain(false_edges.iter().map(|edge| edge.1)).find_map(is_on_the_way)
        {
            return Err(verdict);
        }
        let Some(&((a, b), line)) = false_edges.first() else { return Ok(()) };
        let all = |test: &dyn Fn(Cell, Cell) -> bool| false_edges.iter().all(|&((a, b), _)| test(a, b));
        let is_grid = all(&|a, b| maze.grid.neighbors(a).contains(&b));
        let lead = if is_grid && false_edges.len() > 1 {
            "Lines join neighbors even where a wall stands between them. Only a passage is an edge: ask \
             which ones are open."
                .into()
        } else if let Some(hub) =
            [a, b].into_iter().find(|&hub| false_edges.len() > 1 && all(&|a, b| a == hub || b == hub))
        {
            format!(
                "All such lines have one end in {}. An edge joins the two cells of its own passage.",
                self.name(hub)
            )
        } else if self.edges().zip(self.edges().skip(1)).all(|(one, next)| one.0.1 == next.0.0) {
            "Each line begins where the one before has ended. An edge must begin at the first cell of its \
             own passage, and the way there must draw nothing."
                .into()
        } else {
            "Look at where its two ends come from: they must be the two cells of one passage.".into()
        };
        Err(self.blame(
            line,
            format!("There is a line {}, which is no passage. {lead}", places::between(maze, a, b)),
        ))
    }

    pub fn every_edge(&self) -> Check {
        let (maze, drawn) = (self.maze, self.drawn);
        let bows = Vec::from_iter(
            self.edges().filter(|(_, curve)| matches!(curve, Curve::Arc { .. })).map(|edge| edge.0),
        );
        let line = |(a, b): Pair| places::passage(maze, a, b);
        let is_drawn = |&(a, b): &Pair| {
            drawn.ink.lies_along(line((a, b))) || bows.contains(&(a, b)) || bows.contains(&(b, a))
        };
        let (there, missing): (Vec<Pair>, Vec<Pair>) = maze.each_passage().partition(is_drawn);
        let Some(&(a, b)) = missing.first() else {
            let paint = Vec::from_iter(there.iter().filter_map(|&pair| drawn.ink.paint_over(line(pair))));
            return if paint.len() > there.len() / 2 {
                Err(drawn.hidden(paint[0], "the edges"))
            } else {
                Ok(())
            };
        };
        let lines = Vec::from_iter(missing.iter().copied().map(line));
        // On its way from node to node, the turtle walks along many edges with its pen up.
        if let Some(verdict) = drawn.unseen(&lines, "the edges").filter(|_| missing.len() > there.len()) {
            return Err(verdict);
        }
        let said = match missing.len() {
            1 => format!("The passage {} has no line.", places::between(maze, a, b)),
            _ => format!(
                "Of {}, {} have no line, such as that {}.",
                count(maze.passage_count(), "passage"),
                missing.len(),
                places::between(maze, a, b)
            ),
        };
        let stray = drawn
            .ink
            .strokes()
            .map(|stroke| stroke.curve)
            .find(|&curve| !there.iter().any(|&pair| drawn.ink.runs_over(curve, line(pair))));
        let verdict = match stray.filter(|_| missing.len() > there.len()) {
            Some(stray) => self.blame(
                stray,
                format!(
                    "{said} There are lines such as that {} instead. Each end must be the center of a cell, \
                     with x first.",
                    places::from_to(stray)
                ),
            ),
            None => Verdict::fail(format!("{said} {}", self.why_no_edge(&there, &missing))),
        };
        Err(verdict.at(places::a_few(&lines)))
    }

    fn why_no_edge(&self, there: &[Pair], missing: &[Pair]) -> &'static str {
        let maze = self.maze;
        let all = |pairs: &[Pair], test: &dyn Fn(Cell, Cell) -> bool| pairs.iter().all(|&(a, b)| test(a, b));
        let (solution, is_level) =
            (maze.solve().unwrap_or_default(), |a, b| places::center(maze, a).y == places::center(maze, b).y);
        let picks = |pick: fn(&[Cell]) -> Option<&Cell>| {
            let is_picked = |a, b| pick(&maze.exits(a)) == Some(&b) || pick(&maze.exits(b)) == Some(&a);
            all(there, &is_picked) && all(missing, &|a, b| !is_picked(a, b))
        };
        let distances = solvers::distances(maze, maze.start());
        let stays = self.drawn.walks().filter(|(deed, walk)| deed.pen.down && walk.length() == 0.0).count();
        if stays >= missing.len() {
            "The turtle goes from a cell to that very cell. An edge needs both cells of its passage."
        } else if there.is_empty() {
            "Nothing draws an edge."
        } else if all(there, &|a, _| a == maze.start()) {
            "Only those at the start are drawn. Does the loop get to every passage and use what it is given, \
             or does a return or a break end it early?"
        } else if missing.len() == 1
            && [maze.each_passage().next(), maze.each_passage().last()].contains(&Some(missing[0]))
        {
            "That one is at an end of the list, so the loop is one short. A list counts from 0, and 0..n \
             leaves out the n already."
        } else if all(there, &|a, b| solution.contains(&a) && solution.contains(&b))
            && there.len() + 1 == solution.len()
        {
            "Only the solution is drawn. The dead ends have edges too."
        } else if maze.grid.is_a_lattice() || maze.grid.size("cols").is_none() {
            "It works on a square maze, so a test counts on rows and columns. Here a passage may run any \
             way, and a cell may have many."
        } else if all(missing, &|a, b| {
            distances[a.index()].max(distances[b.index()]) >= distances[maze.goal().index()]
        }) {
            "They all lie as far from the start as the goal, or farther. This is no search: does it stop at \
             the goal?"
        } else if picks(<[Cell]>::first)
            || picks(<[Cell]>::last)
            || there.windows(2).all(|pair| pair[0].0 != pair[1].0)
        {
            "Each cell draws only one of its passages, and some have more. Is one overwritten by the next, \
             or is a loop left early?"
        } else if all(missing, &is_level) || all(missing, &|a, b| !is_level(a, b)) {
            "They all run the same way: look at what decides whether a passage is drawn."
        } else {
            "Does the loop reach every passage, or does a test or an early exit keep some out?"
        }
    }
}
