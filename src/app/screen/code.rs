//! The panel with the code and its highlighted lines, and under it the algorithm's memory.

use super::button::Button;
use super::menu::focus_buttons;
use crate::app::App;
use crate::maze::Cell;
use crate::maze::explain::{CodeLine, Language, Memory};
use crate::maze::watch::WatchedValue;
use crate::player::{Mazes, Mode, Player, Timeline};

#[derive(Debug, PartialEq, Default)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct CodePanel {
    /// A button for each maze, if there are several.
    pub mazes: Vec<Button>,
    pub listing: Option<ShownCode>,
    /// The memories of two mazes are shown side by side. With more mazes, or in Predict, only the one in focus is shown.
    #[cfg_attr(feature = "page", serde(skip))]
    pub memories: Vec<Memory>,
    /// What the student's own `watch!` has recorded. If there is anything, it takes the memory's place.
    #[cfg_attr(feature = "page", serde(skip))]
    pub values: Vec<WatchedValue>,
    /// This says that `watch!` has reached one of its limits.
    pub warning: Option<String>,
    /// This text replaces the memory's rows while they would give an answer away.
    pub hidden: Option<&'static str>,
    #[cfg_attr(feature = "page", serde(skip))]
    pub pointed_at: Option<Cell>,
}

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct ShownCode {
    pub title: String,
    pub language: Language,
    pub lines: Vec<CodeLine>,
}

impl CodePanel {
    /// A sketch or an own exercise has no panel if it watches nothing and its source file cannot be read.
    pub(super) fn new(app: &App) -> Option<CodePanel> {
        let values = app.watched_values();
        let is_asking = app.player.hides_memory();
        if app.player.line_stepper().is_some() {
            // The editor shows the line, so the variables get all the room.
            let mazes = focus_buttons(app);
            return Some(CodePanel { mazes, values, pointed_at: app.pointed_cell(), ..CodePanel::default() });
        }
        let mut panel = CodePanel {
            listing: ShownCode::for_student(&app.player, is_asking),
            warning: app.player.animation.watch_warning(app.player.playhead.position),
            hidden: if is_asking { Some("This is hidden until you have answered.") } else { None },
            pointed_at: app.pointed_cell(),
            ..CodePanel::default()
        };
        // The maze of an own exercise has no steps, so there is no algorithm to show.
        if let Some(mazes) = app.player.mazes()
            && !mazes.focused().is_only_a_maze()
        {
            panel.mazes = focus_buttons(app);
            panel.listing =
                panel.listing.or_else(|| ShownCode::for_algorithm(app, mazes.focused(), is_asking));
            if values.is_empty() {
                panel.memories = memories(app, mazes);
            }
        } else if panel.listing.is_none() && values.is_empty() {
            return None;
        }
        Some(CodePanel { values, ..panel })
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
    fn for_student(player: &Player, is_asking: bool) -> Option<ShownCode> {
        let mut lines = player.animation.source_lines(player.playhead.position)?;
        for line in &mut lines {
            line.is_highlighted &= !is_asking;
        }
        let file_name = player.animation.file()?.rsplit(['/', '\\']).next()?;
        Some(ShownCode { title: file_name.into(), language: Language::Rust, lines })
    }

    fn for_algorithm(app: &App, timeline: &Timeline, is_asking: bool) -> Option<ShownCode> {
        let now = &timeline.now;
        let forms = now.algorithm.code();
        let code = if app.panels.other_form { forms.last()? } else { forms.first()? };
        let language = if app.panels.rust { Language::Rust } else { Language::Pseudocode };

        // During a question, the highlighted lines of the last step would look like an answer.
        let lit_tags = if is_asking { "" } else { now.algorithm.story(now.moment()).tags };
        Some(ShownCode { title: forms[0].title.into(), language, lines: code.lines(language, lit_tags) })
    }
}
