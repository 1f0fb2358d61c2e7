//! The messages between the page and a student's compiled program.
//!
//! The program packs what it shows into plain data, so the page can play that without trusting the program.
//! Whenever the page needs one of the student's functions again, it sends the program a query.

mod serialization;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::app::{AppParts, LabOptions, Program};
use crate::base::error::{Error, Result};
use crate::base::failure::Failure;
use crate::maze::{Cell, Grid, Maze, Recipe};
use crate::player::{
    Animation, Content, DrawingPart, Mazes, Origin, Player, Recording, StudentDrawing, Timeline, Verdict,
};
use crate::settings::{Settings, message_with_labels};
use crate::turtle::{Command, Drawing, Entry, SourceLine};

/// The page asks the program to call a student's function.
#[derive(Serialize, Deserialize)]
pub enum Query {
    /// Draw this maze with this path.
    Draw(Maze, Vec<Cell>),
    /// Judge the lesson on this recipe's maze.
    Judge(Recipe),
}

/// The program's first reply says how its `main` ended. Each later one answers a query.
#[derive(Serialize, Deserialize)]
pub enum Reply {
    Show(Box<PackedProgram>),
    Failed(Failure),
    Drawn(Arc<Drawing>, Option<Failure>),
    Judged(std::result::Result<PackedAnimation, String>),
}

pub type SendQuery = fn(&Query) -> Reply;

/// This stays inside the program, where it keeps the student's functions and answers the page's queries.
pub struct Responder {
    program: Program,
    student_drawing: Option<StudentDrawing>,
}

impl Responder {
    /// Also returns the program's first reply.
    pub fn new(shown: AppParts) -> (Responder, Reply) {
        let AppParts { program, settings, player, lesson } = shown;
        let kind = match &program {
            Program::Lab(lab) => PackedKind::Lab {
                cell_size: lab.cell_size,
                extra_passages: lab.extra_passages,
                original_grid: lab.original_grid.clone(),
            },
            Program::Lesson(_) => PackedKind::Lesson,
            Program::Sketch | Program::Maker => PackedKind::Sketch,
        };
        let mut responder = Responder { program, student_drawing: None };
        let animation = responder.pack(player.animation);
        (responder, Reply::Show(Box::new(PackedProgram { kind, settings, animation, lesson })))
    }

    pub fn answer(&mut self, query: Query) -> Reply {
        match query {
            Query::Draw(maze, path) => {
                let student_drawing =
                    self.student_drawing.as_mut().expect("the page asks only a program that draws");
                student_drawing.redraw(&maze, &path);
                Reply::Drawn(student_drawing.drawing.clone(), student_drawing.failure.clone())
            }
            Query::Judge(recipe) => {
                let Program::Lesson(judge) = &self.program else { unreachable!("only a lesson is judged") };
                match judge(&recipe) {
                    Ok(animation) => Reply::Judged(Ok(self.pack(animation))),
                    Err(error) => Reply::Judged(Err(message_with_labels(&error))),
                }
            }
        }
    }

    /// The student's drawing function cannot be packed, so the responder keeps it.
    fn pack(&mut self, animation: Animation) -> PackedAnimation {
        let Animation { content, student_drawing, strokes, verdict, opens_at_end, .. } = animation;
        let drawing_part = student_drawing.as_ref().map(|student_drawing| student_drawing.part);
        self.student_drawing = student_drawing;
        PackedAnimation {
            content: PackedContent::new(content),
            drawing_part,
            strokes: strokes.map(|strokes| PackedRecording::new(*strokes)),
            verdict,
            opens_at_end,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct PackedProgram {
    kind: PackedKind,
    settings: Settings,
    animation: PackedAnimation,
    lesson: Option<usize>,
}

#[derive(Serialize, Deserialize)]
enum PackedKind {
    Lab { cell_size: f64, extra_passages: usize, original_grid: Grid },
    Lesson,
    Sketch,
}

impl PackedProgram {
    pub fn unpack(self, send: SendQuery) -> Result<AppParts> {
        let animation = self.animation.unpack(send)?;
        let program = match self.kind {
            PackedKind::Lab { cell_size, extra_passages, original_grid } => {
                let student_walls = animation.student_drawing.clone();
                Program::Lab(LabOptions { cell_size, extra_passages, original_grid, student_walls })
            }
            PackedKind::Lesson => Program::Lesson(Arc::new(move |recipe| ask_to_judge(send, recipe))),
            PackedKind::Sketch => Program::Sketch,
        };
        let recipe = match program {
            Program::Sketch => None,
            _ => Some(self.settings.recipe.clone()),
        };
        Ok(AppParts {
            program,
            settings: self.settings,
            player: Player::new(animation, recipe),
            lesson: self.lesson,
        })
    }
}

fn ask_to_judge(send: SendQuery, recipe: &Recipe) -> Result<Animation> {
    match send(&Query::Judge(recipe.clone())) {
        Reply::Judged(Ok(animation)) => animation.unpack(send),
        Reply::Judged(Err(message)) => Err(Error::input(message)),
        _ => unreachable!("a program answers the query that it gets"),
    }
}

fn ask_to_draw(send: SendQuery, maze: &Maze, path: &[Cell]) -> (Drawing, Option<Failure>) {
    match send(&Query::Draw(maze.clone(), path.to_vec())) {
        Reply::Drawn(drawing, failure) => (Arc::unwrap_or_clone(drawing), failure),
        _ => unreachable!("a program answers the query that it gets"),
    }
}

#[derive(Serialize, Deserialize)]
pub struct PackedAnimation {
    content: PackedContent,
    /// This is `None` if the student has no drawing function.
    drawing_part: Option<DrawingPart>,
    strokes: Option<PackedRecording>,
    verdict: Option<Verdict>,
    opens_at_end: bool,
}

impl PackedAnimation {
    fn unpack(self, send: SendQuery) -> Result<Animation> {
        let draw = move |maze: &Maze, path: &[Cell]| ask_to_draw(send, maze, path);
        let animation = self.content.unpack()?;
        Ok(Animation {
            student_drawing: self.drawing_part.map(|role| StudentDrawing::new(role, Arc::new(draw))),
            strokes: self.strokes.map(|strokes| Box::new(strokes.unpack())),
            verdict: self.verdict,
            opens_at_end: self.opens_at_end,
            ..animation
        })
    }
}

#[derive(Serialize, Deserialize)]
enum PackedContent {
    Mazes { timelines: Vec<PackedTimeline>, is_as_built: bool },
    Sketch(PackedRecording),
}

impl PackedContent {
    fn new(content: Content) -> PackedContent {
        match content {
            Content::Mazes(mazes) => PackedContent::Mazes {
                timelines: mazes.timelines.into_iter().map(PackedTimeline::new).collect(),
                is_as_built: mazes.is_as_built,
            },
            Content::Sketch(recording) => PackedContent::Sketch(PackedRecording::new(*recording)),
        }
    }

    fn unpack(self) -> Result<Animation> {
        match self {
            PackedContent::Mazes { timelines, is_as_built } => {
                let timelines = timelines.into_iter().map(PackedTimeline::unpack).collect::<Result<_>>()?;
                Ok(Animation::from_mazes(Mazes { timelines, focus: 0, is_as_built }))
            }
            PackedContent::Sketch(recording) => Ok(Animation::from_sketch(recording.unpack(), None)),
        }
    }
}

/// A timeline's steps are not sent, because the page can make them again from their origin.
#[derive(Serialize, Deserialize)]
struct PackedTimeline {
    name: String,
    finished: Maze,
    origin: Origin,
}

impl PackedTimeline {
    fn new(timeline: Timeline) -> PackedTimeline {
        PackedTimeline { name: timeline.name, finished: timeline.finished, origin: timeline.origin }
    }

    fn unpack(self) -> Result<Timeline> {
        let PackedTimeline { name, finished, origin } = self;
        Ok(match origin {
            Origin::Built { recipe, solver, cell_size, extra_passages } => {
                Timeline::from_recipe(&recipe, solver, cell_size, extra_passages)?
            }
            Origin::Carved(carves) => Timeline::from_carves(&name, &finished, &carves),
            Origin::Visited { visits, path } => Timeline::from_visits(&name, &finished, &visits, &path),
            Origin::Solved(solver) => Timeline::from_solver(solver, &finished),
            Origin::Costed(search) => Timeline::from_costed_search(&name, &finished, search),
            Origin::Walked(moves) => Timeline::from_robot_moves(&name, &finished, &moves),
        })
    }
}

#[derive(Serialize, Deserialize)]
struct PackedRecording {
    file: String,
    entries: Vec<PackedEntry>,
    hides_axes: bool,
    shows_every_command: bool,
}

#[derive(Serialize, Deserialize)]
struct PackedEntry {
    turtle: usize,
    command: Command,
    line: u32,
}

impl PackedRecording {
    fn new(recording: Recording) -> PackedRecording {
        let file = recording.file().unwrap_or_default().into();
        let Recording { journal, hides_axes, shows_every_command, .. } = recording;
        let mut entries = Vec::new();
        for Entry { turtle, command, line } in journal {
            entries.push(PackedEntry { turtle, command, line: line.number });
        }
        PackedRecording { file, entries, hides_axes, shows_every_command }
    }

    fn unpack(self) -> Recording {
        // A source line needs a `&'static str`. The leak ends with the worker that runs this program.
        let file: &'static str = self.file.leak();
        let mut journal = Vec::new();
        for PackedEntry { turtle, command, line } in self.entries {
            journal.push(Entry { turtle, command, line: SourceLine { file, number: line } });
        }
        let mut recording = Recording::from_journal(journal, self.shows_every_command);
        recording.hides_axes = self.hides_axes;
        recording
    }
}
