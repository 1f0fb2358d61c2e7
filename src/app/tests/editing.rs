use std::collections::BTreeSet;

use super::*;
use crate::base::geometry::{Point, point};
use crate::maze::tests::grids;
use crate::maze::{Change, Ground, Maze};
use crate::player::{Pencil, Tool};

/// 4×3, with no inner wall. S is at (2, 2) and G at (0, 2).
fn editing() -> App {
    let mut app = app(Program::Maker, settings(&[("cols", "4"), ("rows", "3"), ("solver", "dijkstra")]));
    app.update(Control::Edit.into());
    app.update(Edit::Empty.into());
    app
}

/// In cells from the bottom left corner.
fn at(x: f64, y: f64) -> Point {
    point(x - 2.0, y - 1.5) * Maze::DEFAULT_CELL_SIZE
}

impl App {
    fn click(&mut self, at: Point) {
        self.update(Action::Report(Device { pointer: Some(Pointer::OnCanvas(at)), ..self.device }));
        self.update(Action::Click);
    }

    fn stroke(&mut self, points: &[Point]) {
        points
            .iter()
            .map(|&at| Edit::Drag(at))
            .chain([Edit::Lift])
            .for_each(|edit| drop(self.update(edit.into())));
    }

    fn keys(&mut self, presses: &[Press]) {
        presses.iter().for_each(|&press| drop(self.update(self.action_for(press).unwrap())));
    }

    fn sentence(&self) -> String {
        self.screen().words.unwrap().sentence.text
    }

    fn maze(&self) -> Maze {
        self.player.maze().unwrap().clone()
    }
}

#[test]
fn the_search_follows_each_change_and_runs_dry_behind_a_wall() {
    let mut app = editing();
    assert!(app.sentence().starts_with("This path takes 2 steps"));
    app.click(at(2.4, 1.1));
    assert!(app.sentence().starts_with("This path takes 4 steps"));
    app.stroke(&[at(0.0, 2.0), at(4.0, 2.05)]);
    assert_eq!(app.sentence(), "There is no way to the goal. The search ran dry after 4 of 12 cells.");
    assert_eq!(app.maze().passage_count(), 17 - 5);
    app.stroke(&[at(0.5, 2.5), at(0.5, 0.5)]);
    assert_eq!((app.maze().passage_count(), app.maze().solve().unwrap().len()), (17 - 4, 7));
}

#[test]
fn a_drag_paints_or_carries_an_end_and_is_undone_at_once() {
    let mut app = editing();
    let empty = app.maze();
    app.update(Edit::Take(Tool::Ground(Ground::Water)).into());
    app.stroke(&[at(1.5, 1.5), at(2.5, 1.5), at(3.5, 1.5)]);
    assert!(app.sentence().starts_with("This path takes 6 steps and costs 6"));
    app.stroke(&[at(2.5, 2.5), at(0.5, 2.5)]);
    let edited = app.maze();
    assert_eq!((edited.row_col(edited.start()), edited.ground(edited.start())), ((2, 0), 1));
    app.keys(&[Press::Command('z'), Press::Char('u')]);
    assert_eq!(app.maze(), empty);
    app.keys(&[Press::Char('u'), Press::Char('u')]);
    assert_eq!(app.copied_link(), settings(&[("cols", "4"), ("rows", "3"), ("solver", "dijkstra")]));
    app.keys(&[Press::Char('y'); 4]);
    assert_eq!(app.copied_link().recipe.build(), Ok(edited));
}

#[test]
fn keys_alone_put_up_a_wall_and_a_block() {
    let (mut app, [down, left, enter]) =
        (editing(), [Named::Down, Named::Left, Named::Enter].map(Press::Key));
    app.keys(&[down, enter, down, enter]);
    assert_eq!(app.maze().passage_count(), 16);
    assert!(app.maze().has_wall(1, 2, crate::Side::Top));
    app.keys(&[Press::Char('7'), left, enter]);
    assert_eq!((app.maze().cell_count(), app.maze().grid.cell_with_address(&[1, 1])), (11, None));
    app.keys(&[enter]);
    assert_eq!(app.maze().passage_count(), 16);
}

#[test]
fn the_arrow_keys_reach_every_wall_and_every_cell_of_every_shape() {
    for maze in grids().into_iter().map(Maze::new) {
        for (tool, all) in [(Tool::Wall, maze.grid.inner_walls().len()), (Tool::Goal, maze.cell_count())] {
            let (mut pencils, mut next) =
                (vec![Pencil { tool, at: Some(maze.grid.center(maze.start())) }], 0);
            while let Some(&pencil) = pencils.get(next) {
                for heading in [0.0, 90.0, 180.0, 270.0] {
                    let mut moved = pencil;
                    moved.step(&maze, heading);
                    pencils.extend((!pencils.contains(&moved)).then_some(moved));
                }
                next += 1;
            }
            let reached =
                pencils.iter().filter_map(|pencil| match tool.change_for_click(&maze, pencil.at?)? {
                    Change::Wall { between: (a, b), .. } => Some((a.min(b), a.max(b))),
                    Change::Goal(cell) => Some((cell, cell)),
                    _ => None,
                });
            assert_eq!(BTreeSet::from_iter(reached).len(), all, "{tool:?} on {}", maze.grid);
        }
    }
}

#[test]
fn a_file_with_only_a_maze_keeps_the_solver_and_a_json_brings_its_own() {
    let mut app = app(Program::Maker, settings(&[("solver", "astar"), ("mazes", "30")]));
    let bare = Settings::from_text("S.G").unwrap();
    for (opened, solver) in [(bare.clone(), "astar"), (bare.with(&[("solver", "dfs")]).unwrap(), "dfs")] {
        app.update(Action::Open(Box::new(opened.into())));
        assert_eq!(app.copied_link(), bare.with(&[("solver", solver)]).unwrap());
    }
}

#[test]
fn emptying_an_edited_maze_asks_first() {
    let mut app = editing();
    app.click(at(2.4, 1.1));
    app.update(Edit::Empty.into());
    assert!(app.said().contains("not saved") && app.maze().passage_count() == 16);
    app.update(Action::DiscardEdits(true));
    assert_eq!(app.maze().passage_count(), 17);
}

#[test]
fn edits_are_never_lost_without_a_question() {
    let other = settings(&[("seed", "7")]);
    for leave in [
        Action::NewSeed,
        Action::OpenLink,
        Action::Open(Box::new(other.clone().into())),
        Gesture::Quit.into(),
    ] {
        let mut app = editing();
        let edited = app.maze();
        app.update(Action::TypeLink(other.link().ok()));
        for goes_ahead in [false, true] {
            assert!(
                app.update(leave.clone()).is_none()
                    && app.said().contains("not saved")
                    && app.maze() == edited
            );
            let request = app.update(Action::DiscardEdits(goes_ahead));
            assert_eq!(request.is_some() || app.maze() != edited, goes_ahead, "{leave:?}");
        }
    }
    let mut app = editing();
    [(Key::Cols, "9"), (Key::Seed, "3"), (Key::Mud, "20"), (Key::Mazes, "2")].into_iter().for_each(
        |(key, value)| {
            app.set(key, value);
            assert!(app.said().contains("taken as it is") && app.has_unsaved_edits());
        },
    );
    // The clipboard may refuse the link, so only the front end can say that the edits are kept.
    let copied = app.copied_link();
    assert!(app.has_unsaved_edits());
    app.update(Action::Kept(Some(Box::new(copied.recipe))));
    app.update(Action::NewSeed);
    assert!(app.maze().is_perfect() && app.maze().cols() == 4);
}

#[test]
fn a_small_network_goes_by_its_letters() {
    let mut app = editing();
    let first = app.player.mazes().unwrap().steps_of(Phase::Search).start;
    app.update(Control::Seek(first + 1).into());
    assert!(app.sentence().starts_with("Visit (2, 2), at cost 0. New: (1, 2) at 1"));
    app.set(Key::View, "network");
    assert_eq!(app.sentence(), "Visit K, at cost 0. New: G at 1, J at 1 and L at 1.");
    assert!(app.screen().scene.unwrap().texts().any(|text| text == "K"));
}
