//! What each key does. The list that `?` shows and the buttons' tips come from this one table.

use nannou::winit::event::VirtualKeyCode as Code;

use crate::playback::{Action, Direction, Mode, Phase};

/// Characters are matched as typed, so that `+` and `?` work on every keyboard layout.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Press {
    Character(char),
    Key(Code),
    /// With Ctrl, or ⌘ on a Mac.
    Command(Code),
}

impl Press {
    pub fn activates_a_button(self) -> bool {
        matches!(self, Press::Character(' ') | Press::Key(Code::Return | Code::NumpadEnter))
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Order {
    Do(Action),
    FoldSettings,
    FoldCode,
    FullScreen,
    LargerType,
    SmallerType,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    Help,
    Leave,
}

pub struct Shortcut {
    pub presses: &'static [Press],
    pub order: Order,
    pub name: &'static str,
    pub meaning: &'static str,
}

const fn key(name: &'static str, presses: &'static [Press], order: Order, meaning: &'static str) -> Shortcut {
    Shortcut { presses, order, name, meaning }
}

use Order::Do;
use Press::{Character as Char, Command, Key};

#[rustfmt::skip]
pub const SHORTCUTS: &[Shortcut] = &[
    key("Space", &[Char(' ')], Do(Action::PlayOrPause), "Play or pause"),
    key("Backspace", &[Key(Code::Back)], Do(Action::PlayBackward), "Play backward"),
    key("→ Page Down", &[Key(Code::Right), Key(Code::PageDown)], Do(Action::StepForward), "Step forward"),
    key("← Page Up", &[Key(Code::Left), Key(Code::PageUp)], Do(Action::StepBack), "Step back"),
    key("↓", &[Key(Code::Down)], Do(Action::NextDeadEnd), "Next dead end"),
    key("↑", &[Key(Code::Up)], Do(Action::PreviousDeadEnd), "Previous dead end"),
    key("1", &[Char('1')], Do(Action::JumpTo(Phase::Carve)), "To the carving"),
    key("2", &[Char('2')], Do(Action::JumpTo(Phase::Search)), "To the search"),
    key("3", &[Char('3')], Do(Action::JumpTo(Phase::Trace)), "To the tracing"),
    key("Home", &[Key(Code::Home)], Do(Action::Seek(0)), "To the start"),
    key("End", &[Key(Code::End)], Do(Action::ToEnd), "To the end"),
    key("+", &[Char('+'), Char('=')], Do(Action::Faster), "Faster"),
    key("−", &[Char('-')], Do(Action::Slower), "Slower"),
    key("R", &[Char('r')], Do(Action::Restart), "Restart"),
    key("N", &[Char('n')], Do(Action::NewSeed), "New seed"),
    key("V", &[Char('v')], Do(Action::NextView), "Next view"),
    key("T", &[Char('t')], Do(Action::OtherForm), "Recursive or stack"),
    key("M", &[Char('m')], Do(Action::NextFocus), "Next of several mazes"),
    key("P", &[Char('p')], Do(Action::ToggleMode(Mode::Predict)), "Predict"),
    key("Enter", &[Key(Code::Return), Key(Code::NumpadEnter)], Do(Action::Confirm), "Check, or go on"),
    key("W", &[Char('w')], Do(Action::ToggleMode(Mode::Play)), "Play: walk the maze"),
    key("S", &[Char('s')], Order::FoldSettings, "Settings"),
    key("C", &[Char('c')], Order::FoldCode, "Code and stack"),
    key("F  F11", &[Char('f'), Key(Code::F11)], Order::FullScreen, "Full screen"),
    key("Ctrl +", &[Command(Code::Plus), Command(Code::Equals), Command(Code::NumpadAdd)], Order::LargerType, "Larger type"),
    key("Ctrl −", &[Command(Code::Minus), Command(Code::NumpadSubtract)], Order::SmallerType, "Smaller type"),
    key("Z", &[Char('z')], Order::ZoomIn, "Zoom in"),
    key("X", &[Char('x')], Order::ZoomOut, "Zoom out"),
    key("0", &[Char('0')], Order::ZoomToFit, "Show all"),
    key("?", &[Char('?'), Key(Code::F1)], Order::Help, "These keys"),
    key("Esc", &[Key(Code::Escape)], Order::Leave, "Leave or close"),
];

/// On a walk the arrows and digits lead the turtle, and at a question 1 and 2 answer it.
pub fn order_for(press: Press, mode: Mode, has_options: bool) -> Option<Order> {
    let walk = |direction| Some(Do(Action::Walk(direction)));
    match (press, mode) {
        (Key(Code::Right), Mode::Play) => walk(Direction::Right),
        (Key(Code::Left), Mode::Play) => walk(Direction::Left),
        (Key(Code::Up), Mode::Play) => walk(Direction::Up),
        (Key(Code::Down), Mode::Play) => walk(Direction::Down),
        (Char(digit @ '1'..='9'), Mode::Play) => walk(Direction::Other(digit as usize - '0' as usize)),
        (Char(digit @ '1'..='2'), _) if has_options => {
            Some(Do(Action::Choose(digit as usize - '1' as usize)))
        }
        _ => {
            SHORTCUTS.iter().find(|shortcut| shortcut.presses.contains(&press)).map(|shortcut| shortcut.order)
        }
    }
}

pub fn tip(order: Order) -> Option<String> {
    let shortcut = SHORTCUTS.iter().find(|shortcut| shortcut.order == order)?;
    Some(format!("{} ({})", shortcut.meaning, shortcut.name))
}
