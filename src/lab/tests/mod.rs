//! How a lab opens, and what its examples show.

mod own_algorithms;
mod sketch_tools;

use super::*;
use crate::app::{App, AppParts, Handover, Program};
use crate::player::{Motion, Phase, Timeline};

fn open(lab: Lab, flags: &[(&str, &str)]) -> App {
    let settings = lab.settings.with(flags).unwrap();
    let handover = Handover { program: Program::Lab(lab.options.0), settings, animation: None, lesson: None };
    let AppParts { program, settings, player } = handover.into_parts().unwrap();
    App::new(program, settings, player, 0)
}

#[test]
fn many_paths_opens_paused_on_the_finished_maze() {
    assert!(include_str!("../../../examples/many_paths.rs").contains(".loops(20).paused_before_search()"));
    let lab = Lab::new(6, 5).seed(16).loops(20).paused_before_search().speed(2);
    for flags in [&[][..], &[("cols", "9")], &[("builder", "wilson")]] {
        let app = open(lab.clone(), flags);
        let timeline = app.player.mazes().unwrap().focused();
        assert_eq!(app.player.playhead.motion, Motion::Paused);
        assert_eq!(timeline.now.maze.passages(), timeline.finished.passages());
        assert_eq!(timeline.now.steps_taken, timeline.steps_of(Phase::Search).start);
    }
    assert_eq!(open(lab, &[("step", "3")]).player.playhead.step(), 3);
}

#[test]
fn in_more_builders_wilson_carves_at_once_and_keeps_up_with_the_others() {
    let example = include_str!("../../../examples/more_builders.rs");
    let (_, rest) = example.split_once("Lab::new(8, 8).seed(").unwrap();
    let (seed, _) = rest.split_once(").speed(8)").unwrap();
    let recipe = Lab::new(8, 8).seed(seed).builder(Builder::Wilson).recipe();
    let mut wilson = Timeline::from_recipe(&recipe, Solver::default(), 25.0, 0).unwrap();
    assert!(wilson.steps_of(Phase::Build).end <= 30 * 8);
    wilson.seek(3 * 8);
    assert!(wilson.now.maze.passage_count() >= 5);
}
