//! What stays and what changes when a new version of the program arrives.

use super::*;
use crate::picture::View;
use crate::player::{DrawingPart, Recording};
use crate::runner;

fn version(changes: &[(&str, &str)]) -> Handover {
    Handover { program: lab(0), settings: settings(changes), animation: None, lesson: None }
}

fn seed(app: &App) -> String {
    app.player.recipe.as_ref().unwrap().seed.to_string()
}

fn edited_app() -> App {
    let mut app = app(lab(0), settings(&[]));
    app.update(Control::Edit.into());
    app.update(Edit::Empty.into());
    assert!(app.has_unsaved_edits());
    app
}

#[test]
fn the_users_choices_stay_until_the_code_chooses_others() {
    let mut app = app(lab(0), settings(&[]));
    app.update(Action::SetSpeed(Speed::Slow));
    app.update(Action::NextView);
    let view = app.settings.look.view;
    app.set(Key::Seed, "mine");
    app.update(Control::Seek(20).into());
    app.reload(version(&[]));
    assert_eq!((seed(&app), app.player.playhead.step()), ("mine".into(), 20));
    app.reload(version(&[("seed", "7")]));
    assert_eq!((seed(&app), app.speed(), app.settings.look.view), ("7".into(), SLOW_SPEED, view));

    let other_view = View::all().find(|&other| other != view && other != View::default()).unwrap();
    app.reload(version(&[("seed", "7"), ("speed", "9"), ("view", other_view.word())]));
    assert_eq!((app.speed(), app.settings.look.view), (9.0, other_view));
}

#[test]
fn a_finished_picture_stays_finished_and_a_playing_one_plays_again() {
    let mut app = app(lab(0), settings(&[]));
    app.tick(3.0);
    app.reload(version(&[("seed", "7")]));
    assert!(app.player.is_moving() && app.player.playhead.step() == 0);
    app.update(Control::ToEnd.into());
    app.reload(version(&[("cols", "30")]));
    assert!(app.player.playhead.is_at_end() && app.player.maze().unwrap().cols() == 30);
}

#[test]
fn a_lab_that_replaces_a_sketch_shows_its_solution() {
    let sketch = Player::new(Animation::from_sketch(Recording::new(Vec::new()), None), None);
    let mut app = App::new(Program::Sketch, settings(&[("solution", "false")]), sketch, 1);
    app.reload(version(&[("solution", "true")]));
    assert!(app.player.maze().is_some() && app.settings.look.solution);
}

#[test]
fn a_program_with_no_seed_keeps_its_maze() {
    let unseeded = |random| Handover { settings: Settings::from_random_number(random), ..version(&[]) };
    let mut app = app(lab(0), unseeded(1).settings);
    let first = seed(&app);
    app.reload(unseeded(2));
    assert_eq!(seed(&app), first);
}

#[test]
fn an_edited_maze_stays_with_its_undo_until_the_user_discards_it() {
    let mut app = edited_app();
    let edited = app.player.maze().unwrap().clone();
    app.reload(version(&[("seed", "7")]));
    assert!(app.player.maze() == Some(&edited) && app.player.is_editing() && app.has_unsaved_edits());
    assert!(app.notice_text().starts_with("Your edited maze stays"));
    app.update(Edit::Undo.into());
    app.update(Edit::Redo.into());

    app.update(Action::ShowProgramsMaze);
    assert_eq!(app.player.maze(), Some(&edited));
    app.update(Action::DiscardEdits(true));
    assert_eq!(seed(&app), "7");
}

#[test]
fn a_program_that_cannot_show_the_edited_maze_waits() {
    let round = settings(&[("shape", "round")]);
    let student_walls = Some(runner::student_drawing(DrawingPart::Walls, Arc::new(|_, _, _| {})));
    let program = Program::Lab(LabOptions { student_walls, ..LabOptions::new(round.recipe.grid.clone()) });
    let sketch = Some(Animation::from_sketch(Recording::new(Vec::new()), None));
    for new in [
        Handover { program, settings: round, ..version(&[]) },
        Handover { program: Program::Sketch, animation: sketch, ..version(&[]) },
    ] {
        let mut app = edited_app();
        let edited = app.player.maze().unwrap().clone();
        app.reload(new);
        assert!(app.player.maze() == Some(&edited) && !app.shows_newest_program());
        app.update(Action::ShowProgramsMaze);
        app.update(Action::DiscardEdits(true));
        assert!(app.player.maze() != Some(&edited) && app.shows_newest_program());
        app.screen();
    }
}

#[test]
fn a_waiting_program_starts_when_the_edits_are_saved() {
    let mut app = edited_app();
    let animation = Some(Animation::from_sketch(Recording::new(Vec::new()), None));
    app.reload(Handover { program: Program::Sketch, animation, ..version(&[]) });
    app.update(Action::MarkSaved(Some(Box::new(app.settings.recipe.clone()))));
    assert!(app.player.maze().is_none() && app.shows_newest_program());
}

#[test]
fn no_verdict_shows_while_the_file_is_newer_than_the_picture() {
    let mut app = app(lab(0), settings(&[]));
    app.player.animation.verdict = Some(Verdict::pass(Failure::from(FailureKind::Exited)));
    let error = BuildError { heading: String::new(), details: String::new(), advice: None };
    for state in [BuildState::Building, BuildState::Starting, BuildState::Failed(error)] {
        app.set_build_state(state);
        assert_eq!(app.screen().words.unwrap().banner.unwrap().tone, Tone::Plain);
    }
}
