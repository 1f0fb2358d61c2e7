//! The page's three tabs, and what each of them leaves out of the window's screen.

use serde::Serialize;
use tsify::Tsify;
use turtle_maze::inside::{Action, Control, FrontEndAction, Item, Screen, button};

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
        match self {
            Tab::Watch => true,
            Tab::Print => match action {
                Action::Control(control) => {
                    matches!(control, Control::Restart | Control::Edit | Control::Watch)
                }
                Action::ToggleSettings | Action::WatchSearch => false,
                Action::ToggleCode | Action::ToggleLanguage | Action::ToggleForm => false,
                _ => true,
            },
            Tab::Learn => !matches!(
                action,
                Action::Control(Control::Edit)
                    | Action::FrontEnd(FrontEndAction::OpenFile)
                    | Action::ToggleSettings
                    | Action::NewSeed
                    | Action::CopyLink
                    | Action::TypeLink(_)
            ),
        }
    }

    /// Changes the window's screen into this tab's.
    pub fn adapt(self, screen: &mut Screen) {
        let Screen { toolbar, control_bar, settings, .. } = screen;
        match self {
            Tab::Watch => return,
            Tab::Print => {
                // Print shows the control bar only in Edit, which is its only mode. So More moves to the toolbar.
                toolbar.menus.retain(|menu| menu.label == "File");
                toolbar.menus.extend(control_bar.menus.pop());
                toolbar.buttons = vec![button("Edit", Control::Edit).enabled_if(control_bar.mode.is_none())];
            }
            Tab::Learn => {
                // A lesson has no toolbar, so its menus move to the control bar.
                control_bar.menus.splice(0..0, toolbar.menus.drain(..));
                *settings = None;
            }
        }

        for group in &mut control_bar.groups {
            group.retain(|button| self.allows(&button.action));
        }
        for menu in toolbar.menus.iter_mut().chain(&mut control_bar.menus) {
            for section in &mut menu.sections {
                section
                    .buttons
                    .retain(|button| self.allows(&button.action) && !self.leads_to_watch(&button.action));
            }
            menu.sections.retain(|section| !section.buttons.is_empty());
        }
        if let Some(panel) = settings {
            for item in &mut panel.items {
                if let Item::Buttons(buttons) = item {
                    buttons.retain(|button| self.allows(&button.action));
                }
            }
        }
    }

    /// Print has no timeline, so its button for playing goes to the tab Watch.
    pub fn leads_to_watch(self, action: &Action) -> bool {
        self == Tab::Print && *action == Action::Control(Control::Restart)
    }
}
