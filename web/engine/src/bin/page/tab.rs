//! The page's three tabs, and what each of them leaves out of the window's screen.

use serde::Serialize;
use tsify::Tsify;
use turtle_maze::inside::{Action, Control, FrontEndAction, Item, Menu, Screen};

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
                Action::ToggleSettings | Action::WatchSearch | Action::NextView => false,
                Action::ToggleCode | Action::ToggleLanguage | Action::ToggleForm => false,
                _ => true,
            },
            Tab::Learn => !matches!(
                action,
                Action::Control(Control::Edit)
                    | Action::FrontEnd(FrontEndAction::OpenFile)
                    | Action::ToggleSettings
                    | Action::NewSeed
                    | Action::Print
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
            // Edit is the only mode of Print, and its settings are always open.
            Tab::Print => {
                toolbar.menus.retain(|menu| menu.label != "Your turn");
                toolbar.buttons.clear();
            }
            Tab::Learn => *settings = None,
        }

        for menu in &mut toolbar.menus {
            keep_buttons(menu, |action| self.allows(action));
        }
        if let Some(bar) = control_bar {
            if self == Tab::Learn {
                // A lesson has no toolbar, so its menus move to the control bar.
                bar.menus.splice(0..0, toolbar.menus.drain(..));
            }
            for group in &mut bar.groups {
                group.retain(|button| self.allows(&button.action));
            }
            for menu in &mut bar.menus {
                keep_buttons(menu, |action| self.allows(action) && !self.leads_to_watch(action));
            }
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

fn keep_buttons(menu: &mut Menu, keeps: impl Fn(&Action) -> bool) {
    for section in &mut menu.sections {
        section.buttons.retain(|button| keeps(&button.action));
    }
    menu.sections.retain(|section| !section.buttons.is_empty());
}
