//! The messages between a front end and a student's program that runs apart from it.
//!
//! In the classroom, the front end is the page, and the program is WebAssembly. On a desktop, the front end is the
//! window, and the program is a second process. The program packs what it shows into plain data (`packing.rs`), so
//! the front end can play that without trusting the program. Whenever the front end needs one of the student's
//! functions again, it sends the program a query.

mod packing;
mod remote;
mod serialization;

use serde::{Deserialize, Serialize};

pub use packing::{PackedAnimation, PackedNews};
pub use remote::SendQuery;

use crate::app::{Handover, LabOptions, Program};
use crate::base::error::Result;
use crate::base::failure::Failure;
use crate::maze::solvers::CostedSearch;
use crate::maze::{Cell, Grid, Maze, Recipe};
use crate::player::{Carves, Drawn, OwnRun, StudentDrawing};
use crate::settings::{Settings, message_with_labels};

/// The front end asks the program to call a student's function.
#[derive(Serialize, Deserialize)]
pub enum Query {
    Draw {
        maze: Maze,
        path: Vec<Cell>,
        may_print: bool,
    },
    Build {
        recipe: Recipe,
        cell_size: f64,
    },
    Solve {
        maze: Maze,
        may_print: bool,
    },
    /// Judge the lesson on this recipe's maze.
    Judge(Recipe),
    /// Send the newest commands of a sketch that is still running.
    News,
}

/// The program's first reply says how its `main` ended. Each later one answers a query.
#[derive(Serialize, Deserialize)]
pub enum Reply {
    Show(Box<PackedProgram>),
    /// The program has stopped.
    Failed(Failure),
    /// The library has refused, for example because the maze is too large for the lesson.
    Refused(String),
    Drawn(Drawn),
    Built(OwnRun<Carves>),
    Solved(OwnRun<CostedSearch>),
    Judged(PackedAnimation),
    News(PackedNews),
}

#[derive(Serialize, Deserialize)]
pub struct PackedProgram {
    kind: PackedKind,
    settings: Settings,
    animation: Option<PackedAnimation>,
    lesson: Option<String>,
}

#[derive(Serialize, Deserialize)]
enum PackedKind {
    Lab(PackedLab),
    Lesson,
    Sketch,
}

/// The student's functions cannot be packed, so this only says which of them there are.
#[derive(Serialize, Deserialize)]
struct PackedLab {
    cell_size: f64,
    extra_passages: usize,
    original_grid: Grid,
    starts_at_search: bool,
    draws_walls: bool,
    builder_name: Option<String>,
    solver_name: Option<String>,
}

impl PackedLab {
    fn new(lab: &LabOptions) -> PackedLab {
        PackedLab {
            cell_size: lab.cell_size,
            extra_passages: lab.extra_passages,
            original_grid: lab.original_grid.clone(),
            starts_at_search: lab.starts_at_search,
            draws_walls: lab.student_walls.is_some(),
            builder_name: lab.own.builder.as_ref().map(|builder| builder.name.clone()),
            solver_name: lab.own.solver.as_ref().map(|solver| solver.name.clone()),
        }
    }
}

/// This stays inside the program, where it keeps the student's functions and answers the queries.
pub struct Responder {
    program: Program,
    student_drawing: Option<StudentDrawing>,
}

impl Responder {
    /// Also returns the program's first reply.
    pub fn new(handover: Handover) -> (Responder, Reply) {
        let Handover { program, settings, animation, lesson } = handover;
        let (kind, student_drawing) = match &program {
            Program::Lab(lab) => (PackedKind::Lab(PackedLab::new(lab)), lab.student_walls.clone()),
            Program::Lesson(_) => (
                PackedKind::Lesson,
                animation.as_ref().and_then(|animation| animation.student_drawing.clone()),
            ),
            Program::Sketch | Program::Maker => (PackedKind::Sketch, None),
        };
        let packed = PackedProgram { kind, settings, animation: animation.map(PackedAnimation::new), lesson };
        (Responder { program, student_drawing }, Reply::Show(Box::new(packed)))
    }

    pub fn answer(&mut self, query: Query) -> Reply {
        self.try_to_answer(query).unwrap_or_else(|error| Reply::Refused(message_with_labels(&error)))
    }

    fn try_to_answer(&mut self, query: Query) -> Result<Reply> {
        Ok(match (query, &self.program) {
            (Query::Draw { maze, path, may_print }, _) if let Some(drawing) = &self.student_drawing => {
                Reply::Drawn((drawing.draw)(&maze, &path, may_print))
            }
            (Query::Build { recipe, cell_size }, Program::Lab(lab))
                if let Some(builder) = &lab.own.builder =>
            {
                Reply::Built((builder.run)(&recipe, cell_size)?)
            }
            (Query::Solve { maze, may_print }, Program::Lab(lab)) if let Some(solver) = &lab.own.solver => {
                Reply::Solved((solver.run)(&maze, may_print)?)
            }
            (Query::Judge(recipe), Program::Lesson(judge)) => {
                let animation = judge(&recipe)?;
                self.student_drawing = animation.student_drawing.clone().or(self.student_drawing.take());
                Reply::Judged(PackedAnimation::new(animation))
            }
            _ => unreachable!("a front end asks only for the functions that a program has"),
        })
    }
}

impl Reply {
    /// Whether we stopped waiting for one of the student's functions. If so, it may still be running.
    #[cfg(not(target_family = "wasm"))]
    pub fn is_hang(&self) -> bool {
        let verdict = match self {
            Reply::Drawn(drawn) => {
                return drawn.failure.as_ref().is_some_and(|failure| failure.kind.is_hang());
            }
            Reply::Show(program) => {
                program.animation.as_ref().and_then(|animation| animation.verdict.as_ref())
            }
            Reply::Built(run) => run.verdict.as_ref(),
            Reply::Solved(run) => run.verdict.as_ref(),
            Reply::Judged(animation) => animation.verdict.as_ref(),
            Reply::Failed(_) | Reply::Refused(_) | Reply::News(_) => None,
        };
        verdict.is_some_and(|verdict| verdict.is_hang)
    }
}
