//! Makes the one picture of all the turtles in a journal.
//!
//! Marks are stacked as on Python's canvas. A fill lies where `begin_fill` was called. A line lies where it was
//! begun, however long it grows, and a new one begins whenever the pen changes.

use super::{Color, Command, Drawing, Entry, Mark, Pen, Turtle};

/// Python also begins a new line after so many strokes.
const STROKES_A_LINE: usize = 42;

#[derive(Clone)]
pub struct Replay {
    turtles: Vec<Replayed>,
    background: Option<Color>,
    /// The level of whatever is put on top next. A higher level covers a lower one.
    top: usize,
}

#[derive(Clone)]
struct Replayed {
    /// Its marks are taken from it as they are made.
    turtle: Turtle,
    marks: Vec<(usize, Mark)>,
    fill_level: usize,
    line_level: usize,
    strokes_in_line: usize,
}

impl Replayed {
    fn new(level: usize) -> Replayed {
        let turtle = Turtle::alone();
        Replayed { turtle, marks: Vec::new(), fill_level: level, line_level: level, strokes_in_line: 0 }
    }
}

/// The first turtle is there from the start.
impl Default for Replay {
    fn default() -> Replay {
        Replay { turtles: vec![Replayed::new(0)], background: None, top: 1 }
    }
}

impl Replay {
    pub fn of(entries: &[Entry]) -> Replay {
        let mut replay = Replay::default();
        entries.iter().for_each(|entry| replay.obey(entry.turtle, &entry.command));
        replay
    }

    pub fn obey(&mut self, turtle: usize, command: &Command) {
        // A command can need three levels: for a fill, for its own marks, and for the next line.
        let top = self.top;
        self.top += 3;
        if turtle >= self.turtles.len() {
            self.turtles.push(Replayed::new(top));
        }
        let number = turtle.min(self.turtles.len() - 1);
        let one = &mut self.turtles[number];
        let begins_a_line = begins_a_line(command, &one.turtle.pen);
        match command {
            Command::Clear | Command::Reset => one.marks.clear(),
            Command::BeginFill if one.turtle.filling.is_none() => one.fill_level = top,
            Command::Arrive(_) => one.fill_level = top + 1,
            _ => {}
        }
        one.turtle.obey(command);
        for mark in one.turtle.drawing.marks.drain(..) {
            let level = match command {
                Command::Goto(_) | Command::Forward(_) | Command::Arc { .. } => {
                    one.strokes_in_line += 1;
                    one.line_level
                }
                Command::EndFill => one.fill_level,
                Command::Arrive(_) => top,
                _ => top + 1,
            };
            one.marks.push((level, mark));
        }
        one.turtle.forget_marks();
        if begins_a_line || one.strokes_in_line >= STROKES_A_LINE {
            (one.line_level, one.strokes_in_line) = (top + 2, 0);
        }
        self.background = one.turtle.drawing.background.take().or(self.background);
    }

    pub fn pens(&self) -> impl DoubleEndedIterator<Item = &Pen> + ExactSizeIterator {
        self.turtles.iter().map(|one| &one.turtle.pen)
    }

    pub fn into_drawing(self) -> Drawing {
        let mut marks: Vec<(usize, Mark)> = self.turtles.into_iter().flat_map(|one| one.marks).collect();
        marks.sort_by_key(|&(level, _)| level);
        Drawing { marks: marks.into_iter().map(|(_, mark)| mark).collect(), background: self.background }
    }
}

fn begins_a_line(command: &Command, pen: &Pen) -> bool {
    match *command {
        Command::PenDown(down) => down != pen.down,
        Command::PenSize(width) => width != pen.width,
        Command::PenColor(color) => color != pen.color,
        Command::Dot { .. }
        | Command::Teleport(_)
        | Command::BeginFill
        | Command::Clear
        | Command::Reset
        | Command::Arrive(_) => true,
        _ => false,
    }
}
