//! What to look at, for a flaw that no single call explains.

use super::{Carver, slips};
use crate::base::failure::FailureKind;
use crate::course::exam::SHALLOW;
use crate::course::judges::carving::work::{Flaw, carve_in};
use crate::maze::Cell;
use crate::maze::calls::{Call, Note};

impl Carver<'_> {
    pub(super) fn lead(&self, flaw: Flaw) -> Option<String> {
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
            self.word(
                "It tries others, so its loop skips one: is the list changed on the way, or is the loop \
                 left early?",
                "It tries others, but never that one. Does its frame leave the stack too soon, or does its \
                 list lose a neighbor?",
            )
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
        Some(match failure.kind {
            FailureKind::StackIsFull if work.maze.cell_count() > SHALLOW => self.word(
                "Nothing is wrong with its logic: this grid is too large for recursion.",
                "Some recursion is left: with_stack must call neither itself nor by_recursion.",
            ),
            FailureKind::StackIsFull => "It goes on into cells that are visited, so it has no base case.",
            FailureKind::Panicked(ref panic) if panic.contains("index") => {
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
