//! What kind of program is running, and so what it makes of the settings.

use crate::base::error::{Error, Result};
use crate::course::{Exam, Judge};
use crate::maze::{Grid, Maze, Recipe};
use crate::player::{Animation, Mazes, OwnDrawing, Player};
use crate::settings::{Group, Key, Settings, limits};

pub const KEEPS_ITS_SHAPE: &str =
    "This program keeps to its own shape of maze: open that one with cargo run.";

#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Program {
    /// The program's own window: a finished maze that fills the canvas.
    Maker,
    Lab(Experiment),
    Lesson(Judge),
    /// A plain turtle program, or what is left of a lesson that crashed. It has no maze to change.
    Sketch,
}

/// All that an app is made of.
#[cfg(any(feature = "inside", target_family = "wasm"))]
pub struct Shown {
    pub program: Program,
    pub settings: Settings,
    pub player: Player,
    /// Whose checker gave the verdict.
    pub lesson: Option<usize>,
}

/// What a lab's code has chosen beyond the settings.
pub struct Experiment {
    pub cell_size: f64,
    pub extra_passages: usize,
    /// The grid that the extra passages were counted for. Flags and the panel can choose another.
    pub own_grid: Grid,
    pub own_walls: Option<OwnDrawing>,
}

impl Program {
    /// Where seeds are passed over, `recipe` is the one that was found, and else that of the settings.
    pub fn player(&self, settings: &Settings, recipe: Recipe) -> Result<Player> {
        limits::check_animated(&recipe.grid)?;
        limits::check_animated_walk(&recipe)?;
        let built = |cell_size, extras| Mazes::built(&recipe, settings, cell_size, extras).map(Animation::of);
        let animation = match self {
            Program::Sketch => return Err(Error::input("A sketch has no maze to change.")),
            Program::Maker => {
                Animation { opens_at_end: true, fills_canvas: true, ..built(Maze::DEFAULT_CELL_SIZE, 0)? }
            }
            Program::Lesson(_) if settings.is_side_by_side() || recipe.own.is_some() => {
                return Err(Error::input("A lesson shows your own program's work, on one builder's maze."));
            }
            Program::Lab(lab) if lab.own_walls.is_some() && !recipe.grid.is_like(&lab.own_grid) => {
                return Err(Error::input(KEEPS_ITS_SHAPE));
            }
            Program::Lab(lab) => Animation {
                own: lab.own_walls.clone().filter(|_| settings.racers.is_empty()),
                ..built(lab.cell_size, lab.extra_passages_on(&recipe.grid))?
            },
            Program::Lesson(judge) => judge(&recipe)?,
        };
        Ok(Player::new(animation, Some(recipe)))
    }

    /// A lesson, showing the settings' maze or else the first on which the student's program is wrong.
    pub fn examined(exam: Exam, settings: &mut Settings) -> Result<(Program, Player)> {
        let (recipe, animation) = exam.sit(&settings.recipe)?;
        settings.recipe = recipe.clone();
        let verdict = animation.verdict.clone().expect("a judge always gives a verdict");
        Ok((Program::Lesson(exam.judge_after(verdict)), Player::new(animation, Some(recipe))))
    }

    pub fn takes_any_maze(&self) -> bool {
        matches!(self, Program::Maker | Program::Lab(_))
    }

    /// A student's functions count on rows and columns.
    pub fn keeps_its_shape(&self) -> bool {
        matches!(self, Program::Lesson(_) | Program::Lab(Experiment { own_walls: Some(_), .. }))
    }

    /// Whether the user may change a setting.
    pub fn offers(&self, key: Key, settings: &Settings) -> bool {
        match (key, self) {
            (Key::Level | Key::Shape, _) if settings.recipe.grid.shape().is_none() => false,
            (Key::Shape | Key::Floors | Key::Outline, _) if self.keeps_its_shape() => false,
            (Key::Outline, _) if !settings.recipe.grid.can_lose_cells() => false,
            (Key::CompareWith, Program::Lesson(_)) => false,
            (Key::CompareWith, _) if !settings.racers.is_empty() => false,
            (Key::RaceWith, _) if !settings.compared.is_empty() => false,
            (_, Program::Lesson(_)) if key.about().group == Group::Search => false,
            _ if settings.recipe.own.is_some() && (key.about().group == Group::Maze || key.is_of_a_set()) => {
                false
            }
            _ => !matches!(self, Program::Sketch),
        }
    }
}

impl Experiment {
    /// Where the count would open most of the walls that are left, the program's own share of them is opened.
    fn extra_passages_on(&self, grid: &Grid) -> usize {
        if self.extra_passages == 0 {
            return 0;
        }
        let [own, left] = [&self.own_grid, grid]
            .map(|grid| (grid.inner_walls().len() + 1).saturating_sub(grid.cell_count()));
        let share = (self.extra_passages as f64 * left as f64 / own.max(1) as f64).round() as usize;
        if self.extra_passages > left / 2 { self.extra_passages.min(share) } else { self.extra_passages }
    }
}
