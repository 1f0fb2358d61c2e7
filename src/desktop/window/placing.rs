//! Fits the window to the screen, so that the timeline at its foot is never out of reach.

use nannou::winit::dpi::{PhysicalPosition, PhysicalSize};
use nannou::winit::monitor::MonitorHandle;
use nannou::winit::window::WindowBuilder;

const USUAL_POINTS: [f64; 2] = [1200.0, 760.0];
/// Whatever the screen's scale, since the type shrinks to fit.
const SMALLEST_PIXELS: [f64; 2] = [800.0, 600.0];
/// For the title bar and a taskbar.
const TAKEN_POINTS: [f64; 2] = [0.0, 110.0];

pub fn on(monitor: Option<MonitorHandle>) -> WindowBuilder {
    let Some(monitor) = monitor else {
        return sized(USUAL_POINTS);
    };
    let (scale, screen, corner) =
        (monitor.scale_factor(), <[f64; 2]>::from(monitor.size()), <[f64; 2]>::from(monitor.position()));
    let room = [0, 1].map(|axis| screen[axis] - TAKEN_POINTS[axis] * scale);
    let size = [0, 1].map(|axis| room[axis].min(USUAL_POINTS[axis] * scale));
    let middle = [0, 1].map(|axis| corner[axis] + (room[axis] - size[axis]) / 2.0);
    // Only the system knows where its taskbar is.
    sized(size)
        .with_position(PhysicalPosition::<f64>::from(middle))
        .with_maximized(size[1] < USUAL_POINTS[1] * scale)
}

fn sized(pixels: [f64; 2]) -> WindowBuilder {
    let smallest = [0, 1].map(|axis| SMALLEST_PIXELS[axis].min(pixels[axis]));
    WindowBuilder::new()
        .with_inner_size(PhysicalSize::<f64>::from(pixels))
        .with_min_inner_size(PhysicalSize::<f64>::from(smallest))
}
