//! Finds a graphics system that works. wgpu says that one does not only by a panic, and often late.

use std::panic;

use nannou_egui::egui_wgpu::Renderer;
use nannou_egui::egui_wgpu::wgpu::{self, Backends};

use super::surface::modest_device;

/// The best first. Of several at once, wgpu takes a graphics card before software.
const SYSTEMS: &[Backends] = if cfg!(windows) {
    &[Backends::DX12, Backends::VULKAN]
} else if cfg!(target_os = "macos") {
    &[Backends::METAL]
} else {
    &[Backends::VULKAN.union(Backends::GL), Backends::GL, Backends::VULKAN]
};

/// A program can open its window only once, so the systems are tried with none.
pub fn that_works() -> Option<Backends> {
    let works = |&system: &Backends| panic::catch_unwind(|| try_out(system).is_some()).unwrap_or(false);
    asked_for().map_or(SYSTEMS.to_vec(), |system| vec![system]).into_iter().find(works)
}

/// By `WGPU_BACKEND`, at which nannou does not look by itself.
pub fn asked_for() -> Option<Backends> {
    wgpu::util::backend_bits_from_env().filter(|systems| !systems.is_empty())
}

/// Goes as far as compiling the shaders.
fn try_out(backends: Backends) -> Option<Renderer> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends, ..Default::default() });
    let wishes = wgpu::RequestAdapterOptions {
        power_preference: nannou::wgpu::DEFAULT_POWER_PREFERENCE,
        ..Default::default()
    };
    let adapter = pollster::block_on(instance.request_adapter(&wishes))?;
    let (device, _queue) = pollster::block_on(adapter.request_device(&modest_device(), None)).ok()?;
    Some(Renderer::new(&device, wgpu::TextureFormat::Rgba8Unorm, None, 1))
}
