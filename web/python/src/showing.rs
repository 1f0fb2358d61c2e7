//! Does what a Python program has asked for: it runs a lesson's judge, or shows a lab.

use serde::Deserialize;
use turtle_maze::inside::python::{OwnFunction, finished_maze};
use turtle_maze::{Lab, Maze, Sketch, Turtle, lesson};

use crate::functions::{self, ESTIMATES, carve, draw, steer};
use crate::objects::{self, Handle};
use crate::watchdog;

#[derive(Clone, Deserialize)]
pub struct Request {
    /// The name of the function of `lesson`, or of the method of `Lab`, that the program has called.
    function: String,
    lab: Option<Handle>,
    /// The names of the builders or solvers to show side by side.
    words: Vec<String>,
}

pub fn show(request: Request, is_traced: bool) {
    let lab = || objects::remove::<Lab>(request.lab.expect("this function takes a lab"));
    match request.function.as_str() {
        "show" => lab().show(),
        "run" => run(lab(), is_traced),
        "compare_builders" => lab().compare_builders(),
        "compare_searches" => lab().compare_searches(),
        "compare" => lab().compare(&crate::methods::read_words(&request.words)),
        "race" => lab().race(&crate::methods::read_words(&request.words)),

        "one_cell" => lesson::one_cell(|turtle| draw("draw", turtle, None, ())),
        "another_seed" => lesson::another_seed(lab()),
        "larger" => lesson::larger(lab()),
        "grid" => lesson::grid(functions::neighbors, functions::new_notebook, functions::remove_wall),
        "walls" => lesson::walls(draw_maze),
        "three_bugs" => lesson::three_bugs(|turtle, maze, carves| draw("draw", turtle, Some(maze), carves)),
        "doors" => lesson::doors(draw_maze),
        "recursion" => lesson::recursion(|maze, dice, cell| carve("carve", maze, dice, Some(cell))),
        "own_stack" => {
            watchdog::allow_for_a_huge_maze();
            lesson::own_stack(
                |maze, dice, cell| carve("by_recursion", maze, dice, Some(cell)),
                |maze, dice, cell| carve("with_stack", maze, dice, Some(cell)),
            )
        }
        "search" => {
            lesson::search(functions::explore, |turtle, maze, path| draw("draw", turtle, Some(maze), path))
        }
        "graph" => lesson::graph(lab(), draw_maze),
        "invent" => lesson::invent(|maze, dice| carve("build", maze, dice, None)),
        "dijkstra" => lesson::dijkstra(functions::scout),
        "a_star" => lesson::a_star(functions::scout_with_estimate, ESTIMATES[0], ESTIMATES[1]),
        "robot" => {
            lesson::robot(|robot| steer("without_islands", robot), |robot| steer("with_islands", robot))
        }
        "answer" => lesson::answer(functions::answer),
        "picture" => lesson::picture(draw_maze),
        other => panic!("There is no lesson {other:?}."),
    }
}

/// There is none unless the program belongs to a teacher's own exercise.
pub fn own_function(request: Request) -> Option<OwnFunction> {
    match request.function.as_str() {
        "answer" => Some(OwnFunction::answer(functions::answer)),
        "picture" => Some(OwnFunction::picture(draw_maze)),
        _ => None,
    }
}

fn draw_maze(turtle: &mut Turtle, maze: &Maze) {
    draw("draw", turtle, Some(maze), ());
}

/// A lab calls `draw` again for each picture. To step through it, the student gets one call, for the finished maze.
fn run(lab: Lab, is_traced: bool) {
    if is_traced && let Some(maze) = finished_maze(&lab) {
        Sketch::new().hide_axes().run(move |turtle| draw_maze(turtle, &maze));
    } else {
        lab.run(draw_maze);
    }
}
