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
    app.set(Key::Cols, "9");
    assert!(app.notice_text().contains("26 cells") && app.player.maze().unwrap().cols() == 4);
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
