//! The picture in the middle, with its zoom and pan. When its scene has changed, all of it is painted again.

use nannou_egui::egui::{
    self, Color32, ColorImage, Pos2, Rect, Response, Sense, TextureHandle, TextureOptions, Ui,
};

use crate::app::Lens;
use crate::base::geometry::{Placement, Point, point};
use crate::picture::Scene;
use crate::player::Room;
use crate::render::{Fonts, Pixels, Raster};

pub struct Canvas {
    raster: Raster,
    pub lens: Lens,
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
            lens: Lens::default(),
            painted: None,
            shown: Pixels::default(),
            spare: Pixels::default(),
            texture: None,
            place: None,
        }
    }

    /// Takes the room that is left, and follows the wheel, two fingers, and any dragging in it that `pans`.
    pub fn sense(&mut self, ui: &mut Ui, pans: bool) -> Response {
        let room = ui.available_rect_before_wrap();
        let rect = Rect::from_min_max(
            ui.painter().round_pos_to_pixels(room.min),
            ui.painter().round_pos_to_pixels(room.max),
        );
        let response = ui.allocate_rect(rect, Sense::click_and_drag());
        let in_pixels =
            |way: egui::Vec2| point(way.x.into(), (-way.y).into()) * ui.ctx().pixels_per_point().into();
        let fingers =
            ui.input(|input| input.multi_touch()).filter(|fingers| rect.contains(fingers.start_pos));
        if let Some(pointer) = fingers.map(|fingers| fingers.start_pos).or(response.hover_pos()) {
            let factor = ui.input(|input| (input.scroll_delta.y / 150.0).exp() * input.zoom_delta());
            self.lens.zoom_at(in_pixels(pointer - rect.center()), factor.into());
        }
        let size = (rect.size() * ui.ctx().pixels_per_point()).round();
        let drag = if pans { response.drag_delta() } else { egui::Vec2::ZERO };
        let way = fingers.map_or(drag, |fingers| fingers.translation_delta);
        self.lens.pan(in_pixels(way), [size.x as usize, size.y as usize]);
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
        let view = self.lens.view(scene, [width, height]);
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

    pub fn room(&self) -> Room {
        self.lens.room([self.shown.width, self.shown.height])
    }
}
