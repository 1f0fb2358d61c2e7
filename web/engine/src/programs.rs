//! Runs the examples, and the lessons in which only constants change. `build.rs` compiles them into the engine.

use std::cell::RefCell;

use constants::Value;
use turtle_maze::Error;
use turtle_maze::inside::{
    AppParts, Browser, Handover, Program, connect_page, input_error, lookalikes, plain_word,
};

use crate::PageError;

pub struct Source {
    /// The name of the program's file, without its extension.
    name: &'static str,
    text: &'static str,
    is_editable: bool,
    run: fn(&[Value]),
}

thread_local! {
    static SHOWN: RefCell<Option<Handover>> = const { RefCell::new(None) };
}

include!(concat!(env!("OUT_DIR"), "/programs.rs"));

impl Source {
    pub fn editable(name: &str) -> Option<&'static Source> {
        SOURCES.iter().find(|source| source.name == name && source.is_editable)
    }

    /// Runs the program with the constants of a student's text.
    pub fn run_edited(&self, edited: &str, random: u64) -> Result<AppParts, PageError> {
        if let Some(first) = lookalikes::find(edited).first()
            && let Some(advice) = lookalikes::advice_on(edited)
        {
            let line = edited[..first.offset].matches('\n').count() + 1;
            return Err(PageError { line: Some(line), ..PageError::new(advice) });
        }
        let values = constants::edited_values(self.text, edited)?;
        Ok(with_source(self.run_with(&values, random)?, self.text)?)
    }

    /// If the program quits with an error, such as for 0 columns, that error is thrown straight to TypeScript.
    fn run_with(&self, values: &[Value], random: u64) -> Result<Handover, Error> {
        let browser = Browser {
            random,
            quit: |error, _| wasm_bindgen::throw_val(PageError::from(error).into()),
            // These programs are our own, and do not panic.
            attempt: |work| {
                work();
                None
            },
            beat: || true,
            stop_beating: || {},
            print: |_| {},
        };
        connect_page(browser, |shown| SHOWN.set(Some(shown)));
        (self.run)(values);
        SHOWN.take().ok_or_else(|| input_error("This program shows nothing."))
    }
}

/// Makes the player. A lesson's maze needs no listing, because the editor is beside it.
pub fn with_source(handover: Handover, source: &str) -> Result<AppParts, Error> {
    let has_listing = !matches!(handover.program, Program::Lesson(_));
    let mut parts = handover.into_parts()?;
    if has_listing {
        parts.player.animation.source = Some(source.into());
    }
    Ok(parts)
}

/// Also returns the example's text.
pub fn run_example(name: &str, random: u64) -> Result<(Handover, &'static str), Error> {
    match SOURCES.iter().find(|source| plain_word(source.name) == name && !source.is_editable) {
        Some(source) => Ok((source.run_with(&[], random)?, source.text)),
        None => Err(input_error(&format!(
            "The link is cut off or damaged, as there is no example {name:?}: copy all of it again."
        ))),
    }
}

// The code that build.rs writes calls the following functions.

fn as_u64(value: Value) -> u64 {
    let Value::Integer(number) = value else { unreachable!("a value has its constant's type") };
    number
}

fn as_usize(value: Value) -> usize {
    as_u64(value).try_into().expect("a value is in its type's range")
}

fn as_f64(value: Value) -> f64 {
    let Value::Float(number) = value else { unreachable!("a value has its constant's type") };
    number
}
