//! Errors and warnings about the settings. Each goes under the field that it is about.

use super::button::button;
use super::field::Item;
use crate::app::{Action, App};
use crate::export::{setting_warnings, side_by_side_warnings};
use crate::settings::{Key, Settings};

struct Note {
    /// The note goes under the first of these settings that the tab has.
    keys: Vec<Key>,
    items: Vec<Item>,
}

impl Note {
    fn warning(keys: &[Key], text: &str) -> Note {
        Note { keys: keys.to_vec(), items: vec![Item::warning(text)] }
    }
}

/// Inserts the notes among a tab's items. It returns those whose fields are not on this tab.
pub fn insert_notes(app: &App, items: &mut Vec<Item>) -> Vec<Item> {
    let mut others = Vec::new();
    for note in all_notes(app) {
        let field = note.keys.iter().find_map(|&key| items.iter().position(|item| item.is_field_of(key)));
        if let Some(index) = field {
            items.splice(index + 1..index + 1, note.items);
        } else {
            others.extend(note.items);
        }
    }
    others
}

fn all_notes(app: &App) -> Vec<Note> {
    let settings = app.chosen_settings();
    let mut notes = Vec::new();
    notes.extend(seed_note(settings));
    for warning in settings.outline_warnings() {
        notes.push(Note::warning(&[Key::OutlineText], &warning));
    }
    if app.shows_paper() {
        notes.extend(paper_notes(app));
    }
    if let Some((key, error)) = &app.refused_change {
        notes.push(Note { keys: vec![*key], items: vec![Item::error(error)] });
    }
    notes
}

fn seed_note(settings: &Settings) -> Option<Note> {
    let seed = &settings.recipe.seed;
    let mut note = Note::warning(&[Key::Seed], &seed.warning()?);
    let offer = button("Use the plain seed", Action::Change(Key::Seed, seed.plain()?.to_string()));
    note.items.push(Item::Buttons(vec![offer]));
    Some(note)
}

fn paper_notes(app: &App) -> Vec<Note> {
    let settings = app.chosen_settings();
    if let Some(error) = app.preview_error()
        && error.is_wrong_input()
    {
        let keys = app.cause_of_preview_error.into_iter().collect();
        let mut items = vec![Item::error(error)];
        items.extend(ways_to_fix(settings));
        return vec![Note { keys, items }];
    }

    let mut notes = Vec::new();
    let warnings =
        if settings.is_side_by_side() { side_by_side_warnings(settings) } else { setting_warnings(settings) };
    for (key, warning) in warnings {
        // Here a look at the solution is no mistake, so it gets a milder note below.
        if key != Key::Solution {
            notes.push(Note::warning(&[key], &warning));
        }
    }
    if settings.look.solution && !settings.is_side_by_side() {
        let text = if settings.paper.answers {
            "The solution is printed only on the answer pages."
        } else {
            "The solution is only on the screen. To print it, turn on the answer pages."
        };
        notes.push(Note { keys: vec![Key::Solution], items: vec![Item::note(text)] });
    }
    if let Some(preview) = app.shown_page() {
        if let Some(warning) = &preview.corridor_warning {
            notes.push(Note::warning(&causes_of_narrow_corridors(settings), warning));
        }
        if let Some(warning) = &preview.problem_warning {
            notes.push(Note::warning(&[Key::Sheet], warning));
        }
    }
    notes
}

/// A set cannot be printed side by side. Its two settings are on different tabs, so each gets a button.
fn ways_to_fix(settings: &Settings) -> Option<Item> {
    if !settings.is_side_by_side() || settings.paper.mazes == 1 {
        return None;
    }
    let keep_the_set = if settings.racers.is_empty() {
        button("Leave out the comparison", Action::Change(Key::CompareWith, "none".into()))
    } else {
        button("Leave out the race", Action::Change(Key::RaceWith, "none".into()))
    };
    Some(Item::Buttons(vec![button("Print one page", Action::Change(Key::Mazes, "1".into())), keep_the_set]))
}

/// The likeliest cause comes first. The field of the shape stands right under that of the level.
fn causes_of_narrow_corridors(settings: &Settings) -> Vec<Key> {
    let mut keys = Vec::new();
    if settings.paper.per_page.0 > 1 {
        keys.push(Key::PerPage);
    }
    if settings.paper.to_level.is_some() {
        keys.push(Key::ToLevel);
    }
    if settings.outline().is_some() {
        keys.push(Key::OutlineText);
    }
    keys.push(Key::Shape);
    keys
}
