//! The player replays what a student's own code did.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::*;
use crate::maze::Cell;
use crate::runner;
use crate::turtle::Turtle;

#[test]
fn a_students_function_draws_every_step_but_never_while_a_picture_is_made() {
    static CALLS: AtomicUsize = AtomicUsize::new(0);
    let draw = |monty: &mut Turtle, maze: &Maze, _: &[Cell]| {
        CALLS.fetch_add(1, Relaxed);
        monty.write(format!("{} gone", maze.passages().len()))
    };
    let mut player = player(&seed42());
    player.animation.student_drawing = Some(runner::student_drawing(DrawingPart::Walls, Arc::new(draw)));
    for (step, calls) in [(3, 1), (3, 1), (1, 2)] {
        player.control(Control::Seek(step));
        assert_eq!(CALLS.load(Relaxed), calls);
        assert!(scene(&player).texts().any(|text| text == format!("{step} gone")));
        assert_eq!(CALLS.load(Relaxed), calls);
    }
}

#[test]
fn a_students_carves_are_played_with_their_backtracks_if_they_have_a_stacks_order() {
    for (builder, title) in
        [(Builder::Backtracker, "Stack · depth 1"), (Builder::Kruskal, "Your carves · 119")]
    {
        let recipe = seed42().with_builder(builder);
        let carves: Vec<_> =
            recipe.steps().unwrap().filter(|step| step.word() == "carve").map(Step::cells).collect();
        let mut timeline =
            Timeline::from_carves("Yours", &Maze::new(recipe.grid.clone()), &carves, Default::default());
        timeline.seek(timeline.steps_of(Phase::Build).end);
        assert_eq!(timeline.now.algorithm.memory(timeline.now.moment()).title, title);
        assert_eq!(timeline.now.maze, recipe.build().unwrap());
    }
}

#[test]
fn a_plain_program_plays_stroke_by_stroke_unless_its_speed_is_0() {
    let steps = |speed: i32| {
        let recording = runner::record(move |monty| {
            monty.speed(speed);
            for _ in 0..4 {
                monty.forward(100);
            }
        });
        recording.durations.len()
    };
    assert_eq!(steps(3), 5);
    assert_eq!(steps(0), 2);
    let mut player =
        player_of(Animation::from_sketch(runner::record(|monty| monty.forward(100)), None), None);
    player.tick(0.25, Some(1.0));
    assert_eq!(scene(&player).layers[1].drawing.bounds().unwrap().max.x, 25.5);
}

#[test]
fn axes_show_on_a_screen_unless_they_are_hidden_and_never_in_a_file() {
    let has_axes = |hides_axes: bool, room: CanvasSize| {
        let mut recording = runner::record(|monty| monty.forward(100));
        recording.hides_axes = hides_axes;
        let player = player_of(Animation::from_sketch(recording, None), None);
        player.scene(look(), room, &[]).texts().any(|text| text == "x")
    };
    assert!(has_axes(false, ROOM));
    assert!(!has_axes(true, ROOM));
    assert!(!has_axes(false, CanvasSize::from_width(800)));
}
