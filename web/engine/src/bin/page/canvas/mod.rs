//! Paints a scene on the browser's canvas.
//!
//! A large maze has tens of thousands of marks, and few of them change in a frame. So the canvas is cut into tiles,
//! and only those on which a mark has come or gone are painted again.

mod bounds;
mod brush;
mod changes;
mod tiles;

use turtle_maze::inside::{Placement, Scene, marks};
use web_sys::CanvasRenderingContext2d;

use brush::Brush;
use tiles::Tiles;

pub struct Painting {
    pub scene: Scene,
    /// From the scene to the pixels, which count from the bottom left.
    pub view: Placement,
    pub size: [usize; 2],
}

impl Painting {
    /// `before` is what the canvas shows now, if that is known.
    pub fn paint(&self, context: &CanvasRenderingContext2d, before: Option<&Painting>) {
        let stale = self.stale_tiles(before);
        let Some(near) = stale.surroundings() else { return };
        let mut brush = Brush::within(context, self.size, stale.strips(), self.scene.background);
        for layer in &self.scene.layers {
            let place = layer.place.then(self.view);
            for mark in marks(&layer.drawing) {
                let area = place.rect(bounds::of(&mark.figure));
                if area.overlaps(near) && stale.lie_under(area) {
                    brush.paint(mark, place);
                }
            }
        }
    }

    fn stale_tiles(&self, before: Option<&Painting>) -> Tiles {
        let frame = |painting: &Painting| {
            let places = Vec::from_iter(painting.scene.layers.iter().map(|layer| layer.place));
            (painting.view, painting.size, painting.scene.background, places)
        };
        let Some(before) = before.filter(|before| frame(before) == frame(self)) else {
            return Tiles::new(self.size, true);
        };
        let mut stale = Tiles::new(self.size, false);
        for (old, new) in before.scene.layers.iter().zip(&self.scene.layers) {
            let place = new.place.then(self.view);
            changes::each(marks(&old.drawing), marks(&new.drawing), |gone, come| {
                for (marks, others) in [(gone, come), (come, gone)] {
                    let parts = marks.iter().filter_map(|mark| bounds::unshared(mark, others));
                    parts.for_each(|part| stale.add(place.rect(part)));
                }
            });
        }
        stale
    }
}
