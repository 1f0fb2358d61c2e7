//! A student's own builder and solver get all that the library's get.

use super::open;
use crate::app::App;
use crate::maze::{Builder, Cell, Dice, Doors, Grid, Maze, Solver};
use crate::player::{Control, Phase, Timeline};
use crate::{Lab, Scout, watch};

/// Each cell opens a wall to a neighbor with a lower number, which works on every shape.
fn tree(maze: &mut Maze, dice: &mut Dice) {
    for cell in maze.cells() {
        let mut earlier = maze.neighbors(cell);
        earlier.retain(|&other| other < cell);
        if !earlier.is_empty() {
            maze.carve(cell, earlier[dice.below(earlier.len())]);
            watch!(earlier);
        }
    }
}

fn walk(scout: &mut Scout) -> Vec<Cell> {
    let mut seen = vec![scout.start()];
    let mut path = seen.clone();
    while let Some(&cell) = path.last() {
        let onward = scout.visit(cell, path.len());
        watch!(path);
        match onward.into_iter().find(|next| !seen.contains(next)) {
            _ if cell == scout.goal() => break,
            Some(next) => {
                seen.push(next);
                path.push(next);
            }
            None => drop(path.pop()),
        }
    }
    path
}

fn lab() -> Lab {
    Lab::new(6, 5).seed(42)
}

fn timelines(app: &App) -> &[Timeline] {
    &app.player.mazes().unwrap().timelines
}

fn banner(lab: Lab) -> String {
    open(lab, &[]).player.banner().map(|banner| banner.text).unwrap_or_default()
}

/// The lit line and the names of the values, at a step of a phase.
fn panel_at(app: &mut App, phase: Phase, step: usize) -> (String, Vec<String>) {
    app.player.animation.source = Some(include_str!("own_algorithms.rs").into());
    let start = app.player.mazes().unwrap().steps_of(phase).start;
    app.update(Control::Seek(start + step).into());
    let panel = app.screen().code.unwrap();
    let lit = panel.listing.unwrap().lines.into_iter().find(|line| line.is_highlighted).unwrap();
    (lit.text.trim().into(), panel.values.into_iter().map(|value| value.name).collect())
}

#[test]
fn an_own_builder_gets_doors_loops_mud_and_a_search_on_every_shape() {
    for grid in [Grid::square(6, 5), Grid::round(4), Grid::hex(5, 5), Grid::lattice(&[3, 3, 2])] {
        let lab = Lab::of(grid.unwrap()).seed(1).own_builder("Tree", tree);
        let plain = open(lab.clone(), &[]);
        let finished = open(lab.loops(50).mud(30), &[]);
        assert!(timelines(&plain)[0].report.is_some() && timelines(&plain)[0].path.len() > 2);
        assert!(!finished.player.maze().unwrap().is_perfect() && finished.player.maze().unwrap().has_mud());
    }
}

#[test]
fn own_code_has_its_running_line_and_its_values_and_ours_has_its_own_listing() {
    let mut app = open(lab().own_builder("Tree", tree), &[]);
    let (line, names) = panel_at(&mut app, Phase::Build, 3);
    assert!(line.starts_with("maze.carve(") && names == ["earlier"]);
    let (line, names) = panel_at(&mut app, Phase::Search, 3);
    assert!(!line.contains(';') && names.is_empty(), "{line}");

    let mut both = open(lab().own_builder("Tree", tree).own_solver("Walk", walk), &[]);
    let (line, names) = panel_at(&mut both, Phase::Search, 3);
    assert!(line.contains("scout.visit(") && names == ["earlier", "path"]);
}

#[test]
fn our_algorithms_stand_beside_it_even_the_default_ones() {
    let alone = open(lab().own_builder("Tree", tree), &[]);
    let compared = open(lab().own_builder("Tree", tree), &[("compare-with", "backtracker,prim")]);
    let names: Vec<&str> = timelines(&compared).iter().map(|timeline| timeline.name.as_str()).collect();
    assert_eq!(names, ["Tree", "Backtracker", "Prim"]);
    assert_eq!(compared.player.maze(), alone.player.maze());
    assert_eq!(timelines(&compared)[2].finished, lab().builder(Builder::Prim).recipe().build().unwrap());

    let mut race = open(lab().own_builder("Tree", tree).own_solver("Walk", walk), &[("race-with", "bfs")]);
    race.update(Control::ToEnd.into());
    assert!(
        race.player.is_race()
            && timelines(&race).iter().all(|timeline| Some(&timeline.finished) == alone.player.maze())
    );
    let scene = race.screen().scene.unwrap();
    assert_eq!(scene.texts().filter(|text| text.contains("visited")).count(), 2);
    assert!(scene.texts().any(|text| text == "Walk"));
    assert!(lab().own_solver("Walk", walk).settings.with(&[("race-with", "bfs,dfs,astar,greedy")]).is_err());
}

#[test]
fn no_link_or_file_gives_another_maze_than_the_one_on_show() {
    let app = open(lab().own_builder("Tree", tree), &[]);
    assert!(
        !format!("{:?}", app.screen().toolbar).contains("Copy link") && app.player.exact_recipe().is_none()
    );
    let saved = app.player.recipe_for_data_file(app.settings()).unwrap().build().unwrap();
    assert_eq!(Some(&saved), app.player.maze());
}

#[test]
fn a_maze_need_not_be_perfect_or_connected() {
    let lab = lab().doors(Doors::Farthest).own_builder("Nothing", |_, _| {});
    for lab in [lab.clone(), lab.clone().own_solver("Walk", walk), lab.solver(Solver::AStar)] {
        let mut app = open(lab, &[]);
        app.update(Control::ToEnd.into());
        assert_eq!((app.screen().words.unwrap().banner, timelines(&app)[0].shortest_steps), (None, None));
    }
}

#[test]
fn a_function_that_goes_wrong_is_told_how() {
    let solved_by = |change: fn(&mut Vec<Cell>)| {
        banner(lab().own_solver("Walk", move |scout| {
            let mut path = walk(scout);
            change(&mut path);
            path
        }))
    };
    assert_eq!(solved_by(|_| {}), "");
    assert!(solved_by(|path| path.reverse()).ends_with("Turn it around with path.reverse()."));
    assert!(solved_by(|path| path.clear()).contains("empty path"));
    assert!(
        solved_by(|path| path.retain(|cell| cell.index() % 29 == 0))
            .contains("from (0, 0) straight to (4, 5)")
    );

    let line = line!() + 1;
    let panics = lab().own_builder("Far", |maze, _| maze.carve(maze.start(), maze.goal()));
    assert!(banner(panics).contains(&format!("line {line}: Cannot carve")));
    let endless = lab().own_builder("Stuck", |maze, _| while !maze.is_visited(maze.start()) {});
    assert!(banner(endless).contains("ask whether (0, 0) is visited, over and over"));
}
