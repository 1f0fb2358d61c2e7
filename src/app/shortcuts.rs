//! What each key does. The list that `?` shows and the buttons' tips come from this one table.

use super::Action::{self, *};
use super::App;
use super::Edit::{self, Redo, Undo};
use super::Gesture::*;
use crate::player::Control::*;
use crate::player::{Direction, Mode, Phase};
use Named::*;
use Press::{Char, Command, Key};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Press {
    /// As typed, so that `+` and `?` work on every keyboard layout, but in lower case.
    Char(char),
    Key(Named),
    /// With Ctrl, or ⌘ on a Mac.
    Command(char),
}

#[derive(Debug, Clone, Copy, PartialEq)]
#[rustfmt::skip]
pub enum Named { Left, Right, Up, Down, PageUp, PageDown, Home, End, Enter, Backspace, Escape, F1, F11 }

#[derive(Debug, PartialEq)]
pub struct Shortcut {
    pub name: &'static str,
    pub presses: &'static [Press],
    pub action: Action,
    pub meaning: &'static str,
}

const fn key(
    name: &'static str,
    presses: &'static [Press],
    action: Action,
    meaning: &'static str,
) -> Shortcut {
    Shortcut { name, presses, action, meaning }
}

#[rustfmt::skip]
pub const SHORTCUTS: &[Shortcut] = &[
    key("Space", &[Char(' ')], Control(PlayOrPause), "Play or pause"),
    key("Backspace", &[Key(Backspace)], Control(PlayBackward), "Play backward"),
    key("→ Page Down", &[Key(Right), Key(PageDown)], Control(StepForward), "Step forward"),
    key("← Page Up", &[Key(Left), Key(PageUp)], Control(StepBack), "Step back"),
    key("↓", &[Key(Down)], Control(NextDeadEnd), "Next dead end"),
    key("↑", &[Key(Up)], Control(PreviousDeadEnd), "Previous dead end"),
    key("1", &[Char('1')], Control(JumpTo(Phase::Build)), "To the building"),
    key("2", &[Char('2')], Control(JumpTo(Phase::Search)), "To the search"),
    key("3", &[Char('3')], Control(JumpTo(Phase::Trace)), "To the way back"),
    key("Home", &[Key(Home)], Control(Seek(0)), "To the start"),
    key("End", &[Key(End)], Control(ToEnd), "To the end"),
    key("+", &[Char('+'), Char('=')], Faster, "Faster"),
    key("−", &[Char('-')], Slower, "Slower"),
    key("R", &[Char('r')], Control(Restart), "Restart"),
    key("N", &[Char('n')], NewSeed, "New seed"),
    key("V", &[Char('v')], NextView, "Next view"),
    key("T", &[Char('t')], OtherForm, "Recursion or stack"),
    key("L", &[Char('l')], OtherLanguage, "Pseudocode or Rust"),
    key("M", &[Char('m')], Control(NextFocus), "Next of several mazes"),
    key("P", &[Char('p')], Control(Predict), "Predict"),
    key("Enter", &[Key(Enter)], Control(Confirm), "Check, or go on"),
    key("W", &[Char('w')], Control(Walk), "Walk the maze"),
    key("E", &[Char('e')], Control(crate::player::Control::Edit), "Edit the maze"),
    key("U  Ctrl Z", &[Char('u'), Command('z')], Action::Edit(Undo), "Undo an edit"),
    key("Y  Ctrl Y", &[Char('y'), Command('y')], Action::Edit(Redo), "Redo it"),
    key("O", &[Char('o')], Gesture(OpenFile), "Open a file"),
    key("S", &[Char('s')], FoldSettings, "Settings"),
    key("C", &[Char('c')], FoldCode, "Code and memory"),
    key("F  F11", &[Char('f'), Key(F11)], Gesture(FullScreen), "Full screen"),
    key("Ctrl +", &[Command('+')], Gesture(LargerType), "Larger type"),
    key("Ctrl −", &[Command('-')], Gesture(SmallerType), "Smaller type"),
    key("Z", &[Char('z')], Gesture(ZoomIn), "Zoom in"),
    key("X", &[Char('x')], Gesture(ZoomOut), "Zoom out"),
    key("0", &[Char('0')], Gesture(ZoomToFit), "Show all"),
    key("?", &[Char('?'), Key(F1)], FoldShortcuts, "These keys"),
    key("Esc", &[Key(Escape)], Leave, "Leave or close"),
];

impl App {
    /// On paper the arrows turn the pages. On a walk the arrows and digits lead the turtle, and at a question the digits answer it.
    pub fn action_for(&self, press: Press) -> Option<Action> {
        if let Some(turn) = self.page_turn_for(press) {
            return Some(turn);
        }
        if let Some(edit) = self.pencil().and_then(|_| self.edit_for(press)) {
            return Some(edit.into());
        }
        let is_walking = matches!(self.player.mode, Mode::Walk(_));
        let digit =
            if let Char(digit @ '1'..='9') = press { Some(digit as usize - '0' as usize) } else { None };
        let answer = digit
            .map(|digit| Choose(digit - 1))
            .filter(|choice| self.player.answers().iter().any(|(_, other)| other == choice));
        let direction = match press {
            Key(Right) => Some(Direction::Right),
            Key(Left) => Some(Direction::Left),
            Key(Up) => Some(Direction::Up),
            Key(Down) => Some(Direction::Down),
            _ => digit.map(Direction::Other),
        };
        let usual =
            || Some(SHORTCUTS.iter().find(|shortcut| shortcut.presses.contains(&press))?.action.clone());
        answer.or(direction.filter(|_| is_walking).map(Go)).map(Control).or_else(usual)
    }

    /// In Edit the arrows move the pencil, Enter uses it, and the digits take a tool.
    fn edit_for(&self, press: Press) -> Option<Edit> {
        match press {
            Key(Enter) => Some(Edit::Apply),
            Char(digit @ '1'..='9') => {
                self.tools_offered().nth(digit as usize - '1' as usize).map(|(tool, _)| Edit::Take(tool))
            }
            _ => [Right, Up, Left, Down]
                .into_iter()
                .position(|arrow| press == Key(arrow))
                .map(|turns| Edit::Step(90.0 * turns as f64)),
        }
    }
}
