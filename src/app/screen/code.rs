//! The panel with the code and its lit lines, and under it the algorithm's memory.

use super::{Button, button};
use crate::app::{Action, App};
use crate::maze::Cell;
use crate::maze::explain::{Language, Line, Memory};
use crate::player::{Content, Control, Timeline};

#[derive(Debug, PartialEq, Default)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct CodePanel {
    /// A button for each maze, if there are several.
    pub mazes: Vec<Button>,
    /// A student's own algorithm has one only if the verdict names a line.
    pub listing: Option<Listing>,
    /// Those of two mazes stand side by side. Of more, only the one in focus shows.
    #[cfg_attr(feature = "page", serde(skip))]
    pub memories: Vec<Memory>,
    /// What stands in place of the rows while they would give an answer away.
    pub hidden: Option<&'static str>,
    #[cfg_attr(feature = "page", serde(skip))]
    pub pointed_at: Option<Cell>,
}

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct Listing {
    pub title: &'static str,
    pub switches: Vec<Button>,
    pub language: Language,
    pub lines: Vec<Line>,
}

impl App {
    /// A sketch has none if its source file is not at hand.
    pub(super) fn code_panel(&self) -> Option<CodePanel> {
        let mazes = match &self.player.animation.content {
            Content::Mazes(mazes) => mazes,
            Content::Sketch(recording) => {
                let listing = self.students_listing(recording.file())?;
                return Some(CodePanel { listing: Some(listing), ..CodePanel::default() });
            }
        };
        let (all, focus) = (&mazes.timelines[..], mazes.focus);
        let turn_to = |(number, timeline): (usize, &Timeline)| {
            button(&timeline.name, Control::Focus(number)).on_if(number == focus)
        };
        let is_drawing = self.player.animation.recording_at(self.player.playhead.position).is_some();
        let shown = if !self.panels.code || is_drawing {
            &[]
        } else if all.len() == 2 {
            all
        } else {
            &all[focus..=focus]
        };
        let is_asking = self.player.keeps_a_secret();
        Some(CodePanel {
            mazes: all.iter().enumerate().filter(|_| all.len() > 1).map(turn_to).collect(),
            listing: self.students_listing(None).or_else(|| self.listing(mazes.focused(), is_asking)),
            memories: shown
                .iter()
                .map(|timeline| timeline.now.algorithm.memory(timeline.now.moment()))
                .collect(),
            hidden: is_asking.then_some("Hidden until the answer is out."),
            pointed_at: self.pointed_cell(),
        })
    }

    fn students_listing(&self, file: Option<&'static str>) -> Option<Listing> {
        let title = file.unwrap_or("Your program");
        let lines = self.player.animation.lines(self.player.playhead.position)?;
        Some(Listing { title, switches: Vec::new(), language: Language::Rust, lines })
    }

    /// At a question, the lines of the last step would look like an answer.
    fn listing(&self, Timeline { now, .. }: &Timeline, is_asking: bool) -> Option<Listing> {
        let (forms, language) =
            (now.algorithm.code(), if self.panels.rust { Language::Rust } else { Language::Pseudocode });
        let code = if self.panels.other_form { forms.last() } else { forms.first() }?;
        let mut switches = Vec::from_iter(
            forms.get(1).map(|other| button(other.title, Action::OtherForm).on_if(self.panels.other_form)),
        );
        switches.push(button("Rust", Action::OtherLanguage).on_if(self.panels.rust));
        let lines = code.lines(language, if is_asking { "" } else { now.algorithm.story(now.moment()).tags });
        Some(Listing { title: forms[0].title, switches, language, lines })
    }
}
