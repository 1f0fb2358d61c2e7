//! All that a session has to say in words.

use super::Session;
use crate::base::words::{commas, count};
use crate::playback::lanes::Moment;
use crate::playback::question::Answer;
use crate::playback::quiz::Outcome;
use crate::playback::{Action, Listing, Memory, Reel, narration};

/// The sentence under the picture, and the buttons that answer it.
#[derive(Debug, Clone, PartialEq)]
pub struct Prompt {
    pub text: String,
    pub tone: Tone,
    pub buttons: Vec<(&'static str, Action)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Question,
    Good,
    Bad,
}

impl Session {
    fn focused_moment(&self) -> Option<Moment<'_>> {
        self.lanes().map(|lanes| lanes.moment(lanes.focus, self.playhead.position))
    }

    pub fn heading(&self) -> String {
        let (doing, progress) = match (self.focused_moment(), &self.walk, &self.quiz) {
            (None, ..) => {
                let progress = format!(
                    "step {} of {}",
                    commas(self.playhead.position.ceil() as usize),
                    commas(self.playhead.length as usize)
                );
                let has_failed = self.act.verdict.is_some() && !self.act.has_passed();
                let ending = if has_failed { "Not yet" } else { "Finished" };
                (if self.playhead.is_at_end() { ending } else { "Drawing" }, progress)
            }
            (_, Some(walk), _) => ("Your walk", count(walk.steps, "step")),
            // "Backtracking" would give some answers away.
            (_, _, Some(quiz)) => ("Predict", format!("{} of {} right", quiz.score().0, quiz.score().1)),
            (Some(moment), ..) if moment.is_over && self.act.verdict.is_some() && !self.act.has_passed() => {
                ("Not yet", moment.run.maze.grid.to_string())
            }
            (Some(moment), ..) if moment.is_over && !self.look.solution => {
                ("Finished", moment.run.maze.grid.to_string())
            }
            (Some(moment), ..) if self.lanes().is_some_and(|lanes| lanes.timelines.len() > 1) => {
                ("Side by side", moment.run.maze.grid.to_string())
            }
            (Some(moment), ..) => narration::headline(moment),
        };
        match &self.recipe {
            Some(recipe) => format!("{doing} · seed {} · {progress}", recipe.seed),
            None => format!("{doing} · {progress}"),
        }
    }

    pub fn prompt(&self) -> Prompt {
        let say = |text: String, tone| Prompt { text, tone, buttons: Vec::new() };
        let (lanes, moment) = match &self.act.reel {
            Reel::Film(film) if film.len() == 0 => {
                return say("There is nothing to show.".into(), Tone::Plain);
            }
            Reel::Film(film) => return say(film.sentence(self.playhead.position), Tone::Plain),
            Reel::Mazes(lanes) => (lanes, lanes.moment(lanes.focus, self.playhead.position)),
        };
        if let Some(walk) = &self.walk {
            let maze = &moment.run.script.plan.finished;
            return say(
                walk.sentence(maze),
                if walk.here() == maze.goal() { Tone::Good } else { Tone::Plain },
            );
        }
        let Some((quiz, question)) = self.open_question() else {
            let text = match &self.quiz {
                Some(quiz) if self.playhead.is_at_end() => {
                    format!("You got {} of {} right.", quiz.score().0, count(quiz.score().1, "question"))
                }
                _ if moment.is_over && !self.look.solution => format!(
                    "From S at {} to G at {}.",
                    moment.run.name(moment.run.maze.start()),
                    moment.run.name(moment.run.maze.goal())
                ),
                _ if lanes.timelines.len() > 1 => {
                    format!("{}: {}", moment.run.script.plan.name, narration::sentence(moment))
                }
                _ => narration::sentence(moment),
            };
            return say(text, Tone::Plain);
        };
        let (text, tone) = match quiz.outcome {
            None => (question.text.clone(), Tone::Question),
            Some(Outcome::Right) => (format!("Right! {}", question.why), Tone::Good),
            Some(Outcome::Wrong) => (format!("Not quite. {}", question.why), Tone::Bad),
            Some(Outcome::Skipped) => (question.why.clone(), Tone::Question),
        };
        let buttons = match question.answer {
            _ if quiz.outcome.is_some() => vec![("Go on", Action::Confirm)],
            Answer::Choice { options: [first, second], .. } => {
                vec![(first, Action::Choose(0)), (second, Action::Choose(1))]
            }
            _ if quiz.chosen.is_empty() => vec![("Show me", Action::Confirm)],
            _ => vec![("Check", Action::Confirm)],
        };
        Prompt { text, tone, buttons }
    }

    /// The checker's verdict, or what stopped the student's drawing.
    pub fn banner(&self) -> Option<(String, Tone)> {
        let failure = self.act.artist.as_ref().and_then(|artist| artist.failure.as_ref());
        match (&self.act.verdict, failure) {
            (Some(verdict), _) if !verdict.passed => Some((verdict.message.clone(), Tone::Bad)),
            (_, Some(failure)) => Some((failure.to_string(), Tone::Bad)),
            (verdict, None) => verdict.as_ref().map(|verdict| (verdict.message.clone(), Tone::Good)),
        }
    }

    pub fn listing(&self) -> Option<Listing> {
        match &self.act.reel {
            Reel::Film(film) => film.listing(self.playhead.position),
            Reel::Mazes(lanes) => Listing::of(&lanes.focused().now, self.form),
        }
    }

    /// The stack or queue in focus, in at most `room` rows. Two lanes show both, side by side.
    pub fn memories(&self, room: usize) -> Vec<Memory> {
        let Some(lanes) = self.lanes() else { return Vec::new() };
        let discreet = self.open_question().is_some_and(|(quiz, _)| quiz.outcome.is_none());
        let shown = if lanes.timelines.len() == 2 {
            &lanes.timelines[..]
        } else {
            std::slice::from_ref(lanes.focused())
        };
        shown.iter().map(|timeline| Memory::of(&timeline.now, room, discreet)).collect()
    }
}
