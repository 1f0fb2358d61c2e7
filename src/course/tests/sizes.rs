//! Tests that a fault on a tiny or a huge maze is explained on a maze of the usual size.

use std::sync::Arc;

use crate::course::judges;
use crate::maze::{Cell, Dice, Grid, Maze, Recipe, Seed};
use crate::player::VerdictReport;

#[track_caller]
fn assert_explained_on_usual_maze(report: &VerdictReport) {
    assert_eq!(report.context_ids[0], "exam/usual-maze-too", "{report:?}");
    assert!(report.message.contains("12×10"), "{report:?}");
}

#[test]
fn a_tiny_maze_is_told_the_cause_that_a_larger_one_shows() {
    let slanted = judges::walls(|monty, maze| {
        for cell in maze.cells() {
            let (row, col) = maze.row_col(cell);
            let (x, y) = maze.corner(row, col);
            monty.teleport(x, y);
            monty.goto(x + 25.0, y + 25.0);
        }
    });
    let tiny = Recipe::new(Grid::square(3, 2).unwrap(), Seed::from_number(1));
    let (shown, animation) = slanted.run(&tiny).unwrap();
    let report = animation.verdict.unwrap().report();
    assert_eq!(shown.grid, tiny.grid);
    assert_explained_on_usual_maze(&report);
    assert_eq!(report.id, "walls/wrong-formula+walls/slanted");
}

#[test]
fn an_exam_without_test_mazes_says_the_same_on_a_tiny_maze() {
    let tiny = Recipe::new(Grid::square(3, 2).unwrap(), Seed::from_number(1));
    let (_, animation) = judges::seed(&tiny, 25.0).run(&tiny).unwrap();
    let report = animation.verdict.unwrap().report();
    assert_eq!(report.id, "first-steps/wrong-seed");
    assert!(report.context_ids.is_empty(), "{report:?}");
}

fn carve(maze: &mut Maze, dice: &mut Dice, cell: Cell, has_a_base_case: bool) {
    let mut neighbors = maze.neighbors(cell);
    dice.shuffle(&mut neighbors);
    for next in neighbors {
        let is_new = !maze.is_visited(next);
        if is_new {
            maze.carve(cell, next);
        }
        if is_new || !has_a_base_case {
            carve(maze, dice, next, has_a_base_case);
        }
    }
}

fn report_on_huge_maze(carver: fn(&mut Maze, &mut Dice, Cell)) -> VerdictReport {
    let huge = Recipe::new(Grid::square(400, 400).unwrap(), Seed::from_number(1));
    let (_, animation) = judges::recursive(Arc::new(carver)).run(&huge).unwrap();
    animation.verdict.unwrap().report()
}

#[test]
fn a_huge_maze_is_blamed_only_for_what_goes_right_on_the_usual_one() {
    let one_wall = report_on_huge_maze(|maze, _, cell| maze.carve(cell, maze.neighbors(cell)[0]));
    assert_explained_on_usual_maze(&one_wall);
    assert!(one_wall.id.ends_with("depth-first/never-backtracks"), "{one_wall:?}");

    let no_base_case = report_on_huge_maze(|maze, dice, cell| carve(maze, dice, cell, false));
    assert_explained_on_usual_maze(&no_base_case);
    assert!(no_base_case.id.ends_with("depth-first/goes-on-into-visited"), "{no_base_case:?}");

    let right = report_on_huge_maze(|maze, dice, cell| carve(maze, dice, cell, true));
    assert!(right.id.ends_with("depth-first/too-deep-for-recursion"), "{right:?}");
}
