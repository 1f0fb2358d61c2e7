//! The menu File, which shares, saves and opens.

use super::button::{Button, button};
use super::menu::Menu;
use crate::app::{Action, App, FrontEndAction};
use crate::base::words::Word;
use crate::export::{Format, csv};

impl Menu {
    pub(super) fn file(app: &App) -> Menu {
        let mut share = Vec::new();
        let mut open = Vec::new();
        if app.can_edit() {
            open.push(button("Open file", FrontEndAction::OpenFile));
        }
        // A maze that a student's own code has made has no link.
        if app.player.mazes().is_some_and(|mazes| mazes.is_as_built || app.settings.example.is_some()) {
            share.push(button("Copy link", Action::CopyLink));
            open.push(button("Open link", Action::TypeLink(Some(String::new()))));
        }
        // In the page, a copied picture is made like a file, and only one file is made at a time.
        share.push(button("Copy picture", Action::CopyPicture).enabled_if(can_save_a_picture(app)));
        if !app.is_print_dialog() {
            share.push(button("Print…", Action::Print).enabled_if(app.can_save()));
        }

        let alone = match app.maze_on_page() {
            Some(maze) if app.settings.paper.mazes > 1 => format!("Save maze {} alone", maze.number),
            _ => "Save the maze alone".into(),
        };
        let mut sections = vec![("Share", share)];
        if app.shows_paper() {
            sections.push(("Save this page", save_buttons(app, &[Format::Png, Format::Svg])));
            sections.push((&alone, maze_alone_buttons(app)));
        } else {
            let mut formats = vec![Format::Pdf, Format::Png, Format::Svg, Format::Gif];
            formats.extend(data_formats(app));
            sections.push(("Save as", save_buttons(app, &formats)));
        }
        sections.push(("Open", open));
        Menu::new("File", sections)
    }
}

fn can_save_a_picture(app: &App) -> bool {
    app.can_save() && (!app.shows_paper() || app.shown_page().is_some())
}

/// The formats that hold the maze itself, if there is a single one.
fn data_formats(app: &App) -> Vec<Format> {
    let on_page = app.maze_on_page().map(|maze| maze.recipe.clone());
    let Some(recipe) = on_page.or_else(|| app.player.recipe_for_data_file(&app.settings)) else {
        return Vec::new();
    };
    if csv::check(&recipe.grid).is_ok() { vec![Format::Json, Format::Csv] } else { vec![Format::Json] }
}

fn save_buttons(app: &App, formats: &[Format]) -> Vec<Button> {
    let save = |&format: &Format| button(format.word().to_uppercase(), Action::Save(format));
    formats.iter().map(|format| save(format).enabled_if(can_save_a_picture(app))).collect()
}

/// A maze that is too fine for any page can still be saved alone.
fn maze_alone_buttons(app: &App) -> Vec<Button> {
    let mut formats = vec![Format::Png, Format::Svg, Format::Gif];
    formats.extend(data_formats(app));
    let mut buttons = Vec::new();
    for format in formats {
        let name = format.word().to_uppercase();
        let label =
            if matches!(format, Format::Png | Format::Svg) { format!("Maze as {name}") } else { name };
        buttons.push(button(label, Action::SaveMazeAlone(format)).enabled_if(app.can_save()));
    }
    buttons
}
