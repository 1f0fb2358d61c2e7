//! The maze editor. Each change makes a new maze, which is solved at once. Undo and redo switch between those mazes.

use super::App;
use crate::base::error::Result;
use crate::base::geometry::Point;
use crate::base::words::commas;
use crate::maze::{Change, Maze};
use crate::player::{Control, Mode, Pencil, Tone, Tool};
use crate::settings::Settings;

const MAX_UNDO_STEPS: usize = 1000;
/// A drag is checked at points this many cells apart, so that a fast mouse misses no wall.
const DRAG_STEP: f64 = 0.1;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Edit {
    /// Selects a tool.
    SelectTool(Tool),
    /// Moves the pencil toward this heading.
    Step(f64),
    /// Uses the tool where the pencil is.
    Apply,
    /// Uses the tool at this point of the scene.
    Click(Point),
    /// A drag has begun at this point of the scene, or has come to it.
    Drag(Point),
    /// The drag has ended.
    EndDrag,
    Undo,
    Redo,
    /// Removes all inner walls.
    Empty,
}

#[derive(Clone, Default)]
pub struct Editor {
    /// The stack for undo. Its first entry is the maze that the user began to edit.
    pub undo_stack: Vec<Settings>,
    /// The stack for redo.
    pub redo_stack: Vec<Settings>,
    drag: Option<Drag>,
}

impl Editor {
    fn add_undo_step(&mut self, settings: Settings) {
        // The first entry stays, because it has the original seed.
        if self.undo_stack.len() > MAX_UNDO_STEPS {
            self.undo_stack.remove(1);
        }
        self.undo_stack.push(settings);
    }
}

/// A drag that is under way. Undo takes back a whole drag at once.
#[derive(Clone)]
struct Drag {
    tool: Tool,
    at: Point,
    /// The first wall or block on the way decides whether the drag adds them or removes them.
    is_adding: Option<bool>,
    has_changed_maze: bool,
    /// The first change to one of several mazes shows that maze alone. The pointer is then on another part of it.
    has_lost_its_place: bool,
}

impl Drag {
    fn new(tool: Tool, maze: &Maze, at: Point) -> Drag {
        Drag {
            tool: tool.for_drag_from(maze, at),
            at,
            is_adding: None,
            has_changed_maze: false,
            has_lost_its_place: false,
        }
    }

    /// Uses the tool all along the line to this point.
    fn move_to(&mut self, to: Point, maze: &mut Maze) {
        let step_count = (self.at.distance(to) / DRAG_STEP).ceil().max(1.0);
        let mut last_change = None;
        for step in 1..=step_count as usize {
            let at = self.at.interpolate(to, step as f64 / step_count);
            let Some(mut change) = self.tool.change_for_drag(maze, at) else { continue };
            match &mut change {
                Change::Wall { stands, .. } | Change::Block { stands, .. } => {
                    *stands = *self.is_adding.get_or_insert(*stands)
                }
                // Only a click opens or closes a door.
                Change::OuterWall { .. } => continue,
                _ => {}
            }
            if last_change != Some(change) {
                maze.apply_change(change);
                last_change = Some(change);
            }
        }
        self.at = to;
    }
}

impl App {
    /// A lesson cannot be edited, because its checker chooses the maze.
    pub(super) fn can_edit(&self) -> bool {
        self.player.mazes().is_some() && self.program.accepts_any_maze()
    }

    /// There is a pencil only in the Edit mode.
    pub(super) fn pencil(&self) -> Option<Pencil> {
        if let Mode::Edit(pencil) = self.player.mode { Some(pencil) } else { None }
    }

    /// Blocks need a grid with rows and columns, and a student's drawing of the walls needs a grid with no blocks.
    pub(super) fn tools_offered(&self) -> impl Iterator<Item = Tool> {
        let allows_blocks = self.settings.recipe.grid.can_remove_cells() && !self.program.has_fixed_shape();
        Tool::ALL.into_iter().filter(move |&tool| tool != Tool::Block || allows_blocks)
    }

    pub(super) fn move_pencil_to(&mut self, point_of_scene: Option<Point>) {
        if let Some(at) = point_of_scene {
            self.focus_maze_at(at);
        }
        let at = point_of_scene.and_then(|at| self.point_on_grid(at));
        if let Mode::Edit(pencil) = &mut self.player.mode {
            pencil.at = at;
        }
    }

    /// Of several mazes side by side, the pencil changes the one that it is on.
    fn focus_maze_at(&mut self, point_of_scene: Point) {
        if self.player.is_editing()
            && !self.player.is_race()
            && let Some(index) =
                self.player.maze_index_at(point_of_scene, self.settings.look.view, self.device.canvas)
        {
            self.player.control(Control::Focus(index));
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) -> Result<()> {
        let Some(mut pencil) = self.pencil() else { return Ok(()) };
        if let Edit::Click(at) | Edit::Drag(at) = edit {
            self.focus_maze_at(at);
        }
        let Some(mut maze) = self.player.maze().cloned() else { return Ok(()) };
        if !matches!(edit, Edit::Drag(_)) {
            self.editor.drag = None;
        }
        match edit {
            Edit::SelectTool(tool) => pencil.tool = tool,
            Edit::Step(heading) => pencil.step(&maze, heading),
            Edit::Apply => apply_pencil(pencil, &mut maze),
            Edit::Click(at) => {
                pencil.at = self.point_on_grid(at);
                apply_pencil(pencil, &mut maze);
            }
            Edit::Drag(at) => return self.drag_to(at, pencil.tool, maze),
            Edit::EndDrag => {}
            Edit::Undo => return self.undo(),
            Edit::Redo => return self.redo(),
            Edit::Empty => maze = maze.cleared(),
        }
        self.player.mode = Mode::Edit(pencil);
        if self.player.maze() != Some(&maze) {
            let before = self.replace_maze(maze)?;
            self.editor.add_undo_step(before);
        }
        Ok(())
    }

    fn drag_to(&mut self, point_of_scene: Point, tool: Tool, mut maze: Maze) -> Result<()> {
        let Some(to) = self.point_on_grid(point_of_scene) else { return Ok(()) };
        let mut drag = self.editor.drag.take().unwrap_or_else(|| Drag::new(tool, &maze, to));
        if !drag.has_lost_its_place {
            drag.move_to(to, &mut maze);
        }
        if self.player.maze() != Some(&maze) {
            // What the first change of a drag had to say must outlast its other changes.
            let earlier_notice = if drag.has_changed_maze { self.notice.take() } else { None };
            let before = self.replace_maze(maze)?;
            self.notice = self.notice.take().or(earlier_notice);
            drag.has_lost_its_place = !before.compared.is_empty();
            if !drag.has_changed_maze {
                self.editor.add_undo_step(before);
                drag.has_changed_maze = true;
            }
        }
        self.editor.drag = Some(drag);
        Ok(())
    }

    /// Shows an edited maze, and returns the settings that would bring the old maze back.
    fn replace_maze(&mut self, maze: Maze) -> Result<Settings> {
        let before = self.link_settings();
        self.show_edited(self.settings.with_own_maze(maze))?;
        self.editor.redo_stack.clear();
        if before.paper.mazes > 1 {
            let mazes = commas(before.paper.mazes);
            let text = format!("Your own maze now replaces the set of {mazes}. Undo brings the set back.");
            self.notify(Tone::Plain.message(text));
        }
        Ok(before)
    }

    fn undo(&mut self) -> Result<()> {
        let Some(earlier) = self.editor.undo_stack.pop() else { return Ok(()) };
        self.editor.redo_stack.push(self.settings.clone());
        self.restore_maze(&earlier)
    }

    fn redo(&mut self) -> Result<()> {
        let Some(later) = self.editor.redo_stack.pop() else { return Ok(()) };
        self.editor.undo_stack.push(self.settings.clone());
        self.restore_maze(&later)
    }

    /// Brings back the mazes of other settings, but keeps choices such as the solver and the colors.
    fn restore_maze(&mut self, other: &Settings) -> Result<()> {
        let mut settings = self.settings.clone();
        settings.paper.mazes = other.paper.mazes;
        settings.paper.to_level = other.paper.to_level;
        settings.paper.turns = other.paper.turns.clone();
        settings = settings.with_mazes_of(other);
        // A race and a comparison cannot be shown together.
        if !other.compared.is_empty() {
            settings.racers.clear();
        }
        self.show_edited(settings)
    }

    fn show_edited(&mut self, settings: Settings) -> Result<()> {
        let mut player = self.program.make_player(&settings, settings.recipe()?)?;
        player.animation.source = self.player.animation.source.clone();
        let focus = self.player.mazes().map_or(0, |mazes| mazes.focus);
        player.control(Control::Focus(focus));
        player.mode = self.player.mode.clone();
        player.control(Control::ToEnd);
        self.player = player;
        self.settings = settings;
        self.pending_settings = None;
        self.notice = None;
        Ok(())
    }
}

fn apply_pencil(pencil: Pencil, maze: &mut Maze) {
    if let Some(at) = pencil.at
        && let Some(change) = pencil.tool.change_for_click(maze, at)
    {
        maze.apply_change(change);
    }
}
