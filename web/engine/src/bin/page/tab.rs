//! The page's three tabs, and what each of them leaves out of the window's screen.

use serde::Serialize;
use tsify::Tsify;
use turtle_maze::inside::{Action, Control, FrontEndAction, Item, Key, Screen};

#[derive(Serialize, Tsify, Clone, Copy, PartialEq)]
#[serde(rename_all = "camelCase")]
pub enum Tab {
    Watch,
    Print,
    Learn,
}

impl Tab {
    /// Print has no timeline, and a lesson's settings are in its program.
    pub fn allows(self, action: &Action) -> bool {
        match (self, action) {
            (Tab::Print, Action::Control(control)) => matches!(control, Control::Restart | Control::Edit),
            (Tab::Print, Action::ToggleSettings | Action::ToggleCode | Action::WatchSearch) => false,
            (Tab::Learn, Action::Control(Control::Edit) | Action::FrontEnd(FrontEndAction::OpenFile)) => {
                false
            }
            (Tab::Learn, Action::ToggleSettings | Action::NewSeed) => false,
            _ => true,
        }
    }

    pub fn remove_unused_parts(self, screen: &mut Screen) {
        let [left_tools, right_tools] = &mut screen.tools;
        for groups in [left_tools, right_tools, &mut screen.transport.groups] {
            for group in groups.iter_mut() {
                group.retain(|button| self.has_in_a_bar(&button.action));
            }
            groups.retain(|group| !group.is_empty());
        }
        if self == Tab::Learn {
            screen.settings = None;
        }
        if let Some(panel) = &mut screen.settings {
            for item in &mut panel.items {
                if let Item::Buttons(buttons) = item {
                    buttons.retain(|button| self.allows(&button.action));
                }
            }
        }
    }

    fn has_in_a_bar(self, action: &Action) -> bool {
        // Print has the views among its settings.
        let is_in_the_panel = self == Tab::Print && matches!(action, Action::Change(Key::View, _));
        self.allows(action) && !is_in_the_panel
    }
}
