//! What is saved is what was shown.

use super::*;
use crate::export::Export;

/// The name and the content of the file that this action saves, or else why it cannot be made.
fn saved(app: &mut App, action: Action) -> Result<(String, String)> {
    let Some(Request::Save(saving)) = app.update(action) else { panic!("{}", app.notice_text()) };
    let progress = &Default::default();
    let export =
        Export { settings: &saving.settings, fonts: Ok(Fonts::default()), format: saving.format, progress };
    let mut bytes = Vec::new();
    export.prepare(&saving.subject)?(&mut bytes).unwrap();
    Ok((saving.name.clone(), String::from_utf8_lossy(&bytes).into()))
}

fn svg_of_one_maze(settings: &Settings) -> String {
    let mut alone = app(Program::Maker, settings.clone());
    saved(&mut alone, Action::SaveMazeAlone(Format::Svg)).unwrap().1
}

#[test]
fn a_picture_has_the_page_on_show_and_the_maze_alone_is_that_pages() {
    let mut app = maker_on(PanelTab::Basics, &[("mazes", "6"), ("answers", "on")]);
    app.update(Action::TurnPages(4));
    app.run_tasks();
    let (name, page) = saved(&mut app, Action::Save(Format::Svg)).unwrap();
    assert_eq!(name, "6-easy-mazes-42-page-5.svg");
    assert!(page.contains(">Maze 5<") && page.contains("seed 42-5"));
    assert_eq!(app.picture(), app.shown_page().unwrap().page);

    let (name, puzzle) = saved(&mut app, Action::SaveMazeAlone(Format::Svg)).unwrap();
    assert_eq!(name, "easy-maze-42-5.svg");
    assert_eq!(puzzle, svg_of_one_maze(&settings(&[("seed", "42-5")])));
    assert!(saved(&mut app, Action::Save(Format::Json)).unwrap().1.contains("\"42-5\""));

    app.update(Action::TurnPages(6));
    app.run_tasks();
    let (_, answer) = saved(&mut app, Action::SaveMazeAlone(Format::Svg)).unwrap();
    assert_eq!(answer, svg_of_one_maze(&settings(&[("seed", "42-5"), ("solution", "on")])));
    assert_ne!(answer, puzzle);
}

#[test]
fn a_maze_with_mud_is_saved_with_the_cheapest_path_that_its_page_shows() {
    let muddy = settings(&[("loops", "50"), ("mud", "40"), ("solution", "on")]);
    let mut app = app(Program::Maker, muddy.clone());
    app.run_tasks();
    let (_, picture) = saved(&mut app, Action::SaveMazeAlone(Format::Svg)).unwrap();
    assert_eq!(picture, svg_of_one_maze(&muddy.with(&[("solver", "dijkstra")]).unwrap()));
    assert_ne!(picture, svg_of_one_maze(&muddy));
}

#[test]
fn the_picture_of_a_problem_is_not_its_answer() {
    let mut app =
        maker_on(PanelTab::Basics, &[("cols", "4"), ("rows", "3"), ("sheet", "trace"), ("answers", "on")]);
    for heading in ["Problem 1", "Answer"] {
        let (_, page) = saved(&mut app, Action::Save(Format::Svg)).unwrap();
        assert!(page.contains(heading) && page.contains("Answer") == (heading == "Answer"));
        app.update(Action::TurnPages(1));
        app.run_tasks();
    }
}

#[test]
fn a_look_at_the_solution_changes_the_preview_and_not_the_pdf() {
    for changes in [
        &[("mazes", "3"), ("per-page", "2")][..],
        &[("book", "on"), ("mazes", "3")],
        &[("sheet", "distances")],
    ] {
        let mut app = maker_on(PanelTab::Basics, changes);
        app.update(Action::TurnPages(1));
        app.run_tasks();
        let page = app.screen().scene;
        let pdf = saved(&mut app, Action::Save(Format::Pdf));
        app.set(Key::Solution, "on");
        app.run_tasks();
        assert!(app.screen().scene.unwrap().texts().any(|text| text == "Solution: on screen only"));
        assert!(
            app.screen().scene != page && saved(&mut app, Action::Save(Format::Pdf)) == pdf,
            "{changes:?}"
        );
    }
}

#[test]
fn a_set_of_comparisons_or_races_is_refused_and_never_saved_as_one_page() {
    for side_by_side in [("compare-with", "prim"), ("race-with", "dfs")] {
        for program in [Program::Maker, lab(0)] {
            let mut app = app(program, settings(&[side_by_side, ("mazes", "30"), ("answers", "on")]));
            let error = saved(&mut app, Action::Save(Format::Pdf)).unwrap_err();
            assert!(error.to_string().contains("not 30"), "{error}");
        }
    }
}

#[test]
fn ctrl_p_asks_to_print_the_pdf() {
    let mut app = maker_on(PanelTab::Basics, &[("mazes", "2")]);
    let action = app.action_for(KeyPress::Command('p')).unwrap();
    let Some(Request::Print(printing)) = app.update(action) else { panic!("nothing is printed") };
    assert!(matches!(printing.subject, Subject::Settings) && printing.settings == app.settings);
}
