//! The picture that a session shows.

use std::sync::Arc;

use super::Session;
use crate::base::plane::{Placement, Point, Rect, point};
use crate::maze::{Cell, Size};
use crate::picture::{MazePicture, Painter, Scene, palette};
use crate::playback::{Lanes, Reel, Role, narration, staging};
use crate::turtle::Drawing;

/// What a turtle's canvas shows at least.
const STAGE: Rect = Rect { min: point(-200.0, -160.0), max: point(200.0, 160.0) };

/// The room for the picture, in pixels.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Room {
    pub width: f64,
    pub height: f64,
}

/// Where each of several mazes goes.
struct Arrangement {
    frame: Rect,
    shifts: Vec<Point>,
    /// One maze's own frame, and the size of the text above and below it.
    pane: Rect,
    text_size: f64,
}

impl Session {
    pub fn scene(&mut self, room: Room) -> Scene {
        let own_drawing = self.own_drawing();
        let mut scene = match &self.act.reel {
            Reel::Film(film) => film.scene(self.playhead.position, STAGE),
            Reel::Mazes(lanes) => self.mazes(lanes, own_drawing, room),
        };
        if let Some(verdict) =
            self.act.verdict.as_ref().filter(|_| self.playhead.is_at_end() && self.walk.is_none())
        {
            let (mut painter, width) = (Painter::default(), scene.frame.height() / 80.0);
            painter.strokes(&verdict.spots, width, palette::MISTAKE);
            scene.add(
                painter.finish(),
                self.maze().map_or(Placement::SAME, |maze| Placement {
                    scale: 1.0,
                    ..MazePicture::places(maze, self.look.view)[0]
                }),
            );
        }
        scene
    }

    /// The scene as it is saved: with nothing pointed at.
    pub fn picture(&self, room: Room) -> Scene {
        Session { lit: None, ..self.clone() }.scene(room)
    }

    /// The cell at a point of the scene.
    pub fn cell_at(&self, at: Point, room: Room) -> Option<Cell> {
        let (maze, shifts) = (self.maze()?, self.arrangement(self.lanes()?, room).shifts);
        let places = MazePicture::places(maze, self.look.view);
        shifts
            .iter()
            .flat_map(|&shift| places.iter().map(move |place| place.undo(at - shift)))
            .find_map(|at| maze.grid.cell_at(at))
    }

    fn own_drawing(&mut self) -> Option<Arc<Drawing>> {
        let Reel::Mazes(lanes) = &self.act.reel else { return None };
        let run = &lanes.focused().now;
        let traced = if run.traced > 0 && self.walk.is_none() { &run.path[..=run.traced] } else { &[] };
        let artist =
            self.act.artist.as_mut().filter(|artist| artist.role == Role::Walls || !traced.is_empty())?;
        Some(artist.drawing(&run.maze, traced))
    }

    /// As many mazes to a row as makes them largest.
    fn arrangement(&self, lanes: &Lanes, room: Room) -> Arrangement {
        let (count, pane) =
            (lanes.timelines.len(), MazePicture::frame(&lanes.focused().now.maze, self.look.view));
        if count == 1 {
            let frame = if self.fills_canvas { pane } else { pane.union(STAGE) };
            return Arrangement { frame, shifts: vec![Point::ORIGIN], pane, text_size: 0.0 };
        }
        let text_size = pane.width().min(pane.height() * 1.6) / 15.0;
        let slot =
            Rect { min: pane.min - point(0.0, text_size * 4.2), max: pane.max + point(0.0, text_size * 1.2) };
        let arranged = |across: usize| {
            let shift = |lane: usize| {
                point((lane % across) as f64 * slot.width(), (lane / across) as f64 * -slot.height())
            };
            let shifts: Vec<Point> = (0..count).map(shift).collect();
            let frame =
                shifts.iter().fold(slot, |frame, &shift| frame.union(Placement::shifted(shift).rect(slot)));
            Arrangement { frame, shifts, pane, text_size }
        };
        let full_rows = (1..=count).filter(|&across| count.is_multiple_of(across));
        full_rows
            .map(arranged)
            .max_by(|a, b| room.scale(a.frame).total_cmp(&room.scale(b.frame)))
            .expect("there is a lane")
    }

    fn mazes(&self, lanes: &Lanes, own_drawing: Option<Arc<Drawing>>, room: Room) -> Scene {
        let Arrangement { mut frame, shifts, pane, text_size } = self.arrangement(lanes, room);
        if let Some(drawn) = own_drawing.as_ref().and_then(|drawing| drawing.bounds()) {
            frame = frame.union(drawn);
        }
        let cell_pixels = room.scale(frame) * lanes.focused().now.maze.cell_size;
        let mut scene = Scene::new(self.look.background, frame);
        for (lane, &shift) in shifts.iter().enumerate() {
            let mut picture = self.maze_picture(
                lanes,
                lane,
                own_drawing.clone().filter(|_| lane == lanes.focus),
                cell_pixels,
            );
            if shifts.len() > 1 {
                let (mut words, moment) = (Painter::default(), lanes.moment(lane, self.playhead.position));
                words.label(
                    point(0.0, pane.max.y + text_size * 0.3),
                    &moment.run.script.plan.name,
                    text_size * 1.2,
                    self.look.wall_color,
                );
                for (line, text) in narration::caption(moment).iter().enumerate() {
                    words.label(
                        point(0.0, pane.min.y - text_size * (0.6 + 1.3 * line as f64)),
                        text,
                        text_size,
                        self.look.wall_color,
                    );
                }
                picture.add(words.finish(), Placement::SAME);
            }
            scene.background = picture.background;
            scene.insert(picture, Placement::shifted(shift));
        }
        scene
    }

    fn maze_picture(
        &self,
        lanes: &Lanes,
        lane: usize,
        own_drawing: Option<Arc<Drawing>>,
        cell_pixels: f64,
    ) -> Scene {
        let moment = lanes.moment(lane, self.playhead.position);
        let (run, role) = (moment.run, self.act.artist.as_ref().map(|artist| artist.role));
        let mut picture = MazePicture::new(&run.maze, self.look, cell_pixels);
        picture.own_path = own_drawing.clone().filter(|_| role == Some(Role::Path));
        let with_path = picture.own_path.is_none();
        picture.own_walls = own_drawing.filter(|_| role == Some(Role::Walls));
        // The maker's finished maze is as it will be saved, with no numbers around it.
        if !(self.fills_canvas && moment.is_over) || matches!(run.maze.grid.size(), Size::Lattice(_)) {
            picture.signs();
        }
        match self.walk.as_ref().filter(|_| lane == lanes.focus) {
            Some(walk) => staging::walk(&mut picture, walk, cell_pixels),
            None if !moment.is_over => staging::action(&mut picture, moment, cell_pixels, with_path),
            None if self.look.solution && with_path && self.walk.is_none() => picture.path(&run.path),
            None => {}
        }
        if let Some((quiz, question)) = self.open_question().filter(|_| lane == lanes.focus) {
            staging::question(&mut picture, quiz, question);
        }
        if let Some(cell) = self.lit.filter(|cell| cell.index() < run.maze.cell_count()) {
            picture.over.ring(
                run.maze.grid.center(cell),
                (14.0 / cell_pixels).max(0.9),
                (2.5 / cell_pixels).max(0.07),
                palette::POINTER,
            );
        }
        picture.finish(staging::tints(moment, self.look.view, self.look.background))
    }
}

impl Room {
    /// A saved picture is as high as it needs to be. Several mazes are arranged as for a slide.
    pub fn of_width(width: usize) -> Room {
        Room { width: width as f64, height: width as f64 * 0.75 }
    }

    /// Pixels to a unit, when `frame` is as large as fits.
    fn scale(self, frame: Rect) -> f64 {
        (self.width / frame.width()).min(self.height / frame.height())
    }
}
