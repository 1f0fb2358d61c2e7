use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::timeline::MOST_CHECKPOINTS;
use super::*;
use crate::base::words::Word;
use crate::maze::explain::{Answer, Shown};
use crate::maze::solvers::Solver;
use crate::maze::tests::{dice, recipe, recipes};
use crate::maze::{Builder, Cell, Doors, Grid, Step};
use crate::picture::{Look, MazePicture, Scene, View};
use crate::runner;
use crate::turtle::Turtle;

const ROOM: Room = Room { width: 800.0, height: Some(600.0) };

fn look() -> Look {
    Look { solution: true, ..Look::default() }
}

fn player_of(animation: Animation, recipe: Option<&Recipe>) -> Player {
    let mut player = Player::new(animation, recipe.cloned());
    player.control(Control::Restart);
    player
}

fn player(recipe: &Recipe) -> Player {
    player_of(Animation::of(Mazes::built(recipe, &[], 25.0, 0).unwrap()), Some(recipe))
}

fn seed42() -> Recipe {
    recipe(Grid::square(12, 10), 42).with_doors(Doors::Closed)
}

fn corridor(cells: usize) -> Player {
    player(&recipe(Grid::square(1, cells), 42).with_doors(Doors::Closed))
}

fn timeline(player: &Player) -> &Timeline {
    player.mazes().unwrap().focused()
}

fn scene(player: &Player) -> Scene {
    player.scene(look(), ROOM, None)
}

fn next_step(player: &Player) -> Step {
    let mut ahead = timeline(player).clone();
    ahead.seek(ahead.now.taken + 1);
    ahead.now.last.unwrap()
}

#[test]
fn a_step_looks_the_same_however_it_is_reached() {
    let mut dice = dice("rewind");
    for recipe in recipes(1) {
        let (mut stepper, mut jumper) = (player(&recipe), player(&recipe));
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
        let jumped: Vec<_> = steps
            .iter()
            .map(|&step| (jumper.control(Control::Seek(step)), (step, shown(&jumper))).1)
            .collect();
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
fn the_dry_run_makes_the_recipes_very_maze() {
    for recipe in recipes(1).map(|recipe| recipe.with_doors(Doors::Farthest)) {
        let (player, maze) = (player(&recipe), recipe.build().unwrap());
        assert_eq!((player.maze(), &timeline(&player).report), (Some(&maze), &maze.report()));
        assert_eq!(
            (timeline(&player).now.maze.entrance, Some(timeline(&player).path.clone())),
            (maze.entrance, maze.solve())
        );
    }
}

#[test]
fn a_long_run_keeps_few_checkpoints_and_none_far_apart() {
    for builder in Builder::all() {
        let timeline =
            Timeline::built(&recipe(Grid::square(3, 300), 1).with_builder(builder), 25.0, 5).unwrap();
        let widest = timeline.checkpoints.windows(2).map(|pair| pair[1].taken - pair[0].taken).max().unwrap();
        assert!(
            timeline.checkpoints.len() <= MOST_CHECKPOINTS && widest <= timeline.len() / 8,
            "{builder:?}"
        );
    }
}

#[test]
fn it_takes_twenty_seconds_at_any_frame_rate() {
    for frames_a_second in [7, 60, 240] {
        let mut player = player(&seed42());
        (0..frames_a_second * 10).for_each(|_| player.tick(1.0 / f64::from(frames_a_second), None));
        assert!((player.playhead.position / player.playhead.length as f64 - 0.5).abs() < 1e-6);
        player.tick(10.1, None);
        assert!(player.playhead.is_at_end() && !player.is_moving());
        player.control(Control::PlayBackward);
        player.tick(20.1, None);
        assert_eq!(timeline(&player).now.maze.passage_count(), 0);
    }
}

#[test]
fn the_heading_and_the_sentence_tell_each_phase() {
    let mut player = corridor(3);
    let told = [0, 2, 3, 4, 5, 7, 8, 9, 10, 11].map(|step| {
        player.control(Control::Seek(step));
        format!("{} | {}", player.heading(look()).replace(" · seed 42", ""), player.sentence(look()).text)
    });
    assert_eq!(
        told,
        [
            "Carving · 1 of 3 cells | Every wall stands. The turtle starts at (0, 0).",
            "Carving · 3 of 3 cells | Carve from (1, 0) to (2, 0), and push it on the stack.",
            "Backtracking · 3 of 3 cells | Dead end at (2, 0): back to (1, 0).",
            "Backtracking · 3 of 3 cells | Nothing left to try at (1, 0): back to (0, 0).",
            "Searching · 1 of 3 cells visited | Visit (0, 0), 0 steps away, and put (1, 0) in the queue.",
            "Found the goal · 3 of 3 cells visited | Visit (2, 0), 2 steps away. It is the goal!",
            "Going back · 1 step from the goal | The arrow of (2, 0) points to (1, 0): add it to the path.",
            "Going back · 2 steps from the goal | The arrow of (1, 0) points to (0, 0). That is the start!",
            "Tracing · 1 of 2 steps | Turn the path around, and draw it from (0, 0) to (1, 0).",
            "Solved · a path of 2 steps | This path takes 2 steps, and none is shorter. The search visited 3 of 3 cells.",
        ]
    );
}

#[test]
fn a_long_way_is_not_called_the_distance_and_a_search_that_is_done_says_so() {
    let maze = recipe(Grid::square(10, 12), 42).with_doors(Doors::Closed).with_loops(25.0, 30).unwrap();
    let searches = Solver::usual()
        .map(|solver| Timeline::searched(&solver.label(), &maze, (solver.about().start)(&maze)));
    let mut player = player_of(Animation::of_mazes(searches.collect()), None);
    player.control(Control::Seek(timeline(&player).steps_of(Phase::Search).end + 1));
    let count = |player: &Player, words| scene(player).texts().filter(|text| *text == words).count();
    assert_eq!((count(&player, "Found the goal"), count(&player, "Searching")), (1, 1));
    player.control(Control::ToEnd);
    assert!(
        player
            .sentence(look())
            .text
            .starts_with("Depth-first: This path takes 36 steps, but the shortest takes 20.")
    );
}

#[test]
fn jumps_land_on_dead_ends_and_phases() {
    let mut player = player(&seed42());
    let stops = [Control::NextDeadEnd, Control::NextDeadEnd, Control::PreviousDeadEnd].map(|control| {
        player.control(control);
        assert!(matches!(
            (timeline(&player).now.last, next_step(&player)),
            (Some(Step::Carve { .. }), Step::Backtrack { .. })
        ));
        player.playhead.step()
    });
    assert!(stops[0] < stops[1] && stops[0] == stops[2]);
    for (phase, heading) in Phase::ALL.into_iter().zip(["Carving", "Searching", "Going back"]) {
        player.control(Control::JumpTo(phase));
        assert!(
            player.heading(look()).starts_with(heading)
                && player.mazes().unwrap().phase_at(player.playhead.position) == phase
        );
    }
}

#[test]
fn a_deep_stack_folds_in_the_middle_and_names_its_ends() {
    let mut player = corridor(200);
    player.control(Control::Seek(120));
    let now = &timeline(&player).now;
    let memory = now.algorithm.memory(now.moment());
    let rows = memory.folded(5).into_iter().map(|shown| match shown {
        Shown::Row(row, end) => format!("{} {} {}", row.name, row.detail, end.unwrap_or("-")),
        Shown::Fold(hidden) => hidden.to_string(),
    });
    assert_eq!(memory.title, "Stack · depth 121");
    assert_eq!(
        Vec::from_iter(rows),
        [
            "(120, 0) to try (121, 0) top",
            "(119, 0) nothing to try -",
            "(118, 0) nothing to try -",
            "117",
            "(0, 0) nothing to try bottom"
        ]
    );
}

#[test]
fn predicting_stops_asks_and_keeps_a_score() {
    let mut player = player(&seed42().with_builder(Builder::Kruskal));
    player.control(Control::Predict);
    for (is_right, tone) in [(true, Tone::Good), (false, Tone::Bad), (true, Tone::Good)] {
        player.tick(100.0, None);
        assert_eq!(player.sentence(look()).tone, Tone::Question);
        let is_kept = matches!(next_step(&player), Step::Keep { .. });
        player.control(Control::Choose(usize::from(is_kept == is_right)));
        assert_eq!(player.sentence(look()).tone, tone);
        player.control(Control::Confirm);
    }
    assert_eq!(player.heading(look()), "Predict · seed 42 · 2 of 3 right");
}

#[test]
fn neither_the_last_step_nor_the_last_answer_gives_an_answer_away() {
    for (builder, side) in Builder::usual().flat_map(|builder| [(builder, 4), (builder, 12)]) {
        let (mut asked, mut like_last_step, mut like_last_answer) = (0, 0, 0);
        for seed in 0..40 {
            let (mut player, mut last_answer) =
                (player(&recipe(Grid::square(side, side), seed).with_builder(builder)), 0);
            player.control(Control::Predict);
            while let Some((_, question)) = (player.tick(1e9, None), player.question()).1 {
                if let (Answer::Choice { right, .. }, Some(last)) =
                    (&question.answer, timeline(&player).now.last)
                {
                    asked += 1;
                    like_last_step += usize::from(last.word() == next_step(&player).word());
                    like_last_answer += usize::from(std::mem::replace(&mut last_answer, *right) == *right);
                }
                [Control::Confirm; 2].into_iter().for_each(|control| player.control(control));
            }
        }
        let percents = [like_last_step, like_last_answer].map(|count| 100 * count / asked);
        assert!(
            asked > 80 && percents.iter().all(|percent| (30..=70).contains(percent)),
            "{builder:?} {side}: {percents:?} of {asked}"
        );
    }
}

#[test]
fn every_maze_can_be_walked_by_keys_and_by_clicks() {
    for recipe in recipes(1).filter(|recipe| recipe.builder.is_usual()) {
        let maze = recipe.build().unwrap();
        let (path, mut walk, mut clicker) = (maze.solve().unwrap(), Walk::new(&maze), player(&recipe));
        clicker.control(Control::Walk);
        for &next in &path[1..] {
            let (key, _) = walk.keys(&maze).into_iter().find(|&(_, cell)| cell == next).unwrap();
            let is_explained = walk.sentence(&maze, None).contains(&format!("{} to ", key.symbol()));
            assert_eq!(is_explained, matches!(key, Direction::Other(_)));
            walk.press(&maze, key);
            clicker.control(Control::Click(next));
        }
        assert!(
            walk.here() == maze.goal() && clicker.sentence(look()).text.ends_with("There is no shorter way!")
        );
    }
}

#[test]
fn a_stair_is_named_and_lies_over_the_turtle_and_the_start() {
    let mut player = player(&recipe(Grid::lattice(&[1, 1, 2]), 1));
    player.control(Control::Walk);
    assert_eq!(player.sentence(look()).text, "Press 1 to take the stair ▲ to (1, 0, 0).");
    let (scene, maze) = (scene(&player), player.maze().unwrap());
    let pixels = crate::export::picture(&scene, 2000, &Default::default()).unwrap();
    for (from, to) in [(maze.start(), maze.goal()), (maze.goal(), maze.start())] {
        let at = scene
            .view(pixels.width, pixels.height)
            .point(crate::picture::stair(&maze.grid, from, to).0 * 25.0);
        assert_eq!(
            pixels.data[(pixels.height - at.y as usize) * pixels.width + at.x as usize],
            [0, 0, 128, 255]
        );
    }
}

#[test]
fn a_wall_stops_a_walk_and_a_detour_counts() {
    let mut player = corridor(3);
    player.control(Control::Walk);
    for key in [Direction::Left, Direction::Up, Direction::Down, Direction::Up, Direction::Up] {
        player.control(Control::Go(key));
    }
    assert_eq!(player.sentence(look()).text, "Out in 4 steps. The shortest way takes 2 steps.");
}

#[test]
fn halving_the_cell_halves_the_maze_and_a_large_one_zooms_out() {
    let width = |cell_size| {
        scene(&player_of(Animation::of(Mazes::built(&seed42(), &[], cell_size, 0).unwrap()), None))
            .frame
            .width()
    };
    assert_eq!((width(25.0), width(12.5)), (400.0, 400.0));
    assert!(width(50.0) > 600.0);
}

#[test]
fn the_pointer_finds_a_cell_in_either_pane() {
    let player = player(&seed42());
    let (maze, cell) = (player.maze().unwrap(), player.maze().unwrap().cell(4, 7));
    for place in MazePicture::places(maze, View::Both) {
        assert_eq!(player.cell_at(place.point(maze.grid.center(cell)), View::Both, ROOM), Some(cell));
    }
}

#[test]
fn a_students_function_draws_every_step_but_never_while_a_picture_is_made() {
    static CALLS: AtomicUsize = AtomicUsize::new(0);
    let draw = |monty: &mut Turtle, maze: &Maze, _: &[Cell]| {
        CALLS.fetch_add(1, Relaxed);
        monty.write(format!("{} gone", maze.passages().len()))
    };
    let mut player = player(&seed42());
    player.animation.own = Some(runner::own_drawing(Role::Walls, Arc::new(draw)));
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
        let mut timeline = Timeline::replayed("Yours", &Maze::new(recipe.grid.clone()), &carves);
        timeline.seek(timeline.steps_of(Phase::Build).end);
        assert_eq!(timeline.now.algorithm.memory(timeline.now.moment()).title, title);
        assert_eq!(timeline.now.maze, recipe.build().unwrap());
    }
}

#[test]
fn a_plain_program_plays_stroke_by_stroke_unless_its_speed_is_0() {
    let steps = |speed: i32| {
        let (recording, _) = runner::record(move |monty| {
            monty.speed(speed);
            (0..4).for_each(|_| monty.forward(100));
        });
        recording.durations.len()
    };
    assert_eq!((steps(3), steps(0)), (5, 2));
    let mut player =
        player_of(Animation::of_sketch(runner::record(|monty| monty.forward(100)).0, None), None);
    player.tick(0.25, Some(1.0));
    assert_eq!(scene(&player).layers[1].drawing.bounds().unwrap().max.x, 25.5);
}
