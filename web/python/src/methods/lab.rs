//! The methods that change a lab.

use turtle_maze::Lab;

use super::{Arguments, unknown};
use crate::functions;

pub fn changed(lab: Lab, method: &str, arguments: &Arguments) -> Lab {
    match method {
        "cell_size" => lab.cell_size(arguments.number(0)),
        "seed" => lab.seed(arguments.text(0)),
        "builder" => lab.builder(arguments.word(0)),
        "solver" => lab.solver(arguments.word(0)),
        "doors" => lab.doors(arguments.word(0)),
        "dice" => lab.dice(arguments.word(0)),
        "view" => lab.view(arguments.word(0)),
        "extra_passages" => lab.extra_passages(arguments.count(0)),
        "loops" => lab.loops(arguments.count(0)),
        "mud" => lab.mud(arguments.count(0)),
        "start" => lab.start(&arguments.counts(0)),
        "goal" => lab.goal(&arguments.counts(0)),
        "paused" => lab.paused(),
        "paused_before_search" => lab.paused_before_search(),
        "speed" => lab.speed(arguments.number(0)),
        "own_builder" => {
            lab.own_builder(arguments.text(0), |maze, dice| functions::carve("build", maze, dice, None))
        }
        "own_solver" => lab.own_solver(arguments.text(0), functions::scout),
        _ => unknown(method),
    }
}
