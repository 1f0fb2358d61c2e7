//! The user chooses a kind of worksheet.

use super::*;

#[test]
fn choosing_a_sheet_with_a_table_shrinks_the_maze_to_fit() {
    let mut app = app(Program::Maker, settings(&[("per-page", "4"), ("goal", "9,9")]));
    app.update(Action::ShowTab(PanelTab::Paper));
    for (key, value, cells) in [
        (Key::Sheet, "trace", 16),
        (Key::Shape, "round", 19),
        (Key::Sheet, "carving", 19),
        (Key::Shape, "square", 16),
    ] {
        app.set(key, value);
        app.run_tasks();
        assert_eq!(app.notice_text(), "");
        assert_eq!(app.player.maze().unwrap().cell_count(), cells);
        assert!(matches!(app.preview, Some((_, Ok(_)))));
    }
    app.update(Action::ShowTab(PanelTab::Maze));
    app.set(Key::Cols, "9");
    assert!(app.notes_at(Key::Cols).contains("26 cells") && app.player.maze().unwrap().cols() == 4);
}

#[test]
fn the_maze_on_screen_is_the_problem_of_the_sheet_and_of_the_link() {
    let mut app = maker();
    app.update(Action::ShowTab(PanelTab::Paper));
    app.set(Key::Sheet, "trace");
    app.set(Key::Solver, "dijkstra");
    app.run_tasks();
    assert!(app.input(Key::Solver).is_some() && app.player.maze().unwrap().has_mud());
    let problem = app.settings.recipe().ok();
    assert_eq!(app.player.recipe, problem);
    assert_eq!(app.copied_link().recipe().ok(), problem);
    app.set(Key::Sheet, "puzzle");
    assert!(!app.player.maze().unwrap().has_mud());
}

#[test]
fn a_new_maze_after_an_opened_one_still_fits_its_sheet() {
    let few_free_cells = Settings::from_text("S....G\n######\n######\n######\n######").unwrap();
    let mut app = app(Program::Maker, few_free_cells.with(&[("sheet", "trace")]).unwrap());
    app.update(Action::NewSeed);
    app.run_tasks();
    assert_eq!(app.player.maze().unwrap().cell_count(), 16);
}

#[test]
fn a_look_at_a_sheet_with_a_table_changes_nothing() {
    for changes in [
        &[("level", "hard"), ("per-page", "2")][..],
        &[("cols", "17"), ("goal", "9,9"), ("answers", "on"), ("answers-per-page", "6")],
        &[("shape", "round"), ("level", "medium")],
        &[("outline", "heart")],
        &[("floors", "2")],
    ] {
        let mut app = maker_on(PanelTab::Paper, changes);
        for sheet in ["trace", "carving", "puzzle"] {
            app.set(Key::Sheet, sheet);
            app.run_tasks();
            assert_eq!(app.settings.paper.sheet.word(), sheet, "{changes:?}");
        }
        assert_eq!(app.settings, settings(changes));
    }
}

#[test]
fn a_size_or_a_shape_that_was_chosen_for_the_table_stays() {
    for (key, value, expected) in [(Key::Cols, "5", (5, 4)), (Key::Shape, "hex", (11, 13))] {
        let mut app = maker_on(PanelTab::Paper, &[]);
        for (key, value) in [(Key::Sheet, "trace"), (key, value), (Key::Sheet, "puzzle")] {
            app.set(key, value);
            app.run_tasks();
        }
        assert_eq!(app.settings.recipe.grid.lengths(), [expected.0, expected.1]);
    }
}
