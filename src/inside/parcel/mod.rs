//! What a student's compiled program shows, as plain data, so that the page can play it without trusting it.
//!
//! The program packs, and the page unpacks. Where the page needs a student's function again, it asks the program.

mod choices;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::app::{Experiment, Program, Shown};
use crate::base::error::{Error, Result};
use crate::base::failure::Failure;
use crate::maze::{Cell, Grid, Maze, Recipe};
use crate::player::{
    Animation, Content, Mazes, Origin, OwnDrawing, Player, Recording, Role, Timeline, Verdict,
};
use crate::settings::{Settings, message_with_labels};
use crate::turtle::{Command, Drawing, Entry, SourceLine};

/// What a program tells the page: first how its `main` ended, and then its answer to each question.
#[derive(Serialize, Deserialize)]
pub enum Told {
    Shows(Box<Parcel>),
    Stopped(Failure),
    Drew(Arc<Drawing>, Option<Failure>),
    Judged(std::result::Result<PackedAnimation, String>),
}

#[derive(Serialize, Deserialize)]
pub enum Question {
    Draw(Maze, Vec<Cell>),
    Judge(Recipe),
}

pub type Ask = fn(&Question) -> Told;

#[derive(Serialize, Deserialize)]
pub struct Parcel {
    kind: Kind,
    settings: Settings,
    animation: PackedAnimation,
    lesson: Option<usize>,
}

#[derive(Serialize, Deserialize)]
enum Kind {
    Lab { cell_size: f64, extra_passages: usize, own_grid: Grid },
    Lesson,
    Sketch,
}

#[derive(Serialize, Deserialize)]
pub struct PackedAnimation {
    content: PackedContent,
    own: Option<Role>,
    strokes: Option<PackedRecording>,
    verdict: Option<Verdict>,
    opens_at_end: bool,
}

#[derive(Serialize, Deserialize)]
enum PackedContent {
    Mazes { timelines: Vec<(String, Maze, Origin)>, is_as_built: bool },
    Sketch(PackedRecording),
}

#[derive(Serialize, Deserialize)]
struct PackedRecording {
    file: String,
    /// Each with its turtle and its line.
    commands: Vec<(usize, Command, u32)>,
    hides_axes: bool,
    shows_every_command: bool,
}

/// The program's side: it keeps the student's functions.
pub struct Answerer {
    program: Program,
    own: Option<OwnDrawing>,
}

impl Answerer {
    pub fn of(Shown { program, settings, player, lesson }: Shown) -> (Answerer, Told) {
        let kind = match &program {
            Program::Lab(Experiment { cell_size, extra_passages, own_grid, .. }) => Kind::Lab {
                cell_size: *cell_size,
                extra_passages: *extra_passages,
                own_grid: own_grid.clone(),
            },
            Program::Lesson(_) => Kind::Lesson,
            Program::Sketch | Program::Maker => Kind::Sketch,
        };
        let mut answerer = Answerer { program, own: None };
        let animation = answerer.pack(player.animation);
        (answerer, Told::Shows(Box::new(Parcel { kind, settings, animation, lesson })))
    }

    pub fn answer(&mut self, question: Question) -> Told {
        match (question, &self.program, &mut self.own) {
            (Question::Draw(maze, path), _, Some(own)) => {
                own.redraw(&maze, &path);
                Told::Drew(own.drawing.clone(), own.failure.clone())
            }
            (Question::Judge(recipe), Program::Lesson(judge), _) => Told::Judged(
                judge(&recipe).map(|judged| self.pack(judged)).map_err(|error| message_with_labels(&error)),
            ),
            _ => unreachable!("the page asks only for what the parcel has offered"),
        }
    }

    fn pack(&mut self, animation: Animation) -> PackedAnimation {
        let Animation { content, own, strokes, verdict, opens_at_end, .. } = animation;
        let content = match content {
            Content::Mazes(Mazes { timelines, is_as_built, .. }) => PackedContent::Mazes {
                timelines: timelines.into_iter().map(|one| (one.name, one.finished, one.origin)).collect(),
                is_as_built,
            },
            Content::Sketch(recording) => PackedContent::Sketch(PackedRecording::of(*recording)),
        };
        self.own = own;
        let (own, strokes) =
            (self.own.as_ref().map(|own| own.role), strokes.map(|strokes| PackedRecording::of(*strokes)));
        PackedAnimation { content, own, strokes, verdict, opens_at_end }
    }
}

impl Parcel {
    pub fn unpack(self, ask: Ask) -> Result<Shown> {
        let (settings, animation) = (self.settings, self.animation.unpack(ask)?);
        let program = match self.kind {
            Kind::Lab { cell_size, extra_passages, own_grid } => {
                let own_walls = animation.own.clone();
                Program::Lab(Experiment { cell_size, extra_passages, own_grid, own_walls })
            }
            Kind::Lesson => {
                Program::Lesson(Arc::new(move |recipe| match ask(&Question::Judge(recipe.clone())) {
                    Told::Judged(judged) => judged.map_err(Error::input)?.unpack(ask),
                    _ => unreachable!("a program answers what it is asked"),
                }))
            }
            Kind::Sketch => Program::Sketch,
        };
        let recipe = (!matches!(program, Program::Sketch)).then(|| settings.recipe.clone());
        Ok(Shown { program, settings, player: Player::new(animation, recipe), lesson: self.lesson })
    }
}

impl PackedAnimation {
    fn unpack(self, ask: Ask) -> Result<Animation> {
        let plain = match self.content {
            PackedContent::Mazes { timelines, is_as_built } => {
                let timelines = timelines.into_iter().map(made_again).collect::<Result<_>>()?;
                Animation::of(Mazes { timelines, focus: 0, is_as_built })
            }
            PackedContent::Sketch(recording) => Animation::of_sketch(recording.unpack(), None),
        };
        let draw = move |maze: &Maze, path: &[Cell]| match ask(&Question::Draw(maze.clone(), path.to_vec())) {
            Told::Drew(drawing, failure) => (Arc::unwrap_or_clone(drawing), failure),
            _ => unreachable!("a program answers what it is asked"),
        };
        let own = self.own.map(|role| OwnDrawing::new(role, Arc::new(draw)));
        let strokes = self.strokes.map(|strokes| Box::new(strokes.unpack()));
        Ok(Animation { own, strokes, verdict: self.verdict, opens_at_end: self.opens_at_end, ..plain })
    }
}

impl PackedRecording {
    fn of(recording: Recording) -> PackedRecording {
        let file = recording.file().unwrap_or_default().into();
        let Recording { journal, hides_axes, shows_every_command, .. } = recording;
        let command = |Entry { turtle, command, line }| (turtle, command, line.number);
        let commands = journal.into_iter().map(command).collect();
        PackedRecording { file, commands, hides_axes, shows_every_command }
    }

    fn unpack(self) -> Recording {
        let file = &*self.file.leak();
        let entry = |(turtle, command, number)| Entry { turtle, command, line: SourceLine { file, number } };
        let mut recording =
            Recording::of(self.commands.into_iter().map(entry).collect(), self.shows_every_command);
        recording.hides_axes = self.hides_axes;
        recording
    }
}

fn made_again((name, finished, origin): (String, Maze, Origin)) -> Result<Timeline> {
    Ok(match origin {
        Origin::Built { recipe, solver, cell_size, extra_passages } => {
            Timeline::built(&recipe, solver, cell_size, extra_passages)?
        }
        Origin::Carved(carves) => Timeline::replayed(&name, &finished, &carves),
        Origin::Visited { visits, path } => Timeline::visited(&name, &finished, &visits, &path),
        Origin::Solved(solver) => Timeline::solved_by(solver, &finished),
        Origin::Costed(search) => Timeline::costed(&name, &finished, search),
        Origin::Walked(moves) => Timeline::walked(&name, &finished, &moves),
    })
}
