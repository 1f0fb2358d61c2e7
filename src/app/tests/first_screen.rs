//! The screen is calm, and yet it hides nothing for long.

use super::*;
use crate::player::Motion;

fn watching() -> App {
    app(lab(0), settings(&[]))
}

/// The actions of the buttons that are in view, or in a menu.
fn actions_within_two_clicks(app: &App) -> Vec<Action> {
    let Screen { toolbar, control_bar, zoom, .. } = app.screen();
    let control_bar = control_bar.unwrap();
    let mut buttons = [toolbar.buttons, control_bar.groups.concat(), zoom].concat();
    buttons.extend(toolbar.new_maze);
    for menu in toolbar.menus.into_iter().chain(control_bar.menus) {
        buttons.extend(menu.sections.into_iter().flat_map(|section| section.buttons));
    }
    buttons.into_iter().map(|button| button.action).collect()
}

#[test]
fn every_key_has_a_button_within_two_clicks() {
    let mut app = watching();
    app.update(Action::SetDevice(Device { is_zoomed: true, ..Device::default() }));
    let mut actions = actions_within_two_clicks(&app);
    app.update(Control::Edit.into());
    actions.extend(actions_within_two_clicks(&app));

    let without_button: Vec<&str> =
        SHORTCUTS.iter().filter(|key| !actions.contains(&key.action)).map(|key| key.name).collect();
    // Start does what 1 does. Each of the other keys stands for several buttons, such as the four views.
    assert_eq!(without_button, ["1", "V", "M", "Enter", "Esc"]);
}

#[test]
fn the_seed_is_in_view_and_typing_in_its_box_changes_the_maze() {
    let mut app = watching();
    assert_eq!(app.screen().toolbar.seed.as_deref(), Some("42"));
    app.update(Action::Type(Key::Seed, "7".into()));
    assert_eq!(app.screen().toolbar.seed.as_deref(), Some("7"));
    assert_eq!(app.player.maze(), Some(&settings(&[("seed", "7")]).recipe.build().unwrap()));
}

#[test]
fn the_caption_is_about_the_phase_while_it_plays_fast_and_otherwise_about_the_step() {
    let captions_at = |speed| {
        let mut app = watching();
        app.update(Action::SetSpeed(speed));
        let mut captions = Vec::new();
        for _ in 0..5 {
            app.tick(1.0);
            captions.push(app.sentence());
        }
        captions.dedup();
        captions
    };
    assert_eq!(captions_at(Speed::Normal).len(), 1);
    assert_eq!(captions_at(Speed::Slow).len(), 5);

    let mut app = watching();
    app.tick(0.3);
    app.update(Control::StepForward.into());
    assert!(matches!(app.player.playhead.motion, Motion::GlidingTo(_)));
    assert_eq!(app.screen().words.unwrap().sentence, app.player.sentence(app.settings.look));
}

#[test]
fn each_mode_has_a_name_and_done() {
    for (control, name) in [(Control::Predict, "Predict"), (Control::Walk, "Walk"), (Control::Edit, "Edit")] {
        let mut app = watching();
        app.update(control.into());
        let bar = app.screen().control_bar.unwrap();
        assert_eq!(bar.mode, Some(name));
        let done = bar.done.unwrap().action;
        // The second press is the rest of a double click.
        app.update(done.clone());
        app.update(done);
        assert_eq!(app.screen().control_bar.unwrap().mode, None);
    }
}

#[test]
fn the_settings_take_the_place_of_the_code_until_they_are_closed() {
    let mut app = watching();
    app.update(Action::ToggleSettings);
    assert!(app.screen().settings.is_some() && app.screen().code.is_none());
    app.update(Action::Escape);
    assert!(app.screen().settings.is_none() && app.screen().code.is_some());
}

#[test]
fn the_pointer_says_which_number_is_the_row() {
    for (changes, expected) in [(("cols", "9"), Some("(0, 2): row 0, column 2")), (("rings", "4"), None)] {
        let mut app = app(lab(0), settings(&[changes]));
        let maze = app.player.maze().unwrap();
        let cell = maze.grid.cells().nth(2).unwrap();
        let name = maze.grid.name(cell);
        let pointer = Some(Pointer::Canvas(maze.grid.center(cell) * maze.cell_size));
        app.update(Action::SetDevice(Device { pointer, ..Device::default() }));
        assert_eq!(app.screen().pointed_at.unwrap(), expected.unwrap_or(&name));
    }
}

#[test]
fn the_status_counts_the_dead_ends_that_the_user_jumps_to() {
    let mut app = watching();
    for number in 1..=3 {
        app.update(Control::NextDeadEnd.into());
        assert_eq!(app.screen().control_bar.unwrap().status, format!("Dead end {number}"));
    }
    app.update(Control::Restart.into());
    assert_eq!(app.screen().control_bar.unwrap().status, "1 of 144 cells");
}
