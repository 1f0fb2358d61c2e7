//! Fits the window to the screen, so that the timeline at its foot is never out of reach.

use nannou::winit::dpi::{LogicalSize, PhysicalPosition};
use nannou::winit::monitor::MonitorHandle;
use nannou::winit::window::WindowBuilder;

const USUAL_POINTS: [f64; 2] = [1200.0, 760.0];
/// Whatever the screen's scale, since the type shrinks to fit.
const SMALLEST_PIXELS: [f64; 2] = [800.0, 600.0];
/// For the title bar and a taskbar.
const TAKEN_POINTS: [f64; 2] = [0.0, 100.0];

pub fn on(monitor: Option<MonitorHandle>) -> WindowBuilder {
    let Some(monitor) = monitor else { return sized(USUAL_POINTS, 1.0) };
    let (screen, corner): ([f64; 2], [f64; 2]) = (monitor.size().into(), monitor.position().into());
    let scale = monitor.scale_factor();
    let room = [0, 1].map(|axis| screen[axis] / scale - TAKEN_POINTS[axis]);
    let size = [0, 1].map(|axis| room[axis].min(USUAL_POINTS[axis]));
    let [x, y] = [0, 1].map(|axis| corner[axis] + (room[axis] - size[axis]) / 2.0 * scale);
    sized(size, scale).with_position(PhysicalPosition::new(x, y))
}

fn sized(points: [f64; 2], scale: f64) -> WindowBuilder {
    let smallest = [0, 1].map(|axis| (SMALLEST_PIXELS[axis] / scale).min(points[axis]));
    let [size, smallest] = [points, smallest].map(LogicalSize::<f64>::from);
    WindowBuilder::new().with_inner_size(size).with_min_inner_size(smallest)
}
