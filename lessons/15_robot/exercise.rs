// Lesson 15: a robot with no map. Read README.md in this folder first.

use turtle_maze::lesson::{self, Robot};

fn main() {
    lesson::robot(follow_wall, count_turns);
}

/// Gets out of a perfect maze, with the right hand on the wall.
fn follow_wall(robot: &mut Robot) {
    while !robot.is_out() {
        // TODO, step 1: where the wall on the right ends, go round its corner.
        if !robot.wall_ahead() {
            robot.forward();
        } else {
            robot.turn_left();
        }
    }
}

/// Gets out of a maze with islands too.
fn count_turns(robot: &mut Robot) {
    // TODO, step 2: first watch this fail. Then put a loop here that counts its turns.
    follow_wall(robot);
}
