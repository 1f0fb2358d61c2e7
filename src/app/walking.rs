//! A drag during a walk. One that begins at the turtle traces the corridor, and any other is a swipe.

use super::App;
use crate::base::geometry::Point;
use crate::player::{Control, Direction, Mode};

/// A drag traces the corridor if it begins within this many cells of the turtle.
const MAX_DISTANCE_TO_TURTLE: f64 = 1.5;
/// A trace is followed at points this many cells apart, so that a fast finger misses no cell.
const TRACE_STEP: f64 = 0.25;
/// A shorter drag, in cells, is only a shaky tap.
const MIN_SWIPE_LENGTH: f64 = 0.5;

/// A drag that is under way. Its points are points of the scene.
#[derive(Clone, Copy)]
pub struct WalkDrag {
    start: Point,
    end: Point,
    is_tracing: bool,
    steps_before: usize,
}

impl App {
    pub(super) fn drag_in_walk(&mut self, to: Point) {
        let Some(drag) = self.walk_drag.or_else(|| self.begin_drag(to)) else { return };
        if drag.is_tracing {
            let point_count = (self.length_in_cells(to - drag.end) / TRACE_STEP).ceil().max(1.0);
            for index in 1..=point_count as usize {
                let at = drag.end.interpolate(to, index as f64 / point_count);
                if let Some(finger) = self.point_on_grid(at) {
                    self.player.control(Control::Follow(finger));
                }
            }
        }
        self.walk_drag = Some(WalkDrag { end: to, ..drag });
    }

    fn begin_drag(&self, at: Point) -> Option<WalkDrag> {
        let Mode::Walk(walk) = &self.player.mode else { return None };
        let turtle = self.player.maze()?.grid.center(walk.here());
        let is_tracing =
            self.point_on_grid(at).is_some_and(|finger| finger.distance(turtle) < MAX_DISTANCE_TO_TURTLE);
        Some(WalkDrag { start: at, end: at, is_tracing, steps_before: walk.steps() })
    }

    /// A trace that has not moved the turtle counts as a swipe too, so that the user feels the bump.
    pub(super) fn end_drag_in_walk(&mut self) {
        let Some(drag) = self.walk_drag.take() else { return };
        let Mode::Walk(walk) = &self.player.mode else { return };
        let swipe = drag.end - drag.start;
        if walk.steps() == drag.steps_before && self.length_in_cells(swipe) >= MIN_SWIPE_LENGTH {
            self.player.control(Control::Go(direction_of(swipe)));
        }
    }

    fn length_in_cells(&self, movement: Point) -> f64 {
        self.player.maze().map_or(0.0, |maze| movement.length() / maze.cell_size)
    }
}

fn direction_of(swipe: Point) -> Direction {
    if swipe.x.abs() > swipe.y.abs() {
        if swipe.x > 0.0 { Direction::Right } else { Direction::Left }
    } else if swipe.y > 0.0 {
        Direction::Up
    } else {
        Direction::Down
    }
}
