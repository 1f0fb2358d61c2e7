//! The picture that a player shows.

use super::mazes::Pace;
use super::{Content, Mazes, Mode, Origin, Phase, Player, Role, Timeline, moment, texts};
use crate::base::geometry::{Placement, Point, Rect, point};
use crate::maze::Cell;
use crate::maze::explain::Marks;
use crate::picture::{Look, MazePicture, NUMBER_SIZE, Painter, Scene, View, palette};

/// What a turtle's canvas shows at least.
const CANVAS: Rect = Rect { min: point(-200.0, -160.0), max: point(200.0, 160.0) };

/// The room for the picture, in pixels. A saved picture has no height: it is as high as it needs to be.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Room {
    pub width: f64,
    pub height: Option<f64>,
}

impl Default for Room {
    fn default() -> Room {
        Room::of_width(800)
    }
}

impl Room {
    pub fn of_width(width: usize) -> Room {
        Room { width: width as f64, height: None }
    }

    fn is_for_a_file(self) -> bool {
        self.height.is_none()
    }

    /// Pixels to a unit, when `frame` is as large as fits.
    fn scale(self, frame: Rect) -> f64 {
        (self.width / frame.width()).min(self.height.map_or(f64::INFINITY, |height| height / frame.height()))
    }
}

/// Where each of several mazes goes.
struct Arrangement {
    frame: Rect,
    shifts: Vec<Point>,
    /// One maze's own frame, and the size of the text above and below it.
    pane: Rect,
    text_size: f64,
}

impl Player {
    pub fn scene(&self, look: Look, room: Room, pointed_at: Option<Cell>) -> Scene {
        let mut scene = match &self.animation.content {
            Content::Sketch(recording) => {
                recording.scene(self.playhead.position, CANVAS, room.is_for_a_file())
            }
            Content::Mazes(mazes) => self.side_by_side(mazes, look, room, pointed_at),
        };
        let shows_faults =
            self.animation.shows_the_fault(self.playhead.position) && !matches!(self.mode, Mode::Walk(_));
        if let Some(verdict) = self.animation.verdict.as_ref().filter(|_| shows_faults) {
            let mut painter = Painter::default();
            // The other spots mark what is not drawn yet.
            let is_drawing =
                self.mazes().is_some() && self.animation.recording_at(self.playhead.position).is_some();
            let spots = if is_drawing { verdict.marks.get(..1).unwrap_or_default() } else { &verdict.marks };
            painter.strokes(spots, scene.frame.height() / 80.0, palette::MISTAKE);
            let shift =
                self.maze().map_or(Point::ORIGIN, |maze| MazePicture::places(maze, look.view)[0].shift);
            scene.add(painter.finish(), Placement::shifted(shift));
        }
        scene
    }

    /// The cell at a point of the scene.
    pub fn cell_at(&self, at: Point, view: View, room: Room) -> Option<Cell> {
        self.maze()?.grid.cell_at(self.point_on_grid(at, view, room)?)
    }

    /// A point of the scene in the grid's own units, if it is on any picture of the maze or close to one.
    pub fn point_on_grid(&self, at: Point, view: View, room: Room) -> Option<Point> {
        let (maze, shifts) = (self.maze()?, self.arrangement(self.mazes()?, view, room).shifts);
        let places = MazePicture::places(maze, view);
        shifts
            .iter()
            .flat_map(|&shift| places.iter().map(move |place| place.undo(at - shift)))
            .find(|&at| maze.grid.bounds().grown(0.5).contains(at))
    }

    /// Where the next cell lies in a direction, for pointing with the keys. The first is the turtle's own.
    #[cfg(feature = "inside")]
    pub fn point_toward(&self, from: Option<Point>, heading: f64, view: View, room: Room) -> Option<Point> {
        let (mazes, maze) = (self.mazes()?, self.maze()?);
        let next = match from.and_then(|at| self.cell_at(at, view, room)) {
            None if let Mode::Walk(walk) = &self.mode => walk.here(),
            None => mazes.focused().now.last.map_or(maze.start(), |step| step.cells().1),
            // Far enough to cross the gap between two floors.
            Some(here) => (1..=12)
                .map(|quarters| maze.grid.center(here) + Point::polar(f64::from(quarters) / 4.0, heading))
                .find_map(|at| maze.grid.cell_at(at).filter(|&cell| cell != here))
                .unwrap_or(here),
        };
        let shift = self.arrangement(mazes, view, room).shifts[mazes.focus];
        Some(MazePicture::places(maze, view)[0].point(maze.grid.center(next)) + shift)
    }

    /// As many mazes to a row as makes them largest. In a saved picture, as on a slide.
    fn arrangement(&self, mazes: &Mazes, view: View, room: Room) -> Arrangement {
        let (count, pane) = (mazes.timelines.len(), MazePicture::frame(&mazes.focused().finished, view));
        if count == 1 {
            let frame = if self.animation.fills_canvas { pane } else { pane.union(CANVAS) };
            return Arrangement { frame, shifts: vec![Point::ORIGIN], pane, text_size: 0.0 };
        }
        let text_size = pane.width().min(pane.height() * 1.6) / 15.0;
        // A name may dip into the margin, unless the key to the ground is there.
        let has_key = mazes.is_a_race() || mazes.focused().finished.has_mud() || view == View::Distance;
        let pane = Rect { max: pane.max + point(0.0, if has_key { text_size * 0.5 } else { 0.0 }), ..pane };
        let slot =
            Rect { min: pane.min - point(0.0, text_size * 4.2), max: pane.max + point(0.0, text_size * 1.2) };
        let arranged = |across: usize| {
            let shift = |maze: usize| {
                point((maze % across) as f64 * slot.width(), (maze / across) as f64 * -slot.height())
            };
            let shifts: Vec<Point> = (0..count).map(shift).collect();
            let frame =
                shifts.iter().fold(slot, |frame, &shift| frame.union(Placement::shifted(shift).rect(slot)));
            Arrangement { frame, shifts, pane, text_size }
        };
        let room = Room { height: room.height.or(Some(room.width * 0.75)), ..room };
        let full_rows = (1..=count).filter(|&across| count.is_multiple_of(across));
        full_rows
            .map(arranged)
            .max_by(|a, b| room.scale(a.frame).total_cmp(&room.scale(b.frame)))
            .expect("there is a maze")
    }

    fn side_by_side(&self, mazes: &Mazes, look: Look, room: Room, pointed_at: Option<Cell>) -> Scene {
        let Arrangement { frame, shifts, pane, text_size } = self.arrangement(mazes, look.view, room);
        let own_bounds = self.animation.own.as_ref().and_then(|own| own.drawing.bounds());
        let mut scene = Scene::new(look.background, own_bounds.map_or(frame, |drawn| frame.union(drawn)));
        let cell_pixels = room.scale(scene.frame) * mazes.focused().finished.cell_size;
        for (number, (timeline, &shift)) in mazes.timelines.iter().zip(&shifts).enumerate() {
            let mut picture = MazePicture::new(&timeline.now.maze, look, cell_pixels);
            let marks = self.draw_maze(&mut picture, mazes, number, room);
            match &self.mode {
                Mode::Edit(pencil) if !room.is_for_a_file() => pencil.draw(&mut picture),
                _ => pointed_at.into_iter().for_each(|cell| moment::pointer(&mut picture, cell)),
            }
            let mut picture = picture.finish(moment::floors(marks, look.background));
            if shifts.len() > 1 {
                let mut words = Painter::default();
                words.label(
                    point(0.0, pane.max.y + text_size * 0.3),
                    &timeline.name,
                    text_size * 1.2,
                    look.wall_color,
                );
                for (line, text) in texts::caption(mazes, timeline, self.playhead.position).iter().enumerate()
                {
                    let at = point(0.0, pane.min.y - text_size * (0.6 + 1.3 * line as f64));
                    words.label(at, text, text_size, look.wall_color);
                }
                picture.add(words.finish(), Placement::SAME);
            }
            scene.background = picture.background;
            scene.insert(picture, Placement::shifted(shift));
        }
        scene
    }

    /// A race is about its paths, and one who edits wants to see what that does.
    fn is_about_the_search(&self) -> bool {
        matches!(self.mode, Mode::Edit(_)) || self.mazes().is_some_and(Mazes::is_a_race)
    }

    pub(super) fn shows_solution(&self, look: Look) -> bool {
        look.solution || self.is_about_the_search()
    }

    /// Whether the visited cells still show at the end. With no path, they are all that there is to see.
    fn dwells_on_the_search(&self, timeline: &Timeline) -> bool {
        let ran_dry = timeline.path.is_empty() && !timeline.steps_of(Phase::Search).is_empty();
        matches!(timeline.origin, Origin::Costed(_))
            || self.animation.verdict.is_none() && (ran_dry || self.is_about_the_search())
    }

    /// Draws all but the colors of the floors, which are in the marks that it gives.
    fn draw_maze(&self, picture: &mut MazePicture, mazes: &Mazes, number: usize, room: Room) -> Marks {
        let (timeline, is_focused) = (&mazes.timelines[number], number == mazes.focus);
        let pace = mazes.pace(timeline, self.playhead.position);
        let strokes = self.animation.recording_at(self.playhead.position);
        if let Some(own) = self.animation.own.as_ref().filter(|_| is_focused) {
            let so_far =
                strokes.map(|(strokes, at)| strokes.drawing(at, 0.75 * picture.maze.cell_size).into());
            let drawing = Some(so_far.unwrap_or_else(|| own.drawing.clone()));
            match own.role {
                Role::Walls => picture.own_walls = drawing,
                Role::Path => picture.own_path = drawing,
            }
        }
        // The maker's finished maze is as it will be saved, with no numbers around it.
        let is_editing = matches!(self.mode, Mode::Edit(_));
        if !(self.animation.fills_canvas && pace == Pace::Over)
            || picture.maze.grid.is_a_lattice()
            || is_editing
        {
            picture.signs();
        }
        // A saved picture is of the maze, and not of the drawing board.
        if is_editing && !room.is_for_a_file() {
            picture.faint_grid();
        }
        let question = self.question().filter(|_| is_focused);
        let mut marks = Marks::default();
        match (&self.mode, pace) {
            (Mode::Walk(walk), _) if is_focused => moment::walk(picture, walk),
            (Mode::Walk(_), _) | (_, Pace::Waiting(Phase::Build)) => {}
            _ if strokes.is_some() => picture.faint_walls(),
            (_, Pace::Over) => {
                let shows_solution = self.shows_solution(picture.look);
                if (shows_solution || timeline.shortest.is_none()) && self.dwells_on_the_search(timeline) {
                    marks = timeline.now.marks(picture.can_show(NUMBER_SIZE));
                    moment::aftermath(picture, &mut marks);
                }
                if shows_solution && picture.own_path.is_none() {
                    picture.path(&timeline.path)
                }
            }
            (_, Pace::Going(_) | Pace::Waiting(_)) => {
                marks = timeline.now.marks(picture.can_show(NUMBER_SIZE));
                // The wall of the last step must not be taken for the wall of the question.
                let asks_of_a_wall = question.is_some_and(|(_, question)| question.wall.is_some());
                let glide = if let Pace::Going(glide) = pace { glide } else { 1.0 };
                moment::draw(picture, &marks, timeline.now.last.filter(|_| !asks_of_a_wall), glide);
            }
        }
        question.inspect(|(quiz, question)| moment::question(picture, quiz, question));
        marks
    }
}
