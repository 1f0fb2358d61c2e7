//! Sends queries to a student's compiled program, which runs in the same worker as the engine.

use turtle_maze::inside::protocol::{Query, Reply};
use wasm_bindgen::prelude::*;

use crate::job::encode;

#[wasm_bindgen]
extern "C" {
    /// The worker's script defines this function when it starts the program.
    #[wasm_bindgen(js_name = askProgram)]
    fn ask_program(query: &[u8]) -> Vec<u8>;
}

pub fn send_query(query: &Query) -> Reply {
    let reply = ask_program(&encode(query));
    postcard::from_bytes(&reply).expect("the program sends a reply")
}
