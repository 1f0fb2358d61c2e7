use std::collections::BTreeSet;
use std::sync::Arc;

use super::question::{Answer, Question};
use super::run::Run;
use super::*;
use crate::base::words::Word;
use crate::maze::tests::{dice, recipe, recipes};
use crate::maze::{Builder, Doors, Grid, Recipe, Step};
use crate::picture::{Look, View};
use crate::runner;
use crate::turtle::Turtle;

const ROOM: Room = Room { width: 800.0, height: 600.0 };

fn session(recipe: &Recipe) -> Session {
    let act = Act::of_plans(vec![Plan::new(recipe, 25.0, 0).unwrap()]);
    Session::new(act, Some(recipe.clone()), Look { solution: true, ..Look::default() })
}

fn seed42() -> Recipe {
    recipe(Grid::square(12, 10), 42).with_doors(Doors::Closed)
}

fn run(session: &Session) -> &Run {
    &session.lanes().unwrap().focused().now
}

#[test]
fn a_step_looks_the_same_however_it_is_reached() {
    let mut dice = dice("rewind");
    for recipe in recipes(1) {
        let (mut stepper, mut jumper) = (session(&recipe).paced(true, None), session(&recipe));
        let shown = |session: &mut Session| {
            (session.scene(ROOM), session.heading(), session.prompt(), session.listing(), session.memories(9))
        };
        let mut moments = vec![shown(&mut stepper)];
        while !stepper.playhead.is_at_end() {
            stepper.apply(Action::StepForward);
            stepper.tick(1.0);
            moments.push(shown(&mut stepper));
        }
        for step in (0..20).map(|_| dice.below(moments.len())) {
            jumper.apply(Action::Seek(step));
            assert!(shown(&mut jumper) == moments[step], "step {step} of {recipe:?}");
        }
    }
}

#[test]
fn it_takes_twenty_seconds_at_any_frame_rate() {
    for frames_a_second in [7, 60, 240] {
        let mut session = session(&seed42());
        (0..frames_a_second * 10).for_each(|_| session.tick(1.0 / f64::from(frames_a_second)));
        assert!((session.playhead.position / session.playhead.length - 0.5).abs() < 1e-6);
        session.tick(10.1);
        assert!(session.playhead.is_at_end() && !session.is_moving());
        session.apply(Action::PlayBackward);
        session.tick(20.1);
        assert_eq!(run(&session).maze.passage_count(), 0);
    }
}

#[test]
fn the_narration_tells_each_phase() {
    let mut session = session(&recipe(Grid::square(1, 3), 42).with_doors(Doors::Closed));
    let told = [0, 1, 2, 3, 4, 5, 7, 8, 9].map(|step| {
        session.apply(Action::Seek(step));
        format!("{} | {}", session.heading(), session.prompt().text)
    });
    assert_eq!(
        told,
        [
            "Carving · seed 42 · 1 of 3 cells | Every wall stands. The turtle starts at (0, 0).",
            "Carving · seed 42 · 2 of 3 cells | Carve from (0, 0) to (1, 0), and push it on the stack.",
            "Carving · seed 42 · 3 of 3 cells | Carve from (1, 0) to (2, 0). It has no unvisited neighbor: a dead end.",
            "Backtracking · seed 42 · 3 of 3 cells | Dead end at (2, 0): back to (1, 0).",
            "Backtracking · seed 42 · 3 of 3 cells | Nothing left to try at (1, 0): back to (0, 0).",
            "Searching · seed 42 · 1 of 3 cells visited | Visit (0, 0), 0 steps away, and put (1, 0) in the queue.",
            "Searching · seed 42 · 3 of 3 cells visited | Visit (2, 0). It is the goal!",
            "Tracing · seed 42 · 2 of 3 cells | Follow the path from (0, 0) to (1, 0).",
            "Solved · seed 42 · a path of 3 cells | The goal is 2 steps away. The search visited 3 of 3 cells to find it.",
        ]
    );
}

#[test]
fn jumps_land_on_dead_ends_and_phases() {
    let mut session = session(&seed42());
    let mut stops = Vec::new();
    for action in [Action::NextDeadEnd, Action::NextDeadEnd, Action::PreviousDeadEnd] {
        session.apply(action);
        assert!(matches!(run(&session).clone().step(), Some(Step::Backtrack { .. })));
        stops.push(session.playhead.step());
    }
    assert!(stops[0] < stops[1] && stops[0] == stops[2]);
    for phase in Phase::ALL {
        session.apply(Action::JumpTo(phase));
        assert_eq!(run(&session).phase, phase);
    }
}

/// The listings are cut from the source, so a change there must not leave a step with no line.
#[test]
fn every_step_lights_a_line_of_real_code() {
    let plans = Builder::all().map(|builder| Plan::new(&seed42().with_builder(builder), 25.0, 0).unwrap());
    let mut titles = BTreeSet::new();
    for plan in plans.chain([Plan::new(&seed42(), 25.0, 9).unwrap().searched_by("", Solver::DepthFirst)]) {
        let mut run = Run::new(plan);
        while run.step().is_some() {
            for listing in [Form::Recursive, Form::Stack].map(|form| Listing::of(&run, form).unwrap()) {
                assert!(listing.lines[0].0.starts_with("fn ") && listing.lines.len() <= 22, "{listing:?}");
                assert!(
                    (1..=2).contains(&listing.lines.iter().filter(|(_, is_lit)| *is_lit).count()),
                    "{listing:?}"
                );
                titles.insert(listing.title);
            }
        }
    }
    assert_eq!(titles.len(), 6);
}

#[test]
fn a_deep_stack_folds_in_the_middle() {
    let mut session = session(&recipe(Grid::square(1, 30), 1).with_doors(Doors::Closed));
    session.apply(Action::Seek(20));
    let Memory { title, rows } = session.memories(5).remove(0);
    let rows: Vec<String> = rows
        .into_iter()
        .map(|row| match row {
            Row::Entry { name, detail, .. } => format!("{name} {detail}"),
            Row::Fold(hidden) => hidden.to_string(),
        })
        .collect();
    assert_eq!(title, "Stack · depth 21");
    assert_eq!(
        rows,
        [
            "(20, 0) to try (21, 0)",
            "(19, 0) nothing to try",
            "(18, 0) nothing to try",
            "17",
            "(0, 0) nothing to try"
        ]
    );
}

#[test]
fn every_answer_is_what_then_happens() {
    let mut kinds = BTreeSet::new();
    for recipe in recipes(1) {
        let mut run = Run::new(Plan::new(&recipe, 25.0, 0).unwrap());
        while run.step().is_some() {
            for Question { text, answer, .. } in (0..8).filter_map(|turn| Question::at(&run, turn)) {
                let mut future = run.clone();
                let mut steps = std::iter::from_fn(|| future.step());
                let (kind, is_right) = match answer {
                    Answer::AllOf(cells) => (
                        "next cells",
                        matches!(steps.next(), Some(Step::Carve { to, .. }) if cells.contains(&to)),
                    ),
                    Answer::Choice { right, options } => {
                        (options[right], matches!(steps.next(), Some(Step::Carve { .. })) == (right == 0))
                    }
                    Answer::OneCell(cell) if run.phase == Phase::Search => {
                        ("queue", steps.next() == Some(Step::Visit { cell }))
                    }
                    Answer::OneCell(cell) => (
                        "backs up",
                        steps
                            .find(|step| matches!(step, Step::Carve { .. }))
                            .is_some_and(|step| step.cells().0 == cell),
                    ),
                };
                assert!(is_right, "{text} in {recipe:?}");
                kinds.insert(kind);
            }
        }
    }
    assert_eq!(kinds.len(), 7);
}

#[test]
fn predicting_stops_asks_and_keeps_a_score() {
    let mut session = session(&recipe(Grid::square(12, 10), 42).with_builder(Builder::Kruskal));
    session.apply(Action::ToggleMode(Mode::Predict));
    for (is_right, tone) in [(true, Tone::Good), (false, Tone::Bad), (true, Tone::Good)] {
        session.tick(100.0);
        assert_eq!(session.prompt().tone, Tone::Question);
        let is_kept = matches!(run(&session).clone().step(), Some(Step::Keep { .. }));
        session.apply(Action::Choose(usize::from(is_kept == is_right)));
        assert_eq!(session.prompt().tone, tone);
        session.apply(Action::Confirm);
    }
    assert_eq!(session.heading(), "Predict · seed 42 · 2 of 3 right");
}

#[test]
fn every_maze_can_be_walked_by_keys_and_by_clicks() {
    for recipe in recipes(1) {
        let maze = recipe.build().unwrap();
        let (path, mut walk, mut clicker) = (maze.solve().unwrap(), walk::Walk::new(&maze), session(&recipe));
        clicker.apply(Action::ToggleMode(Mode::Play));
        for &next in &path[1..] {
            let (key, _) = walk.keys(&maze).into_iter().find(|&(_, cell)| cell == next).unwrap();
            walk.press(&maze, key);
            clicker.apply(Action::Click(next));
        }
        assert!(walk.sentence(&maze).ends_with("There is no shorter way!"));
        assert_eq!(clicker.prompt().text, walk.sentence(&maze));
    }
}

#[test]
fn a_wall_stops_a_walk_and_a_detour_counts() {
    let mut session = session(&recipe(Grid::square(1, 3), 1).with_doors(Doors::Closed));
    session.apply(Action::ToggleMode(Mode::Play));
    [Direction::Left, Direction::Up, Direction::Down, Direction::Up, Direction::Up]
        .into_iter()
        .for_each(|key| session.apply(Action::Walk(key)));
    assert_eq!(session.prompt().text, "Out in 4 steps. The shortest way takes 2 steps.");
}

#[test]
fn halving_the_cell_halves_the_maze_and_a_large_one_zooms_out() {
    let width = |cell_size| {
        Session::new(Act::of_plans(vec![Plan::new(&seed42(), cell_size, 0).unwrap()]), None, Look::default())
            .scene(ROOM)
            .frame
            .width()
    };
    assert_eq!((width(25.0), width(12.5)), (400.0, 400.0));
    assert!(width(50.0) > 600.0);
}

#[test]
fn the_pointer_finds_a_cell_in_either_pane() {
    let mut session = session(&seed42());
    session.apply(Action::SetView(View::Both));
    let maze = session.maze().unwrap();
    for place in crate::picture::MazePicture::places(maze, View::Both) {
        assert_eq!(
            session.cell_at(place.point(maze.grid.center(maze.cell(4, 7))), ROOM),
            Some(maze.cell(4, 7))
        );
    }
}

#[test]
fn a_students_function_draws_every_step() {
    let mut session = session(&seed42());
    let draw = |monty: &mut Turtle, maze: &crate::Maze, _: &[crate::Cell]| {
        monty.write(format!("{} gone", maze.passages().len()))
    };
    session.act.artist = Some(runner::artist(Role::Walls, Arc::new(draw)));
    for step in [3, 1] {
        session.apply(Action::Seek(step));
        assert!(session.scene(ROOM).texts().any(|text| text == format!("{step} gone")));
    }
}

#[test]
fn a_plain_program_plays_stroke_by_stroke_unless_its_speed_is_0() {
    let steps = |speed: i32| {
        let (film, _) = runner::film(move |monty| {
            monty.speed(speed);
            (0..4).for_each(|_| monty.forward(100));
        });
        film.len()
    };
    assert_eq!((steps(3), steps(0)), (5, 2));
    let mut session =
        Session::new(Act::of_film(runner::film(|monty| monty.forward(100)).0), None, Look::default())
            .paced(false, Some(1.0));
    session.tick(0.25);
    assert_eq!(session.scene(ROOM).layers[1].drawing.bounds().unwrap().max.x, 25.5);
}

#[test]
fn slower_never_speeds_up() {
    let mut session = session(&seed42()).paced(false, Some(0.1));
    session.apply(Action::Slower);
    assert_eq!(session.playhead.speed, 0.1);
}
