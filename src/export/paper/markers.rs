//! The markers outside a maze: an arrow or a figure at each door, "Start" and "End", and the name of each floor.
//!
//! Each marker goes to its usual spot if that is free, and otherwise to the nearest free one. Lengths are in cells.

use super::free_space::{Capsule, FreeSpace};
use super::phrases::Phrases;
use super::ruler::Ruler;
use super::{figures, floors};
use crate::base::geometry::{Point, Rect, point};
use crate::maze::{Cell, Door, Grid, Maze};
use crate::picture::{Painter, palette};
use crate::turtle::Color;

/// An arrow's length is the font size times this.
pub const ARROW_LENGTH: f64 = 1.45;
/// The radius of an arrow's capsule is its length times this.
const ARROW_RADIUS: f64 = 0.3;
const MIN_ARROW_LENGTH: f64 = 0.1;
/// The radius of a word's capsule is its font size times this.
const WORD_RADIUS: f64 = 0.56;
const TRAIL_DOT_RADIUS: f64 = 0.07;

/// Which markers a maze gets, and their sizes in points.
#[derive(Clone, Copy)]
pub struct MarkerStyle {
    pub font_size: f64,
    /// If this is false, the doors get no arrows, figures or words.
    pub marks_doors: bool,
    pub has_words: bool,
    pub phrases: Phrases,
    /// The diameter of the turtle and the strawberry, if the maze has them.
    pub figure_size: Option<f64>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Marker {
    pub kind: MarkerKind,
    pub capsule: Capsule,
}

#[derive(Debug, Clone, PartialEq)]
pub enum MarkerKind {
    Arrow {
        heading: f64,
        color: Color,
    },
    Word {
        text: String,
        color: Color,
    },
    Turtle {
        heading: f64,
    },
    Strawberry,
    /// A trail of dots leads from a far-off marker to where it belongs.
    TrailDot,
}

impl Marker {
    pub fn draw(&self, painter: &mut Painter) {
        let Capsule { center, radius, .. } = self.capsule;
        match &self.kind {
            MarkerKind::Arrow { heading, color } => {
                let to_tip = Point::polar(radius / ARROW_RADIUS / 2.0, *heading);
                // The tail is a little shorter, because its round end adds to it.
                painter.arrow(center - to_tip * 0.85, center + to_tip, *color);
            }
            MarkerKind::Word { text, color } => painter.label(center, text, radius / WORD_RADIUS, *color),
            MarkerKind::Turtle { heading } => figures::turtle(painter, center, *heading, 2.0 * radius),
            MarkerKind::Strawberry => figures::strawberry(painter, center, 2.0 * radius),
            MarkerKind::TrailDot => painter.dot(center, 2.0 * radius, palette::GRAY),
        }
    }
}

/// A door that is a gap in the outer wall.
#[derive(Clone, Copy)]
pub struct Opening {
    pub cell: Cell,
    pub middle: Point,
    /// The direction out of the maze. Its length is 1.
    pub outward: Point,
    is_entrance: bool,
}

impl Opening {
    /// The entrance comes first. A door that has no gap is left out.
    pub fn all(maze: &Maze) -> Vec<Opening> {
        let entrance = Opening::new(&maze.grid, maze.entrance, true);
        let exit = Opening::new(&maze.grid, maze.exit, false);
        [entrance, exit].into_iter().flatten().collect()
    }

    fn new(grid: &Grid, door: Door, is_entrance: bool) -> Option<Opening> {
        let middle = grid.outer_wall(door.cell, door.gap?)?.at(0.5);
        let outward = middle - grid.center(door.cell);
        Some(Opening { cell: door.cell, middle, outward: outward * (1.0 / outward.length()), is_entrance })
    }

    fn color(self) -> Color {
        if self.is_entrance { palette::START } else { palette::INK }
    }

    fn figure(self, heading: f64) -> MarkerKind {
        if self.is_entrance { MarkerKind::Turtle { heading } } else { MarkerKind::Strawberry }
    }
}

pub struct MarkerPlacer<'a> {
    pub markers: Vec<Marker>,
    /// The rectangle around the walls and the markers so far.
    pub bounds: Rect,
    /// If `bounds` grows beyond this width or height, the maze must shrink.
    max_size: Point,
    free_space: &'a FreeSpace,
    ruler: &'a Ruler,
}

impl<'a> MarkerPlacer<'a> {
    pub fn new(
        free_space: &'a FreeSpace,
        ruler: &'a Ruler,
        walls: Rect,
        max_size: Point,
    ) -> MarkerPlacer<'a> {
        MarkerPlacer { markers: Vec::new(), bounds: walls, max_size, free_space, ruler }
    }

    /// The markers with the fewest possible spots go first. `scale` is the size of one cell in points.
    pub fn place_all(&mut self, maze: &Maze, style: MarkerStyle, scale: f64) {
        let font_size = style.font_size / scale;
        let openings = if style.marks_doors { Opening::all(maze) } else { Vec::new() };
        // The arrows are the first markers, so each has the same index as its opening.
        for &opening in &openings {
            self.add_arrow(opening, style.font_size * ARROW_LENGTH / scale);
        }
        for (name, floor) in floors::names_and_bounds(&maze.grid, style.phrases) {
            self.add_floor_name(name, floor, font_size);
        }
        if let Some(figure_size) = style.figure_size {
            for (index, &opening) in openings.iter().enumerate() {
                self.add_figure(index, opening, figure_size / scale);
            }
        }
        if style.has_words {
            for (index, &opening) in openings.iter().enumerate() {
                let other = openings.iter().find(|other| other.is_entrance != opening.is_entrance);
                let text = style.phrases.get(if opening.is_entrance { "start" } else { "end" });
                self.add_door_word(text, self.markers[index].capsule, opening, other, font_size);
            }
        }
    }

    /// In a notch of the outline, the arrow shrinks until it fits.
    fn add_arrow(&mut self, opening: Opening, full_length: f64) {
        let mut length = full_length;
        let capsule = loop {
            if let Some(capsule) = self.spot_in_front(opening, arrow_capsule(opening, length)) {
                break capsule;
            }
            if length <= MIN_ARROW_LENGTH {
                break arrow_capsule(opening, MIN_ARROW_LENGTH);
            }
            length *= 0.85;
        };
        let heading = opening.outward.angle() + if opening.is_entrance { 180.0 } else { 0.0 };
        self.add(MarkerKind::Arrow { heading, color: opening.color() }, capsule);
    }

    /// The figure replaces the door's arrow if it fits there. Otherwise the arrow stays, and the figure stands nearby.
    fn add_figure(&mut self, arrow_index: usize, opening: Opening, diameter: f64) {
        let disc = |share: f64| Capsule::disc(opening.middle, share * diameter / 2.0);
        // The arrow is taken out first, so that it is not in the figure's way.
        let arrow = self.markers.remove(arrow_index);
        let at_door = [1.0, 0.85, 0.7].into_iter().find_map(|share| self.spot_in_front(opening, disc(share)));
        if let Some(capsule) = at_door {
            let kind = opening.figure(opening.outward.angle() + 180.0);
            self.markers.insert(arrow_index, Marker { kind, capsule });
            self.bounds = self.bounds.union(capsule.bounds());
        } else {
            let target = arrow.capsule.center;
            self.markers.insert(arrow_index, arrow);
            self.add_with_trail(target, disc(0.85), |heading| opening.figure(heading));
        }
    }

    /// The word goes near the door's arrow or figure, wherever it takes the least room from the maze.
    fn add_door_word(
        &mut self,
        text: String,
        door_marker: Capsule,
        opening: Opening,
        other: Option<&Opening>,
        font_size: f64,
    ) {
        let word = self.word_capsule(&text, font_size);
        let mut best = None;
        let mut least_growth = f64::INFINITY;
        for spot in self.spots_for_word(word, door_marker, opening, font_size) {
            if other.is_some_and(|other| spot.distance(other.middle) <= spot.distance(opening.middle)) {
                continue;
            }
            let capsule = word.at(spot);
            let bounds = self.bounds.union(capsule.bounds());
            let growth = (bounds.width() / self.max_size.x).max(bounds.height() / self.max_size.y).max(1.0);
            if growth < least_growth - 1e-9 && self.is_free(capsule) {
                best = Some(capsule);
                least_growth = growth;
            }
        }
        let kind = MarkerKind::Word { text, color: opening.color() };
        match best {
            Some(capsule) => self.add(kind, capsule),
            None => self.add_with_trail(door_marker.center, word, |_| kind),
        }
    }

    /// The spots on both sides of the door's marker, nearest to the wall first, and then the spot behind it.
    fn spots_for_word(
        &self,
        word: Capsule,
        door_marker: Capsule,
        opening: Opening,
        font_size: f64,
    ) -> Vec<Point> {
        let Opening { middle, outward, .. } = opening;
        let gap = font_size * 0.15;
        let mut along_wall = point(-outward.y, outward.x);
        if along_wall.x + along_wall.y < 0.0 {
            along_wall = along_wall * -1.0;
        }
        let clear_of_wall = self.free_space.margin + word.reach(outward);
        let from_wall = clear_of_wall.max((door_marker.center - middle).dot(outward));
        let sideways = door_marker.reach(along_wall) + gap + word.reach(along_wall);

        let mut spots = Vec::new();
        for extra in [0.0, 0.3, 0.6, 1.0, 1.5] {
            let in_front = middle + outward * (from_wall + extra * font_size);
            spots.push(in_front + along_wall * sideways);
            spots.push(in_front - along_wall * sideways);
        }
        spots.push(door_marker.center + outward * (door_marker.reach(outward) + gap + word.reach(outward)));
        spots
    }

    /// The name goes above its floor, at the left or else at the right.
    fn add_floor_name(&mut self, text: String, floor: Rect, font_size: f64) {
        let word = self.word_capsule(&text, font_size);
        let y = floor.max.y + self.free_space.margin + word.radius;
        let half_width = word.bounds().width() / 2.0;
        let at_left = word.at(point(floor.min.x + half_width, y));
        let at_right = word.at(point(floor.max.x - half_width, y));
        let kind = MarkerKind::Word { text, color: palette::INK };
        match [at_left, at_right].into_iter().find(|&capsule| self.is_free(capsule)) {
            Some(capsule) => self.add(kind, capsule),
            None => self.add_with_trail(point(floor.center().x, floor.max.y + 0.5), word, |_| kind),
        }
    }

    /// Puts a marker on the free spot nearest to `target`, with a trail of dots that leads there.
    ///
    /// `kind_for` gets the heading in which the trail leaves the marker.
    fn add_with_trail(&mut self, target: Point, capsule: Capsule, kind_for: impl FnOnce(f64) -> MarkerKind) {
        let is_free = |spot| self.is_free(capsule.at(spot));
        let Some(path) = self.free_space.path_from_nearest(target, &is_free) else { return };
        let center = path[0];
        let ahead = path.iter().find(|spot| spot.distance(center) > capsule.radius).unwrap_or(&target);
        self.add(kind_for((*ahead - center).angle()), capsule.at(center));

        let dots = path.iter().step_by(2).map(|&spot| Capsule::disc(spot, TRAIL_DOT_RADIUS));
        let trail: Vec<Capsule> = dots.filter(|&dot| self.is_free(dot)).collect();
        // One dot alone would look like dirt.
        if trail.len() > 1 {
            for dot in trail {
                self.add(MarkerKind::TrailDot, dot);
            }
        }
    }

    fn add(&mut self, kind: MarkerKind, capsule: Capsule) {
        self.bounds = self.bounds.union(capsule.bounds());
        self.markers.push(Marker { kind, capsule });
    }

    fn is_free(&self, capsule: Capsule) -> bool {
        self.markers.iter().all(|other| !capsule.overlaps(other.capsule))
            && self.free_space.has_room_for(capsule)
    }

    /// Moves the capsule straight out from an opening, as little as the walls beside it allow.
    fn spot_in_front(&self, opening: Opening, capsule: Capsule) -> Option<Capsule> {
        let nearest = self.free_space.margin + capsule.reach(opening.outward);
        for extra in [0.0, 0.15, 0.3, 0.6] {
            let moved = capsule.at(opening.middle + opening.outward * (nearest + extra * capsule.radius));
            if self.is_free(moved) {
                return Some(moved);
            }
        }
        None
    }

    fn word_capsule(&self, text: &str, font_size: f64) -> Capsule {
        let half = point(self.ruler.width(text) / 2.0 - 0.3, 0.0) * font_size;
        Capsule { center: Point::ORIGIN, half, radius: WORD_RADIUS * font_size }
    }
}

fn arrow_capsule(opening: Opening, length: f64) -> Capsule {
    let half = opening.outward * ((0.5 - ARROW_RADIUS) * length);
    Capsule { center: opening.middle, half, radius: ARROW_RADIUS * length }
}
