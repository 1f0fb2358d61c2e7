//! Turns key events into shortcuts, clipboard commands and typed text, on any keyboard layout.

use nannou::winit::event::{ElementState, Ime, KeyboardInput, ScanCode, VirtualKeyCode as Code};
use nannou_egui::egui::{Event, Key, Modifiers, RawInput};

use crate::app::{KeyPress, NamedKey};
use crate::window::clipboard::Clipboard;

/// The rows of an American keyboard, each with the scan code of its first key on Linux and Windows.
const ROWS: [(ScanCode, &str); 3] = [(16, "qwertyuiop"), (30, "asdfghjkl"), (44, "zxcvbnm")];
#[rustfmt::skip]
const LETTERS: [Code; 26] = {
    use Code::*;
    [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z]
};

#[derive(Default)]
pub struct Keyboard {
    presses: Vec<KeyPress>,
    /// The key that is down. If it is pressed again without a release, the system is repeating it.
    held: Option<ScanCode>,
    is_repeating: bool,
    /// The Latin letter of the last key, even if it types a Greek or a Cyrillic one.
    letter: Option<char>,
    /// How many characters of a text box are still being composed.
    composing_length: usize,
}

impl Keyboard {
    pub fn take_presses(&mut self) -> Vec<KeyPress> {
        std::mem::take(&mut self.presses)
    }

    /// Returns the event that egui should get, if it should get one.
    pub fn handle_key(
        &mut self,
        mut input: KeyboardInput,
        is_synthetic: bool,
        raw: &mut RawInput,
        clipboard: &mut Clipboard,
    ) -> Option<KeyboardInput> {
        input.virtual_keycode = input.virtual_keycode.or(letter_by_position(input.scancode));
        if input.state == ElementState::Released {
            if self.held == Some(input.scancode) {
                self.held = None;
            }
            return Some(input);
        }
        // A synthetic key was already down when the window got the focus, like the Tab of Alt+Tab.
        if is_synthetic {
            return None;
        }
        self.is_repeating = self.held == Some(input.scancode);
        self.held = Some(input.scancode);
        self.letter = input.virtual_keycode.and_then(latin_letter);
        match (input.virtual_keycode?, is_command(raw.modifiers)) {
            (Code::C, true) => raw.events.push(Event::Copy),
            (Code::X, true) => raw.events.push(Event::Cut),
            (Code::V, true) => {
                if let Some(text) = clipboard.text() {
                    raw.events.push(Event::Paste(text));
                }
            }
            (Code::Z, true) => self.press(KeyPress::Command(if raw.modifiers.shift { 'y' } else { 'z' })),
            (Code::Y, true) => self.press(KeyPress::Command('y')),
            (Code::P, true) if !self.is_repeating => self.press(KeyPress::Command('p')),
            (Code::Plus | Code::Equals | Code::NumpadAdd, true) => self.press(KeyPress::Command('+')),
            (Code::Minus | Code::NumpadSubtract, true) => self.press(KeyPress::Command('-')),
            (code, false) => {
                if let Some(key) = named_key(code) {
                    self.press(KeyPress::Key(key));
                }
            }
            _ => {}
        }
        Some(input)
    }

    pub fn handle_character(&mut self, typed: char, raw: &mut RawInput, is_typing: bool) {
        if is_command(raw.modifiers) || typed.is_control() {
            return;
        }
        if is_typing {
            raw.events.push(Event::Text(typed.into()));
        } else if !typed.is_ascii()
            && let Some(letter) = self.letter
        {
            self.press(KeyPress::Char(letter));
        } else {
            self.press(KeyPress::Char(typed.to_ascii_lowercase()));
        }
    }

    /// An accented letter, or a word in Chinese or Japanese, takes several keys. Until it is complete, the text box
    /// shows a draft, and each new draft replaces the one before.
    pub fn handle_input_method(&mut self, event: &Ime, raw: &mut RawInput) {
        let (text, draft_length) = match event {
            Ime::Preedit(text, _) => (text, text.chars().count()),
            Ime::Commit(text) => (text, 0),
            Ime::Enabled | Ime::Disabled => {
                self.composing_length = 0;
                return;
            }
        };
        let backspace =
            Event::Key { key: Key::Backspace, pressed: true, repeat: false, modifiers: Modifiers::NONE };
        for _ in 0..self.composing_length {
            raw.events.push(backspace.clone());
        }
        raw.events.push(Event::Text(text.clone()));
        self.composing_length = draft_length;
    }

    /// A key that is held counts once a frame, or a slow frame would leave work queued after the key is released.
    fn press(&mut self, press: KeyPress) {
        if !self.is_repeating || self.presses.last() != Some(&press) {
            self.presses.push(press);
        }
    }
}

/// Windows reports AltGr, which many keyboards need for @ or \, as Ctrl and Alt.
fn is_command(modifiers: Modifiers) -> bool {
    modifiers.command && !modifiers.alt
}

fn latin_letter(code: Code) -> Option<char> {
    let index = LETTERS.iter().position(|&letter| letter == code)?;
    Some(char::from(b'a' + index as u8))
}

/// On Linux, a key with a Greek or Cyrillic letter has no code. It gets the code of the American key in its position.
fn letter_by_position(scancode: ScanCode) -> Option<Code> {
    for (first_scancode, row) in ROWS {
        if let Some(index) = scancode.checked_sub(first_scancode)
            && let Some(letter) = row.as_bytes().get(index as usize)
        {
            return Some(LETTERS[usize::from(letter - b'a')]);
        }
    }
    None
}

fn named_key(code: Code) -> Option<NamedKey> {
    Some(match code {
        Code::Left => NamedKey::Left,
        Code::Right => NamedKey::Right,
        Code::Up => NamedKey::Up,
        Code::Down => NamedKey::Down,
        Code::PageUp => NamedKey::PageUp,
        Code::PageDown => NamedKey::PageDown,
        Code::Home => NamedKey::Home,
        Code::End => NamedKey::End,
        Code::Escape => NamedKey::Escape,
        Code::F1 => NamedKey::F1,
        Code::F11 => NamedKey::F11,
        Code::Return | Code::NumpadEnter => NamedKey::Enter,
        Code::Back => NamedKey::Backspace,
        _ => return None,
    })
}
