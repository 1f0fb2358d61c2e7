//! An animation as plain data.

use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::{SendQuery, remote};
use crate::base::error::Result;
use crate::base::failure::Failure;
use crate::maze::Maze;
use crate::maze::watch::RunLog;
use crate::player::{
    Animation, Content, DrawingPart, Mazes, Origin, Recording, RunState, SketchNews, Timeline, Verdict,
};
use crate::turtle::{Command, Entry, SourceLine};

#[derive(Serialize, Deserialize)]
pub struct PackedAnimation {
    content: PackedContent,
    /// This is `None` if the student has no drawing function.
    drawing_part: Option<DrawingPart>,
    strokes: Option<PackedRecording>,
    pub(super) verdict: Option<Verdict>,
    opens_at_end: bool,
    fills_canvas: bool,
}

impl PackedAnimation {
    pub(super) fn new(animation: Animation) -> PackedAnimation {
        let Animation { content, student_drawing, strokes, verdict, opens_at_end, fills_canvas, .. } =
            animation;
        PackedAnimation {
            content: PackedContent::new(content),
            drawing_part: student_drawing.map(|student_drawing| student_drawing.part),
            strokes: strokes.map(|strokes| PackedRecording::new(*strokes)),
            verdict,
            opens_at_end,
            fills_canvas,
        }
    }

    pub(super) fn unpack(self, send: &SendQuery) -> Result<Animation> {
        Ok(Animation {
            student_drawing: self.drawing_part.map(|part| remote::drawing(part, send.clone())),
            strokes: self.strokes.map(|strokes| Box::new(strokes.unpack())),
            verdict: self.verdict,
            opens_at_end: self.opens_at_end,
            fills_canvas: self.fills_canvas,
            ..self.content.unpack()?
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

/// A timeline's steps are not sent, because the front end can make them again from their origin.
#[derive(Serialize, Deserialize)]
struct PackedTimeline {
    name: String,
    finished: Maze,
    origin: Origin,
    log: Arc<RunLog>,
}

impl PackedTimeline {
    fn new(timeline: Timeline) -> PackedTimeline {
        let Timeline { name, finished, origin, log, .. } = timeline;
        PackedTimeline { name, finished, origin, log }
    }

    fn unpack(self) -> Result<Timeline> {
        let PackedTimeline { name, finished, origin, log } = self;
        let mut timeline = match origin {
            Origin::Built { recipe, solver, cell_size, extra_passages } => {
                Timeline::from_recipe(&recipe, solver, cell_size, extra_passages)?
            }
            Origin::Carved(carves) => Timeline::from_carves(&name, &finished, &carves, RunLog::default()),
            Origin::Visited { visits, path } => Timeline::from_visits(&name, &finished, &visits, &path),
            Origin::Solved(solver) => Timeline::from_solver(solver, &finished),
            Origin::Costed(search) => Timeline::from_costed_search(&name, &finished, search),
            Origin::Walked(moves) => Timeline::from_robot_moves(&name, &finished, &moves),
            Origin::Given => Timeline::of_finished_maze(&finished),
        };
        timeline.log = log;
        Ok(timeline)
    }
}

#[derive(Serialize, Deserialize)]
struct PackedRecording {
    journal: PackedJournal,
    log: RunLog,
    run_state: RunState,
    hides_axes: bool,
    shows_every_command: bool,
}

impl PackedRecording {
    fn new(recording: Recording) -> PackedRecording {
        let Recording { journal, log, run_state, hides_axes, shows_every_command, .. } = recording;
        PackedRecording {
            journal: PackedJournal::new(journal),
            log,
            run_state,
            hides_axes,
            shows_every_command,
        }
    }

    fn unpack(self) -> Recording {
        let mut recording = Recording::from_journal(self.journal.unpack(), self.shows_every_command);
        recording.log = self.log;
        recording.run_state = self.run_state;
        recording.hides_axes = self.hides_axes;
        recording
    }
}

#[derive(Serialize, Deserialize)]
pub struct PackedNews {
    journal: PackedJournal,
    log: RunLog,
    has_ended: bool,
    failure: Option<Failure>,
}

impl PackedNews {
    pub fn new(news: SketchNews) -> PackedNews {
        let SketchNews { entries, log, has_ended, failure } = news;
        PackedNews { journal: PackedJournal::new(entries), log, has_ended, failure }
    }

    pub fn unpack(self) -> SketchNews {
        let PackedNews { journal, log, has_ended, failure } = self;
        SketchNews { entries: journal.unpack(), log, has_ended, failure }
    }
}

#[derive(Serialize, Deserialize)]
struct PackedJournal {
    file: String,
    /// Each entry is a turtle's number, its command, and the number of the line.
    entries: Vec<(usize, Command, u32)>,
}

impl PackedJournal {
    fn new(journal: Vec<Entry>) -> PackedJournal {
        let file = journal.first().map_or("", |entry| entry.line.file).into();
        let entries = journal.into_iter().map(|entry| (entry.turtle, entry.command, entry.line.number));
        PackedJournal { file, entries: entries.collect() }
    }

    fn unpack(self) -> Vec<Entry> {
        let file = static_name(self.file);
        let entry = |(turtle, command, number)| Entry { turtle, command, line: SourceLine { file, number } };
        self.entries.into_iter().map(entry).collect()
    }
}

/// A source line needs a `&'static str`, so each file's name is kept for as long as the front end runs.
fn static_name(file: String) -> &'static str {
    static NAMES: Mutex<Vec<&'static str>> = Mutex::new(Vec::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(name) = names.iter().find(|&&name| name == file) {
        return name;
    }
    let name = file.leak();
    names.push(name);
    name
}
