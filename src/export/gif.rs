//! Writes a whole animation as a looping GIF. Each frame holds only the pixels that changed.

use std::collections::{BTreeMap, HashMap};
use std::convert::Infallible;
use std::io::{self, Write};

use gif::{Encoder, EncodingError, Frame, Repeat};

use crate::base::geometry::{Placement, Rect, point};
use crate::base::progress::Progress;
use crate::picture::{Look, Painter, Scene, palette};
use crate::player::{CanvasSize, Control, Player};
use crate::render::pixels::{Bands, color_indices};
use crate::render::{Fonts, Rasterizer};
use crate::settings::Settings;

/// A GIF counts time in hundredths of a second.
const FRAME_DELAY: u16 = 8;
const LAST_FRAME_DELAY: u16 = 300;
/// An animation that would need more frames is sped up.
const MAX_FRAMES: usize = 750;
/// This color index is transparent, so the previous frame shows through. The indices below it are real colors.
const UNCHANGED: u8 = 255;
/// The picture is 1 wide, and the heading above it has this height.
const HEADING_HEIGHT: f64 = 0.06;
/// The colors are chosen from a few small frames.
const SAMPLE_FRAMES: usize = 24;
const MAX_SAMPLE_SIZE: usize = 600;

pub struct Movie {
    player: Player,
    look: Look,
    /// How many frames follow the first one.
    frame_count: usize,
    /// The rectangle around the picture and its heading.
    pub frame: Rect,
    fonts: Fonts,
}

impl Movie {
    /// The movie plays from the first step to the solution, and asks no questions.
    pub fn new(player: &Player, settings: &Settings, fonts: &Fonts) -> Movie {
        let mut player = player.clone();
        player.control(Control::Watch);
        player.control(Control::Restart);
        let look = Look { solution: true, ..settings.look };
        let seconds = player.animation.duration() / player.speed(settings.speed);
        let frame_count = ((seconds * 100.0 / f64::from(FRAME_DELAY)).ceil() as usize).clamp(1, MAX_FRAMES);
        let picture = player.scene(look, CanvasSize::from_width(1000), &[]).frame;
        let frame =
            Rect::between(point(0.0, 0.0), point(1.0, picture.height() / picture.width() + HEADING_HEIGHT));
        Movie { player, look, frame_count, frame, fonts: fonts.clone() }
    }

    pub fn write(&self, out: &mut dyn Write, size: [usize; 2], progress: &Progress) -> io::Result<()> {
        let [width, height] = size;
        let mut rasterizer = Rasterizer::new(self.fonts.clone());
        let mut table = ColorTable::new(&self.count_colors(&mut rasterizer, size));
        let mut encoder = Encoder::new(out, width as u16, height as u16, table.colors.as_flattened())
            .map_err(to_io_error)?;
        encoder.set_repeat(Repeat::Infinite).map_err(to_io_error)?;

        let mut previous = vec![UNCHANGED; width * height];
        progress.begin(self.frame_count + 1);
        for (index, scene) in self.scenes(self.frame_count, width).enumerate() {
            let mut next = Vec::with_capacity(previous.len());
            let add_row = |row: &[[u8; 4]]| {
                next.extend(color_indices(row, |color| table.index_of(color)));
                progress.advance_within(next.len() as f64 / previous.len() as f64)
            };
            let mut bands = Bands::new(&mut rasterizer, &scene, size, false);
            bands.for_each_row(|_| progress.check_canceled(), add_row).map_err(io::Error::other)?;

            let mut frame = changed_pixels(&previous, &next, width);
            frame.delay = if index == self.frame_count { LAST_FRAME_DELAY } else { FRAME_DELAY };
            encoder.write_frame(&frame).map_err(to_io_error)?;
            previous = next;
            progress.advance().map_err(io::Error::other)?;
        }
        encoder.into_inner().map_err(to_io_error)?;
        Ok(())
    }

    /// The first scene, and then `count` more at equal times, ending with the last.
    fn scenes(&self, count: usize, width: usize) -> impl Iterator<Item = Scene> {
        let mut player = self.player.clone();
        // At this speed, one second of the animation passes between two scenes.
        let speed = player.animation.duration() / count as f64;
        (0..=count).map(move |index| {
            let scene = self.scene_with_heading(&player, width);
            let seconds = if index + 1 == count { f64::MAX } else { 1.0 };
            player.tick(seconds, Some(speed));
            scene
        })
    }

    fn scene_with_heading(&self, player: &Player, width: usize) -> Scene {
        let picture = player.scene(self.look, CanvasSize::from_width(width), &[]);
        let mut scene = Scene::new(picture.background, self.frame);
        let below_heading = Rect { max: self.frame.max - point(0.0, HEADING_HEIGHT), ..self.frame };
        let placement = Placement::fitting(picture.frame, below_heading);
        scene.insert(picture, placement);

        let text = player.heading(self.look);
        let font_size = (0.88 / self.fonts.shape(&text).width).min(HEADING_HEIGHT * 0.55);
        let is_background_light = palette::INK.contrast(scene.background) > 4.0;
        let color = if is_background_light { palette::INK } else { palette::SEARCHED };
        // The heading starts at the left, because centered text would move whenever a number in it changes.
        let mut painter = Painter::default();
        painter.text(point(0.06, self.frame.max.y - HEADING_HEIGHT * 0.85), &text, font_size, color);
        scene.add(painter.finish(), Placement::IDENTITY);
        scene
    }

    /// Counts the pixels of each color in a sample of the frames.
    fn count_colors(&self, rasterizer: &mut Rasterizer, size: [usize; 2]) -> BTreeMap<[u8; 4], usize> {
        let [width, height] = size;
        let shrink = width.max(height).div_ceil(MAX_SAMPLE_SIZE);
        let sample_size = [width.div_ceil(shrink), height.div_ceil(shrink)];
        let mut counts = BTreeMap::new();
        for scene in self.scenes(SAMPLE_FRAMES, width) {
            let count_row = |row: &[[u8; 4]]| -> Result<(), Infallible> {
                for same_color in row.chunk_by(|a, b| a == b) {
                    *counts.entry(same_color[0]).or_default() += same_color.len();
                }
                Ok(())
            };
            let Ok(()) =
                Bands::new(rasterizer, &scene, sample_size, false).for_each_row(|_| Ok(()), count_row);
        }
        counts
    }
}

/// The 255 colors of a GIF.
struct ColorTable {
    colors: Vec<[u8; 3]>,
    /// This remembers the nearest color for each color that has been looked up.
    nearest: HashMap<[u8; 4], u8>,
}

/// A color in the animation, while the table is being chosen.
struct ColorCandidate {
    color: [u8; 4],
    /// A common color has a high weight.
    weight: usize,
    distance_to_table: usize,
}

impl ColorTable {
    /// Repeatedly adds the color that is needed most: one that is common, and unlike every color in the table so far.
    fn new(counts: &BTreeMap<[u8; 4], usize>) -> ColorTable {
        /// No two colors are this far apart.
        const FAR: usize = 4 * 256 * 256;
        let mut candidates = Vec::new();
        for (&color, count) in counts {
            candidates.push(ColorCandidate { color, weight: count.isqrt(), distance_to_table: FAR });
        }
        let mut colors = Vec::new();
        for _ in 0..UNCHANGED {
            let best =
                candidates.iter().max_by_key(|candidate| candidate.weight * candidate.distance_to_table);
            let [red, green, blue, _] = best.map_or([0; 4], |candidate| candidate.color);
            colors.push([red, green, blue]);
            for candidate in &mut candidates {
                let distance = squared_distance([red, green, blue], candidate.color);
                candidate.distance_to_table = candidate.distance_to_table.min(distance);
            }
        }
        ColorTable { colors, nearest: HashMap::new() }
    }

    fn index_of(&mut self, color: [u8; 4]) -> u8 {
        let distance = |&index: &u8| squared_distance(self.colors[usize::from(index)], color);
        *self.nearest.entry(color).or_insert_with(|| (0..UNCHANGED).min_by_key(distance).unwrap_or(0))
    }
}

fn squared_distance(a: [u8; 3], b: [u8; 4]) -> usize {
    (0..3).map(|channel| usize::from(a[channel].abs_diff(b[channel])).pow(2)).sum()
}

/// Makes a frame of the smallest rectangle around all the pixels that changed.
fn changed_pixels(previous: &[u8], next: &[u8], width: usize) -> Frame<'static> {
    let rows: Vec<(&[u8], &[u8])> = previous.chunks(width).zip(next.chunks(width)).collect();
    let top = rows.iter().position(|(old, new)| old != new).unwrap_or(0);
    let bottom = rows.iter().rposition(|(old, new)| old != new).unwrap_or(0);

    let mut changed_columns = Vec::new();
    for (old, new) in rows.iter().filter(|(old, new)| old != new) {
        changed_columns.extend((0..width).find(|&x| old[x] != new[x]));
        changed_columns.extend((0..width).rfind(|&x| old[x] != new[x]));
    }
    let left = changed_columns.iter().copied().min().unwrap_or(0);
    let right = changed_columns.iter().copied().max().unwrap_or(0);

    let mut pixels = Vec::new();
    for (old, new) in &rows[top..=bottom] {
        pixels.extend((left..=right).map(|x| if old[x] == new[x] { UNCHANGED } else { new[x] }));
    }
    let mut frame = Frame::from_indexed_pixels(
        (right + 1 - left) as u16,
        (bottom + 1 - top) as u16,
        pixels,
        Some(UNCHANGED),
    );
    frame.left = left as u16;
    frame.top = top as u16;
    frame
}

fn to_io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
