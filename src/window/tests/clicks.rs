//! Menus, dialogs and text boxes give the keys back, and no click does more than the user meant.

use nannou_egui::egui::{self, Event, Modifiers, Pos2};

use super::{SIZE, click, click_button, frame, frame_after, maker, rect_of, seed_42};
use crate::app::screen::button;
use crate::app::{Action, KeyPress, NamedKey, Notice};
use crate::maze::Builder;
use crate::player::{Control, Mode, Tone};
use crate::window::gui::Gui;

/// A real key goes both to the shortcuts and to egui.
fn press(gui: &mut Gui, key: NamedKey, key_for_egui: egui::Key) {
    gui.handle_keys(vec![KeyPress::Key(key)]);
    let event =
        |pressed| Event::Key { key: key_for_egui, pressed, repeat: false, modifiers: Modifiers::NONE };
    frame(gui, SIZE, vec![event(true), event(false)]);
    frame(gui, SIZE, Vec::new());
}

fn click_again(gui: &mut Gui, at: Pos2) {
    frame(gui, SIZE, Vec::new());
    frame_after(0.15, gui, SIZE, click(at));
}

fn is_menu_open(gui: &Gui) -> bool {
    rect_of(gui, "Menu").is_some()
}

fn editor() -> Gui {
    let mut gui = Gui::new(maker(&[("cols", "40"), ("rows", "20")]));
    gui.update(Action::ToggleSettings);
    gui.update(Control::Edit.into());
    gui
}

#[test]
fn after_choosing_a_builder_the_arrows_and_a_clicker_step() {
    let mut gui = seed_42();
    for name in ["Settings", "Built by list", "Prim"] {
        click_button(&mut gui, name);
    }
    assert!(!is_menu_open(&gui));
    gui.update(Control::Seek(5).into());
    for (key, key_for_egui, step) in [
        (NamedKey::Right, egui::Key::ArrowRight, 6.0),
        (NamedKey::PageDown, egui::Key::PageDown, 7.0),
        (NamedKey::Left, egui::Key::ArrowLeft, 6.0),
    ] {
        press(&mut gui, key, key_for_egui);
        gui.tick(10.0);
        assert_eq!(gui.app.player.playhead.position, step);
    }
    press(&mut gui, NamedKey::Down, egui::Key::ArrowDown);
    assert_eq!(gui.app.settings().recipe.builder, Builder::Prim);
}

#[test]
fn enter_or_a_click_elsewhere_gives_the_keys_back_from_the_seeds_box() {
    for uses_enter in [true, false] {
        let mut gui = seed_42();
        click_button(&mut gui, "seed box");
        press(&mut gui, NamedKey::End, egui::Key::End);
        assert!(gui.is_typing && !gui.app.player.playhead.is_at_end());
        frame(&mut gui, SIZE, vec![Event::Text("7".into())]);
        if uses_enter {
            press(&mut gui, NamedKey::Enter, egui::Key::Enter);
        } else {
            click_button(&mut gui, "Picture");
            frame(&mut gui, SIZE, Vec::new());
        }
        press(&mut gui, NamedKey::End, egui::Key::End);
        assert!(gui.app.player.playhead.is_at_end());
        assert_eq!(gui.app.settings().recipe.seed.to_string(), "427");
    }
}

#[test]
fn escape_or_a_click_outside_closes_a_menu_and_does_nothing_else() {
    let mut gui = editor();
    click_button(&mut gui, "More");
    press(&mut gui, NamedKey::Escape, egui::Key::Escape);
    assert!(!is_menu_open(&gui) && gui.app.player.is_editing());
    for outside in ["Picture", "Done", "New maze"] {
        click_button(&mut gui, "More");
        assert!(is_menu_open(&gui));
        let at = click_button(&mut gui, outside);
        click_again(&mut gui, at);
        assert!(!is_menu_open(&gui) && gui.app.player.is_editing() && !gui.app.has_unsaved_edits());
        assert_eq!(gui.app.settings().recipe.seed.to_string(), "42");
    }
    click_button(&mut gui, "Picture");
    assert!(gui.app.has_unsaved_edits());
}

#[test]
fn one_click_goes_from_a_menu_to_another() {
    let mut gui = seed_42();
    for name in ["More", "Your turn", "Walk"] {
        click_button(&mut gui, name);
    }
    assert!(gui.app.player.is_walking());
}

#[test]
fn more_stays_open_except_for_keys_and_full_screen() {
    let mut gui = seed_42();
    for (name, stays_open) in [("Next dead end", true), ("Full screen", false), ("Keys", false)] {
        gui.interaction.menu = None;
        click_button(&mut gui, "More");
        click_button(&mut gui, name);
        frame(&mut gui, SIZE, Vec::new());
        assert_eq!(is_menu_open(&gui), stays_open, "{name}");
    }
    click_button(&mut gui, "Close");
    assert!(gui.app.screen().keys_dialog.is_none());
}

#[test]
fn the_link_dialog_takes_the_keys_and_escape_closes_it() {
    let mut gui = Gui::new(maker(&[]));
    click_button(&mut gui, "File");
    click_button(&mut gui, "Open link");
    frame(&mut gui, SIZE, vec![Event::Text("no link".into())]);
    press(&mut gui, NamedKey::Enter, egui::Key::Enter);
    assert_eq!(gui.app.screen().link_dialog.as_deref(), Some("no link"));
    assert!(gui.app.screen().notice.is_some() && gui.is_typing);
    press(&mut gui, NamedKey::Escape, egui::Key::Escape);
    assert!(gui.app.screen().link_dialog.is_none() && !gui.is_typing);
}

#[test]
fn a_double_click_on_a_menus_item_does_not_edit_the_maze() {
    let mut gui = editor();
    gui.update(Control::Watch.into());
    click_button(&mut gui, "Your turn");
    let at = click_button(&mut gui, "Edit");
    click_again(&mut gui, at);
    assert!(gui.app.player.is_editing() && !gui.app.has_unsaved_edits());
    frame_after(1.0, &mut gui, SIZE, click(at));
    assert!(gui.app.has_unsaved_edits(), "the item was over the maze");
}

#[test]
fn a_double_click_on_done_does_not_open_the_menu_that_takes_its_place() {
    let mut gui = editor();
    let at = click_button(&mut gui, "Done");
    assert!(rect_of(&gui, "More").unwrap().contains(at));
    click_again(&mut gui, at);
    assert!(matches!(gui.app.player.mode, Mode::Watch) && !is_menu_open(&gui));
}

#[test]
fn a_double_click_does_not_accept_an_offer_that_its_first_half_has_brought() {
    let offer = |label: &str, action: Action| {
        let offers = vec![button(label, action)];
        Action::Notify(Some(Notice { message: Tone::Question.message("Are you sure?"), offers }))
    };
    let mut gui = seed_42();
    gui.update(offer("Go on", offer("Walk", Control::Walk.into())));
    let at = click_button(&mut gui, "Go on");
    assert!(rect_of(&gui, "Walk").unwrap().contains(at));
    click_again(&mut gui, at);
    assert!(!gui.app.player.is_walking());
}

#[test]
fn a_double_click_on_show_answer_keeps_the_reason() {
    let mut gui = seed_42();
    gui.update(Control::Predict.into());
    gui.tick(10.0);
    let at = click_button(&mut gui, "Show answer");
    click_again(&mut gui, at);
    assert!(gui.app.player.question().unwrap().0.reply.is_some());
}

#[test]
fn quick_clicks_on_one_button_all_count() {
    let mut gui = Gui::new(maker(&[("cols", "5")]));
    let at = click_button(&mut gui, "Columns: more");
    click_again(&mut gui, at);
    assert!(gui.app.player.maze().unwrap().grid.to_string().starts_with("7×"));
    let at = click_button(&mut gui, "Play");
    assert!(gui.app.player.is_moving());
    click_again(&mut gui, at);
    assert!(!gui.app.player.is_moving());
}
