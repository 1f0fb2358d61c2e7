//! Has the graphics card draw what egui has laid out. This is the last stop on the way to a pixel.
//!
//! It draws straight to the window's surface. nannou's own frame would add a pass in 16-bit color with four
//! samples a pixel, which is most of a frame's cost on a computer with no graphics card.

use nannou::prelude::RawFrame;
use nannou::wgpu;
use nannou::window::Window;
use nannou_egui::egui::{self, ClippedPrimitive, Context, FullOutput, TextureId};
use nannou_egui::egui_wgpu::Renderer;
use nannou_egui::egui_wgpu::renderer::ScreenDescriptor;

use super::theme;

pub struct Surface {
    renderer: Renderer,
    meshes: Vec<ClippedPrimitive>,
    descriptor: ScreenDescriptor,
    /// The current frame still needs these textures, but the next frame will not.
    textures_to_free: Vec<TextureId>,
}

impl Surface {
    pub fn new(window: &Window) -> Surface {
        let renderer = Renderer::new(window.device(), window.surface_configuration().format, None, 1);
        let descriptor = ScreenDescriptor { size_in_pixels: [0, 0], pixels_per_point: 1.0 };
        Surface { renderer, meshes: Vec::new(), descriptor, textures_to_free: Vec::new() }
    }

    /// Turns the shapes into triangles, and sends those and the textures to the graphics card.
    pub fn prepare(&mut self, window: &Window, context: &Context, output: FullOutput) {
        let device = window.device();
        let queue = window.queue();
        let surface = window.surface_configuration();
        for id in &self.textures_to_free {
            self.renderer.free_texture(id);
        }
        self.textures_to_free = output.textures_delta.free;
        for (id, change) in &output.textures_delta.set {
            self.renderer.update_texture(device, queue, *id, change);
        }
        self.meshes = context.tessellate(output.shapes);
        self.descriptor = ScreenDescriptor {
            size_in_pixels: [surface.width, surface.height],
            pixels_per_point: context.pixels_per_point(),
        };
        let mut encoder = device.create_command_encoder(&Default::default());
        self.renderer.update_buffers(device, queue, &mut encoder, &self.meshes, &self.descriptor);
        queue.submit([encoder.finish()]);
    }

    /// If the surface's `size` has changed since `prepare`, this only clears it. A new frame is then on its way.
    pub fn draw(&self, frame: &RawFrame, size: [u32; 2]) {
        let [r, g, b, a] = egui::Rgba::from(theme::PANEL).to_array().map(f64::from);
        let mut encoder = frame.command_encoder();
        let mut pass = wgpu::RenderPassBuilder::new()
            .color_attachment(frame.swap_chain_texture(), |color| {
                color.load_op(wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a }))
            })
            .begin(&mut encoder);
        if size == self.descriptor.size_in_pixels {
            self.renderer.render(&mut pass, &self.meshes, &self.descriptor);
        }
    }
}
