//! Lesson 7: one gap beside the start, and one beside the goal.

use super::Work;
use super::comparison::{Comparison, extra_line_over, name};
use super::habits::Habits;
use crate::base::geometry::{Curve, Placement, point};
use crate::course::judges::{Check, drawn_by};
use crate::course::places;
use crate::maze::{Cell, Maze, Side, Wall};
use crate::player::Verdict;

struct Door {
    word: &'static str,
    cell: Cell,
    sides: [Side; 2],
    /// The cell's two outer walls, and those of them that are left out.
    walls: Vec<Curve>,
    gaps: Vec<Curve>,
}

pub fn check(work: &Work) -> Check {
    let (maze, ink) = (work.maze, &work.drawn.ink);
    let door = |(word, cell, sides): (_, Cell, [Side; 2])| {
        let walls = sides.into_iter().filter_map(|side| maze.grid.outer_wall(cell, side.into()));
        let walls = Vec::from_iter(walls.map(|wall| Placement::scaled(maze.cell_size).curve(wall)));
        let is_open = |wall: &Curve| {
            ink.stroke_at(wall.at(0.5)).is_none()
                || ink.paint_at(wall.at(0.5)).is_some_and(|paint| !ink.shows(paint.color))
        };
        Door { word, cell, sides, gaps: walls.iter().copied().filter(is_open).collect(), walls }
    };
    let doors = [
        ("entrance", maze.start(), [Side::Bottom, Side::Left]),
        ("exit", maze.goal(), [Side::Top, Side::Right]),
    ]
    .map(door);
    let comparison = Comparison::of(work, &Vec::from_iter(doors.iter().flat_map(|door| door.gaps.clone())));
    if comparison.is_right() && doors.iter().all(|door| door.gaps.len() == 1) {
        return comparison.nothing_is_hidden(work);
    }
    // Where every wall stands, all that the program leaves out can be seen.
    let uncarved = maze.uncarved();
    let of_uncarved = drawn_by(work.draw, &uncarved, &[]);
    let habits = Habits::of(&uncarved, &of_uncarved).filter(|_| of_uncarved.trouble.is_none());
    let own_cause = || {
        let is_only_about_gaps = comparison.blocked.is_empty() && comparison.strays.is_empty();
        let habit = habits.as_ref().and_then(|habits| {
            doors.iter().find_map(|door| too_much_left_out(maze, habits, door, comparison.missing.len()))
        });
        habit.or_else(|| misplaced_gap(maze, &comparison, &doors).filter(|_| is_only_about_gaps)).or_else(
            || {
                let door =
                    doors.iter().find(|door| door.gaps.len() != 1).filter(|_| comparison.is_right())?;
                Some(wrong_door(work, habits.as_ref(), door, &doors).at(door.walls.clone()))
            },
        )
    };
    if comparison.missing.len() <= 3
        && let Some(cause) = own_cause()
    {
        return Err(if cause.marks.is_empty() { cause.at(comparison.spots()) } else { cause });
    }
    work.only_walls(&comparison, own_cause)
}

fn left_out(maze: &Maze, habits: &Habits, side: Side) -> Vec<Cell> {
    maze.grid.cells().filter(|&cell| habits.times(cell, side) == 0).collect()
}

/// A border that is drawn apart from the cells is left out by them all, so the picture must lack walls too.
fn too_much_left_out(
    maze: &Maze,
    habits: &Habits,
    Door { word, cell: door, sides, gaps, .. }: &Door,
    missing: usize,
) -> Option<Verdict> {
    let (door_name, (row, col)) = (maze.grid.name(*door), places::spot(maze, *door));
    let are = |cells: &[Cell], test: &dyn Fn((usize, usize)) -> bool| {
        maze.grid.cells().all(|cell| cells.contains(&cell) == test(places::spot(maze, cell)))
    };
    let of_side = |side: Side| {
        let (cells, wall) = (left_out(maze, habits, side), side.word());
        let message = if maze.rows().min(maze.cols()) == 1 || missing + 1 < maze.rows().min(maze.cols()) {
            return None;
        } else if are(&cells, &|spot| spot != (row, col)) {
            format!(
                "The {wall} wall is drawn only for {door_name}, and left out everywhere else. The test is \
                 the wrong way round."
            )
        } else if are(&cells, &|spot| spot.0 == row || spot.1 == col) {
            format!(
                "The {wall} wall is left out all along row {row}, and all along column {col}. The {word} is \
                 the one cell for which both hold: look at && and ||, and at what each ! covers."
            )
        } else if are(&cells, &|spot| spot.0 == row) {
            format!(
                "The {wall} wall is left out all along row {row}. Only one cell is the {word}: does its \
                 test ask about the column too, afresh for each cell?"
            )
        } else if are(&cells, &|spot| spot.1 == col) {
            format!(
                "The {wall} wall is left out all along column {col}. Only one cell is the {word}: does its \
                 test ask about the row too, afresh for each cell?"
            )
        } else if are(&cells, &|spot| spot.0 != row || spot.1 == col)
            || are(&cells, &|spot| spot.0 == row || spot.1 != col)
        {
            format!(
                "The {wall} wall is left out in most cells, and not only at the {word}. A ! turns around \
                 only what comes right after it: mind the brackets."
            )
        } else {
            return None;
        };
        Some(Verdict::fail(message).by(habits.line_for(side)))
    };
    let draws_nothing = |cell| Side::ALL.into_iter().all(|side| habits.times(cell, side) == 0);
    let skipped = maze.grid.cells().filter(|&cell| draws_nothing(cell)).count();
    let whole_cell = (draws_nothing(*door) && skipped <= 2 && gaps.len() == 2).then(|| {
        let message = format!(
            "{door_name} draws none of its walls, so the corner of the maze is gone. The {word} is one \
             wall: skip that, and not the whole cell."
        );
        Verdict::fail(message).at([places::ring(maze, *door)])
    });
    sides.iter().find_map(|&side| of_side(side)).or(whole_cell)
}

fn misplaced_gap(maze: &Maze, comparison: &Comparison, doors: &[Door; 2]) -> Option<Verdict> {
    let &(wall @ Wall::Outer(_, side), _) =
        comparison.missing.first().filter(|_| comparison.missing.len() <= 3)?
    else {
        return None;
    };
    let lead = match doors
        .iter()
        .filter(|door| door.gaps.is_empty())
        .max_by_key(|door| door.sides.contains(&side.facing()))
    {
        Some(door) => format!(
            "The {} belongs at {}: look at the numbers that place it. Rows and columns count from 0, and \
             row 0 is at the bottom.",
            door.word,
            maze.grid.name(door.cell)
        ),
        None => "Both doors are there, so a test lets in one cell too many.".into(),
    };
    Some(Verdict::fail(format!("There is a gap {}. {lead}", name(maze, wall))))
}

fn wrong_door(
    Work { maze, drawn, .. }: &Work,
    habits: Option<&Habits>,
    door: &Door,
    doors: &[Door; 2],
) -> Verdict {
    let (word, cell, [first, second]) = (door.word, maze.grid.name(door.cell), door.sides.map(Side::word));
    if door.gaps.len() > 1 {
        return Verdict::fail(format!(
            "Both outer walls of {cell} are gone, and with them the corner of the maze. The {word} is only \
             one of them: what skips the other too?"
        ));
    }
    let fail = |lead: String| Verdict::fail(format!("There is no {word} yet. {lead}"));
    let strokes = Vec::from_iter(door.walls.iter().filter_map(|wall| drawn.ink.stroke_at(wall.at(0.5))));
    let is_rare = |color| drawn.ink.strokes().filter(|stroke| stroke.color == color).count() <= 4;
    if let Some(gate) =
        strokes.iter().find(|stroke| is_rare(stroke.color) && stroke.curve.length() < 1.5 * maze.cell_size)
    {
        return fail(format!(
            "A wall of {cell} is drawn in {} instead. A door is a gap, with no line in it.",
            gate.color.name()
        ));
    }
    let over_a_wall = |line| door.walls.iter().any(|&wall| drawn.ink.runs_over(line, wall));
    let eraser = drawn.ink.erasers().find(|eraser| over_a_wall(eraser.curve));
    if let Some(deed) = eraser.and_then(|eraser| drawn.maker_of(eraser.curve)) {
        let lead =
            "This line is to rub out the wall, but it is too thin, or the wall is drawn over it afterward.";
        return fail(lead.into()).by_deed(Some(deed));
    }
    if let Some((deed, _)) =
        drawn.walks().find(|&(deed, walk)| deed.pen.down && deed.pen.color.is_none() && over_a_wall(walk))
    {
        let lead =
            "This goes over the wall with the color \"\", which leaves no mark, and so rubs nothing out.";
        return fail(lead.into()).by_deed(Some(deed));
    }
    if let Some(deed) = door
        .walls
        .iter()
        .find_map(|&wall| extra_line_over(drawn, wall))
        .filter(|_| door.walls.iter().all(|&wall| extra_line_over(drawn, wall).is_some()))
    {
        let lead = format!(
            "The border is drawn in long lines, such as that {}, and they leave no gap at {cell}.",
            places::from_to(deed.walk().unwrap_or(door.walls[0]))
        );
        return fail(lead).by_deed(Some(deed));
    }
    let of_habits = habits.and_then(|habits| {
        let is_a_door = |cell, side| doors.iter().any(|door| door.cell == cell && door.sides.contains(&side));
        let skipped = Side::ALL
            .into_iter()
            .map(|side| (side, left_out(maze, habits, side)))
            .filter(|(_, cells)| cells.len() <= 2);
        let skipped = skipped.flat_map(|(side, cells)| cells.into_iter().map(move |cell| (cell, side)));
        let distance = |&(cell, _): &(Cell, Side)| {
            places::center(maze, door.cell).distance(places::center(maze, cell)) as u64
        };
        let is_doubled = |&side: &Side| {
            maze.grid.cells().any(|cell| habits.times(cell, side) > habits.times(door.cell, side))
        };
        if let Some((other, side)) =
            skipped.filter(|&(cell, side)| !is_a_door(cell, side)).min_by_key(distance)
        {
            let lead = format!(
                "You leave out the {} wall of {}, but that is an inner wall, which the next cell draws as \
                 well. The {word} is the {first} or the {second} wall of {cell}.",
                side.word(),
                maze.grid.name(other)
            );
            return Some(fail(lead).by(habits.line_for(side)));
        }
        let side = door.sides.into_iter().find(is_doubled)?;
        let lead =
            format!("One line leaves out the {} wall of {cell}, but another still draws it.", side.word());
        Some(fail(lead))
    });
    of_habits.unwrap_or_else(|| {
        let (row, col) = places::spot(maze, door.cell);
        let corner = places::center(maze, door.cell) - point(0.5, 0.5) * maze.cell_size;
        let numbers =
            format!("There, row is {row} and col is {col}, since both count from 0, and (x, y) is {corner}.");
        fail(format!(
            "Nothing leaves out the {first} or the {second} wall of {cell}: there is no test for that cell, \
             or it is never true, or its answer does not reach the if. {numbers}"
        ))
    })
}
