//! Shortcuts, the clipboard and typed text, on any layout.

use nannou::winit::event::{ElementState, Ime, KeyboardInput, ScanCode, VirtualKeyCode as Code};
use nannou_egui::egui::{Event, Key, Modifiers, RawInput};

use crate::app::{Named, Press};
use crate::window::desk::Desk;

/// The rows of an American keyboard, each with the scan code of its first key on Linux and Windows.
const ROWS: [(ScanCode, &str); 3] = [(16, "qwertyuiop"), (30, "asdfghjkl"), (44, "zxcvbnm")];
#[rustfmt::skip]
const LETTERS: [Code; 26] = {
    use Code::*;
    [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z]
};

#[derive(Default)]
pub struct Keyboard {
    presses: Vec<Press>,
    /// The key that is down, and whether it has begun to repeat.
    held: Option<ScanCode>,
    is_repeating: bool,
    /// The Latin letter of the last key, even if it types a Greek or a Cyrillic one.
    letter: Option<char>,
    /// How many characters of a text box are still being composed.
    composed: usize,
}

impl Keyboard {
    pub fn take_presses(&mut self) -> Vec<Press> {
        std::mem::take(&mut self.presses)
    }

    /// Gives what egui should hear of it.
    pub fn key(
        &mut self,
        mut input: KeyboardInput,
        is_synthetic: bool,
        raw: &mut RawInput,
        desk: &mut Desk,
    ) -> Option<KeyboardInput> {
        input.virtual_keycode = input.virtual_keycode.or(code_in_place(input.scancode));
        if input.state == ElementState::Released {
            self.held.take_if(|held| *held == input.scancode);
            return Some(input);
        }
        // Such a key was held before the window had the focus, as is the Tab of Alt+Tab.
        if is_synthetic {
            return None;
        }
        self.is_repeating = self.held.replace(input.scancode) == Some(input.scancode);
        self.letter = LETTERS
            .into_iter()
            .zip('a'..)
            .find(|&(code, _)| Some(code) == input.virtual_keycode)
            .map(|(_, letter)| letter);
        match (input.virtual_keycode?, is_command(raw.modifiers)) {
            (Code::C, true) => raw.events.push(Event::Copy),
            (Code::X, true) => raw.events.push(Event::Cut),
            (Code::V, true) => raw.events.extend(desk.system.pasted().map(Event::Paste)),
            (Code::Z, true) => self.press(Press::Command(if raw.modifiers.shift { 'y' } else { 'z' })),
            (Code::Y, true) => self.press(Press::Command('y')),
            (Code::Plus | Code::Equals | Code::NumpadAdd, true) => self.press(Press::Command('+')),
            (Code::Minus | Code::NumpadSubtract, true) => self.press(Press::Command('-')),
            (code, false) if let Some(key) = named(code) => self.press(Press::Key(key)),
            _ => {}
        }
        Some(input)
    }

    pub fn character(&mut self, typed: char, raw: &mut RawInput, is_typing: bool) {
        match self.letter {
            _ if is_command(raw.modifiers) || typed.is_control() => {}
            _ if is_typing => raw.events.push(Event::Text(typed.into())),
            Some(letter) if !typed.is_ascii() => self.press(Press::Char(letter)),
            _ => self.press(Press::Char(typed.to_ascii_lowercase())),
        }
    }

    /// A dead key, or a word of Chinese or Japanese, shows in the box while it is typed, and is replaced as it changes.
    pub fn compose(&mut self, event: &Ime, raw: &mut RawInput) {
        let (text, composed) = match event {
            Ime::Preedit(text, _) => (text, text.chars().count()),
            Ime::Commit(text) => (text, 0),
            Ime::Enabled | Ime::Disabled => return self.composed = 0,
        };
        let erase =
            Event::Key { key: Key::Backspace, pressed: true, repeat: false, modifiers: Modifiers::NONE };
        raw.events.extend(vec![erase; std::mem::replace(&mut self.composed, composed)]);
        raw.events.push(Event::Text(text.clone()));
    }

    /// A key that is held counts once a frame, or a slow frame would leave work queued after it is let go.
    fn press(&mut self, press: Press) {
        if !self.is_repeating || self.presses.last() != Some(&press) {
            self.presses.push(press);
        }
    }
}

/// Windows reports AltGr, which many keyboards need for @ or \, as Ctrl and Alt.
fn is_command(modifiers: Modifiers) -> bool {
    modifiers.command && !modifiers.alt
}

/// On Linux, a key with a letter of another script comes with no code.
fn code_in_place(scancode: ScanCode) -> Option<Code> {
    let letter =
        ROWS.iter().find_map(|(first, row)| row.as_bytes().get(scancode.checked_sub(*first)? as usize))?;
    Some(LETTERS[usize::from(letter - b'a')])
}

fn named(code: Code) -> Option<Named> {
    Some(match code {
        Code::Left => Named::Left,
        Code::Right => Named::Right,
        Code::Up => Named::Up,
        Code::Down => Named::Down,
        Code::PageUp => Named::PageUp,
        Code::PageDown => Named::PageDown,
        Code::Home => Named::Home,
        Code::End => Named::End,
        Code::Escape => Named::Escape,
        Code::F1 => Named::F1,
        Code::F11 => Named::F11,
        Code::Return | Code::NumpadEnter => Named::Enter,
        Code::Back => Named::Backspace,
        _ => return None,
    })
}
