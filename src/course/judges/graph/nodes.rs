//! A dot or a circle for each cell, with the start in green and the goal in red.

use super::Graph;
use crate::base::words::count;
use crate::course::ink::{Blot, Form, is_green, is_red};
use crate::course::judges::Check;
use crate::course::places;
use crate::maze::Cell;
use crate::player::Verdict;
use crate::turtle::Color;

impl Graph<'_> {
    fn nodes_on(&self, cell: Cell) -> impl DoubleEndedIterator<Item = &Blot> {
        self.drawn
            .ink
            .blots_on(places::center(self.maze, cell))
            .filter(|blot| blot.diameter < 3.0 * self.maze.cell_size)
    }

    pub fn every_node(&self) -> Check {
        let (maze, ink) = (self.maze, &self.drawn.ink);
        let bare = Vec::from_iter(maze.grid.cells().filter(|&cell| self.nodes_on(cell).next().is_none()));
        let Some(&first) = bare.first() else { return Ok(()) };
        let is_an_end = |cell| maze.is_an_end(cell);
        let are = |test: &dyn Fn(Cell) -> bool| {
            maze.grid.cells().all(|cell| is_an_end(cell) || bare.contains(&cell) == test(cell))
        };
        let astray = ink.blots.iter().find(|blot| {
            !ink.shows(blot.color)
                || maze
                    .grid
                    .cells()
                    .all(|cell| places::center(maze, cell).distance(blot.center) > 2.0 * ink.tolerance)
        });
        let (astray, solution) =
            (astray.filter(|_| ink.blots.len() >= maze.cell_count()), maze.solve().unwrap_or_default());
        let lead = match astray {
            Some(blot) if !ink.shows(blot.color) => {
                format!("The nodes are {}, which does not show on this paper.", blot.color.name())
            }
            Some(blot) if blot.form == Form::Ring => "Its circle lies beside it: the turtle stands on the \
                                                      rim of a circle, not at its center."
                .into(),
            Some(blot) => format!(
                "There is one at {} instead. Does the turtle go to the center first, with x before y?",
                blot.center
            ),
            None if ink.blots.len() >= maze.cell_count() && are(&|_| true) => {
                "Many dots lie on one cell: does the loop use the cell that it is given?".into()
            }
            None if are(&|_| true) => "Only the start or the goal has one. Every cell is a node.".into(),
            None if are(&|cell| maze.exits_that(cell, |next| next > cell).is_empty())
                || are(&|cell| maze.exits_that(cell, |next| next < cell).is_empty()) =>
            {
                "Only one cell of each passage gets a node, and some cells are never that one. Go through \
                 the cells themselves."
                    .into()
            }
            None if are(&|cell| !solution.contains(&cell)) => {
                "Only the cells of the solution have one.".into()
            }
            None if maze.exits(first).len() > 1
                && are(&|cell| maze.exits(cell).len() == maze.exits(first).len()) =>
            {
                format!(
                    "That happens to just the cells with {}: is there a case for those?",
                    count(maze.exits(first).len(), "passage")
                )
            }
            None if are(&|cell| maze.exits(cell).len() == 1) => {
                "They are just the dead ends, which are nodes too.".into()
            }
            None => "Does the loop reach every cell, or does a test or an early exit keep some out?".into(),
        };
        let said = format!(
            "There is no node on {}{}.",
            self.name(first),
            if bare.len() > 1 {
                format!(", nor on {}", count(bare.len() - 1, "other cell"))
            } else {
                String::new()
            }
        );
        let rings = Vec::from_iter(bare.iter().map(|&cell| places::ring(maze, cell)));
        let painter = astray.and_then(|blot| self.drawn.painter_of(blot));
        Err(Verdict::fail(format!("{said} {lead}")).by_deed(painter).at(places::a_few(&rings)))
    }

    /// A student may mark the two ends in another way, but must not paint them over or swap them.
    pub fn colors(&self) -> Check<Option<String>> {
        let (maze, drawn) = (self.maze, self.drawn);
        let ends = [
            ("start", "green", maze.start(), is_green as fn(Color) -> bool),
            ("goal", "red", maze.goal(), is_red),
        ];
        let mut remark = None;
        for (end, color, cell, is_it) in ends {
            let own = self.nodes_on(cell).rfind(|blot| is_it(blot.color));
            let cover = own.and_then(|own| drawn.ink.cover_of(own));
            let elsewhere = Vec::from_iter(
                maze.grid
                    .cells()
                    .filter(|&other| other != cell && self.nodes_on(other).any(|blot| is_it(blot.color))),
            );
            let (blot, fault) = match (own, cover, &elsewhere[..]) {
                (_, Some(cover), _) => (
                    Some(cover),
                    format!(
                        "The {color} node on the {end} is painted over in {}. What is drawn later covers \
                         what was drawn before.",
                        cover.color.name()
                    ),
                ),
                (None, _, &[other]) => (
                    self.nodes_on(other).rfind(|blot| is_it(blot.color)),
                    format!(
                        "The {color} node is on {}, and belongs on the {end}, {}.",
                        self.name(other),
                        self.name(cell)
                    ),
                ),
                _ => {
                    if own.is_none() {
                        remark.get_or_insert(format!("But the {end} has no {color} node, as the page asks."));
                    } else if elsewhere.len() > maze.cell_count() / 2 {
                        remark.get_or_insert(format!(
                            "But most nodes are {color}, so the {end} does not stand out."
                        ));
                    } else if own.is_some_and(|own| own.form == Form::Dot && drawn.ink.is_struck_through(own))
                    {
                        remark.get_or_insert(
                            "But the edges lie over the nodes: draw the green and the red one last.".into(),
                        );
                    }
                    continue;
                }
            };
            let painter = blot.and_then(|blot| drawn.painter_of(blot));
            return Err(Verdict::fail(fault).by_deed(painter).at([places::ring(maze, cell)]));
        }
        Ok(remark)
    }
}
