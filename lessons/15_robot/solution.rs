// Lesson 15: a robot with no map. One solution of many.

use turtle_maze::lesson::{self, Robot};

fn main() {
    lesson::robot(follow_wall, count_turns);
}

/// Gets out of a perfect maze, with the right hand on the wall.
fn follow_wall(robot: &mut Robot) {
    while !robot.is_out() {
        if !robot.wall_right() {
            robot.turn_right();
            robot.forward();
        } else if !robot.wall_ahead() {
            robot.forward();
        } else {
            robot.turn_left();
        }
    }
}

/// Gets out of a maze with islands too.
fn count_turns(robot: &mut Robot) {
    // Left turns less right turns. At 0 the hand is off the wall.
    let mut turns = 0;
    while !robot.is_out() {
        if turns != 0 && !robot.wall_right() {
            robot.turn_right();
            turns -= 1;
            robot.forward();
        } else if !robot.wall_ahead() {
            robot.forward();
        } else {
            robot.turn_left();
            turns += 1;
        }
    }
}
