//! Lessons 1 to 3: one cell, another seed, another size.

use super::{Finding, ink_of, verdict};
use crate::base::plane::{Curve, Rect, point};
use crate::course::{Exam, places};
use crate::maze::{Recipe, Seed};
use crate::player::{Animation, Timeline, Verdict};
use crate::runner;
use crate::turtle::{Drawing, Turtle};

pub fn one_cell(draw: fn(&mut Turtle)) -> Animation {
    let (recording, attempt) = runner::record(draw);
    let finding =
        attempt.failure.map_or_else(|| square_with_dot(&attempt.state), |failure| Err(failure.into()));
    Animation::of_sketch(recording, verdict(finding, "One cell: four walls, and a dot in its middle."))
}

fn square_with_dot(drawing: &Drawing) -> Finding {
    let (ink, cell) = (ink_of(drawing, 40.0)?, Rect::between(point(0.0, 0.0), point(100.0, 100.0)));
    let corners = cell.corners();
    let sides = [0, 1, 2, 3].map(|side| Curve::Line { from: corners[side], to: corners[(side + 1) % 4] });
    if let Some((&side, name)) =
        sides.iter().zip(["bottom", "right", "top", "left"]).find(|(side, _)| !ink.covers(**side))
    {
        return Err(Verdict::fail(format!("The {name} wall is missing. It runs {}.", places::from_to(side)))
            .at([side]));
    }
    if let Some(stray) = ink.stray(|at| sides.iter().any(|&side| ink.is_near(side, at))) {
        let place = places::from_to(stray);
        return Err(Verdict::fail(format!(
            "The line {place} is no wall of the cell. Lift the pen before you walk there."
        ))
        .at([stray]));
    }
    if !ink.has_dot_at(cell.center()) {
        return Err(Verdict::fail("There is no dot in the middle of the cell, at (50, 50).")
            .at([Curve::circle(cell.center(), 12.0)]));
    }
    if let Some(&(at, diameter)) = ink.dots.iter().find(|(at, _)| at.distance(cell.center()) > 10.0) {
        return Err(
            Verdict::fail(format!("There is still a dot at {at}.")).at([Curve::circle(at, diameter / 2.0)])
        );
    }
    Ok(())
}

/// The task is to change the program, so what the flags say makes no difference to the verdict.
fn of_choices(cell_size: f64, verdict: Option<Verdict>) -> Exam {
    Exam::new(&[], move |recipe| {
        Ok(Animation {
            verdict: verdict.clone(),
            ..Animation::of_mazes(vec![Timeline::built(recipe, cell_size, 0)?])
        })
    })
}

fn expect(what: &str, found: impl ToString, wanted: impl ToString) -> Finding {
    let (found, wanted) = (found.to_string(), wanted.to_string());
    if found == wanted {
        Ok(())
    } else {
        Err(Verdict::fail(format!("The {what} is {found}. Make it {wanted}.")))
    }
}

pub fn seed(chosen: &Recipe, cell_size: f64) -> Exam {
    let finding = expect("seed", &chosen.seed, Seed::number(7));
    of_choices(cell_size, verdict(finding, "Seed 7: another maze, and the same one each time you run it."))
}

pub fn larger(chosen: &Recipe, cell_size: f64) -> Exam {
    let [cols, rows] = ["cols", "rows"].map(|size| chosen.grid.size(size).unwrap_or(0));
    let finding = expect("number of columns", cols, 20).and(expect("number of rows", rows, 16)).and(expect(
        "size of a cell",
        cell_size,
        18,
    ));
    of_choices(cell_size, verdict(finding, "20×16 cells of 18 units: 360 by 288, which fits the canvas."))
}
