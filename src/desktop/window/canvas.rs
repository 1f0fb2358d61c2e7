//! The picture in the middle, with its zoom and pan. When its scene has changed, all of it is painted again.

use nannou_egui::egui::{
    self, Color32, ColorImage, Pos2, Rect, Response, Sense, TextureHandle, TextureOptions, Ui,
};

use crate::base::plane::{Placement, Point, point};
use crate::export::{Fonts, Pixels, Raster};
use crate::picture::Scene;
use crate::player::Room;

const MOST_ZOOM: f64 = 100.0;

pub struct Canvas {
    raster: Raster,
    /// From the picture that just fits to the one on show, in pixels from the middle of the canvas.
    lens: Placement,
    painted: Option<(Scene, Placement)>,
    shown: Pixels,
    spare: Pixels,
    texture: Option<TextureHandle>,
    /// Where the canvas lies in the window, in points, and the way from the scene to its pixels.
    place: Option<(Rect, Placement)>,
}

fn image(pixels: &[[u8; 4]], width: usize) -> ColorImage {
    let colors = pixels
        .iter()
        .map(|&[red, green, blue, alpha]| Color32::from_rgba_premultiplied(red, green, blue, alpha));
    ColorImage { size: [width, pixels.len() / width], pixels: colors.collect() }
}

impl Canvas {
    pub fn new(fonts: Fonts) -> Canvas {
        Canvas {
            raster: Raster::new(fonts),
            lens: Placement::SAME,
            painted: None,
            shown: Pixels::default(),
            spare: Pixels::default(),
            texture: None,
            place: None,
        }
    }

    pub fn zoom_by(&mut self, factor: f64) {
        self.zoom_at(Point::ORIGIN, factor);
    }

    pub fn is_zoomed(&self) -> bool {
        self.lens.scale > 1.0
    }

    /// Takes the room that is left, and follows the wheel and the dragging in it.
    pub fn sense(&mut self, ui: &mut Ui) -> Response {
        let room = ui.available_rect_before_wrap();
        let rect = Rect::from_min_max(
            ui.painter().round_pos_to_pixels(room.min),
            ui.painter().round_pos_to_pixels(room.max),
        );
        let response = ui.allocate_rect(rect, Sense::click_and_drag());
        let in_pixels =
            |way: egui::Vec2| point(way.x.into(), (-way.y).into()) * ui.ctx().pixels_per_point().into();
        if let Some(pointer) = response.hover_pos() {
            let factor = ui.input(|input| (input.scroll_delta.y / 150.0).exp() * input.zoom_delta());
            self.zoom_at(in_pixels(pointer - rect.center()), factor.into());
        }
        let (shift, most) = (
            self.lens.shift + in_pixels(response.drag_delta()),
            in_pixels(rect.size()) * ((self.lens.scale - 1.0) / 2.0),
        );
        self.lens.shift =
            point(shift.x.clamp(-most.x.abs(), most.x.abs()), shift.y.clamp(-most.y.abs(), most.y.abs()));
        response
    }

    /// The point of the scene at a place in the window, going by the picture that the user sees.
    pub fn point_at(&self, pointer: Pos2) -> Option<Point> {
        let (rect, view) = self.place?;
        let pixels_per_point = self.shown.width as f64 / f64::from(rect.width());
        let pixel =
            point((pointer.x - rect.left()).into(), (rect.bottom() - pointer.y).into()) * pixels_per_point;
        Some(view.undo(pixel))
    }

    pub fn show(&mut self, ui: &Ui, rect: Rect, scene: &Scene) {
        let size = rect.size() * ui.ctx().pixels_per_point();
        let [width, height] = [size.x, size.y].map(|length| length.round().max(1.0) as usize);
        if (self.shown.width, self.shown.height) != (width, height) {
            (self.shown, self.spare) = (Pixels::new(width, height), Pixels::new(width, height));
            (self.painted, self.texture) = (None, None);
        }
        let middle = point(width as f64, height as f64) * 0.5;
        let view = scene
            .view(width, height)
            .then(Placement::shifted(middle * -1.0))
            .then(self.lens)
            .then(Placement::shifted(middle));
        self.place = Some((rect, view));
        if self
            .painted
            .as_ref()
            .is_none_or(|(painted, painted_view)| (painted, *painted_view) != (scene, view))
        {
            self.raster.paint(scene, view, &mut self.spare);
            self.upload(ui.ctx());
            self.painted = Some((scene.clone(), view));
        }
        if let Some(texture) = &self.texture {
            ui.painter().image(
                texture.id(),
                rect,
                Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0)),
                Color32::WHITE,
            );
        }
    }

    /// Sends the graphics card the rows that have changed.
    fn upload(&mut self, context: &egui::Context) {
        std::mem::swap(&mut self.shown, &mut self.spare);
        let (Pixels { width, data, .. }, options) = (&self.shown, TextureOptions::NEAREST);
        let changed = || data.chunks(*width).zip(self.spare.data.chunks(*width)).map(|(new, old)| new != old);
        match (&mut self.texture, changed().position(|is| is), changed().rposition(|is| is)) {
            (None, ..) => self.texture = Some(context.load_texture("canvas", image(data, *width), options)),
            (Some(texture), Some(top), Some(bottom)) => texture.set_partial(
                [0, top],
                image(&data[top * width..(bottom + 1) * width], *width),
                options,
            ),
            _ => {}
        }
    }

    /// Zooming in gives the cells more pixels, and so more detail.
    pub fn room(&self) -> Room {
        let [width, height] =
            [self.shown.width, self.shown.height].map(|pixels| pixels.max(1) as f64 * self.lens.scale);
        Room { width, height: Some(height) }
    }

    fn zoom_at(&mut self, fixed: Point, factor: f64) {
        let scale = (self.lens.scale * factor).clamp(1.0, MOST_ZOOM);
        if scale != self.lens.scale {
            self.lens =
                Placement { scale, shift: fixed + (self.lens.shift - fixed) * (scale / self.lens.scale) };
        }
    }
}
