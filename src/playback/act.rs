//! All that there is to show for one seed.

use std::sync::Arc;

use super::{Film, Lanes, Plan};
use crate::base::failure::{Cause, Failure};
use crate::base::plane::Curve;
use crate::maze::{Cell, Maze};
use crate::turtle::Drawing;

#[derive(Clone)]
pub struct Act {
    pub reel: Reel,
    pub artist: Option<Artist>,
    pub verdict: Option<Verdict>,
    /// The finished picture is what matters, and the animation is there for whoever rewinds.
    pub starts_at_end: bool,
}

#[derive(Clone)]
pub enum Reel {
    Mazes(Lanes),
    Film(Box<Film>),
}

/// What the checker says of a student's work.
#[derive(Debug, Clone, PartialEq)]
pub struct Verdict {
    pub passed: bool,
    pub message: String,
    /// The places to mark in the last picture, in the turtle's units.
    pub spots: Vec<Curve>,
    /// What stopped the student's function, if anything did.
    pub cause: Option<Cause>,
}

impl From<Failure> for Verdict {
    fn from(failure: Failure) -> Verdict {
        Verdict { cause: Some(failure.cause.clone()), ..Verdict::fail(failure.to_string()) }
    }
}

impl Verdict {
    pub fn pass(message: impl Into<String>) -> Verdict {
        Verdict { passed: true, message: message.into(), spots: Vec::new(), cause: None }
    }

    pub fn fail(message: impl Into<String>) -> Verdict {
        Verdict { passed: false, message: message.into(), spots: Vec::new(), cause: None }
    }

    /// With these words before its message.
    pub fn after(self, words: &str) -> Verdict {
        Verdict { message: format!("{words} {}", self.message), ..self }
    }

    /// The first fault often explains why a program then never ended, so both are told.
    pub fn followed_by(self, failure: &Failure) -> Verdict {
        Verdict {
            message: format!("{} Later: {failure}", self.message),
            cause: Some(failure.cause.clone()),
            ..self
        }
    }

    pub fn at(self, spots: impl IntoIterator<Item = Curve>) -> Verdict {
        Verdict { spots: spots.into_iter().collect(), ..self }
    }
}

impl Act {
    pub fn has_passed(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| verdict.passed)
    }

    pub fn len(&self) -> usize {
        match &self.reel {
            Reel::Mazes(lanes) => lanes.len(),
            Reel::Film(film) => film.len(),
        }
    }

    /// How many seconds it takes at one step a second. A turtle's long walks take longer than its short ones.
    pub fn work(&self) -> f64 {
        match &self.reel {
            Reel::Mazes(lanes) => lanes.len() as f64,
            Reel::Film(film) => (0..film.len()).map(|step| film.duration(step)).sum(),
        }
    }

    pub fn of_plans(plans: Vec<Plan>) -> Act {
        Act { reel: Reel::Mazes(Lanes::new(plans)), artist: None, verdict: None, starts_at_end: false }
    }

    pub fn of_film(film: Film) -> Act {
        Act { reel: Reel::Film(Box::new(film)), artist: None, verdict: None, starts_at_end: false }
    }
}

/// Which part of the picture a student's function draws.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Walls,
    Path,
}

/// Draws a maze and the path traced so far. Gives the drawing, and what went wrong if anything did.
type Paint = Arc<dyn Fn(&Maze, &[Cell]) -> (Drawing, Option<Failure>) + Send + Sync>;

/// A student's drawing function. It is called again only when what it draws has changed.
#[derive(Clone)]
pub struct Artist {
    pub role: Role,
    pub failure: Option<Failure>,
    paint: Paint,
    last: Option<(Maze, usize, Arc<Drawing>)>,
}

impl Artist {
    pub fn new(role: Role, paint: Paint) -> Artist {
        Artist { role, failure: None, paint, last: None }
    }

    pub fn drawing(&mut self, maze: &Maze, path: &[Cell]) -> Arc<Drawing> {
        let path = if self.role == Role::Path { path } else { &[] };
        if let Some((drawn, cells, drawing)) = &self.last
            && drawn == maze
            && *cells == path.len()
        {
            return drawing.clone();
        }
        let (drawing, failure) = (self.paint)(maze, path);
        let drawing = Arc::new(drawing);
        self.failure = failure;
        self.last = Some((maze.clone(), path.len(), drawing.clone()));
        drawing
    }
}
