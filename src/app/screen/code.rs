//! The panel with the code and its highlighted lines, and under it the algorithm's memory.

use super::button::Button;
use super::menu::focus_buttons;
use crate::app::App;
use crate::maze::Cell;
use crate::maze::explain::{CodeLine, Language, Memory};
use crate::player::{Content, Mazes, Mode, Player, Timeline};

#[derive(Debug, PartialEq, Default)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct CodePanel {
    /// A button for each maze, if there are several.
    pub mazes: Vec<Button>,
    /// A student's own algorithm has a listing only if the verdict names a line.
    pub listing: Option<ShownCode>,
    /// The memories of two mazes are shown side by side. With more mazes, or in Predict, only the one in focus is shown.
    #[cfg_attr(feature = "page", serde(skip))]
    pub memories: Vec<Memory>,
    /// This text replaces the memory's rows while they would give an answer away.
    pub hidden: Option<&'static str>,
    #[cfg_attr(feature = "page", serde(skip))]
    pub pointed_at: Option<Cell>,
}

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct ShownCode {
    pub title: &'static str,
    pub language: Language,
    pub lines: Vec<CodeLine>,
}

impl CodePanel {
    /// A sketch has no panel if its source file cannot be read.
    pub(super) fn new(app: &App) -> Option<CodePanel> {
        match &app.player.animation.content {
            Content::Mazes(mazes) => Some(CodePanel::for_mazes(app, mazes)),
            Content::Sketch(recording) => {
                let listing = ShownCode::for_student(&app.player, recording.file())?;
                Some(CodePanel { listing: Some(listing), ..CodePanel::default() })
            }
        }
    }

    fn for_mazes(app: &App, mazes: &Mazes) -> CodePanel {
        let is_asking = app.player.hides_memory();
        let listing = ShownCode::for_student(&app.player, None)
            .or_else(|| ShownCode::for_algorithm(app, mazes.focused(), is_asking));
        CodePanel {
            mazes: focus_buttons(app),
            listing,
            memories: memories(app, mazes),
            hidden: if is_asking { Some("This is hidden until you have answered.") } else { None },
            pointed_at: app.pointed_cell(),
        }
    }
}

fn memories(app: &App, mazes: &Mazes) -> Vec<Memory> {
    let is_drawing = app.player.animation.recording_at(app.player.playhead.position).is_some();
    if is_drawing {
        return Vec::new();
    }
    let memory = |timeline: &Timeline| timeline.now.algorithm.memory(timeline.now.moment());
    match &mazes.timelines[..] {
        [left, right] if !matches!(app.player.mode, Mode::Predict(_)) => vec![memory(left), memory(right)],
        _ => vec![memory(mazes.focused())],
    }
}

impl ShownCode {
    fn for_student(player: &Player, file: Option<&'static str>) -> Option<ShownCode> {
        let title = file.unwrap_or("Your program");
        let lines = player.animation.source_lines(player.playhead.position)?;
        Some(ShownCode { title, language: Language::Rust, lines })
    }

    fn for_algorithm(app: &App, timeline: &Timeline, is_asking: bool) -> Option<ShownCode> {
        let now = &timeline.now;
        let forms = now.algorithm.code();
        let code = if app.panels.other_form { forms.last()? } else { forms.first()? };
        let language = if app.panels.rust { Language::Rust } else { Language::Pseudocode };

        // During a question, the highlighted lines of the last step would look like an answer.
        let lit_tags = if is_asking { "" } else { now.algorithm.story(now.moment()).tags };
        Some(ShownCode { title: forms[0].title, language, lines: code.lines(language, lit_tags) })
    }
}
