//! A sketch is played while its function still runs.

use super::*;
use crate::base::failure::FailureKind;
use crate::runner;
use crate::turtle::Entry;

/// Each of these commands is one step of the animation.
fn walks(count: usize) -> Vec<Entry> {
    let run = runner::journal_of(None, move |monty| {
        for _ in 0..count {
            monty.forward(100);
        }
    });
    run.state.0
}

/// A player that is playing, and has shown the one walk that there is so far.
fn caught_up() -> Player {
    let mut player = Player::new(Animation::from_sketch(Recording::new(Vec::new()), None), None);
    player.append_commands(walks(1), Default::default(), RunState::Running);
    player.control(Control::Restart);
    player.tick(60.0, None);
    player
}

#[test]
fn the_player_waits_at_the_end_and_plays_on_when_there_is_more() {
    let mut player = caught_up();
    assert!(!player.is_moving());
    assert_eq!(player.heading(look()), "Still running · step 1 of 1");
    player.append_commands(walks(2), Default::default(), RunState::Ended);
    assert!(player.is_moving());
    player.tick(60.0, None);
    assert!(!player.is_moving());
    assert_eq!(player.heading(look()), "Finished · step 3 of 3");
}

#[test]
fn a_pause_holds_while_more_comes_and_play_does_not_start_again() {
    let mut player = caught_up();
    for _ in 0..3 {
        player.control(Control::PlayOrPause);
    }
    player.append_commands(walks(1), Default::default(), RunState::Running);
    player.tick(60.0, None);
    assert_eq!(player.heading(look()), "Drawing · step 1 of 2");
}

#[test]
fn a_quiet_sketch_gets_a_hint_until_its_next_command() {
    let mut player = caught_up();
    player.append_commands(Vec::new(), Default::default(), RunState::Quiet);
    let banner = player.banner().unwrap();
    assert_eq!(banner.tone, Tone::Plain);
    assert!(banner.text.ends_with(&format!("after line {}.", walks(1)[0].line.number)));
    player.append_commands(walks(1), Default::default(), RunState::Running);
    assert_eq!(player.banner(), None);
}

#[test]
fn an_endless_sketch_is_cut_short_even_behind_the_playhead() {
    let mut player = caught_up();
    player.append_commands(walks(9), Default::default(), RunState::Ended);
    player.control(Control::ToEnd);
    player.show_failure(FailureKind::TooManySteps.into(), 4);
    assert_eq!(player.heading(look()), "Not yet · step 4 of 4");
    assert_eq!(scene(&player).layers[1].drawing.marks.len(), 4);
}
