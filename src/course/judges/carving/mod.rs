//! Lessons 8, 9 and 12: a student's own builder.

mod any_rule;
mod depth_first;
mod work;

use std::sync::{Arc, OnceLock};

use super::{Check, squares, verdict};
use crate::base::error::Result;
use crate::base::words::Word;
use crate::course::Exam;
use crate::course::exam::Judged;
use crate::maze::{Builder, Cell, Dice, DiceKind, Maze, Means, Recipe, Seed};
use crate::player::{Animation, Timeline, Verdict};
use depth_first::Form;
use work::Work;

const SIZES: [(usize, usize); 5] = [(3, 3), (7, 5), (4, 9), (6, 1), (16, 16)];
/// A recursion is tens of thousands of calls deep here.
const HUGE: (usize, usize) = (400, 400);
const SEEDS_COMPARED: u64 = 20;

/// Carves a maze, beginning at a cell.
pub type Carve = Arc<dyn Fn(&mut Maze, &mut Dice, Cell) + Send + Sync>;

pub fn recursive(carve: Carve) -> Exam {
    Exam::new(&squares(&SIZES), move |recipe| {
        let work = Work::of(&carve, recipe)?;
        let finding = depth_first::check(&work, Form::Recursion).and_then(|()| work.is_random());
        let remark = work.seems_not_to_recurse().then(|| {
            "It does not seem to call itself, though. If so, write it again by recursion, which is what this \
             lesson is for."
                .into()
        });
        Ok(work.shown(verdict(finding.map(|()| remark), "Your function carved a perfect maze, depth first.")))
    })
}

pub fn own_stack(by_recursion: Carve, with_stack: Carve) -> Exam {
    Exam::lazy(&squares(&[&SIZES[..], &[HUGE]].concat()), move |recipe| {
        let work = Work::of(&with_stack, recipe)?;
        let finding = depth_first::check(&work, Form::Stack).and_then(|()| work.is_random());
        let finding = finding.and_then(|()| depth_first::is_like_that_of(&work, &by_recursion));
        let verdict =
            verdict(finding.map(|()| None), "The same maze as the recursion's, and it works on 400×400 too.");
        Ok(Judged { has_failed: !verdict.passed, animate: Box::new(move || work.shown(verdict)) })
    })
}

pub fn invented(carve: Carve) -> Exam {
    let figures = OnceLock::new();
    Exam::new(&squares(&SIZES), move |recipe| {
        let work = Work::within(usize::MAX, &carve, recipe)?;
        let known = |builder| {
            recipe.clone().with_builder(builder).with_dice(if builder == Builder::default() {
                recipe.dice
            } else {
                DiceKind::ChaCha
            })
        };
        let others: Vec<Timeline> = Builder::usual()
            .map(|builder| Timeline::built(&known(builder), Default::default(), Maze::DEFAULT_CELL_SIZE, 0))
            .collect::<Result<_>>()?;
        let finding = any_rule::check(&work)
            .and_then(|()| work.is_random())
            .and_then(|()| is_new(&work, &others[0].finished));
        let finding = finding.and_then(|()| figures.get_or_init(|| comparison(&carve, recipe)).clone());
        Ok(match finding {
            Ok(figures) => Animation {
                verdict: Some(Verdict::pass(figures).followed_by(remark_on(&work))),
                ..Animation::of_mazes([vec![work.timeline()], others].concat())
            },
            Err(verdict) => work.shown(verdict),
        })
    })
}

/// The means of the student's builder and of the three, over the same seeds.
fn comparison(carve: &Carve, recipe: &Recipe) -> Check<String> {
    let mut means = [Means::default(); 4];
    for seed in 1..=SEEDS_COMPARED {
        let recipe = recipe.with_seed(Seed::number(seed)).with_dice(DiceKind::ChaCha);
        let work =
            Work::within(usize::MAX, carve, &recipe).map_err(|error| Verdict::fail(error.to_string()))?;
        any_rule::check(&work)
            .map_err(|verdict| verdict.at([]).at_step(None).led_by(&format!("With --seed {seed}:")))?;
        let known = Builder::usual().filter_map(|builder| recipe.clone().with_builder(builder).build().ok());
        for (means, report) in
            means.iter_mut().zip([work.maze].into_iter().chain(known).filter_map(|maze| maze.report()))
        {
            means.add(&report, report.solution().len());
        }
    }
    let names = ["yours".to_string()].into_iter().chain(Builder::usual().map(Builder::label));
    let figures: Vec<String> = names
        .zip(means)
        .map(|(name, means)| format!("{name} {:.0} and {:.0}", means.dead_ends(), means.wrong_turns()))
        .collect();
    Ok(format!(
        "A perfect maze each time. Dead ends and wrong turns, as means of {SEEDS_COMPARED} seeds at {}: {}.",
        recipe.grid,
        figures.join(", ")
    ))
}

fn is_new(work: &Work, backtracker: &Maze) -> Check {
    if work.has_room_for_chance() && work.maze == *backtracker {
        return Err(Verdict::fail(
            "That is the backtracker's very maze. Change a rule to make a builder of your own.",
        ));
    }
    Ok(())
}

fn remark_on(work: &Work) -> &'static str {
    let opens_one_onward = |cell| work.maze.exits_that(cell, |next| next > cell).len() <= 1;
    let is_the_second_step = work.has_room_for_chance() && work.maze.grid.cells().all(opens_one_onward);
    if is_the_second_step { "That is the binary tree. Step 3 is to invent a rule of your own." } else { "" }
}
