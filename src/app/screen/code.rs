//! The panel with the code and its highlighted lines, and under it the algorithm's memory.

use super::button::{Button, button};
use crate::app::{Action, App};
use crate::maze::Cell;
use crate::maze::explain::{CodeLine, Language, Memory};
use crate::player::{Content, Control, Mazes, Player, Timeline};

#[derive(Debug, PartialEq, Default)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct CodePanel {
    /// A button for each maze, if there are several.
    pub mazes: Vec<Button>,
    /// A student's own algorithm has a listing only if the verdict names a line.
    pub listing: Option<ShownCode>,
    /// The memories of two mazes are shown side by side. With more mazes, only the one in focus is shown.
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
    pub switches: Vec<Button>,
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
        let mut buttons = Vec::new();
        if mazes.timelines.len() > 1 {
            for (index, timeline) in mazes.timelines.iter().enumerate() {
                buttons.push(button(&timeline.name, Control::Focus(index)).on_if(index == mazes.focus));
            }
        }
        let is_asking = app.player.hides_memory();
        let listing = ShownCode::for_student(&app.player, None)
            .or_else(|| ShownCode::for_algorithm(app, mazes.focused(), is_asking));
        CodePanel {
            mazes: buttons,
            listing,
            memories: memories(app, mazes),
            hidden: if is_asking { Some("Hidden until the answer is out.") } else { None },
            pointed_at: app.pointed_cell(),
        }
    }
}

fn memories(app: &App, mazes: &Mazes) -> Vec<Memory> {
    let is_drawing = app.player.animation.recording_at(app.player.playhead.position).is_some();
    if !app.panels.code || is_drawing {
        return Vec::new();
    }
    let memory = |timeline: &Timeline| timeline.now.algorithm.memory(timeline.now.moment());
    match &mazes.timelines[..] {
        [left, right] => vec![memory(left), memory(right)],
        _ => vec![memory(mazes.focused())],
    }
}

impl ShownCode {
    fn for_student(player: &Player, file: Option<&'static str>) -> Option<ShownCode> {
        let title = file.unwrap_or("Your program");
        let lines = player.animation.source_lines(player.playhead.position)?;
        Some(ShownCode { title, switches: Vec::new(), language: Language::Rust, lines })
    }

    fn for_algorithm(app: &App, timeline: &Timeline, is_asking: bool) -> Option<ShownCode> {
        let now = &timeline.now;
        let forms = now.algorithm.code();
        let code = if app.panels.other_form { forms.last()? } else { forms.first()? };
        let language = if app.panels.rust { Language::Rust } else { Language::Pseudocode };

        let mut switches = Vec::new();
        if let Some(other_form) = forms.get(1) {
            switches.push(button(other_form.title, Action::ToggleForm).on_if(app.panels.other_form));
        }
        switches.push(button("Rust", Action::ToggleLanguage).on_if(app.panels.rust));

        // During a question, the highlighted lines of the last step would look like an answer.
        let lit_tags = if is_asking { "" } else { now.algorithm.story(now.moment()).tags };
        Some(ShownCode { title: forms[0].title, switches, language, lines: code.lines(language, lit_tags) })
    }
}
