//! The Rust half of the binding for Python. The other half is in `modules/`, and page/python/worker.ts joins the two.
//!
//! To the library, this is a student's program like any other. Its functions only pass each call on to Python
//! (`functions.rs`), and Python calls the turtle and the maze through `methods/`. So Python has the same judges as Rust.

mod failures;
mod functions;
mod methods;
mod objects;
mod showing;
mod tracing;
mod watchdog;

use std::cell::RefCell;

use turtle_maze::Sketch;
use turtle_maze::inside::python::{PythonCaller, SourceLine};
use turtle_maze::inside::{
    Browser, Failure, Handover, Query, Reply, Responder, connect_page, message_with_labels, set_own_exercise,
};
use wasm_bindgen::prelude::*;

use showing::Request;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = host, js_name = print)]
    fn show_output(text: &[u8]);
}

thread_local! {
    static SHOWN: RefCell<Option<Handover>> = const { RefCell::new(None) };
    static RESPONDER: RefCell<Option<Responder>> = const { RefCell::new(None) };
}

fn main() {
    failures::record_panics();
}

fn connect(file: String, random: u32) {
    PythonCaller { line: SourceLine { file: file.leak(), number: 0 }, depth: 0 }.set();
    let browser = Browser {
        random: random.into(),
        quit: |error, _| panic!("{}", message_with_labels(&error)),
        attempt: failures::attempt,
        beat: watchdog::beat,
        stop_beating: watchdog::stop_beating,
        print: show_output,
    };
    connect_page(browser, |shown| SHOWN.set(Some(shown)));
}

/// Runs the program, and returns its first reply. `own_exercise` is empty unless it is for a teacher's own exercise.
#[wasm_bindgen(js_name = runProgram)]
pub fn run_program(
    file: String,
    is_lesson: bool,
    own_exercise: Vec<u8>,
    is_traced: bool,
    random: u32,
) -> Vec<u8> {
    connect(file, random);
    set_own_exercise(own_exercise);
    tracing::switch(is_traced);

    let failure = failures::attempt(&mut || run_and_show(is_lesson, is_traced));
    let reply = match failure {
        Some(failure) => Reply::Failed(failure),
        None => {
            let (responder, reply) =
                Responder::new(SHOWN.take().expect("a program shows its sketch at least"));
            RESPONDER.set(Some(responder));
            reply
        }
    };
    encode(&reply)
}

/// Any program may use the turtle, so each runs as a sketch. It may then ask for a lesson or a lab.
fn run_as_sketch() -> Result<Option<Request>, Failure> {
    let (sender, receiver) = std::sync::mpsc::channel();
    Sketch::new().hide_axes().run(move |_| {
        let outcome = functions::try_call::<Option<Request>>("program", ());
        sender.send(outcome.clone()).expect("the receiver is waiting");
        failures::or_stop(outcome);
    });
    receiver.try_recv().expect("the sketch has run")
}

fn run_and_show(is_lesson: bool, is_traced: bool) {
    match run_as_sketch() {
        Ok(Some(request)) => showing::show(request, is_traced),
        // A lesson's program that fails this early has no picture that could help.
        Err(failure) if is_lesson => failures::or_stop(Err(failure)),
        Ok(None) | Err(_) => {}
    }
}

/// Runs a teacher's solution on the test mazes. Returns JSON, with its results or with the reason why it has none.
#[wasm_bindgen(js_name = runSolution)]
pub fn run_solution(file: String, random: u32) -> String {
    connect(file, random);
    let results = match run_as_sketch().map(|request| request.and_then(showing::own_function)) {
        Ok(Some(function)) => function.results(),
        Ok(None) => Err("It gave no results. It must call lesson.answer or lesson.picture.".into()),
        Err(failure) => Err(failure.to_string()),
    };
    serde_json::to_string(&results).expect("results are plain data")
}

/// Answers a query of the engine.
#[wasm_bindgen]
pub fn answer(query: &[u8], is_traced: bool) -> Vec<u8> {
    let query = postcard::from_bytes(query).expect("the engine and the binding are built together");
    // The player asks for a drawing whenever the maze changes, and keeps none of its lines.
    tracing::switch(is_traced && !matches!(query, Query::Draw { .. }));
    let mut responder = RESPONDER.take().expect("the engine asks only a program that has shown something");
    let reply = responder.answer(query);
    RESPONDER.set(Some(responder));
    encode(&reply)
}

/// Python's `print` ends here, so that the library can mute it on the test mazes.
#[wasm_bindgen]
pub fn print(text: &str) {
    turtle_maze::inside::print(text.as_bytes());
}

fn encode(reply: &Reply) -> Vec<u8> {
    postcard::to_allocvec(reply).expect("a reply is plain data")
}
