//! Answers to lesson 15. A change that fits both functions is made in the first.

use super::Verdict::{Broken, Right, Wrong};
use super::{Answer, answer};

// These are the pieces of the solution that the answers replace.
const SIDE: &str = "if !robot.wall_right() {";
const AROUND_THE_CORNER: &str = "robot.turn_right();\n            robot.forward();";
const AT_A_WALL: &str = "robot.turn_left();\n        }";
const COUNT: &str = "let mut turns = 0;";
const PLEDGE_AT_A_WALL: &str = "} else {\n            robot.turn_left();\n            turns += 1;";

#[rustfmt::skip]
pub fn robot() -> Vec<Answer> {
    vec![
        answer("the left hand", Right, "wall_right", "wall_left").and("wall_right", "wall_left").and(AROUND_THE_CORNER, "robot.turn_left(); robot.forward();")
            .and(AT_A_WALL, "robot.turn_right(); }").and("robot.turn_right();\n            turns -= 1;", "robot.turn_left(); turns += 1;")
            .and("robot.turn_left();\n            turns += 1;", "robot.turn_right(); turns -= 1;"),
        answer("feels only ahead", Right, SIDE, "robot.turn_right(); while robot.wall_ahead() { robot.turn_left(); } robot.forward(); continue; if false {"),
        answer("two inner loops, in degrees", Right, COUNT, "let mut angle = 0;
            while !robot.is_out() {
                while !robot.is_out() && !robot.wall_ahead() { robot.forward(); }
                robot.turn_left(); angle += 90;
                while angle != 0 && !robot.is_out() {
                    if !robot.wall_right() { robot.turn_right(); angle -= 90; robot.forward(); }
                    else if robot.wall_ahead() { robot.turn_left(); angle += 90; }
                    else { robot.forward(); }
                }
            } let mut turns = 0;"),
        answer("makes a map of its own", Right, COUNT, "fn explore(robot: &mut Robot, seen: &mut Vec<(i32, i32)>, (x, y): (i32, i32), (mut dx, mut dy): (i32, i32)) {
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
        answer("turns around at a wall", Right, AT_A_WALL, "robot.turn_left(); robot.turn_left(); }"),
        answer("counts in both", Right, "robot(follow_wall, ", "robot(count_turns, "),
        answer("never looks", Wrong("robot/steps-without-looking"), SIDE, "robot.forward(); continue; if false {"),
        answer("no !", Wrong("robot/missing-not"), SIDE, "if robot.wall_right() {"),
        answer("turns the other way", Wrong("robot/turns-away-from-opening"), AROUND_THE_CORNER, "robot.turn_left(); robot.forward();"),
        answer("does not turn", Wrong("robot/steps-without-turning"), AROUND_THE_CORNER, "robot.forward();"),
        answer("steps after each turn", Wrong("robot/no-look-after-turn"), AT_A_WALL, "robot.turn_left(); robot.forward(); }"),
        answer("no step after the turn", Wrong("robot/no-step-after-turn"), AROUND_THE_CORNER, "robot.turn_right();"),
        answer("no else", Wrong("robot/no-else-after-corner"), "} else if", "} if"),
        answer("ahead first", Wrong("robot/ahead-first"), SIDE, "if robot.wall_ahead() && !robot.wall_right() {"),
        answer("turns right at a wall", Wrong("robot/turns-toward-hand"), AT_A_WALL, "robot.turn_right(); }"),
        answer("looks before the loop", Wrong("robot/steps-without-looking"), SIDE, "if is_open {").and("while !robot", "let is_open = !robot.wall_right(); while !robot"),
        answer("only turns", Wrong("robot/turns-on-the-spot"), SIDE, "robot.turn_left(); continue; if false {"),
        answer("no last branch", Wrong("robot/no-branch-moves"), AT_A_WALL, "}"),
        answer("waits on an old answer", Wrong("robot/stops-looking"), "while !robot.is_out() {", "let is_shut = !robot.wall_right() || true; while !robot.is_out() { if is_shut { continue; }"),
        answer("never asks", Wrong("robot/never-stops robot/never-asks-if-out"), "while !robot.is_out()", "loop"),
        answer("an inner loop runs off", Wrong("robot/inner-loop-never-asks"), COUNT, "let mut turns = 0; let run = |robot: &mut Robot| while !robot.wall_ahead() { robot.forward(); };")
            .and("turns -= 1;\n            robot.forward();", "turns -= 1; robot.forward(); if turns == 0 || robot.is_out() { run(robot); }")
            .and("robot.forward();\n        } else {\n            robot.turn_left();\n            turns", "robot.forward(); if turns == 0 || robot.is_out() { run(robot); } } else { robot.turn_left(); turns"),
        answer("while it is out", Wrong("robot/loop-never-moves"), "while !robot", "while robot"),
        answer("if for while", Wrong("robot/only-one-iteration"), "while !robot", "if !robot"),
        answer("fifty iterations", Wrong("robot/ends-inside robot/never-asks-if-out"), "while !robot.is_out()", "for _ in 0..50"),
        answer("a silent loop", Wrong("endless/silent-after"), SIDE, "loop { std::hint::black_box(0); } if false {"),
        answer("the follower on an island", Wrong("robot/never-lets-go"), "turns != 0 && ", ""),
        answer("a compass", Wrong("robot/compass"), "turns != 0", "turns % 4 != 0"),
        answer("both turns add", Wrong("robot/never-lets-go-again"), "turns -= 1", "turns += 1"),
        answer("right turns are not counted", Wrong("robot/never-lets-go-again"), "turns -= 1;", ""),
        answer("left turns are not counted", Wrong("robot/never-takes-hold robot/count-stays-zero"), "turns += 1;", ""),
        answer("the count is made in the loop", Wrong("robot/never-takes-hold robot/count-stays-zero"), "if turns != 0", "let mut turns = 0; if turns != 0"),
        answer("lets go at the wrong time", Wrong("robot/holds-on-at-zero"), "turns != 0", "turns == 0"),
        answer("a U-turn counts once", Wrong("robot/u-turn-counts-as"), "turns += 1;", "turns += 1; if robot.wall_ahead() { robot.turn_left(); }"),
        answer("a U-turn counts three times", Wrong("robot/u-turn-counts-as"), "turns += 1;", "turns += 1; if robot.wall_ahead() { robot.turn_left(); turns += 2; }"),
        answer("the count stops at 4", Wrong("robot/count-stops-at"), "turns += 1;", "turns = 4.min(turns + 1);"),
        answer("a U-turn counts twice", Right, "turns += 1;", "turns += 1; if robot.wall_ahead() && robot.wall_right() { robot.turn_left(); turns += 1; }"),
        answer("counts, but ahead first", Wrong("robot/islands robot/ahead-first"), "turns != 0 && ", "turns != 0 && robot.wall_ahead() && "),
        answer("two counts, and ahead first", Wrong("robot/islands robot/ahead-first"), COUNT, "let mut away = 0; let mut toward = 0;
            while !robot.is_out() {
                if !robot.wall_ahead() { robot.forward(); }
                else if away != toward && !robot.wall_right() { robot.turn_right(); toward += 1; robot.forward(); }
                else { robot.turn_left(); away += 1; }
            } let mut turns = 0;"),
        answer("four branches, and a U-turn counts once", Wrong("robot/u-turn-counts-as"), COUNT, "let mut total = 0;
            while !robot.is_out() {
                if total != 0 && !robot.wall_right() { robot.turn_right(); total -= 1; }
                else if !robot.wall_ahead() {}
                else if !robot.wall_left() { robot.turn_left(); total += 1; }
                else { robot.turn_left(); robot.turn_left(); total += 1; }
                if !robot.wall_ahead() { robot.forward(); }
            } let mut turns = 0;"),
        answer("the left hand, and a U-turn is not counted", Wrong("robot/u-turn-counts-as"), COUNT, "let mut total = 0;
            while !robot.is_out() {
                if total != 0 && !robot.wall_left() { robot.turn_left(); total += 1; robot.forward(); }
                else if !robot.wall_ahead() { robot.forward(); }
                else if !robot.wall_right() { robot.turn_right(); total -= 1; }
                else { robot.turn_left(); robot.turn_left(); }
            } let mut turns = 0;"),
        answer("feels only ahead, with a compass", Wrong("robot/compass"), COUNT, "let mut angle = 0;
            while !robot.is_out() {
                if angle != 0 { robot.turn_right(); angle = (angle + 270) % 360; }
                while robot.wall_ahead() { robot.turn_left(); angle = (angle + 90) % 360; }
                robot.forward();
            } let mut turns = 0;"),
        answer("two inner loops, and the first turn is to the right", Wrong("robot/wrong-first-turn"), COUNT, "while !robot.is_out() {
                while !robot.is_out() && !robot.wall_ahead() { robot.forward(); }
                robot.turn_right(); let mut total = -1;
                while total != 0 && !robot.is_out() {
                    if !robot.wall_right() { robot.turn_right(); total -= 1; robot.forward(); }
                    else if robot.wall_ahead() { robot.turn_left(); total += 1; }
                    else { robot.forward(); }
                }
            } let mut turns = 0;"),
        answer("a flag in place of a count", Wrong("robot/lets-go-at-first-corner"), "turns += 1;", "turns = 1;"),
        answer("a step resets the count", Wrong("robot/never-takes-hold robot/count-stays-zero"), PLEDGE_AT_A_WALL, "turns = 0; } else { robot.turn_left(); turns += 1;"),
        answer("steps are counted too", Wrong("robot/circles-island"), PLEDGE_AT_A_WALL, "turns += 1; } else { robot.turn_left(); turns += 1;"),
        answer("holds on only above 1", Right, "turns != 0", "turns > 1"),
        answer("a left turn counts twice", Wrong("robot/turn-counts-twice"), "turns += 1;", "turns += 2;"),
        answer("the count starts at -1", Wrong("robot/never-lets-go"), COUNT, "let mut turns = -1;"),
        answer("takes an opening at 0", Wrong("robot/takes-corner-at-zero"), "turns != 0 && ", "(turns != 0 || robot.wall_ahead()) && "),
        answer("a count with no sign", Wrong("panic/below-zero robot/count-below-zero"), COUNT, "let mut turns: usize = 0;")
            .and("turns += 1;", "turns -= 1;").and("turns -= 1;", "turns += 1;"),
        answer("counts, but no step after the turn", Wrong("robot/islands robot/no-step-after-turn"), "turns -= 1;\n            robot.forward();", "turns -= 1;"),
        answer("counts, and turns right at a wall", Wrong("robot/islands robot/turns-toward-hand"), "robot.turn_left();\n            turns += 1;", "robot.turn_right(); turns -= 1;"),
        answer("ahead first, with a compass", Wrong("robot/ahead-first"), "turns != 0 && ", "turns % 4 != 0 && robot.wall_ahead() && "),
        answer("runs to the wall", Wrong("robot/runs-to-the-wall"), "if !robot.wall_ahead() {\n            robot.forward();", "if !robot.wall_ahead() { while !robot.wall_ahead() && !robot.is_out() { robot.forward(); }"),
        answer("left before ahead", Wrong("robot/other-side-before-ahead"), "} else if", "} else if !robot.wall_left() { robot.turn_left(); robot.forward(); } else if"),
        answer("goes back at every wall", Wrong("robot/turns-back-at-wall"), AT_A_WALL, "robot.turn_left(); robot.turn_left(); if !robot.wall_ahead() { robot.forward(); } }"),
        answer("no second else", Wrong("robot/no-else-after-step"), "} else {", "} if robot.wall_ahead() {").and(AROUND_THE_CORNER, "robot.turn_right(); robot.forward(); continue;"),
        answer("exit for return", Wrong("failure/exited"), SIDE, "std::process::exit(0); if false {"),
        answer("no parentheses", Broken, "robot.wall_ahead()", "robot.wall_ahead"),
        answer("a turtle's step", Broken, "robot.forward()", "robot.forward(25)"),
    ]
}
