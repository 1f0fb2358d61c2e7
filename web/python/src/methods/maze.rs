//! The methods of a maze, and of the other objects that the lessons pass.

use turtle_maze::lesson::{Explorer, Robot, Scout};
use turtle_maze::{Dice, Maze, Side};
use wasm_bindgen::JsValue;

use super::{Arguments, json, nothing, unknown, update_caller};

/// In the order of `Side` in Python.
const SIDES: [Side; 4] = [Side::Top, Side::Bottom, Side::Left, Side::Right];

pub fn call_maze(maze: &mut Maze, method: &str, arguments: &Arguments) -> JsValue {
    let cell = |index| arguments.cell(index);
    let row = || arguments.row_or_col(0);
    let col = || arguments.row_or_col(1);
    match method {
        "is_visited" => maze.is_visited(cell(0)).into(),
        "neighbors" => json(maze.neighbors(cell(0))),
        "carve" => {
            // The depth of each carve tells a recursion from a loop.
            update_caller(|caller| caller.depth = arguments.count(2));
            nothing(|| maze.carve(cell(0), cell(1)))
        }
        "has_wall" => maze.has_wall(row(), col(), SIDES[arguments.count(2)]).into(),
        "corner" => json(maze.corner(row(), col())),
        "cell" => maze.cell(row(), col()).index().into(),
        "rows" => maze.rows().into(),
        "cols" => maze.cols().into(),
        "cell_size" => maze.cell_size().into(),
        "cell_count" => maze.cell_count().into(),
        "cells" => json(maze.cells()),
        "start" => maze.start().index().into(),
        "goal" => maze.goal().index().into(),
        "name" => maze.name(cell(0)).into(),
        "row_col" => json(maze.row_col(cell(0))),
        "center" => json(maze.center(cell(0))),
        "open_neighbors" => json(maze.open_neighbors(cell(0))),
        "passages" => json(maze.passages()),
        "walls" => json(maze.walls()),
        "solve" => json(maze.solve()),
        "is_perfect" => maze.is_perfect().into(),
        "ground" => maze.ground(cell(0)).into(),
        "cost" => maze.cost(cell(0), cell(1)).into(),
        "estimate" => maze.estimate(cell(0)).into(),
        _ => unknown(method),
    }
}

pub fn call_dice(dice: &mut Dice, method: &str, arguments: &Arguments) -> JsValue {
    match method {
        // The items stay in Python, which gets only their new order.
        "shuffle" => {
            let mut order: Vec<usize> = (0..arguments.count(0)).collect();
            dice.shuffle(&mut order);
            json(order)
        }
        "below" => dice.below(arguments.count(0)).into(),
        _ => unknown(method),
    }
}

pub fn call_explorer(explorer: &mut Explorer, method: &str, arguments: &Arguments) -> JsValue {
    match method {
        "visit" => json(explorer.visit(arguments.cell(0))),
        "start" => explorer.start().index().into(),
        "goal" => explorer.goal().index().into(),
        "cell_count" => explorer.cell_count().into(),
        "name" => explorer.name(arguments.cell(0)).into(),
        _ => unknown(method),
    }
}

pub fn call_scout(scout: &mut Scout, method: &str, arguments: &Arguments) -> JsValue {
    let cell = |index| arguments.cell(index);
    match method {
        "visit" => json(scout.visit(cell(0), arguments.count(1))),
        "cost" => scout.cost(cell(0), cell(1)).into(),
        "row_col" => json(scout.row_col(cell(0))),
        "ground" => scout.ground(cell(0)).into(),
        "start" => scout.start().index().into(),
        "goal" => scout.goal().index().into(),
        "cell_count" => scout.cell_count().into(),
        "name" => scout.name(cell(0)).into(),
        _ => unknown(method),
    }
}

pub fn call_robot(robot: &mut Robot, method: &str) -> JsValue {
    match method {
        "is_out" => robot.is_out().into(),
        "wall_ahead" => robot.wall_ahead().into(),
        "wall_left" => robot.wall_left().into(),
        "wall_right" => robot.wall_right().into(),
        "forward" => nothing(|| robot.forward()),
        "turn_left" => nothing(|| robot.turn_left()),
        "turn_right" => nothing(|| robot.turn_right()),
        _ => unknown(method),
    }
}
