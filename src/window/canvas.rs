//! The picture in the middle of the window, with its zoom and pan. This is where a scene becomes pixels.
//!
//! Whenever the scene changes, [`Rasterizer::paint`] in `render` paints all of it again. The pixels go into a texture,
//! which `surface.rs` draws in the window.

use nannou_egui::egui::{
    self, Color32, ColorImage, Pos2, Rect, Response, TextureHandle, TextureOptions, Ui, Vec2,
};

use crate::app::{FrontEndAction, Viewport};
use crate::base::geometry::{Placement, Point, point};
use crate::picture::Scene;
use crate::player::CanvasSize;
use crate::render::{Fonts, Pixels, Rasterizer};

/// Scrolling by this many points zooms by a factor of about 2.7.
const SCROLL_PER_ZOOM: f32 = 150.0;
/// A turtle that is followed stays in this part of the canvas, around its middle.
const FOLLOWING_SHARE: f64 = 0.5;

pub struct Canvas {
    rasterizer: Rasterizer,
    pub viewport: Viewport,
    /// Where the turtle was when the picture last followed it.
    followed: Option<Point>,
    /// The scene that is in `pixels`, and how it was placed on them.
    painted: Option<(Scene, Placement)>,
    /// Where the canvas is in the window, in points.
    pixels_per_point: f64,
    rect: Rect,
    pixels: Pixels,
    /// The picture before the last change, to find out which rows have changed.
    previous_pixels: Pixels,
    texture: Option<TextureHandle>,
}

impl Canvas {
    pub fn new(fonts: Fonts) -> Canvas {
        Canvas {
            rasterizer: Rasterizer::new(fonts),
            viewport: Viewport::default(),
            followed: None,
            painted: None,
            rect: Rect::NOTHING,
            pixels_per_point: 1.0,
            pixels: Pixels::default(),
            previous_pixels: Pixels::default(),
            texture: None,
        }
    }

    /// Shows the scene in this rectangle of the window.
    pub fn show(&mut self, ui: &Ui, rect: Rect, scene: &Scene) {
        self.rect = rect;
        self.pixels_per_point = ui.ctx().pixels_per_point().into();
        let size = (rect.size() * ui.ctx().pixels_per_point()).round();
        let width = size.x.max(1.0) as usize;
        let height = size.y.max(1.0) as usize;
        if self.pixels.width != width || self.pixels.height != height {
            self.resize(width, height);
        }

        let view = self.viewport.view(scene, [width, height]);
        if !self.is_up_to_date(scene, view) {
            std::mem::swap(&mut self.pixels, &mut self.previous_pixels);
            self.rasterizer.paint(scene, view, &mut self.pixels);
            self.update_texture(ui.ctx());
            self.painted = Some((scene.clone(), view));
        }

        if let Some(texture) = &self.texture {
            let whole_texture = Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0));
            ui.painter().image(texture.id(), rect, whole_texture, Color32::WHITE);
        }
    }

    fn resize(&mut self, width: usize, height: usize) {
        self.pixels = Pixels::new(width, height);
        self.previous_pixels = Pixels::new(width, height);
        self.painted = None;
        self.texture = None;
    }

    fn is_up_to_date(&self, scene: &Scene, view: Placement) -> bool {
        match &self.painted {
            Some((painted_scene, painted_view)) => painted_scene == scene && *painted_view == view,
            None => false,
        }
    }

    /// Sends the graphics card only the rows that have changed.
    fn update_texture(&mut self, context: &egui::Context) {
        let Pixels { width, height, ref data } = self.pixels;
        let Some(texture) = &mut self.texture else {
            self.texture =
                Some(context.load_texture("canvas", to_image(data, width), TextureOptions::NEAREST));
            return;
        };
        let has_changed = |row: &usize| {
            let range = row * width..(row + 1) * width;
            data[range.clone()] != self.previous_pixels.data[range]
        };
        let Some(top) = (0..height).find(has_changed) else { return };
        let bottom = (top..height).rfind(has_changed).unwrap_or(top);
        let changed_rows = &data[top * width..(bottom + 1) * width];
        texture.set_partial([0, top], to_image(changed_rows, width), TextureOptions::NEAREST);
    }

    /// The wheel zooms, and two fingers zoom and pan.
    pub fn zoom_and_pan(&mut self, ui: &Ui, response: &Response, drag_pans: bool) {
        let rect = response.rect;
        let scale = ui.ctx().pixels_per_point();

        let pinch = ui.input(|input| input.multi_touch()).filter(|pinch| rect.contains(pinch.start_pos));
        let (zoom_center, movement) = match pinch {
            Some(pinch) => (Some(pinch.start_pos), pinch.translation_delta),
            None if drag_pans => (response.hover_pos(), response.drag_delta()),
            None => (response.hover_pos(), Vec2::ZERO),
        };
        if let Some(center) = zoom_center {
            let factor =
                ui.input(|input| (input.scroll_delta.y / SCROLL_PER_ZOOM).exp() * input.zoom_delta());
            self.viewport.zoom_at(to_pixels(center - rect.center(), scale), factor.into());
        }
        let size = (rect.size() * scale).round();
        self.viewport.pan(to_pixels(movement, scale), [size.x as usize, size.y as usize]);
    }

    /// Zooms as a button or a key has asked. A turtle that is followed then comes back into view.
    pub fn zoom(&mut self, gesture: FrontEndAction) {
        self.viewport.apply_gesture(gesture);
        self.followed = None;
    }

    /// Pans to keep the turtle in view. While it stands still, the user can look elsewhere.
    pub fn follow(&mut self, turtle: Point) {
        let Some((scene, _)) = &self.painted else { return };
        if self.followed == Some(turtle) {
            return;
        }
        self.followed = Some(turtle);
        let size = [self.pixels.width, self.pixels.height];
        let middle = point(size[0] as f64, size[1] as f64) * 0.5;
        let at = self.viewport.view(scene, size).point(turtle) - middle;
        let max = middle * FOLLOWING_SHARE;
        let wanted = point(at.x.clamp(-max.x, max.x), at.y.clamp(-max.y, max.y));
        self.viewport.pan(wanted - at, size);
    }

    /// The point of the scene that the user sees at this position in the window.
    pub fn point_at(&self, position: Pos2) -> Option<Point> {
        let (_, view) = self.painted.as_ref()?;
        let x = f64::from(position.x - self.rect.left());
        let y = f64::from(self.rect.bottom() - position.y);
        Some(view.inverse_point(point(x, y) * self.pixels_per_point))
    }

    pub fn room(&self) -> CanvasSize {
        self.viewport.canvas_size([self.pixels.width, self.pixels.height], self.pixels_per_point)
    }
}

/// In egui, y points down. In a scene, y points up.
fn to_pixels(points: Vec2, pixels_per_point: f32) -> Point {
    point(f64::from(points.x), f64::from(-points.y)) * f64::from(pixels_per_point)
}

fn to_image(pixels: &[[u8; 4]], width: usize) -> ColorImage {
    let colors = pixels.iter().map(|&[r, g, b, a]| Color32::from_rgba_premultiplied(r, g, b, a));
    ColorImage { size: [width, pixels.len() / width], pixels: colors.collect() }
}
