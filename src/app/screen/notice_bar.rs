//! The bar under the picture, which shows a message, a question, or the progress of some work.

use super::button::{Button, button};
use crate::app::{Action, App, FrontEndAction, Notice};
use crate::base::words::{duration, with_warnings};
use crate::player::{Message, Tone};

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct NoticeBar {
    pub message: Message,
    /// How much of the work is done, from 0 to 1.
    pub progress: Option<f32>,
    pub close: Button,
    pub offers: Vec<Button>,
}

impl NoticeBar {
    /// The bar has room for one thing, so this picks the most urgent.
    pub(super) fn new(app: &App) -> Option<NoticeBar> {
        if let Some(progress) = app.device.save_progress {
            let text = saving_message(app.device.seconds_left, &app.warnings);
            return Some(NoticeBar::for_work(&text, progress, FrontEndAction::CancelSaving.into()));
        }
        if let Some(action) = &app.unconfirmed_action {
            return Some(NoticeBar::for_unsaved_edits(action));
        }
        if app.pending_settings.is_some() {
            return Some(NoticeBar::for_work("Looking for a fitting maze…", 0.0, Action::CancelFindingMaze));
        }
        app.notice.clone().map(NoticeBar::for_notice)
    }

    fn for_work(text: &str, progress: f32, cancel: Action) -> NoticeBar {
        NoticeBar {
            message: Tone::Plain.message(text),
            progress: Some(progress),
            close: button("Cancel", cancel),
            offers: Vec::new(),
        }
    }

    /// Asks whether to go ahead with an action that would lose the user's edits.
    fn for_unsaved_edits(action: &Action) -> NoticeBar {
        let text = "Your edits are not saved. Save them as JSON, or copy their link, to keep them.";
        let discard_label = match action {
            Action::FrontEnd(FrontEndAction::Quit) => "Discard them and close",
            _ => "Discard them",
        };
        NoticeBar {
            message: Tone::Question.message(text),
            progress: None,
            close: button("Keep them", Action::DiscardEdits(false)),
            offers: vec![button(discard_label, Action::DiscardEdits(true))],
        }
    }

    fn for_notice(notice: Notice) -> NoticeBar {
        let close_label = if notice.message.tone == Tone::Question { "Cancel" } else { "OK" };
        NoticeBar {
            message: notice.message,
            progress: None,
            close: button(close_label, Action::Notify(None)),
            offers: notice.offers,
        }
    }
}

pub fn saving_message(seconds_left: Option<usize>, warnings: &[String]) -> String {
    let text = match seconds_left {
        Some(seconds) => format!("Saving… {} left", duration(seconds)),
        None => "Saving…".to_string(),
    };
    with_warnings(&text, warnings)
}
