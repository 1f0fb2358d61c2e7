//! Compares a student's picture with the solution's, and marks what is missing and what is extra.

mod parts;
mod stored;

pub use parts::{Part, PartKind};
pub use stored::Picture;

use super::findings::{Fault, Legend, PictureCause};
use crate::base::geometry::{Curve, Point, point};
use crate::course::judges::Check;
use crate::course::recorded_drawing::RecordedDrawing;
use crate::maze::Maze;
use crate::player::Verdict;
use parts::Visible;

/// The time to compare two pictures grows with the square of their size.
const MAX_PARTS: usize = 3000;
/// More marks than this would hide the drawing.
const MAX_MARKED_PARTS: usize = 40;
const MARK_RADIUS: f64 = Maze::DEFAULT_CELL_SIZE * 0.3;

/// Fails if there is no finished picture to compare.
pub fn read(drawing: &RecordedDrawing) -> Check<Picture> {
    drawing.check_finished()?;
    if drawing.drawing.marks.len() > MAX_PARTS {
        return Err(Verdict::fail(Fault::TooManyParts { limit: MAX_PARTS }));
    }
    Ok(Picture::new(&drawing.drawing))
}

pub fn check(drawing: &RecordedDrawing, right: &Picture, colors_count: bool) -> Check {
    // The student's picture is rounded in the same way as the stored one, so the solution itself always passes.
    let given = Visible::new(&read(drawing)?.to_drawing());
    let right = Visible::new(&right.to_drawing());
    let (missing, recolored): (Vec<Part>, Vec<Part>) =
        right.parts_not_in(&given, colors_count).into_iter().partition(|part| part.other_color.is_none());
    let mut extra = given.parts_not_in(&right, colors_count);
    extra.retain(|part| part.other_color.is_none());

    if missing.is_empty() && extra.is_empty() {
        let Some(first) = recolored.first() else { return Ok(()) };
        let marks = recolored.iter().take(MAX_MARKED_PARTS).map(outline);
        return Err(Verdict::fail(Fault::WrongColor(first.clone())).with_marks(marks));
    }
    let mut marks: Vec<Curve> = missing.iter().take(MAX_MARKED_PARTS).map(outline).collect();
    marks.extend(extra.iter().take(MAX_MARKED_PARTS).flat_map(|part| cross(middle(part))));
    let legend = Legend::new(!missing.is_empty(), !extra.is_empty());
    let cause = extra.first().and_then(|part| pen_left_down(drawing, part));
    let fault = match (missing.first().cloned(), extra.first().cloned()) {
        (Some(missing), Some(extra)) => Fault::MissingAndExtra { missing, extra },
        (Some(missing), None) => Fault::Missing(missing),
        (None, extra) => Fault::Extra(extra.expect("the pictures differ")),
    };
    Err(Verdict::fail(fault).with_notes(cause).with_notes(legend).with_marks(marks))
}

impl Picture {
    pub fn looks_like(&self, other: &Picture, colors_count: bool) -> bool {
        let one = Visible::new(&self.to_drawing());
        let another = Visible::new(&other.to_drawing());
        one.parts_not_in(&another, colors_count).is_empty()
            && another.parts_not_in(&one, colors_count).is_empty()
    }
}

/// Names the line of the program that drew an extra line only to get to its next dot or line.
fn pen_left_down(drawing: &RecordedDrawing, extra: &Part) -> Option<PictureCause> {
    let PartKind::Line(line) = extra.kind else { return None };
    let (action, walk) =
        drawing.walks_with_pen_down().find(|&(_, walk)| drawing.ink.runs_over(walk, line))?;
    let line = action.line.number;
    let is_on_its_way = drawing.pen_left_down(walk).is_some();
    Some(if is_on_its_way { PictureCause::PenLeftDown { line } } else { PictureCause::DrawnByLine { line } })
}

fn middle(part: &Part) -> Point {
    match part.kind {
        PartKind::Line(curve) => curve.at(0.5),
        PartKind::Dot { center, .. } | PartKind::Circle { center, .. } => center,
        PartKind::Fill(at) | PartKind::Text(at, _) => at,
    }
}

/// The mark for a part that is missing.
fn outline(part: &Part) -> Curve {
    match part.kind {
        PartKind::Line(curve) => curve,
        PartKind::Dot { center, diameter } | PartKind::Circle { center, diameter } => {
            Curve::circle(center, MARK_RADIUS.max(diameter / 2.0))
        }
        PartKind::Fill(at) | PartKind::Text(at, _) => Curve::circle(at, MARK_RADIUS),
    }
}

/// The mark for something that must not be there.
pub fn cross(center: Point) -> [Curve; 2] {
    let arm = MARK_RADIUS * 0.7;
    [point(arm, arm), point(arm, -arm)]
        .map(|offset| Curve::Line { from: center - offset, to: center + offset })
}
