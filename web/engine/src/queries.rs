//! Sends queries to a student's compiled program, which runs in the same worker as the engine, or to their
//! Python program, which runs apart from it.

use std::sync::Arc;

use turtle_maze::inside::{Query, Reply, SendQuery};
use wasm_bindgen::prelude::*;

use crate::job::encode;

#[wasm_bindgen]
extern "C" {
    /// The worker's script defines this function when it starts the program. If a Python program has not answered
    /// yet, there is no reply. The script then throws away what the engine makes of that, and tries again later.
    #[wasm_bindgen(js_name = askProgram)]
    fn ask_program(query: &[u8]) -> Option<Vec<u8>>;
}

pub fn query_sender() -> SendQuery {
    Arc::new(|query: &Query| match ask_program(&encode(query)) {
        Some(reply) => postcard::from_bytes(&reply).expect("the program sends a reply"),
        None => Reply::Refused(String::new()),
    })
}
