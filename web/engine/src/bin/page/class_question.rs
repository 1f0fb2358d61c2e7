//! Hands a Predict question to the classroom's page, which asks it of every student.

use engine::job::{decode, encode};
use serde::Serialize;
use tsify::Tsify;
use turtle_maze::Error;
use turtle_maze::inside::{App, QuestionSheet, Scene, commas, input_error};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::canvas::Frame;

/// Every device gets a list of the cells, and a picture in which each cell can be seen.
const MAX_CELLS: usize = 200 * 200;

#[derive(Serialize, Tsify)]
pub struct AskedQuestion {
    /// `paintScene` turns these bytes into the picture.
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    scene: Vec<u8>,
    sheet: QuestionSheet,
    answer: Vec<usize>,
    why: String,
}

impl AskedQuestion {
    /// Returns `None` if no question is waiting for its answer.
    pub fn new(app: &App) -> Result<Option<AskedQuestion>, Error> {
        if app.player.maze().is_some_and(|maze| maze.cell_count() > MAX_CELLS) {
            let limit = commas(MAX_CELLS);
            return Err(input_error(&format!(
                "This maze is too large for the students' screens. To ask the class, use at most {limit} cells."
            )));
        }
        Ok(app.class_question().map(|question| AskedQuestion {
            scene: encode(&question.scene),
            sheet: question.sheet,
            answer: question.answer,
            why: question.why,
        }))
    }
}

#[wasm_bindgen(js_name = paintScene)]
pub fn paint_scene(bytes: &[u8], context: &CanvasRenderingContext2d, width: usize, height: usize) {
    let scene: Scene = decode(bytes);
    Frame { view: scene.view(width, height), scene, size: [width, height] }.paint(context);
}
