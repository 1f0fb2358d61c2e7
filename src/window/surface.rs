//! Puts what egui has laid out on the window.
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
    /// Textures that the frame on show still needs, and the next one will not.
    retired: Vec<TextureId>,
}

/// Asks for no more than old graphics cards have, but for textures as large as a screen.
pub fn modest_device() -> wgpu::DeviceDescriptor<'static> {
    let limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(wgpu::Limits::default());
    wgpu::DeviceDescriptor { limits, ..wgpu::default_device_descriptor() }
}

impl Surface {
    pub fn new(window: &Window) -> Surface {
        let renderer = Renderer::new(window.device(), window.surface_configuration().format, None, 1);
        let descriptor = ScreenDescriptor { size_in_pixels: [0, 0], pixels_per_point: 1.0 };
        Surface { renderer, meshes: Vec::new(), descriptor, retired: Vec::new() }
    }

    pub fn prepare(&mut self, window: &Window, context: &Context, output: FullOutput) {
        let (device, queue, surface) = (window.device(), window.queue(), window.surface_configuration());
        self.retired.iter().for_each(|id| self.renderer.free_texture(id));
        self.retired = output.textures_delta.free;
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

    /// `size` is the surface's size now. If that has changed since `prepare`, a new frame is on its way.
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
