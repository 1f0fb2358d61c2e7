//! What every algorithm shows at every step: its summary, its folded memory and its questions.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::*;
use crate::maze::builders::CarveReplay;
use crate::maze::explain::{Answer, FoldedRow, Memory, Moment, Question};
use crate::maze::solvers::{CostedSearch, CostsReplay, RobotReplay, SearchReplay};

/// Every algorithm, each with the maze that it starts on.
fn algorithms() -> Vec<(Maze, Box<dyn Algorithm>)> {
    let mut algorithms = Vec::new();
    for grid in [Grid::square(12, 10), Grid::hex(7, 6), Grid::round(4), Grid::lattice(&[4, 4, 3])] {
        let plain = recipe(grid, 42).with_doors(Doors::Closed);
        for builder in Builder::all() {
            let recipe = plain.clone().with_builder(builder);
            if recipe.check().is_ok() {
                algorithms.push(recipe.start_builder().unwrap());
            }
        }
        for mud in [0, 40] {
            let maze = plain.clone().with_loops(60).with_mud(mud).build().unwrap();
            for solver in Solver::all().filter(|solver| solver.check(&maze.grid).is_ok()) {
                algorithms.push((maze.clone(), (solver.about().start)(&maze)));
            }
        }
    }
    algorithms.extend(replays_and_extra_passages());
    algorithms
}

fn replays_and_extra_passages() -> Vec<(Maze, Box<dyn Algorithm>)> {
    let recipe = recipe(Grid::square(8, 6), 42).with_doors(Doors::Closed);
    let maze = recipe.build().unwrap();
    let path = maze.solve().unwrap();
    let in_order: Vec<(Cell, Cell)> = path.windows(2).map(|pair| (pair[0], pair[1])).collect();
    let visits = path.iter().copied().zip(0..).collect();
    let costed = CostedSearch { visits, path: path.clone(), ..CostedSearch::default() };
    let walls = recipe.loop_walls(&maze, 20).into();
    vec![
        (maze.uncarved(), Box::new(CarveReplay::new(&maze.grid, &in_order, true))),
        (maze.uncarved(), Box::new(CarveReplay::new(&maze.grid, &maze.passages(), false))),
        (maze.clone(), Box::new(SearchReplay::new(&maze, &path, &path))),
        (maze.clone(), Box::new(CostsReplay::new(&maze, Arc::new(costed)))),
        (maze.clone(), Box::new(RobotReplay::new(&maze, &[]))),
        (maze, Box::new(ExtraPassages { walls, opened: 0 })),
    ]
}

/// Calls `check` before the first step and after each step, also of the algorithm's successor.
fn at_every_step(algorithms: Vec<(Maze, Box<dyn Algorithm>)>, mut check: impl FnMut(&dyn Algorithm, Moment)) {
    for (mut maze, mut algorithm) in algorithms {
        check(&*algorithm, Moment { maze: &maze, last: None, uses_letters: false });
        loop {
            while let Some(step) = algorithm.step(&mut maze) {
                check(&*algorithm, Moment { maze: &maze, last: Some(step), uses_letters: false });
            }
            let Some(successor) = algorithm.successor(&maze) else { break };
            algorithm = successor;
        }
    }
}

#[test]
fn every_summary_is_short_and_no_two_algorithms_share_one() {
    let mut summaries = BTreeSet::new();
    at_every_step(algorithms(), |algorithm, _| {
        summaries.insert(algorithm.summary());
    });
    // The others are the extra passages, four replays and two kinds of way back.
    assert_eq!(summaries.len(), Builder::all().count() + Solver::all().count() + 7);
    for summary in summaries {
        assert!(summary.chars().count() <= 90 && summary.ends_with('.'), "{summary}");
    }
}

/// The names in the rows that show. It also checks that the lines fit, and that they account for every row.
fn shown_names(memory: &Memory, room: usize) -> BTreeSet<String> {
    let lines = memory.folded(room);
    assert!(lines.len() <= room);
    let mut names = BTreeSet::new();
    let mut row_count = 0;
    for line in lines {
        match line {
            FoldedRow::Row(row, _) => {
                names.insert(row.name.clone());
                row_count += 1;
            }
            FoldedRow::Omitted(count) => row_count += count,
        }
    }
    assert_eq!(row_count, memory.length);
    names
}

#[test]
fn a_folded_memory_keeps_the_cells_that_the_sentence_names() {
    let mut folded_steps = 0;
    at_every_step(algorithms(), |algorithm, now| {
        let sentence = algorithm.story(now).sentence;
        let memory = algorithm.memory(now);
        let named_count =
            |room| shown_names(&memory, room).iter().filter(|&name| sentence.contains(name)).count();
        let in_memory = named_count(64);
        for room in [4, 5, 8] {
            assert!(
                named_count(room) >= in_memory.min(room - 1),
                "{room} rows of {}: {sentence}",
                memory.title
            );
        }
        folded_steps += usize::from(in_memory > 0 && memory.length > 4);
    });
    assert!(folded_steps > 1000);
}

#[test]
fn ellers_memory_follows_the_step_along_a_row_of_any_length() {
    let wide = recipe(Grid::square(150, 3), 1).with_builder(Builder::Eller);
    at_every_step(vec![wide.start_builder().unwrap()], |eller, now| {
        let shown = shown_names(&eller.memory(now), 4);
        let Some((from, to)) = now.last.map(Step::cells) else { return };
        assert!(shown.contains(&now.name(to)));
        assert!(to != from.following() || shown.contains(&now.name(from)));
    });
}

/// Every question, with the title of the algorithm that asks it.
fn at_every_question(mut check: impl FnMut(&str, &Question, Moment)) {
    at_every_step(algorithms(), |algorithm, now| {
        let Some(next) = algorithm.clone_box().step(&mut now.maze.clone()) else { return };
        for question in algorithm.questions(now, next) {
            // The replay of a student's carves has no code, and asks the backtracker's questions.
            let title = algorithm.code().first().map_or("Backtracker", |code| code.title);
            check(title, &question, now);
        }
    });
}

/// The numbers in a text, without those in the names of cells.
fn numbers_in(text: &str) -> Vec<u32> {
    let mut numbers = Vec::new();
    for part in text.split('(') {
        let outside = part.split_once(')').map_or(part, |(_, after)| after);
        let digits = outside.split(|character: char| !character.is_ascii_digit());
        numbers.extend(digits.filter_map(|digits| digits.parse::<u32>().ok()));
    }
    numbers
}

/// Answers as a student who knows the algorithm, and reads nothing but the question. It returns the name of a cell
/// or an option, or `None` for a question that is about the walls and the marks in the picture.
fn answer_from_text(title: &str, question: &Question, now: Moment) -> Option<String> {
    let text = &question.text;
    let numbers = numbers_in(text);
    let names: Vec<String> = question.candidates.iter().map(|&cell| now.name(cell)).collect();
    let named_by = |words: &dyn Fn(&str) -> String| names.iter().find(|name| text.contains(&words(name)));
    let answer = match title {
        "Kruskal" if numbers[0] == numbers[1] => "Kept",
        "Kruskal" => "Opened",
        "Eller" if text.contains("which has") => {
            if numbers[1] == 1 {
                "Opened"
            } else {
                "A coin decides"
            }
        }
        "Eller" if numbers[0] == numbers[1] => "Kept",
        "Eller" => {
            if text.contains("the top row") {
                "Opened"
            } else {
                "A coin decides"
            }
        }
        "Recursive division" if numbers[0] == numbers[1] => "A coin decides",
        "Recursive division" => {
            if numbers[0] > numbers[1] {
                "Upright │"
            } else {
                "Level ─"
            }
        }
        "Depth-first search" => named_by(&|name| format!("{name} was pushed last")).unwrap(),
        "The way back" => named_by(&|name| format!("from {name} to")).unwrap(),
        _ if text.contains("leaves the queue") => {
            // A* gives a cost and an estimate for each cell, and the other searches give one number.
            let mut ranks = Vec::new();
            for (facts, name) in numbers.chunks(numbers.len() / names.len()).zip(&names) {
                ranks.push(((facts.iter().sum::<u32>(), facts[facts.len() - 1]), name));
            }
            ranks.sort();
            assert!(ranks[0].0 < ranks[1].0, "{text}");
            assert!(ranks[0].0.0 < ranks[1].0.0 || text.contains("lower estimate wins"), "{text}");
            ranks[0].1
        }
        _ if text.contains("the cost of") => {
            let passage = if text.contains("average") { (numbers[1] + numbers[2]) / 2 } else { numbers[1] };
            let cost = numbers[0] + passage;
            if text.contains("become") {
                return Some(cost.to_string());
            }
            if cost < numbers[numbers.len() - 1] { "It drops" } else { "It stays" }
        }
        _ => return None,
    };
    Some(answer.into())
}

#[test]
fn a_question_that_needs_numbers_or_arrows_can_be_answered_from_its_text() {
    let mut about_the_picture = BTreeSet::new();
    let mut about_the_text = BTreeSet::new();
    at_every_question(|title, question, now| {
        assert!(question.text.chars().count() <= 190, "{}", question.text);
        let Some(answer) = answer_from_text(title, question, now) else {
            about_the_picture.insert(title.to_string());
            return;
        };
        let right = match &question.answer {
            Answer::Choice { options, right } => options[*right].clone(),
            other => now.names(other.cells()),
        };
        assert_eq!(answer, right, "{}", question.text);
        about_the_text.insert(title.to_string());
    });
    let builders = ["Aldous-Broder", "Backtracker", "Binary tree", "Hunt-and-kill", "Prim", "Sidewinder"];
    let expected = [&builders[..], &["Wall follower", "Wilson"]].concat();
    assert_eq!(about_the_picture.iter().collect::<Vec<_>>(), expected);
    assert_eq!(about_the_text.len(), 9);
}

#[test]
fn the_order_of_the_cells_in_a_question_does_not_give_the_answer_away() {
    let mut places: BTreeMap<String, [usize; 3]> = BTreeMap::new();
    at_every_question(|title, question, _| {
        if let Some(place) = question.candidates.iter().position(|cell| question.answer.cells() == [*cell]) {
            places.entry(title.into()).or_default()[place] += 1;
        }
    });
    assert_eq!(places.len(), 6);
    for (title, counts) in places {
        let total: usize = counts.iter().sum();
        assert!(counts.iter().all(|&count| count * 100 <= total * 60), "{title}: {counts:?}");
    }
}
