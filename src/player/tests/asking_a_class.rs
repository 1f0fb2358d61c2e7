//! A question for the class can be answered from its sheet, and the sheet does not give the answer away.

use std::collections::BTreeSet;

use super::*;
use crate::base::geometry::point;
use crate::maze::Solver;
use crate::maze::explain::Answer;
use crate::picture::{MazePicture, View};

fn at_first_question(recipe: &Recipe, solver: Solver) -> Player {
    let mut settings = Settings::new();
    settings.solver = solver;
    let mazes = Mazes::from_recipe(recipe, &settings, 25.0, 0).unwrap();
    let mut player = player_of(Animation::from_mazes(mazes), Some(recipe));
    player.control(Control::Predict);
    player.tick(1e9, None);
    player
}

/// Checks the sheet of the current question, and returns the kind of its answer.
fn check_sheet(player: &Player, view: View) -> &'static str {
    let (_, question) = player.question().unwrap();
    let ClassQuestion { scene, sheet, answer, why } = player.class_question(Look { view, ..look() }).unwrap();
    assert_eq!(why, question.why);
    assert!(scene.texts().all(|text| text != "✓"));

    let maze = player.maze().unwrap();
    let panes = MazePicture::pane_placements(maze, view);
    let [width, height] = sheet.size;
    for cell in &sheet.cells {
        let pixel = point(cell.at[0] as f64, (height - cell.at[1]) as f64);
        let at = scene.view(width, height).inverse_point(pixel);
        let found = panes.iter().find_map(|pane| maze.grid.cell_at(pane.inverse_point(at)));
        assert_eq!(found.map(|found| found.index()), Some(cell.number));
    }

    let numbers: Vec<usize> = sheet.cells.iter().map(|cell| cell.number).collect();
    if let Answer::Choice { options, right } = &question.answer {
        assert_eq!((&sheet.options, answer, numbers), (options, vec![*right], vec![]));
        return "option";
    }
    assert!(numbers[..numbers.len() / panes.len()].is_sorted());
    assert!(!answer.is_empty() && answer.iter().all(|right| numbers.contains(right)));
    if sheet.takes_several { "several cells" } else { "one cell" }
}

#[test]
fn every_kind_of_question_has_a_sheet_on_every_shape() {
    let grids = [
        Grid::square(5, 4),
        Grid::round(3),
        Grid::from_shape_name("hex", &[4, 4]),
        Grid::from_shape_name("triangle", &[6, 4]),
        Grid::square(3, 3).and_then(|grid| grid.with_floors(2)),
    ];
    for grid in grids {
        let mut kinds = BTreeSet::new();
        let has_stairs = grid.as_ref().unwrap().has_stairs();
        for solver in Solver::all().filter(|&solver| solver != Solver::WallFollower || !has_stairs) {
            let mut player = at_first_question(&recipe(grid.clone(), 3).with_loops(3), solver);
            while player.question().is_some() {
                for view in [View::Walls, View::Both] {
                    kinds.insert(check_sheet(&player, view));
                }
                player.control(Control::ShowAnswer);
                assert!(player.class_question(look()).is_none());
                player.control(Control::NextQuestion);
                player.tick(1e9, None);
            }
        }
        assert_eq!(kinds.len(), 3, "{grid:?}: {kinds:?}");
    }
}

#[test]
fn the_teachers_clicks_are_not_in_the_picture() {
    let mut player = at_first_question(&seed42(), Solver::default());
    while !player.class_question(look()).unwrap().sheet.takes_several {
        player.control(Control::ShowAnswer);
        player.control(Control::NextQuestion);
        player.tick(1e9, None);
    }
    let before = player.class_question(look()).unwrap().scene;
    player.control(Control::Click(player.maze().unwrap().goal()));
    assert!(player.question().unwrap().0.has_begun_to_answer());
    assert_eq!(player.class_question(look()).unwrap().scene, before);
}

#[test]
fn playing_the_asked_step_plays_one_step_and_then_goes_on_to_a_later_question() {
    let mut player = at_first_question(&seed42(), Solver::default());
    let asked_at = player.playhead.step();
    player.play_asked_step();
    player.tick(100.0, None);
    assert_eq!((player.playhead.step(), player.is_moving()), (asked_at + 1, false));

    player.control(Control::NextQuestion);
    player.tick(1e9, None);
    assert!(player.question().is_some() && player.playhead.step() > asked_at + 2);
}
