//! Makes the picture that a player shows, and finds the cell at a point of that picture.

use super::animation::Content;
use super::layout::{CanvasSize, Layout, MIN_CANVAS};
use super::mazes::{Mazes, Status};
use super::student_drawing::DrawingPart;
use super::timeline::{Origin, Phase, Timeline};
use super::{Mode, Player, overlay, texts};
use crate::base::geometry::{Placement, Point, point};
use crate::maze::Cell;
use crate::maze::explain::Marks;
use crate::picture::{
    Look, MazePicture, NUMBER_FONT_SIZE, Painter, Scene, ScreenWording, View, Wording, palette,
};
use crate::turtle::Color;

/// A name or a caption may take this part of its maze's width. The rest keeps it apart from its neighbor's.
const MAX_LABEL_WIDTH: f64 = 0.92;

impl Player {
    /// Describes what there is to see at the playhead's position.
    pub fn scene(&self, look: Look, room: CanvasSize, pointed_at: &[Cell]) -> Scene {
        self.scene_with_wording(look, room, pointed_at, &ScreenWording)
    }

    /// The same as [`Player::scene`], but in other words than the screen's.
    pub fn scene_with_wording(
        &self,
        look: Look,
        room: CanvasSize,
        pointed_at: &[Cell],
        wording: &dyn Wording,
    ) -> Scene {
        let position = self.playhead.position;
        let mut scene = match &self.animation.content {
            Content::Sketch(recording) => {
                recording.scene(position, MIN_CANVAS, look.background, room.is_for_file())
            }
            Content::Mazes(mazes) => self.scene_of_mazes(mazes, look, room, pointed_at, wording),
        };
        if self.animation.shows_fault_at(position) && !self.is_walking() {
            self.mark_faults(&mut scene, look.view);
        }
        scene
    }

    fn scene_of_mazes(
        &self,
        mazes: &Mazes,
        look: Look,
        room: CanvasSize,
        pointed_at: &[Cell],
        wording: &dyn Wording,
    ) -> Scene {
        let layout = Layout::new(self, mazes, look.view, room);
        let mut frame = layout.frame;
        if let Some(student_drawing) = &self.animation.student_drawing
            && let Some(bounds) = student_drawing.drawn.drawing.bounds()
        {
            frame = frame.union(bounds);
        }
        let mut scene = Scene::new(look.background, frame);
        let cell_pixels = room.scale(scene.frame) * room.zoom * mazes.focused().finished.cell_size;

        for &(index, offset) in &layout.offsets {
            let timeline = &mazes.timelines[index];
            let mut picture = MazePicture::new(&timeline.now.maze, look, cell_pixels);
            picture.is_on_screen = !room.is_for_file();
            picture.wording = wording;
            let marks = self.draw_maze(&mut picture, mazes, index, room);
            if let Mode::Edit(pencil) = &self.mode
                && !room.is_for_file()
            {
                // A race shows one maze several times, so the pencil is on all of them.
                if index == mazes.focus || mazes.is_race() {
                    pencil.draw(&mut picture);
                }
            } else {
                for &cell in pointed_at {
                    overlay::draw_pointer(&mut picture, cell);
                }
            }
            let mut maze_scene = picture.finish(|cell| overlay::floor_color(&marks, cell, look.background));
            if layout.offsets.len() > 1 {
                self.add_labels(&mut maze_scene, mazes, index, &layout, look.wall_color, wording);
                if index == mazes.focus && self.quiz().is_some() && !room.is_for_file() {
                    add_frame(&mut maze_scene, &layout);
                }
            }
            scene.background = maze_scene.background;
            scene.insert(maze_scene, Placement::shifted(offset));
        }
        scene
    }

    /// Writes a maze's name above it and its caption below it. All the mazes get the same font sizes.
    fn add_labels(
        &self,
        scene: &mut Scene,
        mazes: &Mazes,
        index: usize,
        layout: &Layout,
        color: Color,
        wording: &dyn Wording,
    ) {
        let mut names = Vec::new();
        let mut captions = Vec::new();
        for timeline in &mazes.timelines {
            names.push(texts::name(timeline, wording));
            captions.push(texts::caption(mazes, timeline, self.playhead.position, wording));
        }
        let size = layout.text_size;
        let room = layout.slot.width() * MAX_LABEL_WIDTH;
        let name_size = wording.font_size(&names, size * 1.2, room);
        let caption_size = wording.font_size(&captions.concat(), size.min(name_size), room);

        let mut painter = Painter::default();
        painter.label(point(0.0, layout.maze_frame.max.y + size * 0.3), &names[index], name_size, color);
        for (line, text) in captions[index].iter().enumerate() {
            let y = layout.maze_frame.min.y - size * (0.6 + 1.3 * line as f64);
            painter.label(point(0.0, y), text, caption_size, color);
        }
        scene.add(painter.finish(), Placement::IDENTITY);
    }

    /// Draws everything but the colors of the floors. Those are in the marks that it returns.
    pub(super) fn draw_maze(
        &self,
        picture: &mut MazePicture,
        mazes: &Mazes,
        index: usize,
        room: CanvasSize,
    ) -> Marks {
        let timeline = &mazes.timelines[index];
        let is_focused = index == mazes.focus;
        let status = mazes.status(timeline, self.playhead.position);
        if is_focused {
            self.add_student_drawing(picture);
        }
        // The maker shows its finished maze as it will be saved, with no numbers around it.
        let is_in_maker = self.animation.fills_canvas && self.animation.verdict.is_none();
        let is_finished_in_maker = is_in_maker && status == Status::Finished;
        if !is_finished_in_maker || picture.maze.grid.is_lattice() || self.is_editing() {
            picture.draw_row_and_column_numbers();
        }
        // The grid helps with editing, but does not belong in a saved picture.
        if self.is_editing() && !room.is_for_file() {
            picture.draw_faint_grid();
        }

        let question = if is_focused { self.question() } else { None };
        let is_replaying_strokes = self.animation.recording_at(self.playhead.position).is_some();
        let mut marks = Marks::default();
        match (&self.mode, status) {
            (Mode::Walk(walk), _) if is_focused => walk.draw(picture),
            (Mode::Walk(_), _) | (_, Status::Waiting(Phase::Build)) => {}
            _ if is_replaying_strokes => picture.draw_faint_walls(),
            (_, Status::Finished) => marks = self.draw_result(picture, timeline),
            (_, Status::Playing(_) | Status::Waiting(_)) => {
                marks = timeline.now.marks(picture.can_show(NUMBER_FONT_SIZE));
                // A student could mistake the wall of the last step for the wall in the question.
                let asks_about_wall = question.is_some_and(|(_, question)| question.wall.is_some());
                let last_step = if asks_about_wall { None } else { timeline.now.last_step };
                let progress = if let Status::Playing(progress) = status { progress } else { 1.0 };
                overlay::draw_algorithm(picture, &marks, last_step, progress);
            }
        }
        if let Some((quiz, question)) = question {
            overlay::draw_question(picture, quiz, question);
        }
        marks
    }

    /// Puts the student's drawing in the place of the library's walls or path.
    fn add_student_drawing(&self, picture: &mut MazePicture) {
        let Some(student_drawing) = &self.animation.student_drawing else { return };
        let turtle_size = 0.75 * picture.maze.cell_size;
        let drawing = match self.animation.recording_at(self.playhead.position) {
            Some((strokes, position)) => strokes.drawing(position, turtle_size).into(),
            None => student_drawing.drawn.drawing.clone(),
        };
        match student_drawing.part {
            DrawingPart::Walls => picture.student_walls = Some(drawing),
            DrawingPart::Path => picture.student_path = Some(drawing),
            DrawingPart::Picture => {
                picture.draw_faint_walls();
                picture.student_picture = Some(drawing);
            }
        }
    }

    /// Draws what is left after a maze's last step, and returns the marks for the floors.
    fn draw_result(&self, picture: &mut MazePicture, timeline: &Timeline) -> Marks {
        let shows_solution = self.shows_solution(picture.look);
        let has_solution = timeline.shortest_steps.is_some();
        let mut marks = Marks::default();
        if (shows_solution || !has_solution) && self.keeps_visited_cells(timeline) {
            marks = timeline.now.marks(picture.can_show(NUMBER_FONT_SIZE));
            overlay::draw_finished_search(picture, &mut marks);
        }
        if shows_solution && picture.student_path.is_none() {
            picture.draw_path(&timeline.path);
        }
        marks
    }

    /// Whether the visited cells still show at the end. With no path, they are all that there is to see.
    fn keeps_visited_cells(&self, timeline: &Timeline) -> bool {
        if matches!(timeline.origin, Origin::Costed(_)) {
            return true;
        }
        let found_no_path = timeline.has_search() && timeline.path.is_empty();
        self.animation.verdict.is_none() && (found_no_path || self.is_about_the_search())
    }

    /// Draws the verdict's marks, which show where a student's drawing is wrong.
    fn mark_faults(&self, scene: &mut Scene, view: View) {
        let Some(verdict) = &self.animation.verdict else { return };
        let is_replaying_strokes =
            self.mazes().is_some() && self.animation.recording_at(self.playhead.position).is_some();
        // The marks after the first one are on parts that the turtle has not drawn yet.
        let marks =
            if is_replaying_strokes { verdict.marks.get(..1).unwrap_or_default() } else { &verdict.marks };
        let mut painter = Painter::default();
        painter.highlight(marks, scene.frame.height() / 90.0);
        let offset = match self.maze() {
            Some(maze) => MazePicture::pane_placements(maze, view)[0].shift,
            None => Point::ORIGIN,
        };
        scene.add(painter.finish(), Placement::shifted(offset));
    }

    /// The cell at a point of the scene.
    pub fn cell_at(&self, at: Point, view: View, room: CanvasSize) -> Option<Cell> {
        self.maze()?.grid.cell_at(self.point_on_grid(at, view, room)?)
    }

    /// Converts a point of the scene to the grid's own units, if it is on a picture of the maze or close to one.
    pub fn point_on_grid(&self, at: Point, view: View, room: CanvasSize) -> Option<Point> {
        let (_, on_grid) = self.locate(at, view, room)?;
        Some(on_grid)
    }

    /// The index of the maze that is at a point of the scene.
    pub fn maze_index_at(&self, at: Point, view: View, room: CanvasSize) -> Option<usize> {
        let (index, _) = self.locate(at, view, room)?;
        Some(index)
    }

    fn locate(&self, at: Point, view: View, room: CanvasSize) -> Option<(usize, Point)> {
        let maze = self.maze()?;
        let near_the_grid = maze.grid.bounds().grown(0.5);
        let placements = MazePicture::pane_placements(maze, view);
        for (index, offset) in Layout::new(self, self.mazes()?, view, room).offsets {
            for placement in &placements {
                let on_grid = placement.inverse_point(at - offset);
                if near_the_grid.contains(on_grid) {
                    return Some((index, on_grid));
                }
            }
        }
        None
    }

    /// Where an arrow key moves the pointer: to the next cell, or at first to the turtle's own cell.
    #[cfg(feature = "inside")]
    pub fn point_toward(
        &self,
        from: Option<Point>,
        heading: f64,
        view: View,
        room: CanvasSize,
    ) -> Option<Point> {
        let mazes = self.mazes()?;
        let maze = self.maze()?;
        let pointed_at = from.and_then(|at| self.cell_at(at, view, room));
        let next = match (pointed_at, &self.mode) {
            (Some(cell), _) => next_cell_toward(&maze.grid, cell, heading).unwrap_or(cell),
            (None, Mode::Walk(walk)) => walk.here(),
            (None, _) => mazes.focused().now.last_step.map_or(maze.start(), |step| step.cells().1),
        };
        let offsets = Layout::new(self, mazes, view, room).offsets;
        let (_, offset) = offsets.into_iter().find(|&(index, _)| index == mazes.focus)?;
        Some(MazePicture::pane_placements(maze, view)[0].point(maze.grid.center(next)) + offset)
    }
}

/// Looks up to three cells ahead, which is far enough to cross the gap between two floors.
#[cfg(feature = "inside")]
fn next_cell_toward(grid: &crate::maze::Grid, from: Cell, heading: f64) -> Option<Cell> {
    for quarters in 1..=12 {
        let ahead = grid.center(from) + Point::polar(f64::from(quarters) / 4.0, heading);
        if let Some(cell) = grid.cell_at(ahead)
            && cell != from
        {
            return Some(cell);
        }
    }
    None
}

/// The frame shows which of several mazes the questions are about.
fn add_frame(scene: &mut Scene, layout: &Layout) {
    let width = layout.text_size * 0.12;
    let mut painter = Painter::default();
    painter.corners(layout.slot.grown(-width / 2.0), 0.5, width, palette::POINTER);
    scene.add(painter.finish(), Placement::IDENTITY);
}
