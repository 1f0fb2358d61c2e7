//! Zoom and pan, in pixels from the middle of the canvas, with y upward.

use super::Gesture;
use crate::base::geometry::{Placement, Point, point};
use crate::picture::Scene;
use crate::player::Room;

const MOST_ZOOM: f64 = 100.0;
const ZOOM_STEP: f64 = 1.5;

/// From the picture that just fits to the one on show.
#[derive(Debug, Clone, Copy)]
pub struct Lens(Placement);

impl Default for Lens {
    fn default() -> Lens {
        Lens(Placement::SAME)
    }
}

impl Lens {
    pub fn is_zoomed(self) -> bool {
        self.0.scale > 1.0
    }

    /// A gesture that is no zoom does nothing.
    pub fn follow(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::ZoomIn => self.zoom_at(Point::ORIGIN, ZOOM_STEP),
            Gesture::ZoomOut => self.zoom_at(Point::ORIGIN, 1.0 / ZOOM_STEP),
            Gesture::ZoomToFit => *self = Lens::default(),
            _ => {}
        }
    }

    pub fn zoom_at(&mut self, fixed: Point, factor: f64) {
        let scale = (self.0.scale * factor).clamp(1.0, MOST_ZOOM);
        if scale != self.0.scale {
            self.0 = Placement { scale, shift: fixed + (self.0.shift - fixed) * (scale / self.0.scale) };
        }
    }

    /// The picture stops where its edge would come into a canvas of this size.
    pub fn pan(&mut self, way: Point, [width, height]: [usize; 2]) {
        let (shift, most) =
            (self.0.shift + way, point(width as f64, height as f64) * ((self.0.scale - 1.0) / 2.0));
        self.0.shift = point(shift.x.clamp(-most.x, most.x), shift.y.clamp(-most.y, most.y));
    }

    /// From the scene to the canvas's pixels, which count from the bottom left.
    pub fn view(self, scene: &Scene, [width, height]: [usize; 2]) -> Placement {
        let middle = point(width as f64, height as f64) * 0.5;
        let centered = scene.view(width, height).then(Placement::shifted(middle * -1.0));
        centered.then(self.0).then(Placement::shifted(middle))
    }

    /// Zooming in gives the cells more pixels, and so more detail.
    pub fn room(self, size: [usize; 2]) -> Room {
        let [width, height] = size.map(|pixels| pixels.max(1) as f64 * self.0.scale);
        Room { width, height: Some(height) }
    }
}
