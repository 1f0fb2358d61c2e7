//! The examples, and the lessons that change only constants. `build.rs` compiles them in.

use std::cell::RefCell;

use constants::Value;
use turtle_maze::Error;
use turtle_maze::inside::{Browser, Shown, connect_page, lookalikes, plain_word, refusal};

use crate::Refusal;

pub struct Source {
    /// Of its file, without `.rs`.
    name: &'static str,
    text: &'static str,
    is_editable: bool,
    run: fn(&[Value]),
}

thread_local! {
    static SHOWN: RefCell<Option<Shown>> = const { RefCell::new(None) };
}

include!(concat!(env!("OUT_DIR"), "/programs.rs"));

impl Source {
    pub fn editable(name: &str) -> Option<&'static Source> {
        SOURCES.iter().find(|source| source.name == name && source.is_editable)
    }

    /// Runs the program with the constants of a student's text. A choice that cannot work is thrown as a refusal.
    pub fn run(&self, edited: &str, random: u64) -> Result<Shown, Refusal> {
        if let Some(first) = lookalikes::find(edited).first()
            && let Some(sentence) = lookalikes::advice_on(edited)
        {
            let line = edited[..first.place].matches('\n').count() + 1;
            return Err(Refusal { sentence, line: Some(line), ..Refusal::default() });
        }
        let values = if self.is_editable { constants::values(self.text, edited)? } else { Vec::new() };
        let browser = Browser {
            random,
            quit: |error, _| wasm_bindgen::throw_val(Refusal::from(error).into()),
            // These programs are our own, and do not panic.
            attempt: |work| {
                work();
                None
            },
            beat: || true,
            stop_beating: || {},
        };
        connect_page(browser, |shown| SHOWN.set(Some(shown)));
        (self.run)(&values);
        let mut shown = SHOWN.take().ok_or_else(|| refusal("This program shows nothing."))?;
        if shown.player.mazes().is_none() {
            shown.player.animation.source = Some(self.text.into());
        }
        Ok(shown)
    }
}

pub fn example(name: &str, random: u64) -> Result<Shown, Error> {
    let source = SOURCES
        .iter()
        .find(|source| plain_word(source.name) == name && !source.is_editable)
        .ok_or_else(|| {
            refusal(&format!(
                "The link is cut off or damaged, as there is no example {name:?}: copy all of it again."
            ))
        })?;
    source.run(source.text, random).map_err(|why| refusal(&why.sentence))
}

fn as_u64(value: Value) -> u64 {
    let Value::Whole(number) = value else { unreachable!("a value has its constant's type") };
    number
}

fn as_usize(value: Value) -> usize {
    as_u64(value).try_into().expect("a value is in its type's range")
}

fn as_f64(value: Value) -> f64 {
    let Value::Decimal(number) = value else { unreachable!("a value has its constant's type") };
    number
}
