//! Fits the window to the monitor, so that the timeline at the bottom is never out of reach.
//!
//! A point is one pixel on an ordinary monitor, and two pixels on a monitor whose scale is 2.

use nannou::winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use nannou::winit::monitor::MonitorHandle;
use nannou::winit::window::WindowBuilder;

const DEFAULT_SIZE: LogicalSize<f64> = LogicalSize::new(1200.0, 760.0);
/// This limit is in pixels whatever the monitor's scale is, because the text shrinks to fit.
const MIN_SIZE: PhysicalSize<f64> = PhysicalSize::new(800.0, 600.0);
/// This many points are left free for the title bar and a taskbar.
const RESERVED_HEIGHT: f64 = 100.0;

pub fn centered_on(monitor: Option<MonitorHandle>) -> WindowBuilder {
    let Some(monitor) = monitor else { return with_size(DEFAULT_SIZE, 1.0) };
    let scale = monitor.scale_factor();
    let mut room: LogicalSize<f64> = monitor.size().to_logical(scale);
    room.height -= RESERVED_HEIGHT;
    let size = smaller_of(room, DEFAULT_SIZE);
    let x = f64::from(monitor.position().x) + (room.width - size.width) / 2.0 * scale;
    let y = f64::from(monitor.position().y) + (room.height - size.height) / 2.0 * scale;
    with_size(size, scale).with_position(PhysicalPosition::new(x, y))
}

fn with_size(size: LogicalSize<f64>, scale: f64) -> WindowBuilder {
    let min_size = smaller_of(MIN_SIZE.to_logical(scale), size);
    WindowBuilder::new().with_inner_size(size).with_min_inner_size(min_size)
}

fn smaller_of(a: LogicalSize<f64>, b: LogicalSize<f64>) -> LogicalSize<f64> {
    LogicalSize::new(a.width.min(b.width), a.height.min(b.height))
}
