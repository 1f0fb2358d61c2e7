//! The mode and the step, as a link holds them: "Predict, from this dead end".

use super::{App, Program};
use crate::player::{Control, Mode};
use crate::settings::{Activity, Settings};

impl App {
    /// Goes where the settings say, once. From then on the player alone knows its mode and its step.
    pub(super) fn go_to_place(&mut self) {
        let (activity, step) = (self.settings.mode.take(), self.settings.step.take());
        let (start, mode) = match activity {
            None => (None, None),
            Some(Activity::Watch) => (Some(Control::Restart), None),
            Some(Activity::Predict) => (Some(Control::Restart), Some(Control::Predict)),
            Some(Activity::Walk) => (None, Some(Control::Walk)),
            Some(Activity::Print) => (Some(Control::ToEnd), None),
        };
        let start = step.map(Control::Seek).or(start.filter(|_| !self.settings.paused));
        let controls = [activity.map(|_| Control::Watch), start, mode];
        controls.into_iter().flatten().for_each(|control| self.player.control(control));
    }

    /// A link to one maze has that maze's own seed. A link to a set has the seed that the set begins with.
    pub fn shared(&self) -> Settings {
        match &self.player.recipe {
            Some(recipe) if self.settings.paper.mazes == 1 => self.settings.pinned_to(recipe),
            _ => self.settings.clone(),
        }
    }

    /// Likewise, with the mode, and with the step if it is paused on the way.
    pub fn shared_with_place(&self) -> Settings {
        let (settings, playhead) = (self.shared(), &self.player.playhead);
        let activity = match self.player.mode {
            Mode::Watch | Mode::Edit(_) if matches!(self.program, Program::Maker) && playhead.is_at_end() => {
                Activity::Print
            }
            Mode::Watch | Mode::Edit(_) => Activity::Watch,
            Mode::Predict(_) => Activity::Predict,
            Mode::Walk(_) => Activity::Walk,
        };
        Settings {
            mode: Some(activity).filter(|&activity| activity != settings.activity()),
            step: (!self.player.is_moving() && !playhead.is_at_end()).then(|| playhead.step()),
            ..settings
        }
    }
}
