//! The cheapest way that has been found to each cell so far, and what Dijkstra and A* say of it.

use super::CameFrom;
use crate::base::words::{Word, commas, list};
use crate::maze::explain::*;
use crate::maze::{Cell, CellSet, Maze};

/// The cost of a cell to which no way is known. Any real way is cheaper.
const INFINITE: u32 = u32::MAX;

#[derive(Debug, Clone)]
pub struct Costs {
    so_far: Vec<u32>,
    pub came_from: CameFrom,
}

impl Costs {
    pub fn new(maze: &Maze) -> Costs {
        let cells = maze.cell_count();
        Costs { so_far: vec![INFINITE; cells], came_from: CameFrom::new(cells) }
    }

    pub fn of(&self, cell: Cell) -> u32 {
        self.so_far[cell.index()]
    }

    /// Records a cheaper way to `cell`, whose last step comes from `from`.
    pub fn set(&mut self, cell: Cell, cost: u32, from: Cell) {
        self.so_far[cell.index()] = cost;
        self.came_from.set(cell, from);
    }
}

/// What the visit of a cell offers to one of its neighbors that has not been visited.
struct Offer {
    to: Cell,
    old_cost: Option<u32>,
    cost: u32,
}

impl Offer {
    fn is_taken(&self) -> bool {
        self.old_cost.is_none_or(|old_cost| self.cost < old_cost)
    }
}

fn number(cost: u32) -> String {
    commas(cost as usize)
}

/// Says all that the cost of the passage between two cells depends on.
fn passage_rule(maze: &Maze, a: Cell, b: Cell) -> String {
    if !maze.has_mud() {
        return "Each step costs 1.".into();
    }
    let ground = |cell| format!("{} {}", maze.ground_at(cell).word(), maze.ground_at(cell) as u8);
    format!("A step costs the average of its two cells: {} and {}.", ground(a), ground(b))
}

/// The cell that is visited next gets a circle, and the neighbor whose cost may change gets a frame.
fn about_step(question: Question, from: Cell, to: Cell) -> Question {
    Question { candidates: vec![from], ..question.about_room(to, to) }
}

impl Costs {
    /// The offers are the same before and after the visit, because a cell's old cost is the best of its other visited neighbors.
    fn offers(&self, maze: &Maze, visited: &CellSet, cell: Cell) -> Vec<Offer> {
        let by = |from: Cell, to: Cell| self.of(from) + maze.passage_cost(from, to);
        let offer = |to: Cell| {
            let others = maze.exits_where(to, |other| other != cell && visited.contains(other));
            Offer { to, old_cost: others.into_iter().map(|other| by(other, to)).min(), cost: by(cell, to) }
        };
        maze.exits_where(cell, |next| !visited.contains(next)).into_iter().map(offer).collect()
    }

    /// `visit` is the first sentence, without the full stop.
    pub fn story(&self, now: Moment, visited: &CellSet, cell: Cell, visit: String) -> Story {
        if cell == now.maze.goal() {
            return story("#take #goal", format!("{visit}. It is the goal!"));
        }
        let offers = self.offers(now.maze, visited, cell);
        let here = now.name(cell);
        let mut sentence = format!("{visit}.");
        let mut new = Vec::new();
        for offer in &offers {
            let name = now.name(offer.to);
            let cost = number(offer.cost);
            match offer.old_cost.map(number) {
                None => new.push(format!("{name} at {cost}")),
                Some(old_cost) if offer.is_taken() => {
                    sentence += &format!(" {name} was {old_cost}, and by {here} it is {cost}.")
                }
                Some(old_cost) => {
                    sentence += &format!(" {name} stays {old_cost}: by {here} it would be {cost}.")
                }
            }
        }
        if !new.is_empty() {
            sentence += &format!(" New: {}.", list(&new, "and"));
        }
        if offers.is_empty() {
            story("#take", sentence + " Nothing new lies beyond it.")
        } else if offers.iter().any(Offer::is_taken) {
            story("#take #sum #compare #lower", sentence)
        } else {
            story("#take #sum #compare", sentence)
        }
    }

    pub fn mark(&self, marks: &mut Marks) {
        self.came_from.mark(marks);
        marks.numbers_are_costs = true;
        if marks.wants_detail {
            marks.numbers = self.came_from.cells.iter().map(|cell| (cell, self.of(cell) as usize)).collect();
        }
    }

    /// Whether a neighbor's cost changes when `cell` is visited, and to what.
    pub fn questions(&self, now: Moment, visited: &CellSet, cell: Cell) -> Vec<Question> {
        if cell == now.maze.goal() {
            return Vec::new();
        }
        let here = now.name(cell);
        let own = self.of(cell);
        let mut questions = Vec::new();
        for offer in self.offers(now.maze, visited, cell) {
            let there = now.name(offer.to);
            let step = offer.cost - own;
            let next = format!(
                "{here} is next, at cost {}. {}",
                number(own),
                passage_rule(now.maze, cell, offer.to)
            );
            let sum = format!("Through {here} it costs {} + {step} = {}", number(own), number(offer.cost));
            let why = match offer.old_cost {
                None => format!("{sum}, and no way to {there} was known."),
                Some(old_cost) if offer.is_taken() => {
                    format!("{sum}, which is less than {}.", number(old_cost))
                }
                Some(old_cost) => format!("{sum}, which is not less than {}.", number(old_cost)),
            };
            if let Some(old_cost) = offer.old_cost {
                let text = format!("{next} Does the cost of {there} change from {}?", number(old_cost));
                let question =
                    Question::choice(text, &["It drops", "It stays"], usize::from(!offer.is_taken()), &why);
                questions.push(about_step(question, cell, offer.to));
            }
            if offer.is_taken() {
                // The usual mistakes are to count a step as 1, to take one ground instead of the mean, or to add the two.
                let grounds = [cell, offer.to].map(|cell| now.maze.ground_at(cell) as u32);
                let wrong_costs = [1, grounds[0], grounds[1], grounds[0] + grounds[1]].map(|step| own + step);
                let text = format!("{next} What does the cost of {there} become?");
                let question = Question::number(text, offer.cost, &wrong_costs, why);
                // A step from grass to grass is too easy to ask about.
                if step > 1 {
                    questions.push(about_step(question, cell, offer.to));
                }
            }
        }
        questions
    }
}
