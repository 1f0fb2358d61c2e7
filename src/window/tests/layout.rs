//! Everything fits, the maze is large, and nothing moves.

use nannou_egui::egui::{Rect, Vec2, pos2, vec2};

use super::{
    SIZE, apps, click, frame, frame_after, maker, print_dialog, rect_of, save, seed_42, texts_when_idle,
};
use crate::app::{Action, FrontEndAction, Notice, PanelTab};
use crate::export::Format;
use crate::player::{Control, Direction, Phase, Tone};
use crate::settings::Key;
use crate::window::frame_log::{Label, labels};
use crate::window::gui::Gui;

const CHROMEBOOK: Vec2 = vec2(1366.0, 650.0);
const SMALLEST: Vec2 = vec2(800.0, 600.0);
/// With the largest type, any window has about this many points.
const LARGEST_TYPE: Vec2 = vec2(760.0, 460.0);

#[test]
fn no_text_is_cut_off_or_lies_on_another() {
    let tour = [
        Action::ToggleShortcuts,
        Action::Escape,
        Action::ShowPreview,
        Action::ShowTab(PanelTab::Basics),
        Action::ShowTab(PanelTab::Paper),
        Action::ShowTab(PanelTab::Search),
        Action::ShowTab(PanelTab::Maze),
        Action::ToggleCode,
        Control::Seek(30).into(),
        Action::ToggleForm,
        Action::ToggleLanguage,
        Control::JumpTo(Phase::Search).into(),
        Control::JumpTo(Phase::Trace).into(),
        Action::ToggleLanguage,
        Control::Restart.into(),
        Control::Predict.into(),
        Control::Confirm.into(),
        Control::Walk.into(),
        Control::Edit.into(),
        Action::ToggleSettings,
    ];
    for size in [SMALLEST, LARGEST_TYPE, SIZE, vec2(1400.0, 790.0)] {
        // Most faults show in the smallest window, so only that one gets all the apps.
        let app_count = if size == SMALLEST { usize::MAX } else { 3 };
        for mut gui in apps().into_iter().map(Gui::new).take(app_count) {
            for action in &tour {
                gui.update(action.clone());
                gui.tick(0.5);
                frame(&mut gui, size, Vec::new());
                let output = frame(&mut gui, size, Vec::new());
                let mut labels = labels(&output);
                labels.retain(is_scrolled_into_view);
                assert_none_is_cut_off(&labels, size);
                // The list of keys is meant to lie over the rest.
                if *action != Action::ToggleShortcuts {
                    assert_none_overlap(&labels, size);
                }
            }
        }
    }
}

fn is_scrolled_into_view(label: &Label) -> bool {
    label.clip_rect.y_range().contains(label.rect.top()) && label.rect.bottom() <= label.clip_rect.bottom()
}

fn assert_none_is_cut_off(labels: &[Label], size: Vec2) {
    for label in labels {
        let left = label.clip_rect.left() - 1.0;
        let right = label.clip_rect.right().min(size.x) + 1.0;
        assert!(label.rect.left() >= left && label.rect.right() <= right, "{label:?} is cut off at {size:?}");
    }
}

fn assert_none_overlap(labels: &[Label], size: Vec2) {
    for (index, label) in labels.iter().enumerate() {
        for other in &labels[..index] {
            let overlaps = other.rect.shrink(2.0).intersects(label.rect.shrink(2.0));
            assert!(!overlaps, "{label:?} lies on {other:?} at {size:?}");
        }
    }
}

fn rect_in_next_frame(gui: &mut Gui, size: Vec2, text: &str) -> Rect {
    let output = frame(gui, size, Vec::new());
    labels(&output).iter().find(|label| label.text.starts_with(text)).unwrap().rect
}

fn assert_stands_still(gui: &mut Gui, size: Vec2, text: &str) {
    let first = rect_in_next_frame(gui, size, text);
    let second = rect_in_next_frame(gui, size, text);
    assert_eq!(first, second, "{text} at {size:?}");
}

#[test]
fn a_button_never_shows_where_it_will_not_stay() {
    let mut gui = Gui::new(maker(&[]));
    for size in [vec2(1200.0, 760.0), vec2(800.0, 600.0), vec2(1400.0, 790.0)] {
        assert_stands_still(&mut gui, size, "More");
        gui.update(Action::TypeLink(Some(String::new())));
        assert_stands_still(&mut gui, size, "Open a link");
        gui.update(Action::TypeLink(None));
        save(&mut gui, Format::Pdf, None);
        assert_stands_still(&mut gui, size, "Save here as");
        gui.update(Action::Notify(Some(Notice::from(Tone::Good.message("Done.")))));
        assert_stands_still(&mut gui, size, "OK");
    }
}

#[test]
fn every_menu_fits_the_window() {
    for size in [SMALLEST, LARGEST_TYPE] {
        for mut gui in apps().into_iter().map(Gui::new).take(3) {
            for name in ["Your turn", "File", "Speed", "More"] {
                gui.interaction.menu = None;
                frame(&mut gui, size, Vec::new());
                let at = rect_of(&gui, name).unwrap().center();
                let output = frame_after(1.0, &mut gui, size, click(at));
                let menu = rect_of(&gui, "Menu").unwrap();
                assert!(gui.context.screen_rect().contains_rect(menu), "{name} is at {menu:?}");
                let mut labels = labels(&output);
                // What lies under the menu is clipped to a rectangle of another size.
                labels.retain(|label| (label.clip_rect.size() - menu.size()).abs().max_elem() < 20.0);
                labels.retain(is_scrolled_into_view);
                assert!(labels.len() >= 4, "{name} has {labels:?}");
                assert_none_is_cut_off(&labels, size);
                assert_none_overlap(&labels, size);
            }
        }
    }
}

#[test]
fn the_control_bar_has_one_line_down_to_the_smallest_window() {
    let mut gui = Gui::new(maker(&[]));
    for (mode, last_button) in
        [(Control::Predict, "Show answer"), (Control::Walk, "Start again"), (Control::Edit, "Save")]
    {
        gui.update(mode.into());
        for width in (800..1200).step_by(20) {
            frame(&mut gui, vec2(width as f32, SMALLEST.y), Vec::new());
            assert_eq!(rect_of(&gui, last_button).unwrap().top(), rect_of(&gui, "Done").unwrap().top());
        }
    }
}

#[test]
fn at_most_15_controls_are_in_view_at_first() {
    let mut gui = seed_42();
    frame(&mut gui, SIZE, Vec::new());
    assert!(gui.interaction.targets.len() <= 15, "{:?}", gui.interaction.targets);
    assert!(rect_of(&gui, "seed box").is_some());
}

#[test]
fn the_print_dialog_has_all_that_a_parent_needs_in_view() {
    for size in [CHROMEBOOK, SIZE] {
        let mut gui = Gui::new(print_dialog(&[]));
        texts_when_idle(&mut gui);
        frame(&mut gui, size, Vec::new());
        for name in [
            "Kids",
            "Round",
            "Picture…",
            "outline-text box",
            "Harder, same size",
            "Show the solution",
            "mazes box",
            "Answer pages at the end",
            "Language on paper list",
            "Class set with answers",
            "New maze",
            "Save PDF",
        ] {
            // A control that is scrolled out of view has its rectangle cut.
            assert!(rect_of(&gui, name).unwrap().height() >= 30.0, "{name} at {size:?}");
        }
    }
}

#[test]
fn an_error_under_the_last_field_in_view_scrolls_into_view() {
    let mut gui = Gui::new(print_dialog(&[]));
    gui.update(Action::ShowTab(PanelTab::Maze));
    frame(&mut gui, SMALLEST, Vec::new());
    gui.update(Action::Change(Key::Background, "tangerine".into()));
    for _ in 0..3 {
        frame(&mut gui, SMALLEST, Vec::new());
    }
    let output = frame(&mut gui, SMALLEST, Vec::new());
    assert!(labels(&output).iter().any(|label| label.text.starts_with('✗') && is_scrolled_into_view(label)));
}

#[test]
fn the_walls_of_seed_42_span_two_thirds_of_the_height() {
    for size in [CHROMEBOOK, SIZE] {
        let mut gui = seed_42();
        frame(&mut gui, size, Vec::new());
        let top = gui.canvas.point_at(pos2(0.0, 0.0)).unwrap();
        let bottom = gui.canvas.point_at(pos2(0.0, size.y)).unwrap();
        let maze = gui.app.player.maze().unwrap();
        let share = maze.grid.bounds().height() * maze.cell_size / (top.y - bottom.y);
        assert!(share >= 2.0 / 3.0, "{share} at {size:?}");
    }
}

/// Where the picture is, and which part of the scene it shows.
fn place_of_picture(gui: &mut Gui, size: Vec2) -> String {
    frame(gui, size, Vec::new());
    format!("{:?} {:?}", rect_of(gui, "Picture").unwrap(), gui.canvas.point_at(pos2(100.0, 100.0)))
}

#[test]
fn the_picture_stays_put_through_a_whole_playing_and_under_settings_and_notices() {
    for size in [CHROMEBOOK, SMALLEST] {
        let mut gui = seed_42();
        let place = place_of_picture(&mut gui, size);
        while gui.app.player.is_moving() {
            gui.tick(0.5);
            assert_eq!(place_of_picture(&mut gui, size), place);
        }
        for step in 0..gui.app.player.playhead.length {
            gui.update(Control::Seek(step).into());
            assert_eq!(place_of_picture(&mut gui, size), place, "step {step}");
        }
        let notice = Notice::from(Tone::Bad.message("This is a long message. ".repeat(4)));
        for action in [Action::Notify(Some(notice)), Action::ToggleSettings] {
            gui.update(action);
            assert_eq!(place_of_picture(&mut gui, size), place);
        }
    }
}

#[test]
fn the_picture_stays_put_through_the_questions() {
    let mut gui = seed_42();
    gui.update(Control::Predict.into());
    let place = place_of_picture(&mut gui, CHROMEBOOK);
    let mut presses = 0;
    while !gui.app.player.playhead.is_at_end() {
        gui.tick(1.0);
        assert_eq!(place_of_picture(&mut gui, CHROMEBOOK), place);
        if gui.app.player.question().is_some() {
            gui.update(Control::Confirm.into());
            presses += 1;
            assert_eq!(place_of_picture(&mut gui, CHROMEBOOK), place);
        }
    }
    assert!(presses > 10, "{presses}");
}

#[test]
fn a_short_notice_keeps_off_the_picture() {
    for mut gui in [seed_42(), Gui::new(maker(&[]))] {
        gui.update(Action::Notify(Some(Notice::from(Tone::Good.message("The link is copied.")))));
        frame(&mut gui, SIZE, Vec::new());
        assert!(!rect_of(&gui, "Notice").unwrap().intersects(rect_of(&gui, "Picture").unwrap()));
    }
}

#[test]
fn a_zoomed_walk_follows_the_turtle() {
    let mut gui = Gui::new(maker(&[("cols", "20"), ("rows", "1"), ("doors", "closed")]));
    gui.update(Control::Walk.into());
    frame(&mut gui, SIZE, Vec::new());
    for _ in 0..4 {
        gui.update(FrontEndAction::ZoomIn.into());
    }
    for _ in 0..20 {
        frame(&mut gui, SIZE, Vec::new());
        let picture = rect_of(&gui, "Picture").unwrap();
        let left = gui.canvas.point_at(picture.left_center()).unwrap().x;
        let right = gui.canvas.point_at(picture.right_center()).unwrap().x;
        let turtle = gui.app.screen().walking_turtle.unwrap();
        assert!(left < turtle.x && turtle.x < right, "{turtle:?} is not between {left} and {right}");
        gui.update(Control::Go(Direction::Right).into());
    }
    assert!(gui.app.screen().words.unwrap().sentence.text.contains("19 steps"));
}
