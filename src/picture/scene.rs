//! A scene, which is what the window and every kind of file show.

use std::sync::Arc;

use crate::base::geometry::{Placement, Point, Rect, point};
use crate::turtle::{Color, Drawing, Figure};

/// Drawings that are laid over one another.
#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Scene {
    pub background: Color,
    /// The part of the plane that is shown.
    pub frame: Rect,
    pub layers: Vec<Layer>,
}

#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Layer {
    pub drawing: Arc<Drawing>,
    /// This turns the drawing's units into the scene's units.
    pub placement: Placement,
}

/// What the writer of a PNG or an SVG needs. It is a scene, or a maze with too many marks to keep in memory.
pub trait Picture {
    fn background(&self) -> Color;
    fn frame(&self) -> Rect;
    /// This may be an estimate.
    fn mark_count(&self) -> usize;
    /// Gives the layers to `visit`, from the bottom up.
    fn for_each_layer(&self, visit: &mut dyn FnMut(&Layer));

    /// The placement that fits the picture into this many pixels, which count from the bottom left.
    fn view_at(&self, size: [usize; 2]) -> Placement {
        let [width, height] = size;
        Placement::fitting(self.frame(), Rect::between(Point::ORIGIN, point(width as f64, height as f64)))
    }
}

impl Picture for Scene {
    fn background(&self) -> Color {
        self.background
    }

    fn frame(&self) -> Rect {
        self.frame
    }

    fn mark_count(&self) -> usize {
        self.layers.iter().map(|layer| layer.drawing.marks.len()).sum()
    }

    fn for_each_layer(&self, visit: &mut dyn FnMut(&Layer)) {
        for layer in &self.layers {
            visit(layer);
        }
    }
}

impl Scene {
    pub fn new(background: Color, frame: Rect) -> Scene {
        Scene { background, frame, layers: Vec::new() }
    }

    /// Makes a scene of one drawing, with a small margin around it.
    pub fn from_drawing(drawing: Drawing) -> Scene {
        let bounds = drawing.bounds().unwrap_or(Rect::around(Point::ORIGIN, 100.0, 100.0));
        let margin = (bounds.width().max(bounds.height()) * 0.05).max(1.0);
        let mut scene = Scene::new(drawing.background.unwrap_or(Color::WHITE), bounds.grown(margin));
        scene.add(drawing, Placement::IDENTITY);
        scene
    }

    pub fn add(&mut self, drawing: impl Into<Arc<Drawing>>, placement: Placement) {
        self.layers.push(Layer { drawing: drawing.into(), placement });
    }

    /// Lays another scene's drawings on top. This scene's frame stays as it is.
    pub fn insert(&mut self, other: Scene, placement: Placement) {
        for layer in other.layers {
            self.add(layer.drawing, layer.placement.then(placement));
        }
    }

    pub fn view(&self, width: usize, height: usize) -> Placement {
        self.view_at([width, height])
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.layers.iter().flat_map(|layer| &layer.drawing.marks).filter_map(|mark| match &mark.figure {
            Figure::Text { text, .. } => Some(&**text),
            _ => None,
        })
    }
}
