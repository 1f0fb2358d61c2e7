//! What kind of program is running, and which settings it allows.

use crate::base::error::{Error, Result};
use crate::course::judges::own::OwnExam;
use crate::course::{Exam, Judge};
use crate::maze::{Grid, Maze, Recipe};
use crate::player::{Animation, Content, Mazes, OwnAlgorithms, Player, StudentDrawing};
use crate::settings::{Group, Key, Settings, Sheet, limits};

#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
#[derive(Clone)]
pub enum Program {
    /// The maze maker, which `cargo run` opens. It is a print dialog, with the animation one click away.
    Maker,
    Lab(LabOptions),
    Lesson(Judge),
    /// A plain turtle program, or what is left of a lesson that crashed. It has no maze to change.
    Sketch,
}

/// What a program's `main` hands to the library.
#[derive(Clone)]
pub struct Handover {
    pub program: Program,
    pub settings: Settings,
    /// A lab has none yet, because its animation is made where it is shown.
    pub animation: Option<Animation>,
    /// The number or the name of the lesson whose checker gave the verdict.
    pub lesson: Option<String>,
}

/// The parts that an app is made from.
pub struct AppParts {
    pub program: Program,
    pub settings: Settings,
    pub player: Player,
}

impl Handover {
    pub fn into_parts(self) -> Result<AppParts> {
        let Handover { program, mut settings, animation, .. } = self;
        let player = match (animation, &program) {
            (Some(animation), Program::Sketch) => Player::new(animation, None),
            (Some(animation), _) => Player::new(animation, Some(settings.recipe.clone())),
            (None, _) => program.make_player(&settings, settings.recipe.clone())?,
        };
        if matches!(program, Program::Lab(LabOptions { starts_at_search: true, .. })) {
            settings.step = settings.step.or(Some(player.start_of_search()));
        }
        Ok(AppParts { program, settings, player })
    }
}

/// The choices in a lab's code that are not settings.
#[derive(Clone)]
pub struct LabOptions {
    pub cell_size: f64,
    pub extra_passages: usize,
    /// The grid that the extra passages were counted for. Flags and the panel can choose another.
    pub original_grid: Grid,
    pub starts_at_search: bool,
    pub student_walls: Option<StudentDrawing>,
    pub own: OwnAlgorithms,
}

impl Program {
    /// Makes a player for the recipe. If the settings skip seeds, the recipe has the seed that was found.
    pub fn make_player(&self, settings: &Settings, recipe: Recipe) -> Result<Player> {
        limits::check_animated(&recipe.grid)?;
        limits::check_animated_walk(&recipe)?;
        let animation = match self {
            Program::Sketch => return Err(Error::input("A sketch has no maze to change.")),
            Program::Maker => {
                let mazes = Mazes::from_recipe(&recipe, settings, Maze::DEFAULT_CELL_SIZE, 0)?;
                Animation { opens_at_end: true, fills_canvas: true, ..Animation::from_mazes(mazes) }
            }
            Program::Lesson(_) if settings.is_side_by_side() || recipe.own_maze.is_some() => {
                return Err(Error::input("A lesson shows your own program's work, on one builder's maze."));
            }
            Program::Lesson(judge) => judge(&recipe)?,
            Program::Lab(lab) => lab.animation(settings, &recipe)?,
        };
        Ok(Player::new(animation, Some(recipe)))
    }

    /// Checks a lesson. The animation shows the first maze on which the student's program is wrong, or else the
    /// maze of the settings.
    pub fn check_lesson(exam: Exam, settings: &mut Settings) -> Result<(Program, Animation)> {
        let (recipe, animation) = exam.run(&settings.recipe)?;
        settings.recipe = recipe;
        let verdict = animation.verdict.clone().expect("a judge always gives a verdict");
        Ok((Program::Lesson(exam.into_judge(verdict)), animation))
    }

    /// Checks a teacher's own exercise. Only a program that has passed is shown on the maze of the settings.
    pub fn check_own_exercise(exam: OwnExam, settings: &mut Settings) -> Result<(Program, Animation)> {
        let (recipe, mut animation) = exam.run();
        let verdict = animation.verdict.clone().expect("a judge always gives a verdict");
        let judge = exam.into_judge(verdict);
        if animation.has_failed() {
            settings.recipe = recipe;
        } else if settings.recipe != recipe {
            animation = judge(&settings.recipe)?;
        }
        Ok((Program::Lesson(judge), animation))
    }

    pub fn accepts_any_maze(&self) -> bool {
        matches!(self, Program::Maker | Program::Lab(_))
    }

    /// A student's functions rely on the grid that they were written for.
    pub fn has_fixed_shape(&self) -> bool {
        matches!(self, Program::Lesson(_) | Program::Lab(LabOptions { student_walls: Some(_), .. }))
    }

    /// Whether the user may change a setting.
    pub fn offers(&self, key: Key, settings: &Settings) -> bool {
        let grid = &settings.recipe.grid;
        let group = key.about().group;
        let is_lesson = matches!(self, Program::Lesson(_));
        let is_own_maze = settings.recipe.own_maze.is_some();
        if matches!(self, Program::Sketch) || (is_lesson && group == Group::Search) {
            return false;
        }
        if is_own_maze && (group == Group::Maze || key.describes_a_set()) {
            return false;
        }
        match key {
            Key::Builder | Key::Rating if settings.has_own_builder => false,
            Key::Solver if settings.has_own_solver => false,
            Key::Level => grid.shape().is_some(),
            Key::Shape | Key::Outline | Key::OutlineText => grid.shape().is_some() && !self.has_fixed_shape(),
            Key::Floors => !self.has_fixed_shape(),
            Key::Lines => settings.value(Key::OutlineText).is_some(),
            Key::Stairs => grid.floors().is_some_and(|floors| floors > 1) && !self.has_fixed_shape(),
            Key::FitPencil => settings.paper.mazes > 1 && settings.paper.sheet == Sheet::Puzzle,
            Key::CompareWith => !is_lesson && settings.racers.is_empty(),
            Key::RaceWith => settings.compared.is_empty(),
            _ => true,
        }
    }
}

impl LabOptions {
    /// The options of a lab whose code has chosen only settings.
    pub fn new(grid: Grid) -> LabOptions {
        LabOptions {
            cell_size: Maze::DEFAULT_CELL_SIZE,
            extra_passages: 0,
            original_grid: grid,
            starts_at_search: false,
            student_walls: None,
            own: OwnAlgorithms::default(),
        }
    }

    fn animation(&self, settings: &Settings, recipe: &Recipe) -> Result<Animation> {
        if self.student_walls.is_some() && !recipe.grid.is_same_kind(&self.original_grid) {
            return Err(fixed_shape_error());
        }
        let extra_passages = self.extra_passages_on(&recipe.grid);
        let mut animation = if self.own.is_empty() {
            Animation::from_mazes(Mazes::from_recipe(recipe, settings, self.cell_size, extra_passages)?)
        } else {
            self.own.animation(recipe, settings, self.cell_size, extra_passages)?
        };
        if settings.racers.is_empty()
            && let Some(mut student_walls) = self.student_walls.clone()
            && let Content::Mazes(mazes) = &animation.content
        {
            student_walls.draw_finished_maze(&mazes.focused().finished);
            animation.student_drawing = Some(student_walls);
        }
        Ok(animation)
    }

    /// On a smaller grid, the lab's number of extra passages could open most of the walls.
    /// Then only the same fraction of the walls is opened as on the lab's own grid.
    fn extra_passages_on(&self, grid: &Grid) -> usize {
        if self.extra_passages == 0 {
            return 0;
        }
        let walls = walls_in_perfect_maze(grid);
        if self.extra_passages <= walls / 2 {
            return self.extra_passages;
        }
        let original_walls = walls_in_perfect_maze(&self.original_grid).max(1);
        let scaled = self.extra_passages as f64 * walls as f64 / original_walls as f64;
        self.extra_passages.min(scaled.round() as usize)
    }
}

/// Counts the inner walls that still stand. A perfect maze has one passage fewer than it has cells.
fn walls_in_perfect_maze(grid: &Grid) -> usize {
    (grid.inner_walls().len() + 1).saturating_sub(grid.cell_count())
}

pub fn fixed_shape_error() -> Error {
    Error::input("This program works only on its own shape of maze. The maze maker can show any shape.")
}
