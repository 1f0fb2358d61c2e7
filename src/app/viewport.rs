//! Zooms and pans the picture. Points are in pixels from the middle of the canvas, with y pointing up.

use super::action::FrontEndAction;
use crate::base::geometry::{Placement, Point, point};
use crate::picture::Scene;
use crate::player::CanvasSize;

const MAX_ZOOM: f64 = 100.0;
const ZOOM_STEP: f64 = 1.5;

#[derive(Debug, Clone, Copy)]
pub struct Viewport {
    /// At zoom 1, the picture just fits the canvas.
    zoom: f64,
    offset: Point,
}

impl Default for Viewport {
    fn default() -> Viewport {
        Viewport { zoom: 1.0, offset: Point::ORIGIN }
    }
}

impl Viewport {
    pub fn is_zoomed(self) -> bool {
        self.zoom > 1.0
    }

    /// Gestures that are not about zooming do nothing.
    pub fn apply_gesture(&mut self, gesture: FrontEndAction) {
        match gesture {
            FrontEndAction::ZoomIn => self.zoom_at(Point::ORIGIN, ZOOM_STEP),
            FrontEndAction::ZoomOut => self.zoom_at(Point::ORIGIN, 1.0 / ZOOM_STEP),
            FrontEndAction::ZoomToFit => *self = Viewport::default(),
            _ => {}
        }
    }

    /// Zooms so that the part of the picture at `center` stays where it is.
    pub fn zoom_at(&mut self, center: Point, factor: f64) {
        let zoom = (self.zoom * factor).clamp(1.0, MAX_ZOOM);
        if zoom != self.zoom {
            self.offset = center + (self.offset - center) * (zoom / self.zoom);
            self.zoom = zoom;
        }
    }

    /// Moves the picture, but stops before its edge comes into a canvas of this size.
    pub fn pan(&mut self, movement: Point, [width, height]: [usize; 2]) {
        let offset = self.offset + movement;
        let max = point(width as f64, height as f64) * ((self.zoom - 1.0) / 2.0);
        self.offset = point(offset.x.clamp(-max.x, max.x), offset.y.clamp(-max.y, max.y));
    }

    /// Maps the scene to the canvas's pixels, which are counted from the bottom left.
    pub fn view(self, scene: &Scene, [width, height]: [usize; 2]) -> Placement {
        let middle = point(width as f64, height as f64) * 0.5;
        let centered = scene.view(width, height).then(Placement::shifted(middle * -1.0));
        let zoomed = centered.then(Placement { scale: self.zoom, shift: self.offset });
        zoomed.then(Placement::shifted(middle))
    }

    /// A sharp screen has no more room for detail than an ordinary one, because its pixels are smaller.
    pub fn canvas_size(self, [width, height]: [usize; 2], pixels_per_point: f64) -> CanvasSize {
        let in_points = |pixels: usize| pixels.max(1) as f64 / pixels_per_point;
        CanvasSize { width: in_points(width), height: Some(in_points(height)), zoom: self.zoom }
    }
}
