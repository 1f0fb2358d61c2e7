//! A whole animation as a looping GIF. Each frame holds only the pixels that changed.

use std::collections::{BTreeMap, HashMap};
use std::convert::Infallible;
use std::io::{self, Write};

use gif::{Encoder, EncodingError, Frame, Repeat};

use crate::base::geometry::{Placement, Rect, point};
use crate::base::progress::Progress;
use crate::picture::{Look, Painter, Scene, palette};
use crate::player::{Control, Player, Room};
use crate::render::pixels::{Rows, numbered};
use crate::render::{Fonts, Raster};
use crate::settings::Settings;

/// In hundredths of a second, as GIF counts.
const FRAME_TIME: u16 = 8;
const FINAL_REST: u16 = 300;
/// A slower animation is sped up to fit.
const MOST_FRAMES: usize = 750;
const UNCHANGED: u8 = 255;
/// The heading's share of the width.
const HEADING: f64 = 0.06;

/// An animation on its way from the first step to the last.
pub struct Movie {
    player: Player,
    look: Look,
    frames: usize,
    /// In these units the picture is 1 wide.
    pub frame: Rect,
    fonts: Fonts,
}

impl Movie {
    /// It plays on to the solution, with no questions.
    pub fn new(player: &Player, settings: &Settings, fonts: &Fonts) -> Movie {
        let (mut player, look) = (player.clone(), Look { solution: true, ..settings.look });
        [Control::Watch, Control::Restart].into_iter().for_each(|control| player.control(control));
        let seconds = player.animation.work() / player.speed(settings.speed);
        let frames = (seconds * 100.0 / f64::from(FRAME_TIME)).ceil() as usize;
        let picture = player.scene(look, Room::of_width(1000), None).frame;
        let frame = Rect::between(point(0.0, 0.0), point(1.0, picture.height() / picture.width() + HEADING));
        Movie { player, look, frames: frames.clamp(1, MOST_FRAMES), frame, fonts: fonts.clone() }
    }

    pub fn write(&self, out: &mut dyn Write, size: [usize; 2], progress: &Progress) -> io::Result<()> {
        let mut raster = Raster::new(self.fonts.clone());
        let mut colors = self.colors(&mut raster, size);
        let mut encoder =
            Encoder::new(out, size[0] as u16, size[1] as u16, colors.table.as_flattened()).map_err(cause)?;
        encoder.set_repeat(Repeat::Infinite).map_err(cause)?;
        let mut shown = vec![UNCHANGED; size[0] * size[1]];
        progress.begin(self.frames + 1);
        for (number, scene) in self.scenes(self.frames, size[0]).enumerate() {
            let mut next = Vec::with_capacity(shown.len());
            let painted = Rows::new(&mut raster, &scene, size, false).each(
                |_| progress.check_canceled(),
                |row| {
                    next.extend(numbered(row, |color| colors.number_of(color)));
                    progress.advance_within(next.len() as f64 / shown.len() as f64)
                },
            );
            painted.map_err(io::Error::other)?;
            let delay = if number == self.frames { FINAL_REST } else { FRAME_TIME };
            encoder.write_frame(&Frame { delay, ..difference(&shown, &next, size[0]) }).map_err(cause)?;
            shown = next;
            progress.advance().map_err(io::Error::other)?;
        }
        encoder.into_inner().map(drop).map_err(cause)
    }

    /// The first picture, and this many more at even times up to the last.
    fn scenes(&self, frames: usize, width: usize) -> impl Iterator<Item = Scene> {
        let mut player = self.player.clone();
        let speed = player.animation.work() / frames as f64;
        (0..=frames).map(move |number| {
            let picture = player.scene(self.look, Room::of_width(width), None);
            let mut scene = Scene::new(picture.background, self.frame);
            let below_heading = Rect { max: self.frame.max - point(0.0, HEADING), ..self.frame };
            let ink = if palette::INK.contrast(picture.background) > 4.0 {
                palette::INK
            } else {
                palette::SEARCHED
            };
            let place = Placement::fitting(picture.frame, below_heading);
            scene.insert(picture, place);
            // Centered text would shift with every digit, and each shift costs bytes.
            let (mut heading, text) = (Painter::default(), player.heading(self.look));
            let size = (0.88 / self.fonts.set(&text).width).min(HEADING * 0.55);
            heading.text(point(0.06, self.frame.max.y - HEADING * 0.85), &text, size, ink);
            scene.add(heading.finish(), Placement::SAME);
            player.tick(if number + 1 == frames { f64::MAX } else { 1.0 }, Some(speed));
            scene
        })
    }

    fn colors(&self, raster: &mut Raster, [width, height]: [usize; 2]) -> Colors {
        let shrink = width.max(height).div_ceil(600);
        let mut counts = BTreeMap::new();
        for scene in self.scenes(24, width) {
            let mut rows =
                Rows::new(raster, &scene, [width.div_ceil(shrink), height.div_ceil(shrink)], false);
            let Ok(()) = rows.each(
                |_| Ok(()),
                |row| {
                    row.chunk_by(|a, b| a == b)
                        .for_each(|run| *counts.entry(run[0]).or_default() += run.len());
                    Ok::<(), Infallible>(())
                },
            );
        }
        Colors::for_counts(&counts)
    }
}

struct Colors {
    table: Vec<[u8; 3]>,
    known: HashMap<[u8; 4], u8>,
}

impl Colors {
    /// Again and again takes the color that is most missed: common, and unlike all that were taken before.
    fn for_counts(counts: &BTreeMap<[u8; 4], usize>) -> Colors {
        let mut wanted: Vec<_> =
            counts.iter().map(|(&color, &count)| (color, count.isqrt(), 1 << 18)).collect();
        let mut table = Vec::new();
        for _ in 0..UNCHANGED {
            let missed = wanted.iter().max_by_key(|(_, weight, gap)| weight * gap);
            let [red, green, blue, _] = missed.map_or([0; 4], |&(color, ..)| color);
            table.push([red, green, blue]);
            wanted
                .iter_mut()
                .for_each(|(color, _, gap)| *gap = unlikeness([red, green, blue], *color).min(*gap));
        }
        Colors { table, known: HashMap::new() }
    }

    fn number_of(&mut self, color: [u8; 4]) -> u8 {
        let closest =
            || (0..UNCHANGED).min_by_key(|&number| unlikeness(self.table[usize::from(number)], color));
        *self.known.entry(color).or_insert_with(|| closest().unwrap_or(0))
    }
}

fn unlikeness(a: [u8; 3], b: [u8; 4]) -> usize {
    a.into_iter().zip(b).map(|(a, b)| usize::from(a.abs_diff(b)).pow(2)).sum()
}

/// The smallest rectangle around all that changed.
fn difference(shown: &[u8], next: &[u8], width: usize) -> Frame<'static> {
    let rows = || shown.chunks(width).zip(next.chunks(width));
    let top = rows().position(|(old, new)| old != new).unwrap_or(0);
    let height = rows().rposition(|(old, new)| old != new).unwrap_or(0) + 1 - top;
    let changes = || rows().filter(|(old, new)| old != new).map(|(old, new)| old.iter().zip(new));
    let left = changes().filter_map(|mut row| row.position(|(old, new)| old != new)).min().unwrap_or(0);
    let right = changes().filter_map(|mut row| row.rposition(|(old, new)| old != new)).max().unwrap_or(0);
    let mut changed = Vec::new();
    for (old, new) in rows().skip(top).take(height) {
        let pairs = old[left..=right].iter().zip(&new[left..=right]);
        changed.extend(pairs.map(|(old, new)| if old == new { UNCHANGED } else { *new }));
    }
    let frame =
        Frame::from_indexed_pixels((right + 1 - left) as u16, height as u16, changed, Some(UNCHANGED));
    Frame { left: left as u16, top: top as u16, ..frame }
}

fn cause(error: EncodingError) -> io::Error {
    if let EncodingError::Io(error) = error { error } else { io::Error::other(error) }
}
