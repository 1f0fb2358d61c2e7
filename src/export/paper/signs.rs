//! What stands outside a maze: an arrow or a picture at each door, its word, and the name of each floor.
//!
//! Each goes to its usual place if that is clear, and else to the nearest spot that is. Lengths are in cells.

use super::clearing::{Capsule, Clearing};
use super::ruler::Ruler;
use super::{figures, floors};
use crate::base::geometry::{Point, Rect, point};
use crate::maze::{Door, Grid, Maze};
use crate::picture::{Painter, palette};
use crate::turtle::Color;

#[derive(Debug, Clone, PartialEq)]
pub enum Sign {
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
    /// Of the trail from a sign that had to stand far off.
    Dot,
}

/// In heights of the type: the radius of the room that a word takes.
const WORD_RADIUS: f64 = 0.56;
/// In its lengths.
const ARROW_RADIUS: f64 = 0.3;

/// In cells.
pub struct Sizes {
    /// With none, the doors have no signs at all.
    pub arrow: Option<f64>,
    /// Of type.
    pub word: Option<f64>,
    pub floor_name: f64,
    pub picture: Option<f64>,
}

/// The middle of an opening in the outer wall, and the way out through it.
#[derive(Clone, Copy)]
pub struct Opening {
    pub middle: Point,
    pub outward: Point,
}

impl Opening {
    pub fn of(grid: &Grid, door: Door) -> Option<Opening> {
        let middle = grid.outer_wall(door.cell, door.gap?)?.at(0.5);
        let outward = middle - grid.center(door.cell);
        Some(Opening { middle, outward: outward * (1.0 / outward.length()) })
    }
}

pub struct Signs<'a> {
    pub placed: Vec<(Sign, Capsule)>,
    pub clearing: &'a Clearing,
    pub ruler: &'a Ruler,
    /// Around the walls and the signs so far.
    pub bounds: Rect,
    /// The width and the height that they may have before the maze must shrink.
    pub room: Point,
}

impl Signs<'_> {
    /// Those that have the least choice go first.
    pub fn place(&mut self, maze: &Maze, sizes: &Sizes) {
        let doors = [(maze.entrance, true), (maze.exit, false)].into_iter().filter(|_| sizes.arrow.is_some());
        let doors =
            Vec::from_iter(doors.filter_map(|(door, is_in)| Some((Opening::of(&maze.grid, door)?, is_in))));
        doors
            .iter()
            .for_each(|&(opening, is_in)| self.arrow(opening, is_in, sizes.arrow.unwrap_or_default()));
        for (name, floor) in floors::names(&maze.grid) {
            self.floor_name(name, floor, sizes.floor_name);
        }
        for (place, &(opening, is_in)) in doors.iter().enumerate() {
            sizes.picture.into_iter().for_each(|diameter| self.picture(place, opening, is_in, diameter));
        }
        for (place, &(opening, is_in)) in doors.iter().enumerate() {
            let other = doors.iter().find(|door| door.1 != is_in).map(|door| door.0.middle);
            sizes
                .word
                .into_iter()
                .for_each(|size| self.word(self.placed[place].1, opening, other, is_in, size));
        }
    }

    fn add(&mut self, sign: Sign, capsule: Capsule) {
        self.bounds = self.bounds.union(capsule.bounds());
        self.placed.push((sign, capsule));
    }

    fn is_clear(&self, capsule: Capsule) -> bool {
        self.placed.iter().all(|(_, other)| !capsule.meets(*other)) && self.clearing.has_room_for(capsule)
    }

    /// Straight out from an opening, and as near to it as the walls beside it allow.
    fn in_front(&self, Opening { middle, outward }: Opening, capsule: Capsule) -> Option<Capsule> {
        let nearest = self.clearing.margin + capsule.reach(outward);
        let spots = [0.0, 0.15, 0.3, 0.6].map(|more| middle + outward * (nearest + more * capsule.radius));
        spots.into_iter().map(|spot| capsule.at(spot)).find(|&capsule| self.is_clear(capsule))
    }

    /// In a notch, it is made small enough.
    fn arrow(&mut self, opening: Opening, is_in: bool, length: f64) {
        let capsule = |length: f64| Capsule {
            center: opening.middle,
            half: opening.outward * ((0.5 - ARROW_RADIUS) * length),
            radius: ARROW_RADIUS * length,
        };
        let mut lengths =
            std::iter::successors(Some(length), |&length| (length > 0.1).then_some(length * 0.85));
        let fitting = lengths.find_map(|length| self.in_front(opening, capsule(length)));
        let heading = opening.outward.angle() + if is_in { 180.0 } else { 0.0 };
        self.add(Sign::Arrow { heading, color: color_of(is_in) }, fitting.unwrap_or(capsule(0.1)));
    }

    /// It stands at the door in place of the arrow, if it can.
    fn picture(&mut self, arrow: usize, opening: Opening, is_in: bool, diameter: f64) {
        let sign = |heading| if is_in { Sign::Turtle { heading } } else { Sign::Strawberry };
        let disc = |share: f64| Capsule::disc(opening.middle, share * diameter / 2.0);
        let mut at_the_door = self.placed.remove(arrow);
        let in_front = [1.0, 0.85, 0.7].into_iter().find_map(|share| self.in_front(opening, disc(share)));
        if let Some(disc) = in_front {
            at_the_door = (sign(opening.outward.angle() + 180.0), disc);
            self.bounds = self.bounds.union(disc.bounds());
        }
        let start = at_the_door.1.center;
        self.placed.insert(arrow, at_the_door);
        if in_front.is_none() {
            self.add_nearest(start, disc(0.85), &sign);
        }
    }

    /// Beside or behind the door's sign, wherever it takes least from the maze, and never nearer to the `other` door.
    fn word(&mut self, sign: Capsule, opening: Opening, other: Option<Point>, is_in: bool, size: f64) {
        let (text, Opening { middle, outward }) = (if is_in { "Start" } else { "End" }, opening);
        let (capsule, space) = (self.capsule_of(text, size), size * 0.15);
        let along = point(-outward.y, outward.x);
        let along = along * if along.x + along.y < 0.0 { -1.0 } else { 1.0 };
        let out = (self.clearing.margin + capsule.reach(outward)).max((sign.center - middle).dot(outward));
        let aside = sign.reach(along) + space + capsule.reach(along);
        let behind = sign.center + outward * (sign.reach(outward) + space + capsule.reach(outward));
        let beside = [0.0, 0.3, 0.6, 1.0, 1.5].into_iter().flat_map(|more| {
            [aside, -aside].map(|aside| middle + outward * (out + more * size) + along * aside)
        });
        let is_its_own =
            |spot: &Point| other.is_none_or(|other| spot.distance(middle) < spot.distance(other));
        let mut best: Option<(f64, Capsule)> = None;
        for capsule in beside.chain([behind]).filter(is_its_own).map(|spot| capsule.at(spot)) {
            let bounds = self.bounds.union(capsule.bounds());
            let crowding = (bounds.width() / self.room.x).max(bounds.height() / self.room.y).max(1.0);
            if best.is_none_or(|(least, _)| crowding < least - 1e-9) && self.is_clear(capsule) {
                best = Some((crowding, capsule));
            }
        }
        let word = |_| Sign::Word { text: text.into(), color: color_of(is_in) };
        match best {
            Some((_, capsule)) => self.add(word(0.0), capsule),
            None => self.add_nearest(sign.center, capsule, &word),
        }
    }

    /// Above its floor.
    fn floor_name(&mut self, text: String, floor: Rect, size: f64) {
        let capsule = self.capsule_of(&text, size);
        let (y, half) = (floor.max.y + self.clearing.margin + capsule.radius, capsule.bounds().width() / 2.0);
        let spots = [floor.min.x + half, floor.max.x - half].map(|x| capsule.at(point(x, y)));
        let word = |_| Sign::Word { text: text.clone(), color: palette::INK };
        match spots.into_iter().find(|&capsule| self.is_clear(capsule)) {
            Some(capsule) => self.add(word(0.0), capsule),
            None => self.add_nearest(point(floor.center().x, floor.max.y + 0.5), capsule, &word),
        }
    }

    fn capsule_of(&self, text: &str, size: f64) -> Capsule {
        let half = point(self.ruler.width(text) / 2.0 - 0.3, 0.0) * size;
        Capsule { center: Point::ORIGIN, half, radius: WORD_RADIUS * size }
    }

    /// A trail of dots leads from it to `start`. The sign is told which way that trail sets out.
    fn add_nearest(&mut self, start: Point, capsule: Capsule, sign: &dyn Fn(f64) -> Sign) {
        let Some(way) = self.clearing.way_from_nearest(start, &|spot| self.is_clear(capsule.at(spot))) else {
            return;
        };
        let ahead = way.iter().find(|spot| spot.distance(way[0]) > capsule.radius).unwrap_or(&start);
        self.add(sign((*ahead - way[0]).angle()), capsule.at(way[0]));
        let dots = way.iter().step_by(2).map(|&spot| Capsule::disc(spot, 0.07));
        let trail = Vec::from_iter(dots.filter(|&dot| self.is_clear(dot)));
        // One dot alone looks like a speck.
        if trail.len() > 1 {
            trail.into_iter().for_each(|dot| self.add(Sign::Dot, dot));
        }
    }
}

fn color_of(is_in: bool) -> Color {
    if is_in { palette::START } else { palette::INK }
}

impl Sign {
    pub fn draw(&self, painter: &mut Painter, Capsule { center, radius, .. }: Capsule) {
        match self {
            Sign::Arrow { heading, color } => {
                let half = Point::polar(radius / ARROW_RADIUS / 2.0, *heading);
                // Its tail has a round end.
                painter.arrow(center - half * 0.85, center + half, *color);
            }
            Sign::Word { text, color } => painter.label(center, text, radius / WORD_RADIUS, *color),
            Sign::Turtle { heading } => figures::turtle(painter, center, *heading, 2.0 * radius),
            Sign::Strawberry => figures::strawberry(painter, center, 2.0 * radius),
            Sign::Dot => painter.dot(center, 2.0 * radius, palette::GRAY),
        }
    }
}
