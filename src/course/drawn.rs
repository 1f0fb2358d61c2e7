//! What a student's drawing function left on the paper, and which of its commands left what.

use super::ink::{Blot, Form, Ink, Stroke, cross};
use super::{places, watching};
use crate::base::failure::{Failure, FailureKind};
use crate::base::geometry::{Curve, Point};
use crate::base::words::{commas, list};
use crate::maze::calls::{Calls, Listener};
use crate::player::{Finding, Recording, Verdict};
use crate::runner::{self, Attempt};
use crate::turtle::{Command, Entry, Pen, SourceLine, Turtle};

/// Reading a drawing takes time with the square of its size.
const MOST_MARKS: usize = 20_000;
const MOST_DEEDS: usize = 200_000;
/// So many of an endless drawing's last commands show which lines it repeats.
const LAST_DEEDS: usize = 200;

/// The part of a picture that a message is about.
#[derive(Debug, Clone)]
pub enum PicturePart {
    Path,
    PartsOfPath,
    Unnamed(String),
}

impl std::fmt::Display for PicturePart {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(match self {
            PicturePart::Path => "the path",
            PicturePart::PartsOfPath => "parts of the path",
            PicturePart::Unnamed(words) => words,
        })
    }
}

pub struct Drawn {
    pub ink: Ink,
    pub deeds: Vec<Deed>,
    pub calls: Calls,
    /// Why there is no finished drawing to read.
    pub trouble: Option<Verdict>,
    pub journal: Vec<Entry>,
}

/// A command, as it was carried out.
pub struct Deed {
    pub command: Command,
    pub line: SourceLine,
    /// As it was before.
    pub pen: Pen,
    pub to: Point,
    /// Its place among the deeds.
    pub number: usize,
}

impl Drawn {
    /// `unit` is the size of the things that are looked for, such as a cell.
    pub fn by(draw: impl FnOnce(&mut Turtle) + Send + 'static, unit: f64) -> Drawn {
        let listener = Listener::new(usize::MAX);
        let own = listener.clone();
        let Attempt { state: runner::TurtleOutput { mut drawing, journal }, failure } =
            runner::draw_watched(move |turtle| {
                own.listen();
                draw(turtle)
            });
        let (calls, deeds) = (listener.close(), deeds_in(&journal));
        let too_much = (drawing.marks.len() > MOST_MARKS).then(|| {
            let strokes = commas(drawing.marks.len());
            Verdict::fail(format!(
                "The turtle drew {strokes} strokes, far more than this needs. Does a loop run too often?"
            ))
        });
        drawing.marks.truncate(MOST_MARKS);
        let trouble = failure.map(|failure| stopped(failure, &deeds, &calls)).or(too_much);
        Drawn { ink: Ink::of(&drawing, unit), deeds, calls, trouble, journal }
    }

    /// The stroke that a verdict opens at becomes its first spot.
    pub fn with_stroke_marked(&self, mut verdict: Verdict) -> Verdict {
        let stroke = verdict.step.and_then(|step| self.deeds[step - 1].walk());
        verdict.marks.splice(..0, stroke);
        verdict
    }

    /// With a step for each deed, whatever speed the program has asked for.
    pub fn step_by_step(mut self) -> Recording {
        self.journal.truncate(MOST_DEEDS);
        Recording::of(self.journal, true)
    }

    /// The straight moves, with the pen up or down.
    pub fn walks(&self) -> impl DoubleEndedIterator<Item = (&Deed, Curve)> {
        self.deeds.iter().filter_map(|deed| Some((deed, deed.walk()?)))
    }

    pub fn maker_of(&self, stroke: Curve) -> Option<&Deed> {
        self.walks().find(|&(deed, walk)| deed.pen.down && walk == stroke).map(|(deed, _)| deed)
    }

    pub fn painter_of(&self, blot: &Blot) -> Option<&Deed> {
        self.deeds.iter().rfind(|deed| match (&deed.command, &blot.form) {
            (Command::Dot { diameter, .. }, Form::Dot) => {
                deed.to == blot.center && *diameter == blot.diameter
            }
            (Command::Arc { radius, .. }, Form::Ring) => 2.0 * radius.abs() == blot.diameter,
            (Command::EndFill, Form::Fill(_)) => deed.pen.fill_color == Some(blot.color),
            _ => false,
        })
    }

    /// The next deed that does more than to choose a color or a width.
    pub fn after(&self, deed: &Deed) -> Option<&Deed> {
        self.deeds[deed.number + 1..].iter().find(|next| {
            !matches!(next.command, Command::PenColor(_) | Command::FillColor(_) | Command::PenSize(_))
        })
    }

    /// A stroke that only took the turtle to where it then drew a dot, or put its pen down.
    pub fn on_the_way(&self, stroke: Curve) -> Option<Verdict> {
        let deed = self.maker_of(stroke)?;
        let next = self.after(deed)?;
        let goal = match (&next.command, self.after(next).map(|later| &later.command)) {
            (Command::Dot { .. }, _) | (Command::PenDown(_), Some(Command::Dot { .. })) => "a dot",
            (Command::PenDown(true), _) => "the start of a line",
            _ => return None,
        };
        let message = format!(
            "The pen is still down on the way to {goal}, so the turtle leaves a line {}. It must be up \
             before this move.",
            places::from_to(stroke)
        );
        Some(deed.blame(message).at([stroke]).for_certain())
    }

    /// Why lines that the turtle did walk, all of them, do not show.
    pub fn unseen(&self, missing: &[Curve], part: impl Into<PicturePart>) -> Option<Verdict> {
        let what: PicturePart = part.into();
        let over = |wanted: Curve, is_down: bool| {
            let mut walks = self.walks();
            walks
                .find(|&(deed, walk)| deed.pen.down == is_down && self.ink.runs_over(walk, wanted))
                .map(|(deed, _)| deed)
        };
        let all_over = |is_down| {
            over(*missing.first()?, is_down)
                .filter(|_| missing.iter().all(|&line| over(line, is_down).is_some()))
        };
        let verdict = if let Some(deed) = all_over(true) {
            let later = &self.deeds[deed.number..];
            let wipe = later.iter().find(|deed| matches!(deed.command, Command::Clear | Command::Reset));
            let eraser = self.ink.erasers().find(|eraser| self.ink.is_near(eraser.curve, missing[0].at(0.5)));
            match (eraser, wipe) {
                (Some(eraser), _) => self.maker_of(eraser.curve)?.blame(format!(
                    "The turtle goes along {what} in {}, which does not show on this paper. Look at the \
                     pen's color.",
                    eraser.color.name()
                )),
                (None, _) if deed.pen.color.is_none() => deed.blame(format!(
                    "The turtle goes along {what} with the color \"\", which leaves no mark."
                )),
                (None, wipe) => {
                    wipe?.blame(format!("The turtle draws {what}, and then this line wipes the drawing."))
                }
            }
        } else {
            // Any turtle hops along a few lines by chance, on its way to the next line or dot.
            let is_a_hop = |deed| {
                matches!(
                    self.after(deed).map(|next| &next.command),
                    Some(Command::PenDown(true) | Command::Dot { .. })
                )
            };
            let deed = all_over(false)
                .filter(|deed| !is_a_hop(deed) || missing.len() > self.ink.strokes().count() / 2)?;
            deed.blame(format!(
                "The turtle walks along {what}, but with its pen up, which draws nothing. Look at where the \
                 pen is lifted, and where it is put down."
            ))
        };
        Some(verdict.at(places::a_few(missing)))
    }

    /// A line in the color of the paper, where the pen should have been up.
    pub fn cut_through(&self, walls: &[Curve]) -> Option<Verdict> {
        let cuts_all = |eraser: &Stroke| {
            walls.iter().filter(|&&wall| cross(eraser.curve, wall)).count() * 2 >= walls.len()
        };
        let eraser = self.ink.erasers().filter(|_| !walls.is_empty()).find(cuts_all)?;
        let message = format!(
            "This line is {}, and so it cuts through the walls that it crosses. Only a lifted pen leaves no \
             mark.",
            eraser.color.name()
        );
        Some(self.maker_of(eraser.curve)?.blame(message).at([eraser.curve]).for_certain())
    }

    pub fn is_in_a_fill(&self, deed: &Deed) -> bool {
        let last = self.deeds[..deed.number]
            .iter()
            .rfind(|deed| matches!(deed.command, Command::BeginFill | Command::EndFill));
        last.is_some_and(|last| last.command == Command::BeginFill)
    }

    /// For a line that is there, under paint.
    pub fn hidden(&self, blot: &Blot, part: impl Into<PicturePart>) -> Verdict {
        let what: PicturePart = part.into();
        let message = match blot.form {
            Form::Fill(_) => {
                format!("This fill is painted over {what}. What is drawn later covers what was drawn before.")
            }
            _ => format!("A dot that is {} across hides {what}. Look at its size.", blot.diameter),
        };
        Verdict::fail(message).by_deed(self.painter_of(blot)).at([blot.outline()])
    }
}

impl Deed {
    pub fn walk(&self) -> Option<Curve> {
        matches!(self.command, Command::Goto(_) | Command::Forward(_))
            .then_some(Curve::Line { from: self.pen.at, to: self.to })
    }

    pub fn blame(&self, fault: impl Finding) -> Verdict {
        Verdict::fail(fault).by_deed(Some(self))
    }
}

impl Verdict {
    /// Names the deed's line, and opens at its step.
    pub(super) fn by_deed(self, deed: Option<&Deed>) -> Verdict {
        self.by(deed.map(|deed| deed.line)).at_deed(deed)
    }

    /// The step is one of [`Drawn::step_by_step`].
    pub(super) fn at_deed(self, deed: Option<&Deed>) -> Verdict {
        self.at_step(deed.map(|deed| deed.number + 1))
    }
}

fn deeds_in(journal: &[Entry]) -> Vec<Deed> {
    let (mut turtles, mut deeds) = (Vec::new(), Vec::new());
    for Entry { turtle, command, line } in journal.iter().take(MOST_DEEDS) {
        turtles.resize_with(turtles.len().max(turtle + 1), Turtle::alone);
        let turtle = &mut turtles[*turtle];
        let pen = turtle.pen.clone();
        turtle.obey(command);
        turtle.forget_marks();
        if !matches!(command, Command::Arrive(_)) {
            deeds.push(Deed {
                command: command.clone(),
                line: *line,
                pen,
                to: turtle.pen.at,
                number: deeds.len(),
            });
        }
    }
    deeds
}

/// An endless drawing is told by the lines that it repeats.
fn stopped(failure: Failure, deeds: &[Deed], calls: &Calls) -> Verdict {
    let last_question =
        calls.last.back().filter(|note| note.moves >= deeds.len()).and_then(watching::line_of);
    let last_line = last_question.or(deeds.last().map(|deed| deed.line));
    if failure.kind == FailureKind::SilentLoop && last_line.is_some() {
        let message = "The program never ends. This is the last thing that it does, and then it goes round \
                       a loop in which the turtle stands still. What should change in each round, so that \
                       it can stop?";
        return Verdict::fail(message).by(last_line).stopped_by(&failure);
    }
    let Some(last) =
        deeds.rchunks_exact(LAST_DEEDS).next().filter(|_| failure.kind == FailureKind::TooManySteps)
    else {
        return failure.into();
    };
    let numbers = || last.iter().map(|deed| deed.line.number);
    let lines = (1..=numbers().max().unwrap_or(0)).filter(|&line| numbers().any(|number| number == line));
    let lines = Vec::from_iter(lines.map(|line| line.to_string()));
    let message = format!(
        "The program never ends: the turtle obeys {} {} over and over. What should change in each round of \
         that loop, so that it can stop?",
        if lines.len() == 1 { "line" } else { "lines" },
        list(&lines, "and")
    );
    Verdict::from(failure).with_finding(message)
}
