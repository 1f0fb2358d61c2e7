//! The panel with the maze's settings or the paper's, and under both the buttons that save and copy.

use super::{Button, button};
use crate::app::{Action, App, Gesture, PanelTab, Program};
use crate::base::words::{Word, count};
use crate::export::{Format, csv};
use crate::player::{Control, Message, Tone};
use crate::settings::{Choice, Field, Group, Key, Sheet, message_with_labels};
use crate::turtle::Color;

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct SettingsPanel {
    pub tabs: Vec<Button>,
    pub items: Vec<Item>,
    pub files: Vec<Button>,
    pub can_save: bool,
    pub copies: Vec<Button>,
    /// What is in the box for a link, if that is open.
    pub link: Option<String>,
}

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(tag = "kind", content = "with", rename_all = "camelCase"))]
pub enum Item {
    Field(Key, Input),
    Note(Message),
    Buttons(Vec<Button>),
    Card { title: String, lines: Vec<String> },
}

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(tag = "kind", content = "with", rename_all = "camelCase"))]
pub enum Input {
    Buttons(Vec<Button>),
    /// A list that drops down: the usual few, and apart from them any more.
    List {
        chosen: String,
        usual: Vec<Button>,
        more: Vec<Button>,
        beside: Option<Button>,
    },
    Text(String),
    Number(String, Vec<Button>),
    Color(String, Color),
    Switch(bool),
}

impl App {
    pub(super) fn settings_panel(&self) -> SettingsPanel {
        let all_tabs = [
            ("Maze", PanelTab::Maze, true),
            ("Solver", PanelTab::Search, self.program.offers(Key::Solver, &self.settings)),
            ("Paper", PanelTab::Paper, self.player.exact_recipe().is_some()),
        ];
        let offered = Vec::from_iter(all_tabs.into_iter().filter(|&(.., is_offered)| is_offered));
        let shown =
            offered.iter().map(|&(_, tab, _)| tab).find(|&tab| tab == self.panels.tab).unwrap_or_default();
        let tabs =
            offered.iter().map(|&(label, tab, _)| button(label, Action::ShowTab(tab)).on_if(tab == shown));
        let files = [
            ("Save PDF", Format::Pdf),
            ("PNG", Format::Png),
            ("SVG", Format::Svg),
            ("GIF", Format::Gif),
            ("JSON", Format::Json),
            ("CSV", Format::Csv),
        ];
        let one_maze = self.player.recipe_of_the_one_maze();
        let is_offered = |&(_, format): &(&str, Format)| match format {
            Format::Json => one_maze.is_some(),
            Format::Csv => one_maze.as_ref().is_some_and(|recipe| csv::check(&recipe.grid).is_ok()),
            _ => true,
        };
        let mut copies = vec![button("Copy picture", Action::CopyPicture)];
        // A student's own maze, say, has no link and no worksheet.
        if self.player.mazes().is_some_and(|mazes| mazes.is_as_built || self.settings.example.is_some()) {
            let link = &self.panels.link;
            copies.push(button("Copy link", Action::CopyLink));
            copies.push(
                button("Open link", Action::TypeLink(link.is_none().then(String::new))).on_if(link.is_some()),
            );
        }
        copies.extend(self.can_edit().then(|| button("Open file", Gesture::OpenFile)));
        SettingsPanel {
            tabs: tabs.filter(|_| offered.len() > 1).collect(),
            items: match shown {
                _ if matches!(self.program, Program::Sketch) => {
                    vec![note("This picture is drawn by the program. Change its code to change it.")]
                }
                PanelTab::Maze => self.maze_items(),
                PanelTab::Search => self.search_items(),
                PanelTab::Paper => self.paper_items(),
            },
            files: files
                .into_iter()
                .filter(is_offered)
                .map(|(label, format)| button(label, Action::Save(format)).on_if(format == Format::Pdf))
                .collect(),
            can_save: self.can_save(),
            copies,
            link: self.panels.link.clone(),
        }
    }

    fn maze_items(&self) -> Vec<Item> {
        let (settings, mut items) = (self.wanted(), Vec::new());
        for key in keys_of(Group::Maze).filter(|&key| key != Key::Rating || settings.rating.is_some()) {
            items.extend(if key == Key::Outline { self.outline_row() } else { self.field(key) });
            match key {
                Key::Rows => items.extend(self.outline_notes()),
                Key::Builder if settings.recipe.own.is_some() => items.push(note(&format!(
                    "This is a maze of your own, of {}. Change it in Edit, or go back to the builders with New maze.",
                    settings.recipe.grid
                ))),
                Key::Builder => items.push(note(settings.recipe.builder.about().blurb)),
                Key::Seed => items.extend(self.seed_notes()),
                Key::Rating => items.push(note("A seed that misses it gets -2, -3, …")),
                _ => {}
            }
        }
        items.push(Item::Buttons(vec![
            button("New maze", Action::NewSeed),
            button(
                if settings.recipe.own.is_some() { "Watch the search" } else { "Watch it build" },
                Control::Restart,
            ),
        ]));
        let only_maze = self.player.mazes().filter(|mazes| mazes.timelines.len() == 1);
        let report = only_maze.and_then(|mazes| mazes.focused().report.as_ref());
        items.extend(report.map(|report| Item::Card {
            title: format!("Rating: {}", report.rating()),
            lines: vec![
                format!(
                    "{} · {}",
                    count(report.wrong_turns(), "wrong turn"),
                    count(report.dead_ends(), "dead end")
                ),
                match settings.recipe.loops {
                    0 => format!("A solution of {}", count(report.solution().len(), "cell")),
                    _ => "Counted before the loops".into(),
                },
            ],
        }));
        for key in keys_of(Group::Picture) {
            let Some(field) = self.field(key) else { continue };
            items.push(field);
            if key == Key::Background {
                items.push(note("With the background none, a PNG or an SVG is transparent."));
            }
        }
        items
    }

    fn search_items(&self) -> Vec<Item> {
        let mut items = Vec::new();
        for (key, field) in keys_of(Group::Search).filter_map(|key| Some((key, self.field(key)?))) {
            items.push(field);
            items.extend(match key {
                Key::Solver => Some(note(self.wanted().solver.about().blurb)),
                Key::Mud => Some(note("A step costs the mean of its two cells: grass 1, mud 5, water 9.")),
                Key::Goal => Some(note("A cell, such as 3,4. Left empty, it is at its door.")),
                _ => None,
            });
        }
        items.extend(self.field(Key::Solution).filter(|_| self.wanted().racers.is_empty()));
        items.push(Item::Buttons(vec![button("Watch the search", Action::WatchSearch)]));
        items
    }

    fn paper_items(&self) -> Vec<Item> {
        let mut keys = Vec::from_iter(keys_of(Group::Paper).chain([Key::Rating]));
        let paper = &self.wanted().paper;
        keys.retain(|&key| key != Key::AnswersPerPage || paper.answers || paper.answers_per_page.is_some());
        if paper.sheet == Sheet::Trace {
            keys.insert(1, Key::Solver);
        }
        let mut items = Vec::from_iter(keys.into_iter().filter_map(|key| self.field(key)));
        match self.preview.as_ref().map(|(_, preview)| preview) {
            None => items.push(note("Making the first page…")),
            Some(Err(error)) => {
                items.push(Item::Note(Tone::Bad.says(format!("✗ {}", message_with_labels(error)))))
            }
            Some(Ok(preview)) => {
                items.extend((preview.pages == 1).then(|| note("It all fits on this one page.")));
                items.extend(preview.warnings.iter().map(|text| warning(text)));
            }
        }
        items.extend(self.wanted().tip().map(note));
        items.extend(self.outline_notes());
        items.extend(self.seed_notes());
        items
    }

    fn seed_notes(&self) -> Vec<Item> {
        let seed = &self.wanted().recipe.seed;
        let Some((text, plain)) = seed.warning().zip(seed.plain()) else { return Vec::new() };
        let offer = button("Use the plain seed", Action::Change(Key::Seed, plain.to_string()));
        vec![warning(&text), Item::Buttons(vec![offer])]
    }

    /// There is none for a setting that this maze lacks, such as the rings of a square.
    pub fn field(&self, key: Key) -> Option<Item> {
        let settings = Some(self.wanted()).filter(|settings| self.program.offers(key, settings))?;
        let value = match &self.player.recipe {
            Some(recipe) if key == Key::Seed => Some(recipe.seed.to_string()),
            _ => settings.value(key),
        };
        let typed = self.typing.as_ref().filter(|typing| typing.key == key).map(|typing| typing.text.clone());
        let change =
            |label: &str, value: &dyn ToString| button(label, Action::Change(key, value.to_string()));
        let buttons = |choices: &[Choice], is_usual| {
            let fitting = choices.iter().filter(|choice| choice.fits && choice.is_usual == is_usual);
            fitting.map(|choice| change(&choice.label, &choice.word).on_if(choice.is_chosen)).collect()
        };
        let input = match key.about().field {
            Field::Buttons(choices) => Input::Buttons(buttons(&choices(settings), true)),
            Field::List(choices) => {
                let choices = choices(settings);
                let chosen = Vec::from_iter(
                    choices.iter().filter(|choice| choice.is_chosen).map(|choice| choice.label.as_str()),
                );
                Input::List {
                    chosen: chosen.join(", "),
                    usual: buttons(&choices, true),
                    more: buttons(&choices, false),
                    beside: None,
                }
            }
            Field::Text | Field::Address => Input::Text(typed.or(value)?),
            Field::File => Input::Text(typed.or(value).unwrap_or_default()),
            Field::Switch => Input::Switch(value?.parse().ok()?),
            field @ (Field::Number | Field::Percent) => {
                let number: usize = value?.parse().ok()?;
                let (less, more) = match field {
                    Field::Percent => (number.saturating_sub(10), (number + 10).min(100)),
                    _ => (number - 1, number + 1),
                };
                Input::Number(
                    typed.unwrap_or(number.to_string()),
                    vec![change("▼", &less), change("▲", &more)],
                )
            }
            Field::Color => {
                let value = value?;
                // A background of none is no color.
                let color: Option<Color> = value.parse().ok();
                Input::Color(typed.or(color.map(Color::name)).unwrap_or(value), color.unwrap_or(Color::WHITE))
            }
        };
        Some(Item::Field(key, input))
    }
}

fn keys_of(group: Group) -> impl Iterator<Item = Key> {
    Key::all().filter(move |key| key.about().in_panel && key.about().group == group)
}

fn note(text: &str) -> Item {
    Item::Note(Tone::Plain.says(text))
}

pub(super) fn warning(text: &str) -> Item {
    Item::Note(Tone::Bad.says(format!("⚠ {text}")))
}
