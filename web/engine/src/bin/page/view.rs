//! What TypeScript shows: the app's `Screen`, with the few things that only the page needs.

use serde::Serialize;
use tsify::Tsify;
use turtle_maze::Cell;
use turtle_maze::inside::{
    App, Button, CodePanel, Input, Item, Key, Memory, MemoryLine, Menu, Motion, Screen, commas, palette,
};

use crate::tab::Tab;
use crate::values::ValueView;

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
    /// A question is waiting for its answer.
    is_asking: bool,
    /// A question has been answered, and its answer is on show.
    shows_answer: bool,
    memories: Vec<MemoryView>,
    values: Vec<ValueView>,
    /// The window leaves these settings to flags, but the page has no flags.
    rare_settings: Vec<Item>,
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
        tab.adapt(&mut screen);
        let player = &app.player;
        let mut memories = Vec::new();
        let mut values = Vec::new();
        if let Some(panel) = &screen.code {
            values.extend(panel.values.iter().map(|value| ValueView::new(value, panel.pointed_at)));
            for memory in &panel.memories {
                memories.push(MemoryView::new(memory, panel, memory_rows));
            }
        }
        View {
            tab,
            step: player.shown_playhead().step(),
            has_picture: screen.scene.is_some(),
            is_playing: matches!(player.shown_playhead().motion, Motion::Forward | Motion::Backward),
            is_asking: player.question().is_some_and(|(quiz, _)| quiz.reply.is_none()),
            shows_answer: player.question().is_some_and(|(quiz, _)| quiz.reply.is_some()),
            memories,
            values,
            rare_settings: if screen.settings.is_some() && !app.shows_basics() {
                rare_settings(app)
            } else {
                Vec::new()
            },
            screen,
        }
    }

    /// Lists every button that has an action. A button that is missing here does nothing in the page.
    pub fn buttons(&self) -> Vec<&Button> {
        // With no `..` in this pattern, the compiler points here when the screen gets a new part.
        let Screen {
            toolbar,
            settings,
            code,
            words,
            pager,
            zoom,
            notice,
            control_bar,
            build: _,
            scene: _,
            placeholder: _,
            takes_drags: _,
            pointed_at: _,
            link_dialog: _,
            keys_dialog: _,
            walking_turtle: _,
        } = &self.screen;
        let mut buttons: Vec<&Button> = zoom.iter().collect();
        buttons.extend(toolbar.new_maze.iter().chain(&toolbar.buttons));
        let mut menus: Vec<&Menu> = toolbar.menus.iter().collect();
        if let Some(bar) = control_bar {
            buttons.extend(bar.groups.iter().flatten().chain(&bar.done));
            menus.extend(&bar.menus);
        }
        for menu in menus {
            buttons.extend(menu.sections.iter().flat_map(|section| &section.buttons));
        }
        if let Some(panel) = settings {
            buttons.extend(panel.tabs.iter().chain(&panel.footer));
            buttons.extend(
                panel.items.iter().chain(&panel.notes).chain(&self.rare_settings).flat_map(buttons_in),
            );
        }
        if let Some(panel) = code {
            buttons.extend(&panel.mazes);
        }
        if let Some(words) = words {
            buttons.extend(words.answers.iter().flatten());
        }
        if let Some(pager) = pager {
            buttons.extend(pager.back.iter().chain(&pager.forward));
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
        Item::Buttons(buttons)
        | Item::Card { buttons, .. }
        | Item::Field(_, Input::Buttons(buttons) | Input::Number(_, buttons)) => buttons.iter().collect(),
        Item::Field(_, Input::List { usual, more, beside, .. }) => {
            usual.iter().chain(more).chain(beside).collect()
        }
        Item::Field(_, Input::Text(_) | Input::Color(..) | Input::Switch(_)) => Vec::new(),
        Item::Note(_) => Vec::new(),
    }
}

fn rare_settings(app: &App) -> Vec<Item> {
    [Key::Width, Key::Dice, Key::Font].into_iter().filter_map(|key| Item::field(app, key)).collect()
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
