//! Sends queries to a student's compiled program, which runs in the same worker as the engine.

use std::sync::Arc;

use turtle_maze::inside::{Query, SendQuery};
use wasm_bindgen::prelude::*;

use crate::job::encode;

#[wasm_bindgen]
extern "C" {
    /// The worker's script defines this function when it starts the program.
    #[wasm_bindgen(js_name = askProgram)]
    fn ask_program(query: &[u8]) -> Vec<u8>;
}

pub fn query_sender() -> SendQuery {
    Arc::new(|query: &Query| {
        postcard::from_bytes(&ask_program(&encode(query))).expect("the program sends a reply")
    })
}
