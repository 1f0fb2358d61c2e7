//! The maze maker is a print dialog.

use super::*;
use crate::settings::Level;

fn basics(changes: &[(&str, &str)]) -> App {
    maker_on(PanelTab::Basics, changes)
}

impl App {
    fn set_and_wait(&mut self, key: Key, value: &str) {
        self.set(key, value);
        self.run_tasks();
    }

    fn card_title(&self) -> String {
        let is_a_card = |item: &Item| matches!(item, Item::Card { .. });
        match self.screen().settings.unwrap().items.into_iter().find(is_a_card) {
            Some(Item::Card { title, .. }) => title,
            _ => String::new(),
        }
    }

    fn can_save_pdf(&self) -> bool {
        self.screen()
            .settings
            .unwrap()
            .footer
            .iter()
            .any(|button| button.label == "Save PDF" && button.is_enabled)
    }
}

#[test]
fn it_opens_with_the_preview_and_keeps_it_on_every_tab() {
    let mut app = app(Program::Maker, settings(&[]));
    assert_eq!(app.screen().placeholder.unwrap(), "Making the preview…");
    app.run_tasks();
    let page = app.screen().scene.unwrap();
    assert!(page.texts().any(|text| text.contains("seed 42")));
    for key in
        [Key::Level, Key::Shape, Key::Outline, Key::OutlineText, Key::Mazes, Key::Answers, Key::Solution]
    {
        assert!(app.input(key).is_some(), "{key:?}");
    }
    for tab in app.screen().settings.unwrap().tabs {
        app.update(tab.action);
        let screen = app.screen();
        assert!(screen.scene.as_ref() == Some(&page) && screen.control_bar.is_none() && app.can_save_pdf());
    }
}

#[test]
fn it_opens_with_the_maze_for_someone_who_wants_to_watch() {
    for (changes, has_preview) in [
        (&[("solver", "astar")][..], false),
        (&[("view", "network")], false),
        (&[("mode", "watch"), ("title", "Hi")], false),
        (&[("solver", "astar"), ("answers", "on")], true),
        (&[("language", "es"), ("loops", "10")], true),
    ] {
        assert_eq!(app(Program::Maker, settings(changes)).is_print_dialog(), has_preview, "{changes:?}");
    }
}

#[test]
fn the_preview_comes_back_after_a_mode_and_after_watching() {
    let mut app = basics(&[]);
    for control in [Control::Edit, Control::Walk, Control::Predict] {
        app.update(control.into());
        assert!(!app.is_print_dialog() && !app.can_save_pdf());
        // The second press is the rest of a double click on Done.
        app.update(Control::Watch.into());
        app.update(Control::Watch.into());
        assert!(app.is_print_dialog() && !app.player.is_moving(), "{control:?}");
    }
    app.update(Control::Restart.into());
    assert!(app.player.is_moving() && !app.is_print_dialog());
    app.update(app.screen().settings.unwrap().footer.remove(0).action);
    assert!(app.is_print_dialog() && !app.player.is_moving());
}

#[test]
fn harder_and_easier_change_the_wrong_turns_and_keep_the_size() {
    for changes in
        [&[("level", "kids")][..], &[("shape", "round")], &[("outline", "star")], &[("dice", "python")]]
    {
        let mut app = basics(changes);
        let grid = app.settings.recipe.grid.clone();
        for (action, is_more) in [(Action::Harder, true), (Action::Harder, true), (Action::Easier, false)] {
            let before = app.wrong_turns().unwrap();
            app.update(action);
            let after = app.player.maze().unwrap().report().unwrap().wrong_turns();
            assert!(after != before && (after > before) == is_more, "{changes:?}: {before} to {after}");
            assert!(app.card_title().starts_with(&format!("{after} wrong turn")));
            assert_eq!(app.settings.recipe.grid, grid);
        }
    }
}

#[test]
fn where_there_is_no_harder_maze_it_says_so() {
    let mut app = basics(&[("cols", "5"), ("rows", "1"), ("doors", "corners")]);
    let before = app.settings.clone();
    app.update(Action::Harder);
    assert!(app.notice_text().starts_with("No harder maze") && app.settings == before);
}

#[test]
fn a_harder_set_is_harder_as_a_whole_and_the_rating_follows_the_page() {
    let all_wrong_turns = |app: &App| -> Vec<usize> {
        let recipes = app.settings.recipes().unwrap();
        recipes.iter().map(|recipe| recipe.build().unwrap().report().unwrap().wrong_turns()).collect()
    };
    let mut app = basics(&[("mazes", "10")]);
    let before: usize = all_wrong_turns(&app).iter().sum();
    app.update(Action::Harder);
    app.update(Action::TurnPages(4));
    app.run_tasks();
    let after = all_wrong_turns(&app);
    assert!(2 * after.iter().sum::<usize>() > 3 * before);
    assert!(app.card_title().starts_with(&format!("Maze 5 has {} wrong turns", after[4])));
}

#[test]
fn a_set_that_shrinks_for_a_pencil_says_so_and_saves_the_maze_on_its_page() {
    let mut app = basics(&[("level", "expert"), ("per-page", "6")]);
    assert_eq!(app.notes_at(Key::Mazes), "");
    app.set_and_wait(Key::Mazes, "6");
    assert!(app.notes_at(Key::Mazes).contains("so that a pencil fits"));
    let Some(Request::Save(saving)) = app.update(Action::SaveMazeAlone(Format::Json)) else {
        panic!("no file")
    };
    assert_eq!(saving.settings.recipe, app.settings.recipes().unwrap()[0]);
}

#[test]
fn the_lines_the_stairs_and_the_shrinking_can_be_chosen_where_they_apply() {
    let cards = [("level", "expert"), ("mazes", "4"), ("per-page", "4")];
    for (tab, changes, key, at_first, value) in [
        (PanelTab::Maze, &[("outline-text", "Anna")][..], Key::Lines, Input::Text("1".into()), "2"),
        (PanelTab::Maze, &[("floors", "2")], Key::Stairs, Input::Text("3".into()), "any"),
        (PanelTab::Paper, &cards, Key::FitPencil, Input::Switch(true), "false"),
    ] {
        assert_eq!(maker_on(tab, &[]).input(key), None);
        let mut app = maker_on(tab, changes);
        assert_eq!(app.input(key), Some(at_first));
        let mazes_before = app.settings.recipes().unwrap();
        app.set_and_wait(key, value);
        assert_eq!(app.settings.value_in_panel(key).unwrap(), value);
        assert_ne!(app.settings.recipes().unwrap(), mazes_before);
    }
}

#[test]
fn a_class_set_keeps_a_typed_number_and_leaves_out_a_race() {
    for (changes, mazes) in [(&[("mazes", "10")][..], 10), (&[("race-with", "dfs"), ("mode", "print")], 30)] {
        let mut app = basics(changes);
        app.update(Action::MakeClassSet);
        app.run_tasks();
        assert_eq!(app.screen().pager.unwrap().label, format!("Page 1 of {}", 2 * mazes));
    }
}

#[test]
fn an_edit_says_that_it_replaces_a_set_and_undo_brings_the_set_back() {
    let set = [("mazes", "10"), ("to-level", "medium"), ("even", "on")];
    let mut app = basics(&set);
    let first_maze = app.player.maze().cloned();
    app.update(Control::Edit.into());
    app.update(Edit::Empty.into());
    assert!(app.notice_text().contains("replaces the set of 10") && app.settings.paper.mazes == 1);
    app.update(Edit::Undo.into());
    assert!(app.settings == settings(&set) && app.player.maze() == first_maze.as_ref());
    app.update(Edit::Redo.into());
    assert_eq!(app.settings.paper.mazes, 1);
}

#[test]
fn a_name_and_a_round_shape_make_way_for_each_other() {
    let mut app = basics(&[("shape", "round"), ("level", "medium")]);
    app.update(Action::Type(Key::OutlineText, "Jo".into()));
    assert_eq!(app.settings.value(Key::OutlineText).unwrap(), "JO");
    app.set(Key::Shape, "round");
    assert_eq!(app.settings, settings(&[("shape", "round"), ("level", "medium")]));
}

#[test]
fn an_error_stays_at_the_field_that_caused_it_and_stops_the_pdf() {
    for (tab, key, value) in
        [(PanelTab::Maze, Key::CompareWith, "prim"), (PanelTab::Search, Key::RaceWith, "dfs")]
    {
        let mut app = maker_on(tab, &[("mazes", "30"), ("answers", "on")]);
        app.set_and_wait(key, value);
        app.set_and_wait(Key::Solution, "on");
        assert!(app.notes_at(key).contains("not 30") && !app.can_save_pdf());
        assert!(app.screen().placeholder.unwrap().contains("cannot be printed"));
        app.update(Action::ShowTab(PanelTab::Basics));
        assert!(app.notes_in_view().contains("not 30"));

        let Some(Item::Buttons(fixes)) = app.screen().settings.unwrap().notes.pop() else {
            panic!("no buttons")
        };
        assert_eq!(fixes[0].label, "Print one page");
        app.update(fixes[0].action.clone());
        app.run_tasks();
        assert!(app.notes_at(Key::Answers).contains("no answer pages") && app.can_save_pdf());
        assert!(app.screen().scene.is_some());
    }
}

#[test]
fn a_warning_stands_at_its_field_or_else_stays_in_view() {
    for (changes, tab, key, warning) in [
        (
            &[("shape", "hex"), ("cols", "60"), ("rows", "60")][..],
            PanelTab::Basics,
            Key::Shape,
            "a pencil needs",
        ),
        (
            &[("cols", "50"), ("rows", "50"), ("per-page", "6")],
            PanelTab::Paper,
            Key::PerPage,
            "a pencil needs",
        ),
        (&[("wall-color", "white")], PanelTab::Maze, Key::WallColor, "hardly show"),
        (&[("book", "on")], PanelTab::Paper, Key::Book, "24 to 780"),
        (&[("solution", "on")], PanelTab::Basics, Key::Solution, "only on the screen"),
    ] {
        let mut app = maker_on(tab, changes);
        assert!(app.notes_at(key).contains(warning) && !app.notes_in_view().contains(warning), "{changes:?}");
        app.update(Action::ShowTab(PanelTab::Search));
        assert!(key == Key::Solution || app.notes_in_view().contains(warning), "{changes:?}");
    }
}

#[test]
fn a_maze_with_no_way_through_is_warned_of_before_and_when_it_is_saved() {
    for (text, has_warning) in [("S.#.G\n..#..", true), ("S.#.G\n.....", false)] {
        let mut app = basics(&[]);
        app.update(Action::Open(Box::new(crate::import::read(text.as_bytes(), None).unwrap())));
        app.run_tasks();
        assert_eq!(app.notes_in_view().contains("no way through"), has_warning);
        for action in [Action::Save(Format::Pdf), Action::SaveMazeAlone(Format::Png)] {
            let Some(Request::Save(saving)) = app.update(action) else { panic!("it was refused") };
            let warnings = saving.check(&Ok(Fonts::default())).unwrap().concat();
            assert_eq!(warnings.contains("no way through"), has_warning);
        }
    }
}

#[test]
fn a_footer_changes_the_maze_and_keeps_the_paper() {
    let paper = [
        ("paper", "letter"),
        ("title", "Room 12"),
        ("language", "es"),
        ("answers", "on"),
        ("thickness", "thick"),
    ];
    let mut app = basics(&[&paper[..], &[("mazes", "30"), ("to-level", "hard")]].concat());
    app.paste("Kids · 6 cols × 6 rows · prim · top-bottom · seed 7");
    assert!(app.is_print_dialog());
    assert_eq!(Level::from_grid(&app.settings.recipe.grid), Some(Level::Kids));
    let maze = [("cols", "6"), ("rows", "6"), ("builder", "prim"), ("seed", "7")];
    assert_eq!(app.settings, settings(&[&paper[..], &maze].concat()));
}

#[test]
fn a_preview_that_failed_through_no_fault_of_the_settings_can_be_made_again() {
    let mut app = app(Program::Maker, settings(&[]));
    let failed = TaskResult::Preview(app.settings.clone(), 0, Err(Error::failure("There is no network.")));
    app.update(Action::FinishTask(Box::new(failed)));
    assert!(app.screen().placeholder.unwrap() == "There is no network." && app.can_save_pdf());
    app.update(Action::RetryPreview);
    app.run_tasks();
    assert!(app.screen().scene.is_some());
}
