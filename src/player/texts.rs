//! The words around the picture: the heading, the sentence, the banner, and the captions of mazes side by side.

use super::mazes::{Mazes, Status};
use super::message::{Message, Tone};
use super::quiz::{Quiz, QuizReply};
use super::recording::{Recording, RunState};
use super::timeline::{Origin, Phase, Timeline};
use super::{Mode, Player};
use crate::base::failure::TIMEOUT_SECONDS;
use crate::base::words::{commas, count};
use crate::maze::explain::Question;
use crate::picture::{Look, Phrase, ScreenWording, Wording};

impl Player {
    /// The picture in one line, for a GIF and for a screen reader, such as "Carving · seed 42 · 3 of 120 cells".
    pub fn heading(&self, look: Look) -> String {
        let Some(mazes) = self.mazes() else { return self.sketch_heading() };
        let (activity, progress) = self.heading_parts(mazes, look);
        match &self.recipe {
            Some(recipe) if recipe.own_maze.is_some() => format!("{activity} · your maze · {progress}"),
            Some(recipe) => format!("{activity} · seed {} · {progress}", recipe.seed),
            None => format!("{activity} · {progress}"),
        }
    }

    /// The few words beside the timeline. They say how far the animation has come, or how it has ended.
    pub fn status(&self, look: Look) -> String {
        if let Some(stepper) = self.line_stepper() {
            return stepper.status();
        }
        let Some(mazes) = self.mazes() else { return self.sketch_heading() };
        if let Some(number) = self.number_of_dead_end(mazes) {
            return format!("Dead end {}", commas(number));
        }
        let (activity, progress) = self.heading_parts(mazes, look);
        let has_own_progress = matches!(self.mode, Mode::Walk(_) | Mode::Predict(_));
        if self.playhead.is_at_end() && !has_own_progress {
            format!("{activity} · {progress}")
        } else {
            progress
        }
    }

    /// If Watch is paused at a dead end, this says which one of its phase that is, counted from 1.
    fn number_of_dead_end(&self, mazes: &Mazes) -> Option<usize> {
        if self.is_moving() || self.playhead.is_at_end() || !matches!(self.mode, Mode::Watch) {
            return None;
        }
        let phase_start = mazes.steps_of(mazes.phase_at(self.playhead.position)).start;
        let mut in_this_phase = mazes.dead_end_positions().filter(|&position| position > phase_start);
        Some(in_this_phase.position(|position| position == self.playhead.step())? + 1)
    }

    fn sketch_heading(&self) -> String {
        let activity = if !self.playhead.is_at_end() {
            "Drawing"
        } else if self.is_running() {
            "Still running"
        } else if self.animation.has_failed() {
            "Not yet"
        } else {
            "Finished"
        };
        let step = self.playhead.position.ceil() as usize;
        format!("{activity} · step {} of {}", commas(step), commas(self.playhead.length))
    }

    /// What is going on, and how far it has come.
    fn heading_parts(&self, mazes: &Mazes, look: Look) -> (&'static str, String) {
        if let Mode::Walk(walk) = &self.mode {
            return ("Your walk", count(walk.steps(), "step"));
        }
        if let Mode::Predict(quiz) = &self.mode {
            return ("Predict", format!("{} of {} right", quiz.right_count(), quiz.answered_count()));
        }
        let timeline = mazes.focused();
        let size = timeline.finished.grid.to_string();
        let is_at_end = self.playhead.is_at_end();
        if mazes.is_race() {
            ("Race", size)
        } else if mazes.timelines.len() > 1 {
            ("Side by side", size)
        } else if let Some((strokes, position)) = self.animation.recording_at(self.playhead.position) {
            let command = position.ceil() as usize;
            ("Your drawing", format!("command {} of {}", commas(command), commas(strokes.len())))
        } else if is_at_end && self.animation.has_failed() {
            ("Not yet", size)
        } else if is_at_end && !self.shows_solution(look) && !solver_has_failed(timeline) {
            ("Finished", size)
        } else {
            activity_and_progress(mazes, timeline, self.playhead.position)
        }
    }

    /// The sentence under the picture.
    pub fn sentence(&self, look: Look) -> Message {
        if let Some(stepper) = self.line_stepper() {
            return Tone::Plain.message(stepper.sentence());
        }
        if let Some((recording, position)) = self.animation.recording_at(self.playhead.position) {
            return Tone::Plain.message(recording.sentence(position, self.line_of_fault_on_show()));
        }
        let mazes = self.mazes().expect("a sketch always has a recording");
        if let Some((quiz, question)) = self.question() {
            return question_sentence(mazes, quiz, question);
        }
        if let Mode::Walk(walk) = &self.mode {
            return walk.sentence(mazes.focused());
        }
        if let Mode::Predict(quiz) = &self.mode
            && self.playhead.is_at_end()
            && quiz.answered_count() > 0
        {
            let questions = count(quiz.answered_count(), "question");
            return Tone::Plain.message(format!("You got {} of {questions} right.", quiz.right_count()));
        }
        Tone::Plain.message(with_name(mazes, &self.step_sentence(mazes, look)))
    }

    fn line_of_fault_on_show(&self) -> Option<u32> {
        let (_, line) = self.animation.location_of_fault()?;
        if self.animation.shows_fault_at(self.playhead.position) { Some(line) } else { None }
    }

    /// What the whole phase does. It replaces the sentence while the steps go by too fast to read.
    pub fn phase_sentence(&self, look: Look) -> Message {
        let position = self.playhead.position;
        if self.animation.recording_at(position).is_some() {
            return Tone::Plain.message("The turtle follows the program, one command after another.");
        }
        let mazes = self.mazes().expect("a sketch always has a recording");
        match mazes.status(mazes.focused(), position) {
            Status::Playing(_) => {
                Tone::Plain.message(with_name(mazes, mazes.focused().now.algorithm.summary()))
            }
            Status::Waiting(_) | Status::Finished => self.sentence(look),
        }
    }

    fn step_sentence(&self, mazes: &Mazes, look: Look) -> String {
        let timeline = mazes.focused();
        let now = timeline.now.moment();
        let has_marks = self.animation.verdict.as_ref().is_some_and(|verdict| !verdict.marks.is_empty());
        match mazes.status(timeline, self.playhead.position) {
            _ if timeline.is_only_a_maze() && has_marks => "The pink marks show where to look.".into(),
            _ if timeline.is_only_a_maze() => "Your function has run on this maze.".into(),
            Status::Finished if has_marks && !timeline.is_solved() => {
                "There are no more steps. The pink mark shows where to look.".into()
            }
            Status::Finished if !self.shows_solution(look) && timeline.shortest_steps.is_some() => {
                let start = now.maze.grid.name(now.maze.start());
                let goal = now.maze.grid.name(now.maze.goal());
                format!("From S at {start} to G at {goal}.")
            }
            Status::Finished => final_sentence(timeline),
            Status::Waiting(_) => "This one is done, and waits for the rest.".into(),
            Status::Playing(_) => timeline.now.algorithm.story(now).sentence,
        }
    }

    /// The checker's verdict, or the reason why the student's drawing stopped.
    pub fn banner(&self) -> Option<Message> {
        let failure = self
            .animation
            .student_drawing
            .as_ref()
            .and_then(|student_drawing| student_drawing.drawn.failure.as_ref());
        match (&self.animation.verdict, failure) {
            (Some(verdict), _) if !verdict.passed => Some(Tone::Bad.message(verdict.message())),
            (_, Some(failure)) => Some(Tone::Bad.message(failure)),
            (Some(verdict), None) => Some(Tone::Good.message(verdict.message())),
            (None, None) => quiet_sketch_hint(self.animation.sketch()?),
        }
    }
}

/// A program that waits looks the same from outside as a loop that never ends, so the hint names both.
fn quiet_sketch_hint(recording: &Recording) -> Option<Message> {
    if recording.run_state != RunState::Quiet {
        return None;
    }
    let after_line = match recording.journal.last() {
        Some(entry) => format!(" after line {}", entry.line.number),
        None => String::new(),
    };
    Some(Tone::Plain.message(format!(
        "The program is running, but no turtle has had a command for {TIMEOUT_SECONDS} seconds. It may be asleep, \
         or waiting for an answer in the terminal. If not, look for a loop that never ends{after_line}."
    )))
}

fn question_sentence(mazes: &Mazes, quiz: &Quiz, question: &Question) -> Message {
    match quiz.reply {
        None => Tone::Question.message(with_name(mazes, &question.text)),
        Some(QuizReply::Right) => Tone::Good.message(format!("Right! {}", question.why)),
        Some(QuizReply::Wrong) => Tone::Bad.message(format!("Not quite. {}", question.why)),
        Some(QuizReply::Skipped) => Tone::Question.message(with_name(mazes, &question.why)),
    }
}

/// With several mazes, a sentence says which algorithm it is about.
fn with_name(mazes: &Mazes, sentence: &str) -> String {
    if mazes.timelines.len() > 1 { format!("{}: {sentence}", mazes.focused().name) } else { sentence.into() }
}

/// What is going on in one maze, and how far it has come.
fn activity_and_progress(mazes: &Mazes, timeline: &Timeline, position: f64) -> (&'static str, String) {
    let algorithm = &timeline.now.algorithm;
    let now = timeline.now.moment();
    match mazes.status(timeline, position) {
        _ if timeline.is_only_a_maze() => ("Finished", now.maze.grid.to_string()),
        Status::Finished if timeline.is_solved() => ("Solved", path_summary(timeline, &ScreenWording)),
        Status::Finished if solver_has_failed(timeline) => {
            let activity = if timeline.shortest_steps.is_some() { "Gave up" } else { "No path" };
            (activity, algorithm.progress(now))
        }
        Status::Finished => ("Finished", count(now.maze.passage_count(), "passage")),
        Status::Waiting(Phase::Build) => ("Built", count(now.maze.passage_count(), "passage")),
        _ => (algorithm.status(now), algorithm.progress(now)),
    }
}

/// Whether one of the library's solvers has ended with no path.
fn solver_has_failed(timeline: &Timeline) -> bool {
    // Only a student's search has no code to show.
    let is_student_search = timeline.now.algorithm.code().is_empty();
    timeline.has_search() && timeline.path.is_empty() && !is_student_search
}

fn final_sentence(timeline: &Timeline) -> String {
    let cells = count(timeline.finished.cell_count(), "cell");
    let visited = format!("{} of {cells}", commas(timeline.cells_searched));
    match timeline.shortest_steps {
        Some(shortest) if timeline.is_solved() => {
            let steps = count(timeline.path.len() - 1, "step");
            let comparison = compare_with_best_path(timeline, shortest);
            format!("This path takes {steps}{comparison}. The search visited {visited}.")
        }
        Some(shortest) if solver_has_failed(timeline) => {
            let steps = count(shortest, "step");
            format!("It came round to where it had been, and gave up. Yet there is a way of {steps}.")
        }
        None if solver_has_failed(timeline) => {
            format!("There is no way to the goal. The search stopped after {visited}.")
        }
        _ => "There are no more steps.".into(),
    }
}

fn compare_with_best_path(timeline: &Timeline, shortest: usize) -> String {
    let cost = timeline.finished.path_cost(&timeline.path);
    match timeline.cheapest_cost {
        Some(cheapest) if cost == cheapest => format!(" and costs {}, and none is cheaper", commas(cost)),
        Some(cheapest) => format!(" and costs {}, but the cheapest costs {}", commas(cost), commas(cheapest)),
        None if timeline.path.len() - 1 == shortest => ", and none is shorter".into(),
        None => format!(", but the shortest takes {}", commas(shortest)),
    }
}

/// The length of the path that was found, and its cost if the maze has mud.
fn path_summary(timeline: &Timeline, wording: &dyn Wording) -> String {
    let steps = wording.text(Phrase::PathSteps(timeline.path.len() - 1));
    if !timeline.finished.has_mud() {
        return steps;
    }
    let cost = wording.text(Phrase::PathCost(timeline.finished.path_cost(&timeline.path)));
    format!("{steps}, {cost}")
}

/// The name above a maze that is shown beside others.
pub fn name(timeline: &Timeline, wording: &dyn Wording) -> String {
    match &timeline.origin {
        Origin::Built { recipe, .. } => wording.text(Phrase::Builder(recipe.builder)),
        Origin::Solved(solver) => wording.text(Phrase::Solver(*solver)),
        _ => timeline.name.clone(),
    }
}

/// The lines under a maze that is shown beside others: first its progress, and at the end its statistics.
///
/// Only the statistics come from `wording`, because a printed page shows only the end.
pub fn caption(mazes: &Mazes, timeline: &Timeline, position: f64, wording: &dyn Wording) -> Vec<String> {
    let (activity, progress) = activity_and_progress(mazes, timeline, position);
    if mazes.status(timeline, position) != Status::Finished {
        return vec![activity.into(), progress];
    }
    let visited = wording.text(Phrase::CellsVisited(timeline.cells_searched));
    if solver_has_failed(timeline) {
        let reason = if timeline.shortest_steps.is_some() { Phrase::GaveUp } else { Phrase::NoPath };
        return vec![visited, wording.text(reason)];
    }
    if mazes.is_race() {
        let steps = wording.text(Phrase::PathSteps(timeline.path.len() - 1));
        let cost = wording.text(Phrase::PathCost(timeline.finished.path_cost(&timeline.path)));
        return vec![visited, steps, cost];
    }
    let result = if timeline.is_solved() { path_summary(timeline, wording) } else { progress };
    let Some(report) = &timeline.report else { return vec![visited, result] };
    let dead_ends = wording.text(Phrase::DeadEnds(report.dead_ends()));
    let wrong_turns = wording.text(Phrase::WrongTurns(report.wrong_turns()));
    vec![dead_ends, result, wrong_turns]
}
