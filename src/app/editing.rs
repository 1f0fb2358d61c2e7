//! Edit: each change makes a maze of one's own, which is searched at once. Undo and redo go back and forth between them.

use super::App;
use crate::base::error::Result;
use crate::base::geometry::Point;
use crate::maze::{Change, Maze};
use crate::player::{Control, Mode, Pencil, Tool};
use crate::settings::Settings;

const MOST_UNDONE: usize = 1000;
/// A drag is looked at this often, in cells, however fast the hand was.
const DRAG_STEP: f64 = 0.1;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Edit {
    Take(Tool),
    /// Moves the pencil toward this heading.
    Step(f64),
    /// Uses the pencil where it is.
    Apply,
    /// Uses it at this point of the scene.
    Click(Point),
    /// A drag has begun at, or come to, this point.
    Drag(Point),
    Lift,
    Undo,
    Redo,
    Empty,
}

#[derive(Default)]
pub struct Editor {
    pub earlier: Vec<Settings>,
    pub undone: Vec<Settings>,
    stroke: Option<Stroke>,
}

/// One drag. All of it is undone at once.
struct Stroke {
    tool: Tool,
    at: Point,
    /// Its first wall or block decides whether it puts them up or takes them down.
    puts_up: Option<bool>,
    has_changed: bool,
}

impl App {
    /// A lesson's maze is its checker's.
    pub(super) fn can_edit(&self) -> bool {
        self.player.mazes().is_some() && self.program.takes_any_maze()
    }

    pub(super) fn pencil(&self) -> Option<Pencil> {
        if let Mode::Edit(pencil) = self.player.mode { Some(pencil) } else { None }
    }

    /// Blocks need rows and columns, and a student's drawing of the walls counts on a whole grid.
    pub(super) fn tools_offered(&self) -> impl Iterator<Item = (Tool, &'static str)> {
        let takes_blocks = self.settings.recipe.grid.can_lose_cells() && !self.program.keeps_its_shape();
        Tool::ALL
            .into_iter()
            .filter(move |&tool| tool != Tool::Block || takes_blocks)
            .map(|tool| (tool, tool.label()))
    }

    pub(super) fn point_pencil(&mut self, at: Option<Point>) {
        let at = at.and_then(|at| self.point_on_grid(at));
        if let Mode::Edit(pencil) = &mut self.player.mode {
            pencil.at = at;
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) -> Result<()> {
        let Some((mut pencil, mut maze)) = self.pencil().zip(self.player.maze().cloned()) else {
            return Ok(());
        };
        let stroke = self.editor.stroke.take();
        if let Edit::Click(at) = edit {
            pencil.at = self.point_on_grid(at);
        }
        match edit {
            Edit::Take(tool) => pencil.tool = tool,
            Edit::Step(heading) => pencil.step(&maze, heading),
            Edit::Apply | Edit::Click(_) => pencil
                .at
                .and_then(|at| pencil.tool.change_for_click(&maze, at))
                .into_iter()
                .for_each(|change| maze.change(change)),
            Edit::Drag(at) => return self.drag(stroke, pencil.tool, maze, at),
            Edit::Lift => {}
            Edit::Undo | Edit::Redo => return self.go_through_history(edit == Edit::Undo),
            Edit::Empty => maze = maze.emptied(),
        }
        self.player.mode = Mode::Edit(pencil);
        self.take_edited(maze, true).map(drop)
    }

    fn drag(&mut self, stroke: Option<Stroke>, tool: Tool, mut maze: Maze, at: Point) -> Result<()> {
        let Some(to) = self.point_on_grid(at) else {
            self.editor.stroke = stroke;
            return Ok(());
        };
        let begun =
            || Stroke { tool: tool.for_drag_from(&maze, to), at: to, puts_up: None, has_changed: false };
        let mut stroke = stroke.unwrap_or_else(begun);
        stroke.go_to(to, &mut maze);
        stroke.has_changed |= self.take_edited(maze, !stroke.has_changed)?;
        self.editor.stroke = Some(stroke);
        Ok(())
    }

    /// Says whether the maze is another than before.
    fn take_edited(&mut self, maze: Maze, is_a_new_step: bool) -> Result<bool> {
        if self.player.maze() == Some(&maze) {
            return Ok(false);
        }
        let before = self
            .player
            .recipe
            .as_ref()
            .map_or(self.settings.clone(), |recipe| self.settings.pinned_to(recipe));
        self.show_edited(self.settings.with_own(maze))?;
        if is_a_new_step {
            // The first stays, since it has the seed that all began from.
            if self.editor.earlier.len() > MOST_UNDONE {
                self.editor.earlier.remove(1);
            }
            self.editor.earlier.push(before);
        }
        self.editor.undone.clear();
        Ok(true)
    }

    fn go_through_history(&mut self, is_back: bool) -> Result<()> {
        let Editor { earlier, undone, .. } = &mut self.editor;
        let (from, to) = if is_back { (earlier, undone) } else { (undone, earlier) };
        let Some(other) = from.pop() else { return Ok(()) };
        to.push(self.settings.clone());
        let mut settings = self.settings.with_mazes_of(&other);
        settings.racers.retain(|_| other.compared.is_empty());
        self.show_edited(settings)
    }

    fn show_edited(&mut self, settings: Settings) -> Result<()> {
        let mut player = self.program.player(&settings, settings.recipe.clone())?;
        player.control(Control::Focus(self.player.mazes().map_or(0, |mazes| mazes.focus)));
        player.mode = self.player.mode.clone();
        player.control(Control::ToEnd);
        (self.player, self.settings, self.waiting, self.notice) = (player, settings, None, None);
        Ok(())
    }

    fn point_on_grid(&self, at: Point) -> Option<Point> {
        self.player.point_on_grid(at, self.settings.look.view, self.device.canvas)
    }
}

impl Stroke {
    fn go_to(&mut self, to: Point, maze: &mut Maze) {
        let (steps, mut last) = ((self.at.distance(to) / DRAG_STEP).ceil().max(1.0), None);
        for step in 1..=steps as usize {
            let Some(mut change) = self.tool.change_for_drag(maze, self.at.toward(to, step as f64 / steps))
            else {
                continue;
            };
            match &mut change {
                Change::Wall { stands, .. } | Change::Block { stands, .. } => {
                    *stands = *self.puts_up.get_or_insert(*stands)
                }
                Change::OuterWall { .. } => continue,
                _ => {}
            }
            if last.replace(change) != Some(change) {
                maze.change(change);
            }
        }
        self.at = to;
    }
}
