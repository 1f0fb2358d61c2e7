//! The methods of `Lab` that take a builder or a solver of your own.

use std::fmt::Display;

use super::Lab;
use super::lesson::Scout;
use crate::base::error::{Error, Result};
use crate::course::own_algorithms;
use crate::launch::or_quit;
use crate::maze::{Cell, Dice, Maze};

/// A name stands above its maze, and on a button.
const MAX_NAME_LENGTH: usize = 30;

impl Lab {
    /// Lets your own function build the maze. It gets a maze in which every wall stands, and calls [`Maze::carve`].
    ///
    /// The window shows each carve as a step, with your code and its [watched](crate::watch) values.
    /// [`Lab::compare`] puts other builders beside yours. `examples/own_builder.rs` is a whole program.
    ///
    /// ```no_run
    /// use turtle_maze::{Builder, Dice, Lab, Maze};
    ///
    /// fn binary_tree(maze: &mut Maze, dice: &mut Dice) {
    ///     for cell in maze.cells() {
    ///         let mut onward = maze.neighbors(cell);
    ///         onward.retain(|&next| next > cell);
    ///         if !onward.is_empty() {
    ///             maze.carve(cell, onward[dice.below(onward.len())]);
    ///         }
    ///     }
    /// }
    ///
    /// Lab::new(12, 10).own_builder("My binary tree", binary_tree).compare(&[Builder::Prim]);
    /// ```
    #[track_caller]
    pub fn own_builder(
        mut self,
        name: impl Display,
        build: impl Fn(&mut Maze, &mut Dice) + Send + Sync + 'static,
    ) -> Lab {
        self.options.own.builder = Some(own_algorithms::builder(or_quit(checked_name(name)), build));
        self.settings.has_own_builder = true;
        self
    }

    /// Lets your own function search the maze. It calls [`Scout::visit`], and returns the path from the start to the
    /// goal, or an empty list if there is none.
    ///
    /// The window shows each visit as a step, with your code and its [watched](crate::watch) values.
    /// [`Lab::race`] puts other solvers beside yours. `examples/own_solver.rs` is a whole program.
    ///
    /// ```no_run
    /// use turtle_maze::{Cell, Lab, Scout, Solver};
    ///
    /// fn look_around(scout: &mut Scout) -> Vec<Cell> {
    ///     let onward = scout.visit(scout.start(), 0);
    ///     if onward.contains(&scout.goal()) { vec![scout.start(), scout.goal()] } else { Vec::new() }
    /// }
    ///
    /// Lab::new(2, 1).own_solver("One look", look_around).race(&[Solver::BreadthFirst]);
    /// ```
    #[track_caller]
    pub fn own_solver(
        mut self,
        name: impl Display,
        find: impl Fn(&mut Scout) -> Vec<Cell> + Send + Sync + 'static,
    ) -> Lab {
        self.options.own.solver = Some(own_algorithms::solver(or_quit(checked_name(name)), find));
        self.settings.has_own_solver = true;
        self
    }
}

fn checked_name(name: impl Display) -> Result<String> {
    let name = name.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
    match name.chars().count() {
        1..=MAX_NAME_LENGTH => Ok(name),
        length => Err(Error::input(format!(
            "An algorithm's name needs 1 to {MAX_NAME_LENGTH} characters, not {length}."
        ))),
    }
}
