//! All that a player has to say in words.

use super::mazes::Pace;
use super::quiz::Reply;
use super::{Control, Mazes, Message, Mode, Phase, Player, Timeline, Tone};
use crate::base::words::{commas, count};
use crate::maze::explain::Answer;
use crate::picture::Look;

impl Player {
    pub fn heading(&self, look: Look) -> String {
        let is_at_end = self.playhead.is_at_end();
        let ending = if self.animation.has_failed() { "Not yet" } else { "Finished" };
        let Some(mazes) = self.mazes() else {
            let (step, steps) =
                (commas(self.playhead.position.ceil() as usize), commas(self.playhead.length));
            let ending = if self.is_running() { "Still running" } else { ending };
            return format!("{} · step {step} of {steps}", if is_at_end { ending } else { "Drawing" });
        };
        let size = mazes.focused().finished.grid.to_string();
        let (doing, progress) = match &self.mode {
            Mode::Walk(walk) => ("Your walk", count(walk.steps, "step")),
            Mode::Predict(quiz) => ("Predict", format!("{} of {} right", quiz.score().0, quiz.score().1)),
            _ if mazes.is_a_race() => ("Race", size),
            _ if mazes.timelines.len() > 1 => ("Side by side", size),
            _ if let Some((strokes, at)) = self.animation.recording_at(self.playhead.position) => (
                "Your drawing",
                format!("command {} of {}", commas(at.ceil() as usize), commas(strokes.len())),
            ),
            _ if is_at_end
                && (self.animation.has_failed()
                    || !self.shows_solution(look) && !has_run_dry(mazes.focused())) =>
            {
                (ending, size)
            }
            _ => status(mazes, mazes.focused(), self.playhead.position),
        };
        let seed = self.recipe.as_ref().map(|recipe| match recipe.own {
            Some(_) => "your maze · ".into(),
            None => format!("seed {} · ", recipe.seed),
        });
        format!("{doing} · {}{progress}", seed.unwrap_or_default())
    }

    /// The sentence under the picture.
    pub fn sentence(&self, look: Look) -> Message {
        let recording = self.animation.recording_at(self.playhead.position);
        let (Some(mazes), None) = (self.mazes(), recording) else {
            return Tone::Plain
                .says(recording.map(|(recording, at)| recording.sentence(at)).unwrap_or_default());
        };
        if let Some((quiz, question)) = self.question() {
            return match quiz.reply {
                None => Tone::Question.says(&question.text),
                Some(Reply::Right) => Tone::Good.says(format!("Right! {}", question.why)),
                Some(Reply::Wrong) => Tone::Bad.says(format!("Not quite. {}", question.why)),
                Some(Reply::Skipped) => Tone::Question.says(&question.why),
            };
        }
        let (timeline, now) = (mazes.focused(), mazes.focused().now.moment());
        let text = match (&self.mode, mazes.pace(timeline, self.playhead.position)) {
            (Mode::Walk(walk), _) => {
                return match timeline.shortest {
                    Some(shortest) if walk.here() == now.maze.goal() => {
                        Tone::Good.says(walk.verdict(shortest, timeline.cheapest))
                    }
                    None if !timeline.steps_of(Phase::Search).is_empty() => {
                        Tone::Plain.says("This maze has no way to the goal. Walk it, and see why.")
                    }
                    _ => Tone::Plain.says(walk.hint(now.maze)),
                };
            }
            (Mode::Predict(quiz), _) if self.playhead.is_at_end() && quiz.score().1 == 0 => closing(timeline),
            (Mode::Predict(quiz), _) if self.playhead.is_at_end() => {
                format!("You got {} of {} right.", quiz.score().0, count(quiz.score().1, "question"))
            }
            (_, Pace::Over) if !self.shows_solution(look) && timeline.shortest.is_some() => {
                let [start, goal] = [now.maze.start(), now.maze.goal()].map(|cell| now.maze.grid.name(cell));
                format!("From S at {start} to G at {goal}.")
            }
            (_, Pace::Over) => closing(timeline),
            (_, Pace::Waiting(_)) => "This one is done, and waits for the rest.".into(),
            (_, Pace::Going(_)) => timeline.now.algorithm.story(now).sentence,
        };
        Tone::Plain.says(if mazes.timelines.len() > 1 { format!("{}: {text}", timeline.name) } else { text })
    }

    /// The buttons that answer the sentence.
    pub fn answers(&self) -> Vec<(&str, Control)> {
        let Some((quiz, question)) = self.question() else { return Vec::new() };
        match &question.answer {
            _ if quiz.reply.is_some() => vec![("Go on", Control::Confirm)],
            Answer::Choice { options, .. } => {
                options.iter().map(String::as_str).zip((0..).map(Control::Choose)).collect()
            }
            _ => vec![(if quiz.chosen.is_empty() { "Show me" } else { "Check" }, Control::Confirm)],
        }
    }

    /// The checker's verdict, or what stopped the student's drawing.
    pub fn banner(&self) -> Option<Message> {
        let failure = self.animation.own.as_ref().and_then(|own| own.failure.as_ref());
        match (&self.animation.verdict, failure) {
            (Some(verdict), _) if !verdict.passed => Some(Tone::Bad.says(verdict.message())),
            (_, Some(failure)) => Some(Tone::Bad.says(failure)),
            (verdict, None) => verdict
                .as_ref()
                .map(|verdict| Tone::Good.says(verdict.message()))
                .or_else(|| self.word_on_silence()),
        }
    }
}

/// What is going on in one maze, and how far it has come.
fn status(mazes: &Mazes, timeline: &Timeline, position: f64) -> (&'static str, String) {
    let (algorithm, now) = (&timeline.now.algorithm, timeline.now.moment());
    match mazes.pace(timeline, position) {
        Pace::Over if is_solved(timeline) => {
            let cost =
                now.maze.has_mud().then(|| format!(", cost {}", commas(now.maze.path_cost(&timeline.path))));
            (
                "Solved",
                format!("a path of {}{}", count(timeline.path.len() - 1, "step"), cost.unwrap_or_default()),
            )
        }
        Pace::Over if has_run_dry(timeline) => {
            (if timeline.shortest.is_some() { "Gave up" } else { "No way" }, algorithm.progress(now))
        }
        Pace::Over => ("Finished", count(now.maze.passage_count(), "passage")),
        Pace::Waiting(Phase::Build) => ("Built", count(now.maze.passage_count(), "passage")),
        _ => (algorithm.doing(now), algorithm.progress(now)),
    }
}

fn is_solved(Timeline { path, finished, .. }: &Timeline) -> bool {
    (path.first(), path.last()) == (Some(&finished.start()), Some(&finished.goal()))
}

/// Whether one of our solvers has ended with no path.
fn has_run_dry(timeline: &Timeline) -> bool {
    timeline.path.is_empty()
        && !timeline.steps_of(Phase::Search).is_empty()
        && !timeline.now.algorithm.code().is_empty()
}

fn closing(timeline: &Timeline) -> String {
    let (maze, visited) = (&timeline.finished, commas(timeline.cells_searched));
    let visited = format!("{visited} of {}", count(maze.cell_count(), "cell"));
    let shortest = match timeline.shortest {
        Some(shortest) if is_solved(timeline) => shortest,
        _ if !has_run_dry(timeline) => return "There are no more steps.".into(),
        None => return format!("There is no way to the goal. The search ran dry after {visited}."),
        Some(shortest) => {
            let steps = count(shortest, "step");
            return format!(
                "It came round to where it had been, and gave up. Yet there is a way of {steps}."
            );
        }
    };
    let (steps, cost) = (timeline.path.len() - 1, maze.path_cost(&timeline.path));
    let beside = match timeline.cheapest {
        Some(cheapest) if cost == cheapest => format!(" and costs {}, and none is cheaper", commas(cost)),
        Some(cheapest) => format!(" and costs {}, but the cheapest costs {}", commas(cost), commas(cheapest)),
        None if steps == shortest => ", and none is shorter".into(),
        None => format!(", but the shortest takes {}", commas(shortest)),
    };
    format!("This path takes {}{beside}. The search visited {visited}.", count(steps, "step"))
}

/// The lines under a maze that is shown beside others: its figures when it is done, and until then its progress.
pub fn caption(mazes: &Mazes, timeline: &Timeline, position: f64) -> Vec<String> {
    let (doing, progress) = status(mazes, timeline, position);
    let visited = format!("visited {}", count(timeline.cells_searched, "cell"));
    match &timeline.report {
        _ if mazes.pace(timeline, position) != Pace::Over => vec![doing.into(), progress],
        _ if has_run_dry(timeline) => vec![visited, doing.to_lowercase()],
        _ if mazes.is_a_race() => {
            let (steps, cost) = (timeline.path.len() - 1, timeline.finished.path_cost(&timeline.path));
            vec![visited, format!("a path of {}", count(steps, "step")), format!("cost {}", commas(cost))]
        }
        Some(report) => {
            vec![count(report.dead_ends(), "dead end"), progress, count(report.wrong_turns(), "wrong turn")]
        }
        None => vec![visited, progress],
    }
}
