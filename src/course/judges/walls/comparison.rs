//! How a picture differs from the maze, once its decoration is set aside.

use std::collections::BTreeSet;

use super::Work;
use crate::base::geometry::{Curve, Placement, Point};
use crate::base::words::count;
use crate::course::drawn::{Deed, Drawn};
use crate::course::ink::{Ink, Stroke, cross};
use crate::course::judges::Check;
use crate::course::places;
use crate::maze::{Cell, Maze, Wall};
use crate::player::Verdict;
use crate::turtle::Color;

pub struct Comparison {
    standing: Vec<(Wall, Curve)>,
    pub missing: Vec<(Wall, Curve)>,
    /// The passages that have a wall drawn in them.
    pub blocked: Vec<(Wall, Curve)>,
    pub strays: Vec<Curve>,
}

impl Comparison {
    /// `doors` are outer walls that need not be there.
    pub fn of(Work { maze, drawn, .. }: &Work, doors: &[Curve]) -> Comparison {
        let (ink, mut standing, mut open) = (&drawn.ink, Vec::new(), Vec::new());
        maze.grid.each_wall(|wall, curve| {
            let curve = Placement::scaled(maze.cell_size).curve(curve);
            if maze.stands(wall) && !doors.contains(&curve) { &mut standing } else { &mut open }
                .push((wall, curve));
        });
        let wall_color = usual_color(ink, &standing);
        // A faint line of another color is graph paper, or the edge of a shaded cell.
        let is_a_wall = |stroke: Stroke| Some(stroke.color) == wall_color || stroke.color.shows_on(ink.paper);
        let is_blocked =
            |gap: Curve| ink.lies_along(gap) && ink.stroke_at(gap.at(0.3)).is_some_and(is_a_wall);
        let missing = Vec::from_iter(standing.iter().copied().filter(|&(_, wall)| !ink.covers(wall)));
        let off_the_grid =
            ink.strays(|at| standing.iter().chain(&open).any(|&(_, place)| ink.is_near(place, at)));
        let is_a_fault = |stroke: &Stroke| {
            let is_like_a_wall = Some(stroke.color) == wall_color;
            is_like_a_wall && !missing.is_empty()
                || !is_decoration(maze, &standing, stroke.curve, is_like_a_wall)
        };
        let strays = off_the_grid.filter(is_a_fault).map(|stroke| stroke.curve).collect();
        let blocked = open.iter().copied().filter(|&(_, gap)| is_blocked(gap)).collect();
        Comparison { standing, missing, blocked, strays }
    }

    pub fn is_right(&self) -> bool {
        self.missing.is_empty() && self.blocked.is_empty() && self.strays.is_empty()
    }

    pub fn nothing_is_hidden(&self, Work { maze, drawn, .. }: &Work) -> Check {
        for &(wall, curve) in &self.standing {
            if let Some(blot) = drawn.ink.paint_over(curve) {
                return Err(drawn.hidden(blot, format!("the wall {}", name(maze, wall)).as_str()));
            }
            if let Some(stroke) =
                drawn.ink.stroke_at(curve.at(0.5)).filter(|stroke| stroke.width > 0.9 * maze.cell_size)
            {
                let message = format!("The pen is {} wide, so the walls fill the passages.", stroke.width);
                return Err(Verdict::fail(message).by_deed(drawn.maker_of(stroke.curve)));
            }
        }
        Ok(())
    }

    /// The strays, and the strokes that block a passage.
    pub fn unwanted(&self, work: &Work) -> impl Iterator<Item = Curve> {
        let blockers = self.blocked.iter().filter_map(|(_, gap)| work.drawn.ink.stroke_at(gap.at(0.3)));
        self.strays.iter().copied().chain(blockers.map(|stroke| stroke.curve))
    }

    pub fn outline_of_a_fill(&self, work: &Work) -> Option<Verdict> {
        let deed =
            work.drawn.maker_of(self.unwanted(work).next()?).filter(|deed| work.drawn.is_in_a_fill(deed))?;
        Some(deed.blame(
            "The pen is down while this shape is filled, so its outline is drawn too, and looks like walls.",
        ))
    }

    pub fn spots(&self) -> impl Iterator<Item = Curve> {
        let walls = [&self.blocked, &self.missing].into_iter().flat_map(|walls| walls.iter().take(6));
        walls.map(|&(_, curve)| curve).chain(self.strays.first().copied())
    }

    /// For when no cause is found.
    pub fn symptom(&self, Work { maze, drawn, .. }: &Work) -> Verdict {
        let culprit = self.strays.first().and_then(|&stroke| drawn.maker_of(stroke));
        if let Some((deed, &(wall, _))) =
            self.blocked.first().and_then(|blocked| Some((extra_line_over(drawn, blocked.1)?, blocked)))
        {
            let message = "That is not where most of your walls are drawn: is the pen down for something \
                           else, such as the edge of a fill?";
            return deed.blame(format!("This draws across the passage {}. {message}", name(maze, wall)));
        }
        if let Some(line) = self.stops_short(drawn) {
            let said = format!("The wall {} is missing", name(maze, self.missing[0].0));
            return Verdict::fail(format!(
                "{said}: the long line {} stops short of it. Look at the numbers of its ends.",
                places::from_to(line)
            ));
        }
        let message = match (self.strays.first(), self.blocked.first(), self.missing.first()) {
            _ if drawn.ink.strokes().next().is_none() => "No wall is drawn yet. Does the turtle go from one \
                                                          end of a wall to the other, with its pen down?"
                .into(),
            (Some(&line), ..) => {
                format!(
                    "The line {} is no wall. Was the pen down on the way? Or is a number wrong?",
                    places::from_to(line)
                )
            }
            (_, Some(&(wall, _)), _) => format!(
                "A wall blocks the passage {}{}. What decides whether that one is drawn? Or is it the edge \
                 of a shape that is drawn with the pen down?",
                name(maze, wall),
                and_others(self.blocked.len())
            ),
            _ => self.missing_walls(maze),
        };
        Verdict::fail(message).by_deed(culprit)
    }

    /// The long line that the first missing wall would carry on, if no more than two edges may be short.
    fn stops_short(&self, drawn: &Drawn) -> Option<Curve> {
        let &(_, wall) = self.missing.first().filter(|_| self.missing.len() <= 2)?;
        let carries_on = |line: &Curve| {
            let both = line.bounds().union(wall.bounds());
            both.width().min(both.height()) == 0.0
                && both.width() + both.height() == line.length() + wall.length()
        };
        drawn
            .ink
            .strokes()
            .map(|stroke| stroke.curve)
            .filter(|line| line.length() > 1.5 * wall.length())
            .find(carries_on)
    }

    /// `row 9`, if all are upright walls of that row. Likewise for level walls and a column.
    fn band_of_missing(&self, maze: &Maze) -> Option<String> {
        let from_the_corner =
            |&(_, wall): &(Wall, Curve)| wall.at(0.5) * (1.0 / maze.cell_size) - maze.grid.bounds().min;
        let first = from_the_corner(self.missing.first()?);
        let all = |part: fn(Point) -> f64| {
            part(first).fract() != 0.0
                && self.missing.iter().all(|wall| part(from_the_corner(wall)) == part(first))
        };
        let row = all(|at| at.y).then(|| format!("row {}", first.y.floor()));
        row.or(all(|at| at.x).then(|| format!("column {}", first.x.floor())))
    }

    /// Their cells, if all the missing walls are outer ones.
    fn cells_at_missing_border(&self) -> Option<Vec<Cell>> {
        let cell =
            |&(wall, _): &(Wall, Curve)| if let Wall::Outer(cell, _) = wall { Some(cell) } else { None };
        self.missing.iter().map(cell).collect::<Option<BTreeSet<_>>>().map(Vec::from_iter)
    }

    fn missing_walls(&self, maze: &Maze) -> String {
        let (first, others) = (self.missing[0].0, and_others(self.missing.len()));
        let is_level = |curve: Curve| curve.at(0.0).y == curve.at(1.0).y;
        let far_corner = maze.grid.bounds().max * maze.cell_size;
        let leads_to_the_edge = |&(_, wall): &(Wall, Curve)| {
            let end = wall.bounds().max;
            let goes_on =
                |&(_, next): &(Wall, Curve)| next.bounds().min == end && is_level(next) == is_level(wall);
            self.missing.iter().any(goes_on)
                || if is_level(wall) { end.x == far_corner.x } else { end.y == far_corner.y }
        };
        let pattern = match first {
            Wall::Outer(cell, _) if self.missing.len() == 1 && maze.grid.neighbors(cell).len() <= 2 => {
                " That cell lies on two edges at once: do the tests for them allow for that?".into()
            }
            _ if self.missing.len() == 1 => String::new(),
            Wall::Outer(_, side)
                if self
                    .missing
                    .iter()
                    .all(|(wall, _)| matches!(wall, Wall::Outer(_, other) if *other == side)) =>
            {
                format!(" All are on the {} edge, where no second cell draws the same wall.", side.word())
            }
            _ if let Some(band) =
                self.cells_at_missing_border().and_then(|cells| places::band(maze, &cells)) =>
            {
                format!(" All are outer walls of the cells {band}: does each of your loops reach those?")
            }
            _ if self.cells_at_missing_border().is_some() => {
                " All are on the border, where no second cell draws the same wall.".into()
            }
            _ if let Some(band) = self.band_of_missing(maze) => {
                format!(" All are in {band}: does the loop that draws them get that far?")
            }
            _ if self.missing.iter().all(leads_to_the_edge) => {
                " Each gap runs on to the far edge, where a loop ends: is its last piece drawn?".into()
            }
            _ if self.missing.iter().all(|&(_, curve)| is_level(curve)) => {
                " All are top or bottom walls.".into()
            }
            _ if self.missing.iter().all(|&(_, curve)| !is_level(curve)) => {
                " All are left or right walls.".into()
            }
            _ => String::new(),
        };
        let question =
            if pattern.ends_with('?') { "" } else { " Which line should draw it, and is that line reached?" };
        format!("The wall {} is missing{others}.{pattern}{question}", name(maze, first))
    }
}

/// The deed that drew there, if it is unlike those that draw the walls one by one.
pub fn extra_line_over(drawn: &Drawn, place: Curve) -> Option<&Deed> {
    let stroke = drawn.ink.stroke_at(place.at(0.3))?.curve;
    let deed = drawn.maker_of(stroke)?;
    let strokes = || drawn.walks().filter(|(other, _)| other.pen.down);
    let is_rare =
        strokes().filter(|(other, _)| other.line.number == deed.line.number).count() * 10 < strokes().count();
    (is_rare || stroke.length() > 1.5 * place.length()).then_some(deed)
}

fn usual_color(ink: &Ink, standing: &[(Wall, Curve)]) -> Option<Color> {
    let colors =
        Vec::from_iter(standing.iter().filter_map(|(_, wall)| Some(ink.stroke_at(wall.at(0.5))?.color)));
    let usual =
        colors.iter().copied().max_by_key(|color| colors.iter().filter(|&other| other == color).count());
    usual.or_else(|| Some(ink.strokes().next()?.color))
}

/// What lies outside the maze, or keeps to its passages, or marks the start or the goal.
fn is_decoration(maze: &Maze, standing: &[(Wall, Curve)], line: Curve, is_like_a_wall: bool) -> bool {
    let in_cells = |at: Point| at * (1.0 / maze.cell_size);
    let inside = maze.grid.bounds().grown(-0.1);
    let cells = Vec::from_iter(
        (1..20).map(|part| in_cells(line.at(f64::from(part) / 20.0))).filter(|&at| inside.contains(at)),
    );
    let is_an_end = |&at: &Point| [maze.start(), maze.goal()].map(Some).contains(&maze.grid.cell_at(at));
    let is_a_post = |end| {
        let from_the_corner = in_cells(line.at(end)) - maze.grid.bounds().min;
        [from_the_corner.x, from_the_corner.y].iter().all(|cells| (cells - cells.round()).abs() < 0.01)
    };
    let is_long = line.length() > 0.6 * maze.cell_size;
    let crosses_a_wall =
        standing.iter().any(|&(wall, curve)| matches!(wall, Wall::Inner(_)) && cross(line, curve));
    let leaves_a_post = is_like_a_wall && (is_a_post(0.0) || is_a_post(1.0));
    match cells.is_empty() {
        // A wall that is too long, or one cell too far out.
        true => {
            !(is_like_a_wall
                && is_a_post(0.0)
                && is_a_post(1.0)
                && standing
                    .iter()
                    .any(|(_, wall)| wall.distance(line.at(0.0)).min(wall.distance(line.at(1.0))) < 0.01))
        }
        false => cells.iter().all(is_an_end) || !(is_long && (crosses_a_wall || leaves_a_post)),
    }
}

fn and_others(faults: usize) -> String {
    if faults > 1 { format!(", and {} like it", count(faults - 1, "other")) } else { String::new() }
}

pub fn name(maze: &Maze, wall: Wall) -> String {
    match wall {
        Wall::Outer(cell, side) => format!("at the {} of {}", side.word(), maze.grid.name(cell)),
        Wall::Inner(number) => {
            places::between(maze, maze.grid.ends(number).0, maze.grid.ends(number).1).to_string()
        }
    }
}
