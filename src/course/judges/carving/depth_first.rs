//! Lessons 8 and 9: why a depth-first carver went wrong, read from its calls.

use super::work::{Flaw, SHALLOW, Work, carve_in};
use super::{Carve, slips};
use crate::base::failure::Cause;
use crate::course::judges::Finding;
use crate::course::{places, watching};
use crate::maze::Cell;
use crate::maze::calls::{Call, Note};
use crate::player::Verdict;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Recursion,
    Stack,
}

struct Carver<'a> {
    work: &'a Work,
    form: Form,
    /// Without the dice.
    notes: Vec<&'a Note>,
}

pub fn check(work: &Work, form: Form) -> Finding {
    let Some(flaw) = work.flaw(true) else { return Ok(()) };
    let notes =
        work.calls.first.iter().filter(|note| !matches!(note.call, Call::Shuffle | Call::Roll(_))).collect();
    let (carver, symptom) = (Carver { work, form, notes }, work.symptom(flaw));
    Err(match carver.wrong_call() {
        Some((note, message)) => Verdict { message, ..symptom }.by(watching::line_of(note)),
        None => match carver.lead(flaw) {
            Some(lead) => symptom.bare().before(&lead),
            None => symptom,
        },
    })
}

impl<'a> Carver<'a> {
    fn word(&self, of_recursion: &'static str, of_stack: &'static str) -> &'static str {
        if self.form == Form::Recursion { of_recursion } else { of_stack }
    }

    /// The cells whose neighbors are listed, as each is when the turtle comes to it.
    fn entries(&self) -> impl Iterator<Item = (usize, Cell)> {
        let entry = |(place, note): (usize, &&Note)| {
            if let Call::Neighbors(cell) = note.call { Some((place, cell)) } else { None }
        };
        self.notes.iter().enumerate().filter_map(entry)
    }

    /// A call that is the fault itself, and of which the flaw is only a result.
    fn wrong_call(&self) -> Option<(&'a Note, String)> {
        self.impossible_carve()
            .or_else(|| self.before_the_first_carve())
            .or_else(|| self.after_the_first_carve())
            .or_else(|| self.enters_visited())
    }

    fn impossible_carve(&self) -> Option<(&'a Note, String)> {
        let (work, last) = (self.work, self.work.calls.last.back()?);
        let (from, to) = carve_in(last.call).filter(|&(from, to)| {
            to.index() < work.maze.cell_count() && !work.maze.grid.neighbors(from).contains(&to)
        })?;
        let (_, newest) = self.entries().last()?;
        let lead = if from == to {
            "A carve needs two cells: the one where the turtle is, and the neighbor."
        } else if work.maze.grid.neighbors(newest).contains(&to)
            && work.carves.last().is_some_and(|carve| carve.1 == newest)
        {
            self.word(
                "The turtle has moved on, but the carve still begins at an earlier cell.",
                "It begins at the wrong cell: look at the cell in this line, and at the cell in each frame \
                 that you push, old and new.",
            )
        } else {
            self.word(
                "The neighbor comes from the list of another cell. Has the name for this call's cell been \
                 given a new value since?",
                "A frame holds one cell with the list of another.",
            )
        };
        Some((
            last,
            format!(
                "This cannot carve from {} to {}, which are not neighbors. {lead}",
                work.name(from),
                work.name(to)
            ),
        ))
    }

    fn first_carve(&self) -> usize {
        self.notes.iter().position(|note| carve_in(note.call).is_some()).unwrap_or(self.notes.len())
    }

    fn before_the_first_carve(&self) -> Option<(&'a Note, String)> {
        let (work, first_carve) = (self.work, self.first_carve());
        let entered = Vec::from_iter(self.entries().take_while(|&(place, _)| place < first_carve).take(4));
        if let [_, (place, cell), _, _] = entered[..] {
            let message = match entered.iter().all(|entry| entry.1 == cell) {
                true => format!(
                    "It comes to {} again and again, and never carves. Does it carve to a neighbor, and go \
                     on from that one?",
                    work.name(cell)
                ),
                false => format!(
                    "It goes on from {} before any wall is carved to it. Only maze.carve marks a cell as \
                     visited, so that must come first, or the turtle goes to and fro for ever.",
                    work.name(cell)
                ),
            };
            return Some((self.notes[place], message));
        }
        let question = *self
            .notes
            .iter()
            .rfind(|note| matches!(note.call, Call::IsVisited(_, false)))
            .filter(|_| work.carves.is_empty())?;
        let Call::IsVisited(cell, _) = question.call else { return None };
        Some((
            question,
            format!(
                "This hears that {} is not visited, and then nothing is carved. Is the test the right way \
                 round, and does maze.carve follow it?",
                work.name(cell)
            ),
        ))
    }

    /// For a turtle that never gets beyond the neighbors of its first cell.
    fn after_the_first_carve(&self) -> Option<(&'a Note, String)> {
        let work = self.work;
        let first = *work
            .carves
            .first()
            .filter(|_| work.carves.iter().all(|carve| [carve.0, carve.1].contains(&Cell::FIRST)))?;
        let (new, later) = (first.0.max(first.1), self.notes.get(self.first_carve() + 1..)?);
        let question = later.iter().find(|note| matches!(note.call, Call::IsVisited(..)));
        let entry = later.iter().find(|note| matches!(note.call, Call::Neighbors(_)));
        let stays = self.entries().all(|(_, cell)| cell == Cell::FIRST);
        let (name, old) = (work.name(new), work.name(Cell::FIRST));
        Some(match (entry, question) {
            (Some(entry), _) if stays => (
                entry,
                format!(
                    "After carving to {name}, it lists the neighbors of {old} again. {}",
                    self.word("Which cell does the call hand on?", "Which cell is the new frame made for?")
                ),
            ),
            (_, Some(question)) if question.call == Call::IsVisited(new, true) && !work.is_endless() => (
                question,
                format!(
                    "This asks whether {name} is visited just after maze.carve has marked it, so the answer \
                     is always yes and the turtle never goes on. Ask about a neighbor, before you carve to \
                     it."
                ),
            ),
            (None, Some(_)) => (
                self.notes[self.first_carve()],
                format!(
                    "It carves to {name}, but never goes on from there. {}",
                    self.word(
                        "Does your function call itself for the new cell?",
                        "Does the new cell get a frame on the stack, with a list of its own neighbors?"
                    )
                ),
            ),
            _ => return None,
        })
    }

    fn enters_visited(&self) -> Option<(&'a Note, String)> {
        let refusals = self.notes.windows(2).filter_map(|pair| match pair[0].call {
            Call::IsVisited(cell, true) => Some((pair[0], cell, pair[1].call == Call::Neighbors(cell))),
            _ => None,
        });
        let refusals = Vec::from_iter(refusals);
        let &(question, cell, _) = refusals.get(1).filter(|_| refusals.iter().all(|&(.., enters)| enters))?;
        Some((
            question,
            format!(
                "This hears that {} is visited, and the turtle goes on from there all the same, so it never \
                 ends. {} belongs inside the if.",
                self.work.name(cell),
                self.word("The call", "The new frame")
            ),
        ))
    }

    /// What to look at, for a flaw that no single call explains.
    fn lead(&self, flaw: Flaw) -> Option<String> {
        let work = self.work;
        let lead = match flaw {
            Flaw::Loop(number) | Flaw::Twice(number) => {
                return work.why_into_visited(number).or_else(|| Some(self.asks_nothing(number)));
            }
            Flaw::Stopped => self.why_it_stopped()?,
            _ if let Some(slip) = slips::matching(work, self.form) => slip,
            _ if self.stops_at_the_goal(flaw) => {
                "It stops at the goal. But carving is no search: the goal is a cell like any other, and its \
                 neighbors must be tried too."
            }
            Flaw::OutOfTurn(1, _) if work.carves.iter().any(|carve| carve.0 != Cell::FIRST) => {
                "A cell opens its other walls before the turtle moves on. After each carve, the new cell \
                 must be finished first."
            }
            _ if work.maze.cell_count() > SHALLOW => {
                "It is right on smaller mazes. Is there a limit on its rounds, or on its depth, that this \
                 one reaches?"
            }
            Flaw::OutOfTurn(number, newer) if work.carves[number..].iter().any(|carve| carve.0 == newer) => {
                self.word(
                    "It comes back to that cell only later. The newest cell must be finished first.",
                    "It comes back to that cell only later, so the frames are out of order. Each must go on \
                     top, and come off the top.",
                )
            }
            Flaw::OutOfTurn(number, newer) => return self.why_left_early(newer, number),
            Flaw::Unreached(_) if work.carves.is_empty() => return None,
            Flaw::Unreached(_) if self.ends_with_a_carve() => {
                "It ends right after a carve, while older cells have neighbors left to try. Look at what \
                 ends it: if it counts, is the count right?"
            }
            Flaw::Unreached(_) if work.carves.windows(2).all(|pair| pair[0].1 == pair[1].0) => {
                "It carves one snake, and never goes back to branch off. After one neighbor is finished, a \
                 cell must try its others."
            }
            Flaw::Unreached(_) if self.left_early().count() > 3 => {
                "All is right until it ends, with many cells still waiting. Look at what ends the whole \
                 carving: if it counts, does it count the right thing?"
            }
            Flaw::Unreached(_) => return self.why_left_early(self.left_early().next()?, work.carves.len()),
        };
        Some(lead.into())
    }

    fn ends_with_a_carve(&self) -> bool {
        let last = self.notes.iter().rfind(|note| matches!(note.call, Call::IsVisited(..) | Call::Carve(..)));
        last.is_some_and(|note| carve_in(note.call).is_some()) && self.work.asks()
    }

    /// The visited cells that have an unvisited neighbor at the end.
    fn left_early(&self) -> impl Iterator<Item = Cell> {
        let maze = &self.work.maze;
        let is_walled_in = |cell| maze.exits(cell).is_empty();
        maze.grid.cells().filter(move |&cell| {
            !is_walled_in(cell) && maze.grid.neighbors(cell).into_iter().any(is_walled_in)
        })
    }

    /// A cell still had a new neighbor when so many carves had been made, and its turn was over.
    fn why_left_early(&self, cell: Cell, carves: usize) -> Option<String> {
        let (work, before) = (self.work, &self.work.carves[..carves]);
        let neighbors = work.maze.grid.neighbors(cell);
        let new =
            *neighbors.iter().find(|&&next| before.iter().all(|carve| carve.0 != next && carve.1 != next))?;
        let has_come =
            |note: &&&Note| carve_in(note.call).is_some_and(|(from, to)| from == cell || to == cell);
        let up_to =
            Some(work.calls_up_to(carves)).filter(|notes| !notes.is_empty()).unwrap_or(&work.calls.first);
        let since = up_to.iter().skip_while(|note| !has_come(&note));
        let mut asked = Vec::from_iter(
            since.filter_map(|note| if let Call::IsVisited(next, _) = note.call { Some(next) } else { None }),
        );
        // The last question belongs to the carve that came out of turn.
        asked.truncate(asked.len().saturating_sub(usize::from(carves < work.carves.len())));
        let picks_blindly = work.calls.all().all(|call| !matches!(call, Call::Shuffle | Call::Roll(1)))
            && work.calls.find(|call| matches!(call, Call::Roll(_))).is_some();
        let (name, new_name) = (work.name(cell), work.name(new));
        let lead = if picks_blindly {
            "It rolls for a neighbor from the whole list, so it may get one twice and another never.".into()
        } else if asked.contains(&new) {
            format!(
                "It has heard that {new_name} is new, and gives up all the same: look at {}.",
                self.word("the base case", "what makes a frame count as done")
            )
        } else if self.entries().next().is_none() {
            format!("You list the neighbors yourself: is {new_name} in the list for {name}?")
        } else if asked.first().is_some_and(|first| neighbors.contains(first)) {
            "It tries others, so its loop skips one: is the list changed on the way, or is the loop left \
             early?"
                .into()
        } else {
            self.word(
                "It tries none at all: is the base case true too soon?",
                "It tries none at all: does every new cell get a frame?",
            )
            .into()
        };
        Some(format!("{name} never goes on to {new_name}. {lead}"))
    }

    fn asks_nothing(&self, number: usize) -> String {
        let name = self.work.name(self.work.carves[number].1);
        format!(
            "{name} is visited already, and maze.is_visited is not asked before this carve. If you keep \
             your own record of visited cells, is {name} in it, and is it one record for the whole carving?"
        )
    }

    fn stops_at_the_goal(&self, flaw: Flaw) -> bool {
        let (maze, carves) = (&self.work.maze, &self.work.carves);
        match flaw {
            Flaw::OutOfTurn(_, newer) => newer == maze.goal(),
            _ => {
                carves.last().is_some_and(|carve| carve.1 == maze.goal())
                    || self.left_early().eq([maze.goal()])
            }
        }
    }

    fn why_it_stopped(&self) -> Option<&'static str> {
        let (work, failure) = (self.work, self.work.failure.as_ref()?);
        let lists_again = work.calls.last.iter().any(|note| matches!(note.call, Call::Neighbors(_)));
        Some(match failure.cause {
            Cause::StackIsFull if work.maze.cell_count() > SHALLOW => self.word(
                "Nothing is wrong with its logic: this grid is too large for recursion.",
                "Some recursion is left: with_stack must call neither itself nor by_recursion.",
            ),
            Cause::StackIsFull => "It goes on into cells that are visited, so it has no base case.",
            Cause::Panicked(ref panic) if panic.contains("index") => {
                "A cell at the edge has fewer than four neighbors, and a list that is used up has none: ask \
                 for its length first."
            }
            _ if !work.is_endless() || work.calls.last.is_empty() => return None,
            _ if work.fell_silent() => self.word(
                "Then it goes round a loop in which nothing changes.",
                "Then a frame that has nothing left to try goes back on the stack, and comes off it, for \
                 ever. One that is done must stay off.",
            ),
            _ if lists_again => self.word(
                "Its list of neighbors is made afresh in each round, so it never runs out.",
                "A frame gets a fresh list each time, so it never runs out. It must keep the list that it \
                 has, with one neighbor fewer.",
            ),
            _ => self.word(
                "Its loop never moves on to the next neighbor.",
                "The list that goes back on the stack never gets shorter. Is the neighbor taken out of it \
                 first, and not out of a copy made by clone?",
            ),
        })
    }
}

pub fn is_like_that_of(work: &Work, by_recursion: &Carve) -> Finding {
    let model = Work::of(by_recursion, &work.recipe).map_err(|error| Verdict::fail(error.to_string()))?;
    // On a huge grid the recursion dies, and only what it carved until then can be compared.
    let is_too_deep = model.failure.as_ref().is_some_and(|failure| failure.cause == Cause::StackIsFull);
    if !(is_too_deep && work.maze.cell_count() > SHALLOW && model.bad_carve(true).is_none()) {
        check(&model, Form::Recursion)
            .map_err(|verdict| verdict.at([]).at_step(None).after("In by_recursion:"))?;
    }
    let mut pairs = work.distinct_carves().zip(model.distinct_carves());
    let Some(((number, _), (_, (a, b)))) =
        pairs.find(|&((_, mine), (_, (a, b)))| ![(a, b), (b, a)].contains(&mine))
    else {
        return Ok(());
    };
    let [mine, theirs] = [work, &model].map(|work| work.calls.count_of(|call| call == Call::Shuffle));
    let rolls = work.calls.count_of(|call| matches!(call, Call::Roll(_)));
    let lead = match slips::matching(work, Form::Stack) {
        Some(slip) => slip.into(),
        None if rolls > 0 => "It picks with dice.below, which the recursion never does, so the dice fall in \
                              another way."
            .into(),
        None if mine < theirs => {
            "Some frames have a list that is not shuffled. Each new one needs what the first one gets.".into()
        }
        None if mine > theirs => format!(
            "It shuffles {mine} times, and the recursion {theirs}: only for a cell that is new, and just \
             once for each."
        ),
        None => "Each list must be shuffled when its cell is reached, kept in that order, and tried from \
                 the front."
            .into(),
    };
    let theirs = places::between(&work.maze, a, b);
    Err(work.at_carve(
        number,
        format!("That is depth-first, but not the same maze: here the recursion carves {theirs}. {lead}"),
    ))
}
