//! The text above and below the picture, with the buttons that answer a question.

use super::button::{Button, ButtonStyle, button};
use crate::app::App;
use crate::maze::explain::Answer;
use crate::player::{Control, Message, Mode, Motion, Quiz, Tone};

/// Above this many steps a second, nobody can read a sentence about each step.
const MAX_READABLE_SPEED: f64 = 3.0;

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct ScreenText {
    /// One line that says what this is, and what to try. A verdict or a question makes it needless.
    pub introduction: Option<String>,
    pub banner: Option<Message>,
    /// A screen reader reads this in place of the picture.
    pub description: String,
    pub sentence: Message,
    /// Between two questions this is an empty list, which keeps its space so that the picture does not move.
    pub answers: Option<Vec<Button>>,
    /// If a question is answered on the maze, this says how. It goes beside the answers.
    pub how_to_answer: Option<String>,
}

impl ScreenText {
    pub(super) fn new(app: &App) -> ScreenText {
        let player = &app.player;
        let look = app.settings.look;
        let is_playing = matches!(player.playhead.motion, Motion::Forward | Motion::Backward);
        let is_too_fast = is_playing && player.is_moving() && app.speed() > MAX_READABLE_SPEED;
        ScreenText {
            introduction: introduction(app),
            banner: banner(app),
            description: player.heading(look),
            sentence: if is_too_fast { player.phase_sentence(look) } else { player.sentence(look) },
            answers: if matches!(player.mode, Mode::Predict(_)) { Some(answer_buttons(app)) } else { None },
            how_to_answer: how_to_answer(app),
        }
    }
}

/// Once the file has been saved, the verdict is about a program that no longer exists.
fn banner(app: &App) -> Option<Message> {
    let banner = app.player.banner()?;
    if app.shows_newest_program() {
        Some(banner)
    } else {
        Some(Tone::Plain.message("This picture is from before you saved."))
    }
}

fn introduction(app: &App) -> Option<String> {
    match &app.player.mode {
        Mode::Watch if app.player.animation.verdict.is_some() => None,
        Mode::Watch if app.player.line_stepper().is_some() => {
            Some("Press Step forward to run one line, and Step back to undo it.".into())
        }
        Mode::Watch => Some(what_to_try(app).into()),
        Mode::Predict(_) => None,
        Mode::Walk(_) if app.device.is_touch => Some("Drag the turtle along the corridors to G.".into()),
        Mode::Walk(_) => {
            Some("Walk to G with the arrow keys, or drag the turtle along the corridors.".into())
        }
        Mode::Edit(pencil) => Some(pencil.tool.hint(click_or_tap(app))),
    }
}

fn click_or_tap(app: &App) -> &'static str {
    if app.device.is_touch { "Tap" } else { "Click" }
}

fn how_to_answer(app: &App) -> Option<String> {
    let (quiz, question) = app.player.question()?;
    match question.answer {
        _ if quiz.reply.is_some() => None,
        Answer::OneCell(_) => Some(format!("{} the cell in the maze.", click_or_tap(app))),
        Answer::AllOf(_) => Some(format!("{} them all in the maze.", click_or_tap(app))),
        Answer::Choice { .. } => None,
    }
}

fn what_to_try(app: &App) -> &'static str {
    let Some(mazes) = app.player.mazes() else {
        return "A turtle draws this picture. Pause it, and step through the program.";
    };
    if mazes.is_race() {
        "These solvers search the same maze. Which one visits the fewest cells?"
    } else if mazes.timelines.len() > 1 {
        "Each maze has its own builder. How do their corridors differ?"
    } else if app.settings.recipe.own_maze.is_some() {
        "This is a maze of your own. Solve it, change it or print it."
    } else if app.settings.has_own_builder || app.settings.has_own_solver {
        "This is your own algorithm. Pause it, and step through your code."
    } else {
        "Watch a turtle build a maze. Change the seed to get another."
    }
}

fn answer_buttons(app: &App) -> Vec<Button> {
    let Some((quiz, question)) = app.player.question() else { return Vec::new() };
    match &question.answer {
        Answer::OneCell(_) => Vec::new(),
        Answer::AllOf(_) if quiz.reply.is_some() => Vec::new(),
        Answer::AllOf(_) => vec![button("Check", Control::Check).enabled_if(quiz.has_begun_to_answer())],
        Answer::Choice { options, right } => {
            let numbered = options.iter().enumerate();
            numbered.map(|(index, option)| option_button(quiz, index, option, index == *right)).collect()
        }
    }
}

/// The options stay in their places after the answer, so that a second click lands on nothing new.
fn option_button(quiz: &Quiz, index: usize, option: &str, is_right: bool) -> Button {
    let choose = Control::Choose(index);
    if quiz.reply.is_none() {
        let is_half_typed = !quiz.typed.is_empty() && option.starts_with(&quiz.typed);
        return if is_half_typed { button(option, choose).on_if(true) } else { button(option, choose) };
    }
    let answered = if is_right {
        Button { style: ButtonStyle::RightAnswer, ..button(format!("✓ {option}"), choose) }
    } else if quiz.picked == Some(index) {
        Button { style: ButtonStyle::WrongAnswer, ..button(format!("✗ {option}"), choose) }
    } else {
        button(option, choose)
    };
    answered.enabled_if(false)
}
