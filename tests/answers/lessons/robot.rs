//! Lesson 15. A change that fits both functions is made in the first.

use super::Verdict::{Broken, Right, Wrong};
use super::{Answer, answer};

#[rustfmt::skip]
pub fn robot() -> Vec<Answer> {
    let (round_the_corner, count) = ("robot.turn_right();\n            robot.forward();", "let mut turns = 0;");
    let (at_a_wall, side) = ("robot.turn_left();\n        }", "if !robot.wall_right() {");
    vec![
        answer("the left hand", Right, "wall_right", "wall_left").and("wall_right", "wall_left").and(round_the_corner, "robot.turn_left(); robot.forward();")
            .and(at_a_wall, "robot.turn_right(); }").and("robot.turn_right();\n            turns -= 1;", "robot.turn_left(); turns += 1;")
            .and("robot.turn_left();\n            turns += 1;", "robot.turn_right(); turns -= 1;"),
        answer("feels only ahead", Right, side, "robot.turn_right(); while robot.wall_ahead() { robot.turn_left(); } robot.forward(); continue; if false {"),
        answer("two inner loops, in degrees", Right, count, "let mut angle = 0;
            while !robot.is_out() {
                while !robot.is_out() && !robot.wall_ahead() { robot.forward(); }
                robot.turn_left(); angle += 90;
                while angle != 0 && !robot.is_out() {
                    if !robot.wall_right() { robot.turn_right(); angle -= 90; robot.forward(); }
                    else if robot.wall_ahead() { robot.turn_left(); angle += 90; }
                    else { robot.forward(); }
                }
            } let mut turns = 0;"),
        answer("makes a map of its own", Right, count, "fn explore(robot: &mut Robot, seen: &mut Vec<(i32, i32)>, (x, y): (i32, i32), (mut dx, mut dy): (i32, i32)) {
                seen.push((x, y));
                for _ in 0..4 {
                    if !robot.is_out() && !robot.wall_ahead() && !seen.contains(&(x + dx, y + dy)) {
                        robot.forward();
                        explore(robot, seen, (x + dx, y + dy), (dx, dy));
                        robot.turn_left(); robot.turn_left(); robot.forward(); robot.turn_left(); robot.turn_left();
                    }
                    robot.turn_left();
                    (dx, dy) = (-dy, dx);
                }
            } explore(robot, &mut Vec::new(), (0, 0), (0, 1)); let mut turns = 0;"),
        answer("turns round at a wall", Right, at_a_wall, "robot.turn_left(); robot.turn_left(); }"),
        answer("counts in both", Right, "robot(follow_wall, ", "robot(count_turns, "),
        answer("never looks", Wrong("It has not looked before this step"), side, "robot.forward(); continue; if false {"),
        answer("no !", Wrong("is a ! missing"), side, "if robot.wall_right() {"),
        answer("turns the other way", Wrong("found its right open, and then turned left"), round_the_corner, "robot.turn_left(); robot.forward();"),
        answer("does not turn", Wrong("Turn first"), round_the_corner, "robot.forward();"),
        answer("steps after each turn", Wrong("has not looked again"), at_a_wall, "robot.turn_left(); robot.forward(); }"),
        answer("no step after the turn", Wrong("That turn needs a forward after it"), round_the_corner, "robot.turn_right();"),
        answer("no else", Wrong("is an else missing?"), "} else if", "} if"),
        answer("ahead first", Wrong("Ask about the side first"), side, "if robot.wall_ahead() && !robot.wall_right() {"),
        answer("turns right at a wall", Wrong("It must turn away from its hand"), at_a_wall, "robot.turn_right(); }"),
        answer("looks before the loop", Wrong("a fresh look, inside the loop"), side, "if is_open {").and("while !robot", "let is_open = !robot.wall_right(); while !robot"),
        answer("only turns", Wrong("turns on the spot"), side, "robot.turn_left(); continue; if false {"),
        answer("no last branch", Wrong("no branch moves it"), at_a_wall, "}"),
        answer("waits on an old answer", Wrong("It no longer looks"), "while !robot.is_out() {", "let is_shut = !robot.wall_right() || true; while !robot.is_out() { if is_shut { continue; }"),
        answer("never asks", Wrong("gets out, but never stops. It never asks"), "while !robot.is_out()", "loop"),
        answer("an inner loop runs off", Wrong("an inner loop must ask"), count, "let mut turns = 0; let run = |robot: &mut Robot| while !robot.wall_ahead() { robot.forward(); };")
            .and("turns -= 1;\n            robot.forward();", "turns -= 1; robot.forward(); if turns == 0 || robot.is_out() { run(robot); }")
            .and("robot.forward();\n        } else {\n            robot.turn_left();\n            turns", "robot.forward(); if turns == 0 || robot.is_out() { run(robot); } } else { robot.turn_left(); turns"),
        answer("while it is out", Wrong("Mind the !"), "while !robot", "while robot"),
        answer("if for while", Wrong("only once"), "while !robot", "if !robot"),
        answer("fifty rounds", Wrong("It never asks robot.is_out()"), "while !robot.is_out()", "for _ in 0..50"),
        answer("a silent loop", Wrong("the last thing that it does is to ask whether the robot is out"), side, "loop { std::hint::black_box(0); } if false {"),
        answer("the follower on an island", Wrong("Its hand is on an island: a wall"), "turns != 0 && ", ""),
        answer("a compass", Wrong("A count of 4 is not 0"), "turns != 0", "turns % 4 != 0"),
        answer("both turns add", Wrong("Does the count come back to 0?"), "turns -= 1", "turns += 1"),
        answer("right turns are not counted", Wrong("Does the count come back to 0?"), "turns -= 1;", ""),
        answer("left turns are not counted", Wrong("Does the count ever leave 0"), "turns += 1;", ""),
        answer("the count is made in the loop", Wrong("is it made before the loop?"), "if turns != 0", "let mut turns = 0; if turns != 0"),
        answer("lets go at the wrong time", Wrong("0 is when it lets go"), "turns != 0", "turns == 0"),
        answer("a U-turn counts once", Wrong("its count changes by only 1"), "turns += 1;", "turns += 1; if robot.wall_ahead() { robot.turn_left(); }"),
        answer("a U-turn counts three times", Wrong("goes round like that for ever"), "turns += 1;", "turns += 1; if robot.wall_ahead() { robot.turn_left(); turns += 2; }"),
        answer("the count stops at 4", Wrong("goes round like that for ever"), "turns += 1;", "turns = 4.min(turns + 1);"),
        answer("a U-turn counts twice", Right, "turns += 1;", "turns += 1; if robot.wall_ahead() && robot.wall_right() { robot.turn_left(); turns += 1; }"),
        answer("counts, but ahead first", Wrong("Ask about the side first"), "turns != 0 && ", "turns != 0 && robot.wall_ahead() && "),
        answer("exit for return", Wrong("std::process::exit"), side, "std::process::exit(0); if false {"),
        answer("no brackets", Broken, "robot.wall_ahead()", "robot.wall_ahead"),
        answer("a turtle's step", Broken, "robot.forward()", "robot.forward(25)"),
    ]
}
