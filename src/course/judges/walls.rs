//! Lessons 5 to 7: does the drawing show just the walls that stand?

use std::sync::Arc;

use super::{Finding, Spot, carves_of, drawn_by, maze_to_draw, shown, squares, verdict};
use crate::base::plane::{Curve, Placement};
use crate::base::words::count;
use crate::course::ink::Ink;
use crate::course::{Exam, places};
use crate::maze::{Cell, Maze, Recipe, Side, Wall};
use crate::player::{Role, Verdict};
use crate::runner;
use crate::turtle::Turtle;

const SIZES: [(usize, usize); 5] = [(5, 4), (3, 7), (12, 10), (9, 9), (6, 1)];

type Draw = Arc<runner::DrawingFunction>;

pub fn walls(draw: fn(&mut Turtle, &Maze)) -> Exam {
    let praise = "Every wall that stands is drawn, and every passage is open.";
    exam(
        move |_| Arc::new(move |turtle, maze, _| draw(turtle, maze)),
        |ink, maze| only_walls(ink, maze, &[]),
        praise,
    )
}

pub fn three_bugs(draw: fn(&mut Turtle, &Maze, &[(Spot, Spot)])) -> Exam {
    let with_carves = move |recipe: &Recipe| -> Draw {
        let carves = carves_of(recipe);
        Arc::new(move |turtle, maze, _| {
            let so_far = carves.iter().filter(|&&(from, to)| maze.connected(from, to));
            draw(
                turtle,
                maze,
                &so_far.map(|&(from, to)| (maze.row_col(from), maze.row_col(to))).collect::<Vec<_>>(),
            );
        })
    };
    let check = |ink: &Ink, maze: &Maze| only_walls(ink, maze, &[]).and_then(|()| both_dots(ink, maze));
    exam(with_carves, check, "All three bugs are gone: the picture is the maze that was carved.")
}

pub fn doors(draw: fn(&mut Turtle, &Maze)) -> Exam {
    let check = |ink: &Ink, maze: &Maze| {
        let doors = [
            ("entrance", maze.start(), [Side::Bottom, Side::Left]),
            ("exit", maze.goal(), [Side::Top, Side::Right]),
        ];
        let found = doors.map(|(door, cell, sides)| gaps(ink, maze, door, cell, sides));
        // A door that took other walls with it is told of first, or it would seem done.
        only_walls(ink, maze, &found.iter().flatten().flatten().copied().collect::<Vec<_>>())?;
        found.into_iter().try_for_each(|gaps| gaps.map(drop))
    };
    exam(
        move |_| Arc::new(move |turtle, maze, _| draw(turtle, maze)),
        check,
        "A way in, a way out, and every other wall in its place.",
    )
}

fn exam(
    draw: impl Fn(&Recipe) -> Draw + Send + Sync + 'static,
    check: fn(&Ink, &Maze) -> Finding,
    praise: &'static str,
) -> Exam {
    Exam::new(&squares(&SIZES), move |recipe| {
        let (timeline, mut own) =
            (maze_to_draw(recipe, Maze::DEFAULT_CELL_SIZE)?, runner::own_drawing(Role::Walls, draw(recipe)));
        let finding =
            drawn_by(&mut own, &timeline.finished, &[]).and_then(|ink| check(&ink, &timeline.finished));
        Ok(shown(timeline, Some(own), verdict(finding, praise)))
    })
}

fn outer_wall(maze: &Maze, cell: Cell, side: Side) -> Option<Curve> {
    maze.grid.outer_wall(cell, side).map(|curve| Placement::scaled(maze.cell_size).curve(curve))
}

/// Those of a corner cell's two outer walls that are left out. There must be one.
fn gaps(ink: &Ink, maze: &Maze, door: &str, cell: Cell, sides: [Side; 2]) -> Finding<Vec<Curve>> {
    let walls: Vec<Curve> = sides.into_iter().filter_map(|side| outer_wall(maze, cell, side)).collect();
    let gaps: Vec<Curve> =
        walls.iter().copied().filter(|&wall| ink.color_at(wall.at(0.5)).is_none()).collect();
    if gaps.is_empty() {
        let (name, [first, second]) = (maze.grid.name(cell), sides.map(Side::word));
        return Err(Verdict::fail(format!(
            "There is no {door} yet: leave out the {first} or the {second} wall of {name}."
        ))
        .at(walls));
    }
    Ok(gaps)
}

fn both_dots(ink: &Ink, maze: &Maze) -> Finding {
    match [maze.start(), maze.goal()].into_iter().find(|&cell| !ink.has_dot_at(places::center(maze, cell))) {
        Some(cell) => Err(Verdict::fail(format!("The dot on {} is missing.", maze.grid.name(cell)))
            .at([places::ring(maze, cell)])),
        None => Ok(()),
    }
}

/// Tells of each kind of fault, so that mending one of several bugs shows.
fn only_walls(ink: &Ink, maze: &Maze, gaps: &[Curve]) -> Finding {
    if ink.curves().next().is_none() {
        return Err(Verdict::fail("No wall is drawn yet. Is the pen down, and has it a color that shows?"));
    }
    let (mut standing, mut open) = (Vec::new(), Vec::new());
    maze.grid.each_wall(|wall, curve| {
        let curve = Placement::scaled(maze.cell_size).curve(curve);
        if maze.stands(wall) && !gaps.contains(&curve) {
            standing.push((wall, curve));
        } else {
            open.push((wall, curve));
        }
    });
    let stray = ink.stray(|at| standing.iter().chain(&open).any(|&(_, place)| ink.is_near(place, at)));
    standing.retain(|&(_, wall)| !ink.covers(wall));
    open.retain(|&(_, gap)| ink.lies_along(gap));
    let sentences = [
        blocked(ink, maze, &open),
        standing.first().map(|&(wall, _)| {
            format!("The wall {} is missing{}.", name(maze, wall), and_others(standing.len()))
        }),
        stray.map(|line| {
            format!(
                "The line {} is no wall. Was the pen down on the way? Or is a number wrong?",
                places::from_to(line)
            )
        }),
    ];
    let message = sentences.into_iter().flatten().collect::<Vec<_>>().join(" ");
    // A few marks point at the fault. Hundreds would hide the drawing.
    let spots =
        [open, standing].into_iter().flat_map(|faults| faults.into_iter().take(4)).map(|(_, curve)| curve);
    if message.is_empty() { Ok(()) } else { Err(Verdict::fail(message).at(spots.chain(stray))) }
}

fn blocked(ink: &Ink, maze: &Maze, blocked: &[(Wall, Curve)]) -> Option<String> {
    let &(first, _) = blocked.first()?;
    let is_shut = |a, b| places::wall(maze, a, b).is_some_and(|wall| ink.lies_along(wall));
    let walled_in =
        maze.grid.cells().find(|&cell| maze.grid.neighbors(cell).iter().all(|&next| is_shut(cell, next)));
    let walled_in =
        walled_in.map(|cell| format!("{} is walled in. ", maze.grid.name(cell))).unwrap_or_default();
    Some(format!("{walled_in}A wall blocks the passage {}{}.", name(maze, first), and_others(blocked.len())))
}

fn and_others(faults: usize) -> String {
    if faults > 1 { format!(", and {} like it", count(faults - 1, "other")) } else { String::new() }
}

fn name(maze: &Maze, wall: Wall) -> String {
    match wall {
        Wall::Outer(cell, side) => format!("at the {} of {}", side.word(), maze.grid.name(cell)),
        Wall::Inner(number) => places::between(maze, maze.grid.ends(number).0, maze.grid.ends(number).1),
    }
}
