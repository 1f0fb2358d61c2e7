//! Paints a scene on the browser's canvas.
//!
//! A large maze has tens of thousands of marks, and few of them change in a frame. So the canvas is cut into tiles,
//! and only those whose marks have changed are painted again.

mod brush;
mod tiles;

use turtle_maze::inside::{Color, Placement, Scene, marks};
use web_sys::CanvasRenderingContext2d;

use brush::Brush;
use tiles::Tiles;

#[derive(Default)]
pub struct Canvas {
    /// From the scene on show to the pixels, which count from the bottom left.
    pub view: Option<Placement>,
    painted: Option<Tiles>,
}

impl Canvas {
    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        scene: &Scene,
        view: Placement,
        size: [usize; 2],
    ) {
        let placed = || {
            scene.layers.iter().flat_map(|layer| {
                let place = layer.place.then(view);
                marks(&layer.drawing).iter().map(move |mark| (mark, place))
            })
        };
        let mut tiles = Tiles::new(size, scene.background);
        let mut spans = Vec::new();
        placed().for_each(|(mark, place)| spans.push(tiles.add(mark, place)));
        let changed = tiles.changed_since(self.painted.as_ref());
        if changed.is_any() {
            let mut brush = Brush::within(context, size, changed.strips(), scene.background);
            let marks = placed().zip(spans).filter(|(_, span)| changed.touches(span));
            marks.for_each(|((mark, place), _)| brush.paint(mark, place));
        }
        (self.view, self.painted) = (Some(view), Some(tiles));
    }

    pub fn clear(&mut self, context: &CanvasRenderingContext2d, size: [usize; 2]) {
        let nothing =
            Scene::new(Color::WHITE, turtle_maze::inside::Rect::around(Default::default(), 1.0, 1.0));
        self.paint(context, &nothing, Placement::SAME, size);
        self.view = None;
    }
}
