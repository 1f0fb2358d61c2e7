//! What TypeScript shows: the app's `Screen`, with the few things that only the page needs.

use serde::Serialize;
use tsify::Tsify;
use turtle_maze::Cell;
use turtle_maze::inside::{
    App, Button, CodePanel, Input, Item, Key, Memory, MemoryLine, Mode, Motion, Screen, commas, page_button,
    palette,
};

use crate::tab::Tab;

/// The id of the one button that the window lacks.
pub const CLASS_SET_ID: &str = "ClassSet";

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(hashmap_as_object)]
pub struct View {
    #[serde(flatten)]
    screen: Screen,
    tab: Tab,
    step: usize,
    has_picture: bool,
    is_playing: bool,
    is_walking: bool,
    /// The current question is answered by clicking cells.
    wants_cells: bool,
    memories: Vec<MemoryView>,
    /// The window leaves these settings to flags, but the page has no flags.
    rare_settings: Vec<Item>,
    class_set: Option<page_button::Button>,
}

#[derive(Serialize, Tsify)]
pub struct MemoryView {
    title: String,
    rows: Vec<RowView>,
}

/// The row that stands for all the hidden rows has only a detail.
#[derive(Serialize, Tsify, Default)]
#[serde(rename_all = "camelCase")]
pub struct RowView {
    cell: Option<Cell>,
    color: String,
    name: String,
    detail: String,
    end: Option<&'static str>,
    is_highlighted: bool,
}

impl View {
    /// `memory_rows` is how many rows of an algorithm's memory the page has room for.
    pub fn new(mut screen: Screen, app: &App, tab: Tab, memory_rows: usize) -> View {
        tab.remove_unused_parts(&mut screen);
        let player = &app.player;
        let wants_cells = match player.question() {
            Some((quiz, question)) => quiz.reply.is_none() && !question.answer.cells().is_empty(),
            None => false,
        };
        let mut memories = Vec::new();
        if let Some(panel) = &screen.code {
            for memory in &panel.memories {
                memories.push(MemoryView::new(memory, panel, memory_rows));
            }
        }
        let has_panel_tabs = screen.settings.as_ref().is_some_and(|panel| !panel.tabs.is_empty());
        let offers_a_class_set =
            tab == Tab::Print && has_panel_tabs && Item::field(app, Key::Mazes).is_some();
        View {
            tab,
            step: player.playhead.step(),
            has_picture: screen.scene.is_some(),
            is_playing: matches!(player.playhead.motion, Motion::Forward | Motion::Backward),
            is_walking: matches!(player.mode, Mode::Walk(_)),
            wants_cells,
            memories,
            rare_settings: if screen.settings.is_some() { rare_settings(app, tab) } else { Vec::new() },
            class_set: if offers_a_class_set { Some(class_set_button()) } else { None },
            screen,
        }
    }

    /// Lists every button that has an action. A button that is missing here does nothing in the page.
    pub fn buttons(&self) -> Vec<&Button> {
        // With no `..` in this pattern, the compiler points here when the screen gets a new part.
        let Screen {
            tools,
            settings,
            code,
            words,
            pager,
            zoom,
            notice,
            transport,
            scene: _,
            pointed_at: _,
            shortcuts: _,
        } = &self.screen;
        let mut buttons: Vec<&Button> = zoom.iter().collect();
        for group in tools.iter().flatten().chain(&transport.groups) {
            buttons.extend(group);
        }
        buttons.extend(transport.phases.iter().map(|(_, _, button)| button));
        buttons.extend(&transport.pace);
        if let Some(panel) = settings {
            buttons.extend(panel.tabs.iter().chain(&panel.files).chain(&panel.copies));
            buttons.extend(panel.items.iter().chain(&self.rare_settings).flat_map(buttons_in));
        }
        if let Some(panel) = code {
            buttons.extend(&panel.mazes);
            if let Some(listing) = &panel.listing {
                buttons.extend(&listing.switches);
            }
        }
        if let Some(words) = words {
            if let Some(answers) = &words.answers {
                buttons.extend(answers);
            }
            if let Some(bar) = &words.editing {
                buttons.extend(&bar.tools);
                buttons.extend(bar.commands.iter().map(|(button, _)| button));
            }
        }
        if let Some(pager) = pager {
            buttons.extend(pager.back.iter().chain(&pager.forward).map(|(button, _)| button));
        }
        if let Some(bar) = notice {
            buttons.push(&bar.close);
            buttons.extend(&bar.offers);
        }
        buttons
    }
}

fn buttons_in(item: &Item) -> Vec<&Button> {
    match item {
        Item::Buttons(buttons) | Item::Field(_, Input::Buttons(buttons) | Input::Number(_, buttons)) => {
            buttons.iter().collect()
        }
        Item::Field(_, Input::List { usual, more, beside, .. }) => {
            usual.iter().chain(more).chain(beside).collect()
        }
        Item::Field(_, Input::Text(_) | Input::Color(..) | Input::Switch(_)) => Vec::new(),
        Item::Note(_) | Item::Card { .. } => Vec::new(),
    }
}

fn rare_settings(app: &App, tab: Tab) -> Vec<Item> {
    let mut keys = vec![Key::Width, Key::Dice, Key::Font];
    // Watch has the views in its top bar.
    if tab == Tab::Print {
        keys.insert(0, Key::View);
    }
    keys.into_iter().filter_map(|key| Item::field(app, key)).collect()
}

fn class_set_button() -> page_button::Button {
    page_button::Button {
        id: CLASS_SET_ID.into(),
        label: "Class set with answers".into(),
        icon: None,
        pressed: None,
        tip: Some("30 different mazes, each with a line for the name, and their answers".into()),
    }
}

impl MemoryView {
    fn new(memory: &Memory, panel: &CodePanel, max_rows: usize) -> MemoryView {
        let mut rows = Vec::new();
        if panel.hidden.is_none() {
            for line in memory.folded(max_rows) {
                rows.push(RowView::new(line, panel.pointed_at));
            }
        }
        MemoryView { title: memory.title.clone(), rows }
    }
}

impl RowView {
    fn new(line: MemoryLine, pointed_at: Option<Cell>) -> RowView {
        match line {
            MemoryLine::Omitted(hidden) => {
                RowView { detail: format!("⋮ {} more", commas(hidden)), ..RowView::default() }
            }
            MemoryLine::Row(row, end) => RowView {
                cell: Some(row.cell),
                color: palette::tint_color(row.tint).to_string(),
                name: row.name.clone(),
                detail: row.detail.clone(),
                end,
                is_highlighted: pointed_at == Some(row.cell),
            },
        }
    }
}
