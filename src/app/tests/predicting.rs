//! The user answers Predict's questions with keys and buttons, and sends a question to the class.

use super::*;
use crate::maze::explain::Answer;
use crate::player::CanvasSize;
use KeyPress::Char;

const RACE: [(&str, &str); 4] =
    [("solver", "dijkstra"), ("race-with", "a-star"), ("mud", "40"), ("loops", "50")];

fn predicting(changes: &[(&str, &str)]) -> App {
    let mut app = app(lab(0), settings(changes));
    app.update(Control::Predict.into());
    app.tick(1e6);
    app
}

fn skip_question(app: &mut App) {
    app.update(Control::ShowAnswer.into());
    app.update(Control::NextQuestion.into());
    app.tick(1e6);
}

/// The options of the current question, and the index of the right one.
fn options(app: &App) -> Option<(Vec<String>, usize)> {
    let Answer::Choice { options, right } = &app.player.question()?.1.answer else { return None };
    Some((options.clone(), *right))
}

fn answer_rightly(app: &mut App) {
    match app.player.question().unwrap().1.answer.clone() {
        Answer::Choice { right, .. } => app.update(Control::Choose(right).into()),
        Answer::OneCell(cells) => app.update(Control::Click(cells).into()),
        Answer::AllOf(cells) => {
            for cell in cells {
                app.update(Control::Click(cell).into());
            }
            app.update(Control::Check.into())
        }
    };
}

#[test]
fn typing_the_right_number_is_right_wherever_its_button_is() {
    let mut digit_counts = Vec::new();
    for seed in ["1", "2", "3", "4", "5", "6"] {
        let mut app = predicting(&[&RACE[..], &[("seed", seed)]].concat());
        while app.player.question().is_some() {
            if app.player.wants_a_number() {
                let (options, right) = options(&app).unwrap();
                let presses: Vec<KeyPress> = options[right].chars().map(Char).collect();
                app.keys(&presses);
                // The answer 1 has to wait for Enter if 12 is an option too.
                if app.player.wants_a_number() {
                    app.keys(&[KeyPress::Key(NamedKey::Enter)]);
                }
                assert!(app.sentence().starts_with("Right!"), "{options:?}: {}", app.sentence());
                digit_counts.push(presses.len());
            }
            skip_question(&mut app);
        }
    }
    assert!(digit_counts.contains(&1) && digit_counts.contains(&2), "{digit_counts:?}");
}

#[test]
fn no_digit_leaves_a_question_or_its_reason() {
    let mut app = predicting(&[("builder", "kruskal")]);
    let asked = app.screen();
    app.keys(&[Char('3'), Char('9')]);
    assert_eq!(app.screen(), asked);
    app.keys(&[Char('1')]);
    let answered = app.screen();
    assert_ne!(answered, asked);
    app.keys(&[Char('1'), Char('2'), Char('3')]);
    app.tick(1.0);
    assert_eq!(app.screen(), answered);
}

#[test]
fn a_double_click_on_any_button_leaves_the_reason_on_screen() {
    let buttons = |app: &App| {
        let screen = app.screen();
        [screen.words.unwrap().answers.unwrap(), screen.control_bar.unwrap().groups.concat()].concat()
    };
    let count = buttons(&predicting(&[("builder", "kruskal")])).len();
    // The last button is Next question.
    for index in 0..count - 1 {
        let mut app = predicting(&[("builder", "kruskal")]);
        let why = app.player.question().unwrap().1.why.clone();
        for _ in 0..2 {
            app.update(buttons(&app)[index].action.clone());
            app.tick(0.1);
        }
        assert!(app.sentence().ends_with(&why), "{index}: {}", app.sentence());
    }
}

#[test]
fn a_link_asks_the_question_at_which_it_was_copied() {
    let cases: [(&[(&str, &str)], usize); 4] =
        [(&[], 0), (&RACE, 0), (&RACE, 1), (&[("compare-with", "prim,eller")], 2)];
    for (changes, focus) in cases {
        let mut teacher = predicting(changes);
        teacher.update(Control::Focus(focus).into());
        teacher.tick(1e6);
        let mut asked = 0;
        while teacher.player.question().is_some() {
            let link = teacher.link_settings_with_position().link().unwrap();
            let mut student = app(lab(0), Settings::from_link(&link).unwrap());
            student.tick(1e6);
            assert_eq!(student.player.question().unwrap().1, teacher.player.question().unwrap().1, "{link}");
            assert_eq!(student.sentence(), teacher.sentence());
            skip_question(&mut teacher);
            asked += 1;
        }
        assert!(asked > 3, "{changes:?}");
    }
}

#[test]
fn in_a_race_the_score_adds_up_and_each_question_names_its_solver() {
    let mut app = predicting(&RACE);
    for focus in [0, 1] {
        app.update(Control::Focus(focus).into());
        app.tick(1e6);
        let name = &app.player.mazes().unwrap().timelines[focus].name;
        assert!(app.sentence().starts_with(&format!("{name}: ")), "{}", app.sentence());
        assert_eq!(app.screen().code.unwrap().memories.len(), 1);
        answer_rightly(&mut app);
    }
    assert_eq!(app.screen().control_bar.unwrap().status, "2 of 2 right");
}

#[test]
fn at_the_end_the_quiz_starts_again_with_no_score() {
    let mut app = predicting(&[]);
    answer_rightly(&mut app);
    app.update(Control::ToEnd.into());
    assert_eq!(app.sentence(), "You got 1 of 1 question right.");
    app.update(app.bar_button("Start again").unwrap().action);
    assert_eq!(app.screen().control_bar.unwrap().status, "0 of 0 right");
}

#[test]
fn a_click_that_just_misses_a_circled_cell_picks_it_and_one_that_is_far_off_does_nothing() {
    let mut app = predicting(&RACE);
    let grid = app.player.maze().unwrap().grid.clone();
    let distance = |a: Cell, b: Cell| grid.center(a).distance(grid.center(b));
    loop {
        let question = app.player.question().expect("some question has circles").1.clone();
        let circled = &question.candidates;
        let near_count = |cell: Cell| circled.iter().filter(|&&other| distance(cell, other) < 1.5).count();
        if let Answer::OneCell(right) = question.answer
            && circled.len() > 1
            && let Some(&near_miss) = grid.neighbors(right).iter().find(|&&cell| near_count(cell) == 1)
        {
            let asked = app.screen();
            app.update(Control::Click(grid.cells().find(|&cell| near_count(cell) == 0).unwrap()).into());
            assert_eq!(app.screen(), asked);
            app.update(Control::Click(near_miss).into());
            assert!(app.sentence().starts_with("Right!"), "{}", app.sentence());
            return;
        }
        skip_question(&mut app);
    }
}

#[test]
fn on_a_small_screen_a_question_in_a_race_shows_its_own_maze_alone() {
    let mut app = predicting(&RACE);
    for (width, zoom, shows_both) in [(900.0, 1.0, true), (360.0, 1.0, false), (360.0, 4.0, false)] {
        let canvas = CanvasSize { width, height: Some(width * 0.7), zoom };
        app.update(Action::SetDevice(Device { canvas, ..Device::default() }));
        assert_eq!(
            app.screen().scene.unwrap().texts().any(|text| text == "A*"),
            shows_both,
            "{width} {zoom}"
        );
    }
}
