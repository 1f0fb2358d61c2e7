//! Tests that `watch!` shows a lesson's variables at the right steps, for the maze on show alone.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use super::showing::{lit_lines, open_with_source};
use crate::app::{Action, App, Device, Pointer};
use crate::course::Exam;
use crate::course::judges::{self, Explorer, Robot};
use crate::maze::{Cell, Dice, Maze, Step};
use crate::picture::palette;
use crate::player::{Control, Phase};
use crate::turtle::Turtle;
use crate::watch;

fn open(exam: Exam) -> App {
    open_with_source(exam, include_str!("watching.rs"))
}

fn items_at(app: &mut App, step: usize, value: usize) -> Vec<String> {
    app.update(Control::Seek(step).into());
    app.screen().code.unwrap().values[value].items.iter().map(|item| item.text.clone()).collect()
}

fn breadth_first(explorer: &mut Explorer) -> Vec<Cell> {
    let mut queue = VecDeque::from([explorer.start()]);
    let mut came_from = HashMap::from([(explorer.start(), explorer.start())]);
    while let Some(cell) = queue.pop_front() {
        watch!(cell);
        for next in explorer.visit(cell) {
            came_from.entry(next).or_insert_with(|| {
                queue.push_back(next);
                cell
            });
        }
        watch!(queue, came_from[&cell]);
    }
    Vec::new()
}

#[test]
fn a_search_shows_its_own_queue_which_rewinds_and_lights_its_cells() {
    let mut app = open(judges::search(breadth_first, |_: &mut Turtle, _: &Maze, _: &[Cell]| {}));
    for step in [5, 1, 30, 2] {
        let queue = items_at(&mut app, step, 1);
        let cell = items_at(&mut app, step, 0).remove(0);
        assert!(app.screen().words.unwrap().sentence.text.starts_with(&format!("Visit {cell}")));
        assert!(lit_lines(&app)[0].contains("explorer.visit(cell)"));
        assert_eq!(items_at(&mut app, step + 1, 0)[0], queue[0]);
    }

    let queue = items_at(&mut app, 30, 1);
    let mut rings = |item| {
        let pointer = Some(Pointer::Value { value: 1, item });
        app.update(Action::SetDevice(Device { pointer, ..Device::default() }));
        let layers = app.screen().scene.unwrap().layers;
        layers
            .iter()
            .flat_map(|layer| &layer.drawing.marks)
            .filter(|mark| mark.color == palette::POINTER)
            .count()
    };
    assert!(queue.len() > 1);
    assert_eq!([rings(None), rings(Some(0)), rings(Some(99))], [queue.len(), 1, 0]);
}

fn shuffled(maze: &Maze, dice: &mut Dice, cell: Cell) -> Vec<Cell> {
    let mut neighbors = maze.neighbors(cell);
    dice.shuffle(&mut neighbors);
    neighbors
}

fn by_recursion(maze: &mut Maze, dice: &mut Dice, cell: Cell) {
    watch!(cell);
    for next in shuffled(maze, dice, cell) {
        if !maze.is_visited(next) {
            maze.carve(cell, next);
            by_recursion(maze, dice, next);
            watch!(cell);
        }
    }
}

fn with_stack(maze: &mut Maze, dice: &mut Dice, start: Cell) {
    let mut stack = vec![(start, shuffled(maze, dice, start))];
    while let Some((cell, mut to_try)) = stack.pop() {
        if !to_try.is_empty() {
            let next = to_try.remove(0);
            stack.push((cell, to_try));
            if !maze.is_visited(next) {
                maze.carve(cell, next);
                stack.push((next, shuffled(maze, dice, next)));
            }
        }
        watch!(stack);
    }
}

#[test]
fn the_values_of_a_carver_follow_the_turtle_while_it_backtracks() {
    let recursive = judges::recursive(Arc::new(by_recursion));
    for exam in [recursive, judges::own_stack(Arc::new(by_recursion), Arc::new(with_stack))] {
        let mut app = open(exam);
        assert!(!app.player.animation.has_failed());
        let mut backtracks = 0;
        // After the last step, the stack is empty.
        for step in 1..app.player.mazes().unwrap().steps_of(Phase::Build).end {
            let top = items_at(&mut app, step, 0).pop().unwrap();
            let now = &app.player.mazes().unwrap().focused().now;
            let turtle = now.maze.grid.name(now.last_step.unwrap().cells().1);
            assert!(top == turtle || top.starts_with(&format!("({turtle}, [")), "{step}: {top}, {turtle}");
            backtracks += usize::from(matches!(now.last_step, Some(Step::Backtrack { .. })));
        }
        assert!(backtracks > 100);
    }
}

#[test]
fn if_a_test_maze_is_shown_the_values_are_those_of_that_maze() {
    fn carve(maze: &mut Maze, dice: &mut Dice, cell: Cell) {
        watch!(maze.cols());
        if maze.cols() != 7 {
            by_recursion(maze, dice, cell);
        }
    }
    let mut app = open(judges::recursive(Arc::new(carve)));
    assert_eq!(app.player.maze().unwrap().cols(), 7);
    assert_eq!(items_at(&mut app, 0, 0), ["7"]);
}

#[test]
fn a_call_inside_watch_is_no_part_of_the_verdict() {
    fn stops_at_once(robot: &mut Robot) {
        watch!(robot.is_out());
    }
    let verdict = |escape| open(judges::robot(escape, escape)).player.animation.verdict.unwrap().message();
    assert_eq!(verdict(stops_at_once), verdict(|_| {}));
}

#[test]
fn a_drawing_shows_each_value_with_the_command_that_uses_it() {
    let animation = judges::one_cell(|monty| {
        for side in [10, 20, 30] {
            watch!(side);
            monty.forward(side);
            monty.left(90);
        }
    });
    for (step, side) in [(1, "10"), (2, "10"), (3, "20"), (4, "20"), (5, "30")] {
        assert_eq!(animation.watched_values(step as f64)[0].items[0].text, side);
    }
}
