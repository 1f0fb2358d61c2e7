//! Finds a graphics backend that works, such as Vulkan or OpenGL. With a broken backend, wgpu panics, often late.

use std::panic;

use nannou_egui::egui_wgpu::Renderer;
use nannou_egui::egui_wgpu::wgpu::{self, Backends};

/// The best choice comes first. If wgpu is given several backends at once, it prefers a graphics card to software.
const CANDIDATES: &[Backends] = if cfg!(windows) {
    &[Backends::DX12, Backends::VULKAN]
} else if cfg!(target_os = "macos") {
    &[Backends::METAL]
} else {
    &[Backends::VULKAN.union(Backends::GL), Backends::GL, Backends::VULKAN]
};

/// A program can open its window only once, so the backends are tried without a window.
pub fn find_working() -> Option<Backends> {
    let candidates = match from_environment() {
        Some(backends) => vec![backends],
        None => CANDIDATES.to_vec(),
    };
    candidates.into_iter().find(|&backends| works(backends))
}

/// Reads the variable `WGPU_BACKEND`, which nannou ignores.
pub fn from_environment() -> Option<Backends> {
    wgpu::util::backend_bits_from_env().filter(|backends| !backends.is_empty())
}

/// Asks for no more than an old graphics card has, except for textures that are as large as a screen.
pub fn device_descriptor() -> wgpu::DeviceDescriptor<'static> {
    let limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(wgpu::Limits::default());
    wgpu::DeviceDescriptor { limits, ..nannou::wgpu::default_device_descriptor() }
}

fn works(backends: Backends) -> bool {
    panic::catch_unwind(|| make_renderer(backends).is_some()).unwrap_or(false)
}

/// Making a renderer compiles the shaders, which is where some drivers fail.
fn make_renderer(backends: Backends) -> Option<Renderer> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends, ..Default::default() });
    let options = wgpu::RequestAdapterOptions {
        power_preference: nannou::wgpu::DEFAULT_POWER_PREFERENCE,
        ..Default::default()
    };
    let adapter = pollster::block_on(instance.request_adapter(&options))?;
    let (device, _queue) = pollster::block_on(adapter.request_device(&device_descriptor(), None)).ok()?;
    Some(Renderer::new(&device, wgpu::TextureFormat::Rgba8Unorm, None, 1))
}
