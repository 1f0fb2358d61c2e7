//! All that there is to see, as plain data. Making it changes nothing, and runs no student's code.

mod code;
mod outline;
mod settings;

pub use code::{CodePanel, Listing};
pub use settings::{Input, Item, SettingsPanel};

use std::ops::Range;

use super::shortcuts::SHORTCUTS;
pub use super::shortcuts::Shortcut;
use super::{Action, App, Edit, Gesture, Pager, Pointer, Program};
use crate::base::words::{Word, commas, duration, with_warnings};
use crate::export::Format;
use crate::picture::{Scene, View, palette};
use crate::player::{Control, Message, Mode, Motion, Phase, Tone, Tool};
use crate::settings::Key;
use crate::turtle::Color;

pub const PAUSE_LABEL: &str = " ▮▮ ";

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Screen {
    /// The groups of buttons at the left of the top bar, and at its right.
    pub tools: [Vec<Vec<Button>>; 2],
    pub settings: Option<SettingsPanel>,
    pub code: Option<CodePanel>,
    /// The maze, the sketch, or a page once that is ready.
    #[cfg_attr(feature = "page", serde(skip))]
    pub scene: Option<Scene>,
    /// A page has none.
    pub words: Option<Words>,
    pub pager: Option<Pager>,
    /// The name of the cell under the pointer.
    pub pointed_at: Option<String>,
    pub zoom: Vec<Button>,
    pub notice: Option<NoticeBar>,
    pub transport: Transport,
    pub shortcuts: Option<&'static [Shortcut]>,
}

/// What stands above and below the picture.
#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct Words {
    pub heading: String,
    pub banner: Option<Message>,
    pub sentence: Message,
    /// While questions are being asked there is room for answers, so that the picture holds still.
    pub answers: Option<Vec<Button>>,
    pub editing: Option<EditBar>,
}

/// While it shows, a drag on the picture draws, and does not pan.
#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct EditBar {
    pub tools: Vec<Button>,
    /// Each with whether it can be used now.
    pub commands: Vec<(Button, bool)>,
    pub hint: String,
}

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct NoticeBar {
    pub message: Message,
    /// Of work that is under way, from 0 to 1.
    pub progress: Option<f32>,
    pub close: Button,
    pub offers: Vec<Button>,
}

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct Transport {
    pub position: f64,
    pub length: usize,
    /// The parts of the timeline, each with a button that goes to it.
    pub phases: Vec<(Color, Range<usize>, Button)>,
    pub groups: Vec<Vec<Button>>,
    pub speed: String,
    pub pace: Vec<Button>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Button {
    pub label: String,
    pub action: Action,
    pub is_on: bool,
}

pub fn button(label: impl Into<String>, action: impl Into<Action>) -> Button {
    Button { label: label.into(), action: action.into(), is_on: false }
}

impl Button {
    fn on_if(self, is_on: bool) -> Button {
        Button { is_on, ..self }
    }

    /// It names the key that does the same.
    pub fn tip(&self) -> Option<String> {
        let shortcut = SHORTCUTS.iter().find(|shortcut| shortcut.action == self.action)?;
        Some(format!("{} ({})", shortcut.meaning, shortcut.name))
    }
}

pub fn words_of_saving(seconds_left: Option<usize>, warnings: &[String]) -> String {
    let left = seconds_left.map(|seconds| format!(" {} left", duration(seconds)));
    with_warnings(&format!("Saving…{}", left.unwrap_or_default()), warnings)
}

impl App {
    pub fn screen(&self) -> Screen {
        let (look, pointed_at, shows_paper) = (self.settings.look, self.pointed_cell(), self.shows_paper());
        let page = || Some(self.preview.as_ref()?.1.as_ref().ok()?.page.clone());
        let named = pointed_at.filter(|_| matches!(self.device.pointer, Some(Pointer::OnCanvas(_))));
        let zoom = [("⊕", Gesture::ZoomIn), ("⊖", Gesture::ZoomOut), ("All", Gesture::ZoomToFit)];
        let zoom_buttons = if self.device.is_zoomed { zoom.len() } else { 1 };
        let code = self.code_panel();
        let shows_code = self.panels.code && self.has_room_for_code();
        Screen {
            tools: self.tools(code.as_ref().map(|_| shows_code)),
            settings: self.panels.settings.then(|| self.settings_panel()),
            code: code.filter(|_| shows_code && !shows_paper && !matches!(self.player.mode, Mode::Walk(_))),
            scene: if shows_paper {
                page()
            } else {
                Some(self.player.scene(look, self.device.canvas, pointed_at))
            },
            words: (!shows_paper).then(|| self.words()),
            pager: self.pager(),
            pointed_at: named.zip(self.player.maze()).map(|(cell, maze)| maze.grid.name(cell)),
            zoom: zoom
                .into_iter()
                .take(zoom_buttons)
                .map(|(label, gesture)| button(label, gesture))
                .collect(),
            notice: self.notice_bar(),
            transport: self.transport(),
            shortcuts: self.panels.shortcuts.then_some(SHORTCUTS),
        }
    }

    fn tools(&self, shows_code: Option<bool>) -> [Vec<Vec<Button>>; 2] {
        let view = |view: View| {
            button(view.label(), Action::Change(Key::View, view.word().into()))
                .on_if(view == self.settings.look.view)
        };
        let mode = |label, control| button(label, control).on_if(control == self.player.mode_control());
        let mut left = vec![vec![button("Settings", Action::FoldSettings).on_if(self.panels.settings)]];
        if self.player.mazes().is_some() {
            let mut modes = vec![mode("Predict", Control::Predict), mode("Walk", Control::Walk)];
            modes.extend(self.can_edit().then(|| mode("Edit", Control::Edit)));
            left.extend([View::all().map(view).collect(), modes]);
        }
        let full_screen = button("Full screen", Gesture::FullScreen).on_if(self.device.is_full_screen);
        let mut panels = vec![button("?", Action::FoldShortcuts).on_if(self.panels.shortcuts)];
        panels.extend(shows_code.map(|is_on| button("Code", Action::FoldCode).on_if(is_on)));
        [
            left,
            vec![
                vec![button("A−", Gesture::SmallerType), button("A+", Gesture::LargerType), full_screen],
                panels,
            ],
        ]
    }

    fn words(&self) -> Words {
        let answers = self.player.answers().into_iter().map(|(label, control)| button(label, control));
        Words {
            heading: self.player.heading(self.settings.look),
            banner: self.player.banner(),
            sentence: self.player.sentence(self.settings.look),
            answers: matches!(self.player.mode, Mode::Predict(_)).then(|| answers.collect()),
            editing: self.pencil().map(|pencil| self.edit_bar(pencil.tool)),
        }
    }

    fn edit_bar(&self, held: Tool) -> EditBar {
        let can_save = self.can_save() && self.player.recipe_of_the_one_maze().is_some();
        EditBar {
            tools: self
                .tools_offered()
                .map(|(tool, label)| button(label, Edit::Take(tool)).on_if(tool == held))
                .collect(),
            commands: vec![
                (button("Undo", Edit::Undo), !self.editor.earlier.is_empty()),
                (button("Redo", Edit::Redo), !self.editor.undone.is_empty()),
                (button("Empty grid", Edit::Empty), true),
                (button("Save", Action::Save(Format::Json)), can_save),
            ],
            hint: format!("{} Keys: arrows, Enter, digits.", held.hint()),
        }
    }

    /// One file is saved at a time.
    fn can_save(&self) -> bool {
        !self.device.is_asking && self.device.saved.is_none() && self.waiting.is_none()
    }

    fn notice_bar(&self) -> Option<NoticeBar> {
        let work = |doing: &str, progress, cancel: Action| NoticeBar {
            message: Tone::Plain.says(doing),
            progress: Some(progress),
            close: button("Cancel", cancel),
            offers: Vec::new(),
        };
        let notice = self.notice.clone().map(|notice| NoticeBar {
            close: button(
                if notice.message.tone == Tone::Question { "Cancel" } else { "OK" },
                Action::Notify(None),
            ),
            message: notice.message,
            progress: None,
            offers: notice.offers,
        });
        let saving = self.device.saved.map(|saved| {
            work(
                &words_of_saving(self.device.seconds_left, &self.warnings),
                saved,
                Gesture::CancelSaving.into(),
            )
        });
        let looking =
            self.waiting.as_ref().map(|_| work("Looking for a fitting maze…", 0.0, Action::StopLooking));
        let question = self.held_back.as_ref().map(|action| NoticeBar {
            message: Tone::Question
                .says("Your edits are not saved. Save them as JSON, or copy their link, to keep them."),
            progress: None,
            close: button("Keep them", Action::DiscardEdits(false)),
            offers: vec![match action {
                Action::Gesture(Gesture::Quit) => {
                    button("Discard them and close", Action::DiscardEdits(true))
                }
                _ => button("Discard them", Action::DiscardEdits(true)),
            }],
        });
        saving.or(question).or(looking).or(notice)
    }

    fn transport(&self) -> Transport {
        let (playhead, is_narrow) = (&self.player.playhead, self.device.is_narrow);
        let or_pause = |motion, label| if playhead.motion == motion { PAUSE_LABEL } else { label };
        let mut groups = vec![
            vec![
                button("⏮", Control::Seek(0)),
                button(or_pause(Motion::Backward, "◀"), Control::PlayBackward),
                button("‹ Step", Control::StepBack),
                button(or_pause(Motion::Forward, "  ▶  "), Control::PlayOrPause).on_if(true),
                button("Step ›", Control::StepForward),
                button("⏭", Control::ToEnd),
            ],
            vec![button("Restart", Control::Restart)],
        ];
        if !matches!(self.program, Program::Sketch) {
            groups[1].push(button(if is_narrow { "New" } else { "New seed" }, Action::NewSeed));
            groups.push(vec![
                button("‹ Dead end", Control::PreviousDeadEnd),
                button("Dead end ›", Control::NextDeadEnd),
            ]);
        }
        let speed = self.speed();
        let speed = if speed < 10.0 { format!("{speed:.1}") } else { commas(speed.round() as usize) };
        Transport {
            position: playhead.position,
            length: playhead.length,
            phases: self.phases(),
            groups,
            speed: speed + if is_narrow { "/s" } else { " steps a second " },
            pace: vec![button("−", Action::Slower), button("+", Action::Faster)],
        }
    }

    fn phases(&self) -> Vec<(Color, Range<usize>, Button)> {
        let Some(mazes) = self.player.mazes() else { return Vec::new() };
        let (position, strokes) = (self.player.playhead.position, mazes.len()..self.player.playhead.length);
        let is_drawing = position > strokes.start as f64;
        let phase = |(phase, (label, color))| {
            let is_on = !is_drawing && mazes.phase_at(position) == phase;
            (color, mazes.steps_of(phase), button(label, Control::JumpTo(phase)).on_if(is_on))
        };
        let looks = [("Build", palette::SNAKE), ("Search", palette::FRONTIER), ("Trace", palette::RED)];
        let draw = button("Draw", Control::Seek(strokes.start + 1)).on_if(is_drawing);
        let phases = Phase::ALL.into_iter().zip(looks).map(phase).chain([(palette::POINTER, strokes, draw)]);
        phases.filter(|(_, steps, _)| !steps.is_empty()).collect()
    }
}
