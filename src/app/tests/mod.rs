//! Tests of the app through its actions and its screen, and the helpers that they share.

mod editing;
mod first_screen;
mod maker;
mod opening;
mod outlines;
mod predicting;
mod preview;
mod reloading;
mod saving;
mod sheets;
mod walking;

use std::sync::Arc;

use super::screen::{Button, Input, Item};
use super::shortcuts::SHORTCUTS;
use super::*;
use crate::base::failure::{Failure, FailureKind};
use crate::base::words::Word;
use crate::export::{Format, Subject};
use crate::maze::{Builder, Grid, Rating, Recipe};
use crate::player::Phase;
use crate::player::{Animation, Timeline, Verdict};
use crate::render::Fonts;
use crate::settings::Key;

pub fn settings(changes: &[(&str, &str)]) -> Settings {
    Settings::new().with(&[("seed", "42"), ("level", "easy")]).unwrap().with(changes).unwrap()
}

pub fn app(program: Program, settings: Settings) -> App {
    let player = program.make_player(&settings, settings.recipe().unwrap()).unwrap();
    App::new(program, settings, player, 1)
}

pub fn lab(extra_passages: usize) -> Program {
    Program::Lab(LabOptions { extra_passages, ..LabOptions::new(Grid::square(10, 12).unwrap()) })
}

/// The maze maker, with this tab open and its preview made.
fn maker_on(tab: PanelTab, changes: &[(&str, &str)]) -> App {
    let mut app = app(Program::Maker, settings(changes));
    app.update(Action::ShowTab(tab));
    app.run_tasks();
    app
}

fn maker() -> App {
    maker_on(PanelTab::Maze, &[])
}

impl App {
    fn set(&mut self, key: Key, value: &str) {
        self.update(Action::Change(key, value.into()));
    }

    /// Runs the app's tasks, as a front end would.
    fn run_tasks(&mut self) {
        while let Some(task) = self.task() {
            let result = task.run(Ok(Fonts::default()), &Default::default());
            self.update(Action::FinishTask(Box::new(result)));
        }
    }

    fn notice_text(&self) -> String {
        self.screen().notice.map(|bar| bar.message.text).unwrap_or_default()
    }

    /// The notes that stand right under a setting's field.
    fn notes_at(&self, key: Key) -> String {
        let items = self.screen().settings.unwrap().items;
        let is_the_field = |item: &Item| matches!(item, Item::Field(found, _) if *found == key);
        let index = items.iter().position(is_the_field).unwrap_or_else(|| panic!("there is no {key:?}"));
        let mut notes = String::new();
        for item in &items[index + 1..] {
            let Item::Note(note) = item else { break };
            notes += &note.text;
        }
        notes
    }

    /// The notes above the footer.
    fn notes_in_view(&self) -> String {
        format!("{:?}", self.screen().settings.unwrap().notes)
    }

    fn input(&self, wanted: Key) -> Option<Input> {
        self.screen().settings?.items.into_iter().find_map(|item| match item {
            Item::Field(key, input) if key == wanted => Some(input),
            _ => None,
        })
    }

    fn keys(&mut self, presses: &[KeyPress]) {
        for &press in presses {
            self.update(self.action_for(press).unwrap());
        }
    }

    fn sentence(&self) -> String {
        self.screen().words.unwrap().sentence.text
    }

    fn drag_through(&mut self, points: &[Point]) {
        for &at in points {
            self.update(Action::Drag(at));
        }
        self.update(Action::EndDrag);
    }

    /// The control bar's button with this label.
    fn bar_button(&self, label: &str) -> Option<Button> {
        self.screen().control_bar.unwrap().groups.into_iter().flatten().find(|button| button.label == label)
    }

    fn paste(&mut self, link: &str) {
        self.update(Action::TypeLink(Some(link.into())));
        self.update(Action::OpenLink);
    }

    fn copied_link(&mut self) -> Settings {
        let Some(Request::CopyText(link)) = self.update(Action::CopyLink) else {
            panic!("{}", self.notice_text())
        };
        Settings::from_link(&link).unwrap()
    }
}

#[test]
fn an_impossible_change_keeps_the_maze_and_says_why() {
    let mut app = maker();
    assert!(app.player.playhead.is_at_end());
    app.set(Key::Cols, "7");
    for (value, cause) in [("0", "no cells"), ("30000", "250,000"), ("x", "whole number")] {
        app.set(Key::Cols, value);
        assert!(app.notes_at(Key::Cols).contains(cause) && app.player.maze().unwrap().cols() == 7);
    }
}

#[test]
fn a_notice_names_a_setting_by_its_label_and_never_by_its_flag() {
    let mut app = maker();
    app.set(Key::RaceWith, "dfs");
    for (key, value) in [(Key::CompareWith, "prim"), (Key::Sheet, "distances")] {
        app.update(Action::Notify(None));
        app.set(key, value);
        let notice = app.notice_text();
        assert!(notice.contains("“Race with”") && !notice.contains("--"), "{key:?}: {notice}");
    }
}

#[test]
fn half_a_value_is_no_mistake_until_the_box_is_left() {
    let mut app = maker();
    for text in ["ta", "tan", "tangerine"] {
        app.update(Action::Type(Key::WallColor, text.into()));
        assert!(app.notice_text().is_empty() && !app.notes_at(Key::WallColor).contains('✗'));
        assert!(matches!(app.input(Key::WallColor), Some(Input::Color(shown, _)) if shown == text));
    }
    assert_eq!(app.settings.look.wall_color.name(), "tan");
    app.update(Action::EndTyping(Key::WallColor));
    assert!(
        app.notes_at(Key::WallColor).contains("no color") && app.settings.look.wall_color.name() == "navy"
    );
}

#[test]
fn a_keystroke_makes_one_animation_and_a_screen_makes_none() {
    let made = Arc::new(std::sync::Mutex::new(Vec::new()));
    let seeds = made.clone();
    let judge = move |recipe: &Recipe| {
        seeds.lock().unwrap().push(recipe.seed.to_string());
        Ok(Animation::from_timelines(vec![Timeline::from_recipe(recipe, Default::default(), 25.0, 0)?]))
    };
    let mut app = app(Program::Lesson(Arc::new(judge)), settings(&[]));
    for action in
        [Action::Type(Key::Seed, "7".into()), Action::EndTyping(Key::Seed), Action::NextView, Action::Faster]
    {
        app.update(action);
        assert_eq!(app.screen(), app.screen());
    }
    assert_eq!(*made.lock().unwrap(), ["42", "7"]);
}

#[test]
fn with_a_rating_the_link_has_the_seed_that_is_on_screen() {
    let mut app = maker();
    app.set(Key::Rating, "medium");
    app.run_tasks();
    let linked = app.copied_link();
    assert!(linked.recipe.seed.to_string().starts_with("42-"));
    assert_eq!(Some(&linked.recipe.build().unwrap()), app.player.maze());
}

#[test]
fn a_rating_that_is_still_looked_for_survives_other_changes_and_errors() {
    let mut app = maker();
    app.set(Key::Rating, "medium");
    app.set(Key::Answers, "on");
    app.set(Key::Cols, "0");
    app.run_tasks();
    assert!(app.settings.paper.answers);
    assert_eq!(app.player.maze().unwrap().report().unwrap().rating(), Rating::Medium);
}

#[test]
fn a_link_opens_whole_and_follows_the_keys() {
    let mut app = maker();
    let linked = settings(&[("rings", "5"), ("title", "Hi"), ("view", "network"), ("speed", "3")]);
    app.paste("turtle-maze:#v=1&check=0");
    assert!(app.notice_text().contains("damaged") && app.screen().link_dialog.is_some());
    app.paste(&linked.link().unwrap());
    assert_eq!(app.copied_link(), linked);
    assert_eq!(app.player.maze(), Some(&linked.recipe.build().unwrap()));
    app.update(Action::NextView);
    app.update(Action::Faster);
    assert_eq!(app.copied_link(), linked.with(&[("view", "both")]).unwrap());
    assert_eq!(app.speed(), 6.0);
}

#[test]
fn the_preview_follows_the_settings() {
    let mut app = app(lab(0), settings(&[("mazes", "5"), ("per-page", "4"), ("answers", "on")]));
    app.update(Action::ToggleSettings);
    assert_eq!(app.task(), None);
    app.update(Action::ShowTab(PanelTab::Paper));
    for title in ["Room 12", "Room 13"] {
        app.set(Key::Title, title);
        app.run_tasks();
        let screen = app.screen();
        assert_eq!(screen.scene.unwrap().texts().filter(|text| [title, "Maze 4"].contains(text)).count(), 2);
        assert_eq!(screen.pager.unwrap().label, "Page 1 of 4");
    }
}

#[test]
fn a_students_own_maze_keeps_its_shape_and_is_saved_as_it_is() {
    let judge = |recipe: &Recipe| {
        let timeline = Timeline::from_carves("Yours", &recipe.build()?, &[], Default::default());
        Ok(Animation {
            verdict: Some(Verdict::from(Failure::from(FailureKind::Panicked("Not yet.".into())))),
            ..Animation::from_timelines(vec![timeline])
        })
    };
    let mut lesson = app(Program::Lesson(Arc::new(judge)), settings(&[]));
    lesson.paste(&settings(&[("rings", "4")]).link().unwrap());
    assert!(lesson.notice_text().contains("its own shape"));
    assert!(!saves_a_worksheet(lesson));
    assert!(saves_a_worksheet(maker()));
}

fn saves_a_worksheet(mut app: App) -> bool {
    match app.update(Action::Save(Format::Pdf)) {
        Some(Request::Save(saving)) => matches!(saving.subject, Subject::Settings),
        _ => false,
    }
}

#[test]
fn slower_never_speeds_up() {
    let mut app = app(lab(0), settings(&[("speed", "0.1")]));
    app.update(Action::Slower);
    assert_eq!(app.speed(), 0.1);
}

#[test]
fn a_smaller_maze_gets_fewer_extra_passages_and_keeps_most_of_its_walls() {
    for (cols, rows, extra) in
        [("10", "12", 30), ("20", "20", 30), ("6", "6", 8), ("3", "3", 1), ("2", "2", 0), ("1", "5", 0)]
    {
        let app = app(lab(30), settings(&[("cols", cols), ("rows", rows)]));
        let maze = app.player.maze().unwrap();
        assert_eq!(maze.passage_count() + 1 - maze.cell_count(), extra, "{cols}×{rows}");
    }
}

#[test]
fn the_panel_compares_builders() {
    let mut app = maker();
    for (label, names) in [
        ("Kruskal", "Backtracker Kruskal"),
        ("Prim", "Backtracker Kruskal Prim"),
        ("Kruskal", "Backtracker Prim"),
        ("None", "Backtracker"),
    ] {
        let Some(Input::List { usual, .. }) = app.input(Key::CompareWith) else { panic!("no list") };
        assert!(usual.iter().all(|choice| choice.label != Builder::default().label()));
        app.update(usual.into_iter().find(|choice| choice.label == label).unwrap().action);
        let shown: Vec<&str> =
            app.player.mazes().unwrap().timelines.iter().map(|timeline| timeline.name.as_str()).collect();
        assert_eq!(shown.join(" "), names);
        assert_eq!(app.copied_link().compared.len() + 1, names.split(' ').count());
    }
}

#[test]
fn an_open_question_hides_all_that_would_answer_it() {
    let mut app = app(lab(0), settings(&[]));
    app.update(Control::NextDeadEnd.into());
    app.update(Control::Predict.into());
    app.tick(1.0);
    let Screen { words: Some(words), code: Some(code), .. } = app.screen() else {
        panic!("no words or no code")
    };
    assert!(words.description.starts_with("Predict"));
    assert_eq!(words.sentence.tone, Tone::Question);
    assert!(code.hidden.is_some());
    assert!(code.listing.unwrap().lines.iter().all(|line| !line.is_highlighted));
    app.update(Control::StepForward.into());
    assert_eq!(app.screen().code.unwrap().hidden, None);
}

#[test]
fn the_memory_never_shows_on_the_way_to_the_question_that_it_answers() {
    let mut app = app(lab(0), settings(&[]));
    for control in [Control::Predict, Control::Confirm, Control::Confirm] {
        app.tick(0.01);
        app.update(control.into());
    }
    let current_step = |app: &App| app.player.mazes().unwrap().focused().now.steps_taken;
    let mut shown = Vec::new();
    while app.player.question().is_none() {
        if app.screen().code.unwrap().hidden.is_none() {
            shown.push(current_step(&app));
        }
        app.tick(0.01);
    }
    assert!(!shown.is_empty() && !shown.contains(&current_step(&app)), "{shown:?}");
}

#[test]
fn the_manual_has_every_key_and_every_flag() {
    let keys = include_str!("../../../docs/window.md");
    let flags = include_str!("../../../docs/command-line.md");
    for shortcut in SHORTCUTS {
        assert!(
            keys.contains(&format!("| {} | {}", shortcut.name, shortcut.description)),
            "{}",
            shortcut.name
        );
    }
    for word in Key::words() {
        assert!(flags.contains(&format!("`--{word}`")), "{word}");
    }
}

#[test]
fn an_address_holds_the_mode_and_the_step_and_opens_there() {
    let mut teacher = app(lab(0), settings(&[("site", "https://example.org/")]));
    for control in [Control::Seek(30), Control::NextDeadEnd, Control::Predict] {
        teacher.update(control.into());
    }
    teacher.tick(60.0);
    let Some(Request::CopyText(address)) = teacher.update(Action::CopyLink) else { panic!("no link") };
    let step = teacher.player.playhead.step();
    assert!(address.starts_with("https://example.org/#v=2&"));
    assert!(address.ends_with(&format!("&mode=predict&step={step}")));

    let mut pasted = maker();
    pasted.paste(&address);
    for mut student in [app(Program::Maker, Settings::from_link(&address).unwrap()), pasted] {
        student.tick(60.0);
        assert_eq!(student.player.playhead.step(), step);
        assert_eq!(student.screen().words, teacher.screen().words);
        // The next maze begins at its own beginning.
        student.update(Control::Watch.into());
        student.update(Action::NewSeed);
        assert_eq!(student.link_settings().link().unwrap().matches("step=").count(), 0);
    }
}

#[test]
fn what_is_typed_during_a_search_is_kept() {
    let mut app = maker();
    app.set(Key::Rating, "very-hard");
    app.set(Key::Title, "Room 12");
    app.update(Action::CancelFindingMaze);
    assert_eq!(app.copied_link(), settings(&[("title", "Room 12")]));
}

#[test]
fn a_lab_with_extra_passages_takes_a_maze_with_no_inner_wall() {
    let opened = Settings::from_text("S#G").unwrap();
    let player = lab(3).make_player(&opened, opened.recipe.clone()).unwrap();
    assert_eq!(player.maze().unwrap().passage_count(), 0);
}
