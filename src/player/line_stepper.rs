//! Plays a traced Python program line by line. It has a playhead of its own, and the animation follows that.

use std::sync::Arc;

use super::animation::{Animation, Content};
use super::controls::Control;
use super::playhead::{Motion, Playhead};
use crate::base::words::commas;
use crate::maze::Cell;
use crate::maze::watch::{Trace, TracedLine, WatchedValue};

#[derive(Clone)]
pub struct LineStepper {
    /// Its steps are the indexes of `stops`. The one after those is the end of the program.
    pub playhead: Playhead,
    /// One trace for the student's algorithm, and one for their drawing.
    traces: Arc<[Trace]>,
    stops: Arc<[Stop]>,
}

/// A line of one of the traces, and the animation's position when the program is about to run that line.
#[derive(Clone, Copy)]
struct Stop {
    trace: usize,
    line: usize,
    position: usize,
}

impl LineStepper {
    /// There is none if nothing in the animation has been traced.
    pub(super) fn new(animation: &Animation) -> Option<LineStepper> {
        let mut traces = Vec::new();
        let mut stops = Vec::new();
        let mut add = |trace: &Trace, position_of: &dyn Fn(usize) -> usize| {
            for (index, line) in trace.lines.iter().enumerate() {
                stops.push(Stop { trace: traces.len(), line: index, position: position_of(line.step) });
            }
            traces.push(trace.clone());
        };
        match &animation.content {
            Content::Sketch(recording) => {
                add(&recording.log.trace, &|commands| recording.steps_for(commands))
            }
            Content::Mazes(mazes) => {
                add(&mazes.focused().log.trace, &|step| mazes.position_of(step));
                if let Some(strokes) = &animation.strokes {
                    // Before the drawing's first step, the animation shows the whole drawing.
                    add(&strokes.log.trace, &|commands| mazes.len() + strokes.steps_for(commands).max(1));
                }
            }
        }
        if stops.is_empty() {
            return None;
        }
        let playhead = Playhead { position: 0.0, length: stops.len(), motion: Motion::Paused };
        Some(LineStepper { playhead, traces: traces.into(), stops: stops.into() })
    }

    fn stop(&self) -> Option<Stop> {
        self.stops.get(self.playhead.step()).copied()
    }

    fn line(&self) -> Option<(&Trace, &TracedLine)> {
        let stop = self.stop()?;
        let trace = &self.traces[stop.trace];
        Some((trace, &trace.lines[stop.line]))
    }

    /// The line that runs next. At the end there is none.
    #[cfg(feature = "inside")]
    pub fn line_number(&self) -> Option<u32> {
        self.line().map(|(_, line)| line.number)
    }

    /// The step of the animation that belongs to the current line.
    pub(super) fn animation_step(&self) -> usize {
        self.stop().map_or(usize::MAX, |stop| stop.position)
    }

    /// Goes to the first line at which the animation has come to this step.
    pub(super) fn follow(&mut self, animation_step: usize) {
        self.playhead.pause_at(self.stops.partition_point(|stop| stop.position < animation_step));
    }

    /// Returns whether the control means anything for lines.
    pub(super) fn control(&mut self, control: Control) -> bool {
        let playhead = &mut self.playhead;
        let step = playhead.step();
        match control {
            Control::PlayOrPause | Control::PlayBackward if playhead.motion != Motion::Paused => {
                playhead.pause_at(step)
            }
            Control::PlayOrPause => {
                playhead.pause_at(if playhead.is_at_end() { 0 } else { step });
                playhead.motion = Motion::Forward;
            }
            Control::PlayBackward => playhead.motion = Motion::Backward,
            Control::StepForward => playhead.pause_at(step + 1),
            Control::StepBack => playhead.pause_at(step.saturating_sub(1)),
            Control::Seek(line) => playhead.pause_at(line),
            Control::Restart => playhead.pause_at(0),
            Control::ToEnd => playhead.pause_at(usize::MAX),
            _ => return false,
        }
        true
    }

    /// At the end, the values of the last line stay.
    pub fn values(&self, name_of: &dyn Fn(Cell) -> Option<String>) -> Vec<WatchedValue> {
        let stop = self.stops[self.playhead.step().min(self.stops.len() - 1)];
        self.traces[stop.trace].values_at(stop.line, name_of)
    }

    pub(super) fn status(&self) -> String {
        format!("{} of {} lines run", commas(self.playhead.step()), commas(self.playhead.length))
    }

    pub(super) fn sentence(&self) -> String {
        match self.line() {
            Some((trace, line)) if line.is_return => {
                format!("Line {} has run, and {} ends.", line.number, trace.function_of(line))
            }
            Some((trace, line)) => format!("Line {} runs next: {}", line.number, trace.code_of(line)),
            None if self.traces.iter().any(|trace| trace.is_cut_short) => {
                "The program ran more lines than Step through can keep. This is its last picture.".into()
            }
            None => "There are no more lines to run.".into(),
        }
    }
}
