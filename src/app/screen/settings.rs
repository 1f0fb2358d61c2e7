//! The panel with the settings of the maze, the solver or the paper, and the buttons that save and copy.

use super::button::{Button, button};
use super::field::Item;
use crate::app::{Action, App, FrontEndAction, PanelTab, Program};
use crate::base::words::{Word, count};
use crate::export::{Format, csv};
use crate::player::{Control, Tone};
use crate::settings::{Group, Key, Settings, Sheet, message_with_labels};

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct SettingsPanel {
    pub tabs: Vec<Button>,
    pub items: Vec<Item>,
    /// The buttons that save a file. The PDF's is always the first.
    pub files: Vec<Button>,
    pub can_save: bool,
    /// The buttons that copy and open. "Copy picture" is always the first.
    pub copies: Vec<Button>,
    /// The text in the box for a link, if that box is open.
    pub link: Option<String>,
}

impl SettingsPanel {
    pub(super) fn new(app: &App) -> SettingsPanel {
        let offered_tabs = offered_tabs(app);
        let is_offered = offered_tabs.iter().any(|&(_, tab)| tab == app.panels.tab);
        let current_tab = if is_offered { app.panels.tab } else { PanelTab::Maze };
        let mut tabs = Vec::new();
        if offered_tabs.len() > 1 {
            for (label, tab) in offered_tabs {
                tabs.push(button(label, Action::ShowTab(tab)).on_if(tab == current_tab));
            }
        }
        SettingsPanel {
            tabs,
            items: items(app, current_tab),
            files: save_buttons(app),
            can_save: app.can_save(),
            copies: copy_and_open_buttons(app),
            link: app.panels.link.clone(),
        }
    }
}

fn offered_tabs(app: &App) -> Vec<(&'static str, PanelTab)> {
    let mut tabs = vec![("Maze", PanelTab::Maze)];
    if app.program.offers(Key::Solver, &app.settings) {
        tabs.push(("Solver", PanelTab::Search));
    }
    if app.player.exact_recipe().is_some() {
        tabs.push(("Paper", PanelTab::Paper));
    }
    tabs
}

fn save_buttons(app: &App) -> Vec<Button> {
    let mut buttons = vec![
        button("Save PDF", Action::Save(Format::Pdf)).on_if(true),
        button("PNG", Action::Save(Format::Png)),
        button("SVG", Action::Save(Format::Svg)),
        button("GIF", Action::Save(Format::Gif)),
    ];
    if let Some(recipe) = app.player.single_maze_recipe() {
        buttons.push(button("JSON", Action::Save(Format::Json)));
        if csv::check(&recipe.grid).is_ok() {
            buttons.push(button("CSV", Action::Save(Format::Csv)));
        }
    }
    buttons
}

fn copy_and_open_buttons(app: &App) -> Vec<Button> {
    let mut buttons = vec![button("Copy picture", Action::CopyPicture)];
    // A maze that a student's own code has made has no link.
    let has_a_link =
        app.player.mazes().is_some_and(|mazes| mazes.is_as_built || app.settings.example.is_some());
    if has_a_link {
        let is_box_open = app.panels.link.is_some();
        let toggle_box = Action::TypeLink(if is_box_open { None } else { Some(String::new()) });
        buttons.push(button("Copy link", Action::CopyLink));
        buttons.push(button("Open link", toggle_box).on_if(is_box_open));
    }
    if app.can_edit() {
        buttons.push(button("Open file", FrontEndAction::OpenFile));
    }
    buttons
}

fn items(app: &App, tab: PanelTab) -> Vec<Item> {
    if matches!(app.program, Program::Sketch) {
        return vec![Item::note("This picture is drawn by the program. Change its code to change it.")];
    }
    match tab {
        PanelTab::Maze => maze_items(app),
        PanelTab::Search => search_items(app),
        PanelTab::Paper => paper_items(app),
    }
}

fn maze_items(app: &App) -> Vec<Item> {
    let settings = app.chosen_settings();
    let mut items = Vec::new();
    for key in keys_in(Group::Maze) {
        if key == Key::Rating && settings.rating.is_none() {
            continue;
        }
        items.extend(Item::field(app, key));
        match key {
            Key::Rows => items.extend(outline_warnings(settings)),
            Key::Builder => items.push(builder_note(settings)),
            Key::Seed => items.extend(seed_warning(settings)),
            Key::Rating => items.push(Item::note("A seed that misses it gets -2, -3, …")),
            _ => {}
        }
    }

    let watch_label = if settings.recipe.own_maze.is_some() { "Watch the search" } else { "Watch it build" };
    items.push(Item::Buttons(vec![
        button("New maze", Action::NewSeed),
        button(watch_label, Control::Restart),
    ]));
    items.extend(rating_card(app));

    for key in keys_in(Group::Picture) {
        let Some(field) = Item::field(app, key) else { continue };
        items.push(field);
        if key == Key::Background {
            items.push(Item::note("With the background none, a PNG or an SVG is transparent."));
        }
    }
    items
}

fn builder_note(settings: &Settings) -> Item {
    if settings.recipe.own_maze.is_none() {
        return Item::note(settings.recipe.builder.about().blurb);
    }
    Item::note(&format!(
        "This is a maze of your own, of {}. Change it in Edit, or go back to the builders with New maze.",
        settings.recipe.grid
    ))
}

fn rating_card(app: &App) -> Option<Item> {
    let [only_maze] = &app.player.mazes()?.timelines[..] else { return None };
    let report = only_maze.report.as_ref()?;
    let wrong_turns = count(report.wrong_turns(), "wrong turn");
    let dead_ends = count(report.dead_ends(), "dead end");
    let solution = if app.chosen_settings().recipe.loops == 0 {
        format!("A solution of {}", count(report.solution().len(), "cell"))
    } else {
        "Counted before the loops".to_string()
    };
    Some(Item::Card {
        title: format!("Rating: {}", report.rating()),
        lines: vec![format!("{wrong_turns} · {dead_ends}"), solution],
    })
}

fn search_items(app: &App) -> Vec<Item> {
    let settings = app.chosen_settings();
    let mut items = Vec::new();
    for key in keys_in(Group::Search) {
        let Some(field) = Item::field(app, key) else { continue };
        items.push(field);
        match key {
            Key::Solver => items.push(Item::note(settings.solver.about().blurb)),
            Key::Mud => {
                items.push(Item::note("A step costs the mean of its two cells: grass 1, mud 5, water 9."))
            }
            Key::Goal => items.push(Item::note("A cell, such as 3,4. Left empty, it is at its door.")),
            _ => {}
        }
    }
    if settings.racers.is_empty() {
        items.extend(Item::field(app, Key::Solution));
    }
    items.push(Item::Buttons(vec![button("Watch the search", Action::WatchSearch)]));
    items
}

fn paper_items(app: &App) -> Vec<Item> {
    let settings = app.chosen_settings();
    let mut keys: Vec<Key> = keys_in(Group::Paper).collect();
    keys.push(Key::Rating);
    if !settings.paper.answers && settings.paper.answers_per_page.is_none() {
        keys.retain(|&key| key != Key::AnswersPerPage);
    }
    if settings.paper.sheet == Sheet::Trace {
        keys.insert(1, Key::Solver);
    }

    let mut items: Vec<Item> = keys.into_iter().filter_map(|key| Item::field(app, key)).collect();
    items.extend(preview_notes(app));
    if let Some(tip) = settings.tip() {
        items.push(Item::note(tip));
    }
    items.extend(outline_warnings(settings));
    items.extend(seed_warning(settings));
    items
}

fn preview_notes(app: &App) -> Vec<Item> {
    match &app.preview {
        None => vec![Item::note("Making the first page…")],
        Some((_, Err(error))) => {
            vec![Item::Note(Tone::Bad.message(format!("✗ {}", message_with_labels(error))))]
        }
        Some((_, Ok(preview))) => {
            let mut notes = Vec::new();
            if preview.page_count == 1 {
                notes.push(Item::note("It all fits on this one page."));
            }
            notes.extend(preview.warnings.iter().map(|text| Item::warning(text)));
            notes
        }
    }
}

fn outline_warnings(settings: &Settings) -> Vec<Item> {
    settings.outline_warnings().iter().map(|text| Item::warning(text)).collect()
}

fn seed_warning(settings: &Settings) -> Vec<Item> {
    let seed = &settings.recipe.seed;
    let Some(warning) = seed.warning() else { return Vec::new() };
    let Some(plain_seed) = seed.plain() else { return Vec::new() };
    let offer = button("Use the plain seed", Action::Change(Key::Seed, plain_seed.to_string()));
    vec![Item::warning(&warning), Item::Buttons(vec![offer])]
}

fn keys_in(group: Group) -> impl Iterator<Item = Key> {
    Key::all().filter(move |key| key.about().in_panel && key.about().group == group)
}
