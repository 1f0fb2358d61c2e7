//! The card that says how hard a maze is. The level is its size, and the rating counts its wrong turns.

use super::button::button;
use super::field::Item;
use crate::app::difficulty::Wish;
use crate::app::{Action, App};
use crate::base::words::{Word, count};
use crate::maze::Rating;

/// The card for the tab Basics. It is about the maze on the page, and offers a harder or an easier one.
pub fn short_card(app: &App) -> Option<Item> {
    let settings = app.chosen_settings();
    if settings.paper.sheet.has_a_table() || settings.is_side_by_side() {
        return None;
    }
    let title = match app.maze_on_page() {
        Some(maze) if settings.paper.mazes > 1 => title(app, maze.number, maze.wrong_turns?),
        _ if settings.is_shrunk() => return None,
        _ => title(app, 1, app.wrong_turns()?),
    };
    let mut lines = Vec::new();
    let mut buttons = Vec::new();
    if settings.builder_recipe().is_some() {
        lines.push("The level sets only the size.".into());
        buttons.push(button("Easier, same size", Action::Easier).enabled_if(app.can_grant(Wish::Easier)));
        buttons.push(button("Harder, same size", Action::Harder).enabled_if(app.can_grant(Wish::Harder)));
    }
    Some(Item::Card { title, lines, buttons })
}

/// The card for the tab Maze. It has all the figures of the player's maze.
pub fn long_card(app: &App) -> Option<Item> {
    // The player's maze has the full size of its level, so it is not in a set that has shrunk.
    if app.chosen_settings().is_shrunk() {
        return None;
    }
    let [only_maze] = &app.player.mazes()?.timelines[..] else { return None };
    let report = only_maze.report.as_ref()?;
    let dead_ends = count(report.dead_ends(), "dead end");
    let details = if app.chosen_settings().recipe.loops == 0 {
        format!("{dead_ends}, and a solution of {}", count(report.solution().len(), "cell"))
    } else {
        format!("{dead_ends}, all counted before the loops")
    };
    Some(Item::Card { title: title(app, 1, report.wrong_turns()), lines: vec![details], buttons: Vec::new() })
}

fn title(app: &App, number: usize, wrong_turns: usize) -> String {
    let rating = Rating::for_wrong_turns(wrong_turns).label().to_lowercase();
    let title = format!("{}: rated {rating}", count(wrong_turns, "wrong turn"));
    if app.chosen_settings().paper.mazes > 1 { format!("Maze {number} has {title}") } else { title }
}
