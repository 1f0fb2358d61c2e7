//! Whole sketches that wait, or never end. These need Linux, and take as long as the lab's patience lasts.
//!
//! A sketch takes over its process and reads its flags. So this has no harness, and starts itself as each sketch.

mod common;

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{ChildStderr, Stdio};
use std::thread;

use common::{Folder, Running};
use turtle_maze::{Sketch, Turtle};

const SKETCH: &str = "SKETCH_TO_RUN";

fn main() {
    match std::env::var(SKETCH).as_deref() {
        Ok("asks") => Sketch::new().run(asks),
        Ok("spins") => Sketch::new().run(spins),
        Ok(other) => panic!("there is no sketch {other}"),
        Err(_) => thread::scope(|tests| {
            tests.spawn(saving_waits_for_a_late_answer);
            tests.spawn(a_late_panic_keeps_the_drawing_and_names_its_line);
            tests.spawn(an_interrupt_saves_what_a_stuck_sketch_has_drawn);
        }),
    }
}

/// The answer is the color of a second line, which is drawn by a turtle of another thread.
fn asks(monty: &mut Turtle) {
    monty.pencolor("navy");
    monty.forward(100);
    let answer = std::io::stdin().lines().next().unwrap().unwrap();
    monty.pencolor(&answer);
    let other = thread::spawn(move || {
        let mut other = Turtle::new();
        other.pencolor(answer);
        other.backward(100);
    });
    other.join().unwrap();
}

fn spins(monty: &mut Turtle) {
    monty.pencolor("navy");
    monty.forward(100);
    loop {
        std::hint::spin_loop();
    }
}

struct Overdue {
    folder: Folder,
    program: Running,
    messages: BufReader<ChildStderr>,
}

impl Overdue {
    /// Starts a sketch with `--save`, and waits until it says that it is still running.
    fn sketch(name: &str) -> Overdue {
        let folder = Folder::new();
        let mut command = folder.command_to_interrupt(std::env::current_exe().unwrap(), "--save a.svg");
        command.env(SKETCH, name).stdin(Stdio::piped()).stderr(Stdio::piped());
        let mut program = Running(command.spawn().unwrap());
        let mut messages = BufReader::new(program.0.stderr.take().unwrap());
        let mut first = String::new();
        messages.read_line(&mut first).unwrap();
        assert!(first.starts_with("The program is still running") && folder.names().is_empty(), "{first}");
        Overdue { folder, program, messages }
    }

    fn answer(mut self, answer: &str) -> Overdue {
        writeln!(self.program.0.stdin.as_ref().unwrap(), "{answer}").unwrap();
        self.program.0.stdin.take();
        self
    }

    /// Its exit status, what else it said, and the picture.
    fn end(mut self) -> (Option<i32>, String, String) {
        let mut said = String::new();
        self.messages.read_to_string(&mut said).unwrap();
        (self.program.0.wait().unwrap().code(), said, String::from_utf8(self.folder.read("a.svg")).unwrap())
    }
}

fn saving_waits_for_a_late_answer() {
    let (status, said, svg) = Overdue::sketch("asks").answer("firebrick3").end();
    assert_eq!((status, said.trim()), (Some(0), "Saved a.svg"));
    assert!(svg.contains("#000080") && svg.contains("#cd2626"), "{svg}");
    assert!(!svg.contains("<text"), "the axes are saved");
}

fn a_late_panic_keeps_the_drawing_and_names_its_line() {
    let (status, said, svg) = Overdue::sketch("asks").answer("nvay").end();
    assert!(status == Some(2) && said.contains("sketches.rs, line ") && said.contains("\"navy\""), "{said}");
    assert!(svg.contains("#000080"), "{svg}");
}

fn an_interrupt_saves_what_a_stuck_sketch_has_drawn() {
    let stuck = Overdue::sketch("spins");
    stuck.program.signal("INT");
    let (status, said, svg) = stuck.end();
    assert!(status == Some(1) && said.contains("Stopped before the program ended"), "{said}");
    assert!(svg.contains("#000080"), "{svg}");
}
