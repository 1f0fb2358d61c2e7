//! Any step can be reached, in any way and at any speed.

use super::*;
use crate::maze::tests::dice;
use crate::player::timeline::MAX_CHECKPOINTS;

#[test]
fn a_step_looks_the_same_however_it_is_reached() {
    let mut dice = dice("rewind");
    for recipe in recipes(1) {
        let mut stepper = player(&recipe);
        let mut jumper = player(&recipe);
        let shown = |player: &Player| {
            let now = &timeline(player).now;
            (
                scene(player),
                player.heading(look()),
                player.sentence(look()),
                now.algorithm.memory(now.moment()),
            )
        };
        let mut steps: Vec<usize> = (0..20).map(|_| dice.below(stepper.playhead.length + 1)).collect();
        let mut jumped = Vec::new();
        for &step in &steps {
            jumper.control(Control::Seek(step));
            jumped.push((step, shown(&jumper)));
        }
        steps.sort_unstable();
        for step in steps {
            while stepper.playhead.step() < step {
                stepper.control(Control::StepForward);
                stepper.tick(1.0, None);
            }
            assert!(jumped.contains(&(step, shown(&stepper))), "step {step} of {recipe:?}");
        }
    }
}

#[test]
fn a_timeline_makes_the_same_maze_as_its_recipe() {
    for recipe in recipes(1).map(|recipe| recipe.with_doors(Doors::Farthest)) {
        let player = player(&recipe);
        let timeline = timeline(&player);
        let maze = recipe.build().unwrap();
        assert_eq!(player.maze(), Some(&maze));
        assert_eq!(timeline.report, maze.report());
        assert_eq!(timeline.now.maze.entrance, maze.entrance);
        assert_eq!(Some(timeline.path.clone()), maze.solve());
    }
}

#[test]
fn a_long_run_keeps_few_checkpoints_and_none_far_apart() {
    for builder in Builder::all() {
        let recipe = recipe(Grid::square(3, 300), 1).with_builder(builder);
        let timeline = Timeline::from_recipe(&recipe, Default::default(), 25.0, 5).unwrap();
        let widest = timeline
            .checkpoints
            .windows(2)
            .map(|pair| pair[1].steps_taken - pair[0].steps_taken)
            .max()
            .unwrap();
        assert!(timeline.checkpoints.len() <= MAX_CHECKPOINTS, "{builder:?}");
        assert!(widest <= timeline.len() / 8, "{builder:?}");
    }
}

#[test]
fn an_animation_takes_twenty_seconds_at_any_frame_rate() {
    for frames_a_second in [7, 60, 240] {
        let mut player = player(&seed42());
        for _ in 0..frames_a_second * 10 {
            player.tick(1.0 / f64::from(frames_a_second), None);
        }
        assert!((player.playhead.position / player.playhead.length as f64 - 0.5).abs() < 1e-6);
        player.tick(10.1, None);
        assert!(player.playhead.is_at_end() && !player.is_moving());
        player.control(Control::PlayBackward);
        player.tick(20.1, None);
        assert_eq!(timeline(&player).now.maze.passage_count(), 0);
    }
}

#[test]
fn jumps_land_on_dead_ends_and_phases() {
    let mut player = player(&seed42());
    let mut stops = Vec::new();
    for control in [Control::NextDeadEnd, Control::NextDeadEnd, Control::PreviousDeadEnd] {
        player.control(control);
        assert!(matches!(timeline(&player).now.last_step, Some(Step::Carve { .. })));
        assert!(matches!(next_step(&player), Step::Backtrack { .. }));
        stops.push(player.playhead.step());
    }
    assert!(stops[0] < stops[1] && stops[0] == stops[2]);
    for (phase, heading) in Phase::ALL.into_iter().zip(["Carving", "Searching", "Going back"]) {
        player.control(Control::JumpTo(phase));
        assert!(player.heading(look()).starts_with(heading));
        assert_eq!(player.mazes().unwrap().phase_at(player.playhead.position), phase);
    }
}
