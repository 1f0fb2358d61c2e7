//! The front end's side: stand-ins for the student's functions, which send a query whenever they are called.

use std::sync::Arc;

use super::{PackedKind, PackedLab, PackedProgram, Query, Reply};
use crate::app::{Handover, LabOptions, Program};
use crate::base::error::{Error, Result};
use crate::base::failure::{Failure, FailureKind};
use crate::course::Judge;
use crate::maze::{Cell, Maze, Recipe};
use crate::player::{DrawingPart, Drawn, OwnAlgorithms, OwnBuilder, OwnSolver, StudentDrawing};

/// Sends a query to the program, and waits for its reply.
pub type SendQuery = Arc<dyn Fn(&Query) -> Reply + Send + Sync>;

impl PackedProgram {
    pub fn unpack(self, send: &SendQuery) -> Result<Handover> {
        let program = match self.kind {
            PackedKind::Lab(lab) => Program::Lab(lab.unpack(send)),
            PackedKind::Lesson => Program::Lesson(judge(send.clone())),
            PackedKind::Sketch => Program::Sketch,
        };
        let animation = self.animation.map(|animation| animation.unpack(send)).transpose()?;
        Ok(Handover { program, settings: self.settings, animation, lesson: self.lesson })
    }
}

impl PackedLab {
    fn unpack(self, send: &SendQuery) -> LabOptions {
        let PackedLab { cell_size, extra_passages, original_grid, starts_at_search, .. } = self;
        let student_walls =
            if self.draws_walls { Some(drawing(DrawingPart::Walls, send.clone())) } else { None };
        let own = OwnAlgorithms {
            builder: self.builder_name.map(|name| builder(name, send.clone())),
            solver: self.solver_name.map(|name| solver(name, send.clone())),
        };
        LabOptions { cell_size, extra_passages, original_grid, starts_at_search, student_walls, own }
    }
}

pub(super) fn drawing(part: DrawingPart, send: SendQuery) -> StudentDrawing {
    let draw = move |maze: &Maze, path: &[Cell], may_print: bool| match send(&Query::Draw {
        maze: maze.clone(),
        path: path.to_vec(),
        may_print,
    }) {
        Reply::Drawn(drawn) => drawn,
        other => Drawn { failure: Some(other.into_failure()), ..Drawn::default() },
    };
    StudentDrawing::new(part, Arc::new(draw))
}

fn builder(name: String, send: SendQuery) -> OwnBuilder {
    let run = move |recipe: &Recipe, cell_size: f64| match send(&Query::Build {
        recipe: recipe.clone(),
        cell_size,
    }) {
        Reply::Built(run) => Ok(run),
        other => Err(other.into_error()),
    };
    OwnBuilder { name, run: Arc::new(run) }
}

fn solver(name: String, send: SendQuery) -> OwnSolver {
    let run = move |maze: &Maze, may_print: bool| match send(&Query::Solve { maze: maze.clone(), may_print })
    {
        Reply::Solved(run) => Ok(run),
        other => Err(other.into_error()),
    };
    OwnSolver { name, run: Arc::new(run) }
}

fn judge(send: SendQuery) -> Judge {
    Arc::new(move |recipe| match send(&Query::Judge(recipe.clone())) {
        Reply::Judged(animation) => animation.unpack(&send),
        other => Err(other.into_error()),
    })
}

/// These are for a reply that is not the answer to its query.
impl Reply {
    pub fn into_failure(self) -> Failure {
        if let Reply::Failed(failure) = self { failure } else { FailureKind::Crashed.into() }
    }

    fn into_error(self) -> Error {
        match self {
            Reply::Refused(message) => Error::input(message),
            other => Error::failure(other.into_failure().to_string()),
        }
    }
}
