//! The panel on the left: the maze's settings or the paper's, and under both the buttons that save and copy.

use nannou_egui::egui::{self, Button, Color32, RichText, TextEdit, Ui};

use super::Rising;
use super::fields::{self, labeled, note, row};
use super::paper::{only_of_rating, paper};
use crate::base::error::Result;
use crate::base::words::{Word, count};
use crate::desktop::maker::Notice;
use crate::desktop::window::desk::Desk;
use crate::desktop::window::keys::Order;
use crate::desktop::window::theme;
use crate::export::Format;
use crate::maze::{Builder, Doors, Report, Size};
use crate::playback::{Action, Tone};
use crate::settings::{Key, Level, Settings, ShapeName};

pub fn settings(ui: &mut Ui, desk: &mut Desk) {
    let margin = egui::Margin { top: 6.0, ..Default::default() };
    Rising::Saving
        .panel()
        .frame(egui::Frame::none().inner_margin(margin))
        .show_inside(ui, |ui| saving(ui, desk));
    let (settings, has_recipe) = (desk.maker.settings(), desk.maker.session.can_change_maze());
    desk.drafts.shows_paper &= desk.maker.is_reproducible;
    if desk.maker.is_reproducible {
        ui.columns(2, |columns| {
            for (ui, (label, is_paper)) in columns.iter_mut().zip([("Maze", false), ("Paper", true)]) {
                let tab =
                    Button::new(RichText::new(label).heading()).selected(desk.drafts.shows_paper == is_paper);
                if ui.add_sized([ui.available_width(), 28.0], tab).clicked() {
                    desk.drafts.shows_paper = is_paper;
                }
            }
        });
    }
    egui::ScrollArea::vertical().id_source(desk.drafts.shows_paper).auto_shrink([false, false]).show(
        ui,
        |ui| {
            if !has_recipe {
                note(ui, "This picture is drawn by the program. Change its code to change it.");
            } else if desk.drafts.shows_paper {
                paper(ui, desk, &settings);
            } else {
                size(ui, desk, &settings);
                recipe(ui, desk, &settings);
                desk.maker.report.iter().for_each(|report| rating(ui, report));
                look(ui, desk, &settings);
            }
        },
    );
}

fn size(ui: &mut Ui, desk: &mut Desk, settings: &Settings) {
    let grid = &settings.recipe.grid;
    let Some(shape) = ShapeName::of(grid) else { return };
    ui.label("Level");
    ui.horizontal(|ui| fields::choice(ui, desk, Key::Level, Level::of(grid), Level::label));
    if desk.maker.can_change_shape() {
        row(ui, "Shape", |ui| {
            if let Some(other) =
                fields::buttons(ui, Some(shape), ShapeName::label).filter(|&other| other != shape)
            {
                let level = Level::of(grid).unwrap_or(Level::Medium);
                desk.maker
                    .change_all(&[(Key::Shape, other.word().into()), (Key::Level, level.word().into())]);
            }
        });
    }
    let numbers = match grid.size() {
        Size::Square { cols, rows } => vec![("Columns", Key::Cols, cols), ("Rows", Key::Rows, rows)],
        Size::Round { rings } => vec![("Rings", Key::Rings, rings)],
        Size::Lattice(_) => Vec::new(),
    };
    for (label, key, now) in numbers {
        row(ui, label, |ui| fields::number(ui, desk, key, now));
    }
}

fn recipe(ui: &mut Ui, desk: &mut Desk, Settings { recipe, rating, .. }: &Settings) {
    row(ui, "Built by", |ui| {
        fields::list(ui, desk, Key::Builder, &recipe.builder.label(), labeled(Builder::all()))
    });
    note(
        ui,
        match recipe.builder {
            Builder::Backtracker => "Long winding corridors, few dead ends.",
            Builder::Prim => "A direct way, many short dead ends.",
            Builder::Kruskal => "An even texture, many wrong turns.",
        },
    );
    let doors = Doors::for_shape(&recipe.grid).iter().map(|&doors| (doors.word(), doors_label(doors)));
    row(ui, "Entrance and exit", |ui| fields::list(ui, desk, Key::Doors, &doors_label(recipe.doors), doors));
    let seed = desk.maker.session.recipe.as_ref().unwrap_or(recipe).seed.to_string();
    row(ui, "Seed", |ui| fields::text(ui, desk, Key::Seed, &seed, ui.available_width() - 12.0));
    if rating.is_some() {
        only_of_rating(ui, desk, *rating);
        note(ui, "A seed that misses it gets -2, -3, …");
    }
    ui.horizontal(|ui| {
        desk.button(ui, "New maze", Order::Do(Action::NewSeed), false);
        desk.button(ui, "Watch it carve", Order::Do(Action::Restart), false);
    });
}

/// With the hyphen that a flag and a footer have.
fn doors_label(doors: Doors) -> String {
    doors.label().replace(' ', "-")
}

fn rating(ui: &mut Ui, report: &Report) {
    egui::Frame::group(ui.style()).fill(Color32::WHITE).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.label(RichText::new(format!("Rating: {}", report.rating())).heading().color(theme::NAVY));
        ui.label(format!(
            "{} · {}",
            count(report.wrong_turns(), "wrong turn"),
            count(report.dead_ends(), "dead end")
        ));
        ui.label(format!("A solution of {}", count(report.solution().len(), "cell")));
    });
}

fn look(ui: &mut Ui, desk: &mut Desk, Settings { look, .. }: &Settings) {
    fields::switch(ui, desk, Key::Solution, "Show the solution", look.solution);
    row(ui, "Walls", |ui| fields::choice(ui, desk, Key::Thickness, Some(look.thickness), Word::label));
    row(ui, "Wall color", |ui| fields::color(ui, desk, Key::WallColor, look.wall_color));
    row(ui, "Background", |ui| fields::color(ui, desk, Key::Background, look.background));
}

fn saving(ui: &mut Ui, desk: &mut Desk) {
    ui.spacing_mut().item_spacing.x = 3.0;
    ui.spacing_mut().button_padding.x = 4.0;
    ui.add_enabled_ui(!desk.system.is_asking() && desk.maker.work().is_none(), |ui| {
        ui.horizontal(|ui| {
            for (label, format) in [
                ("      Save PDF      ", Format::Pdf),
                ("PNG", Format::Png),
                ("SVG", Format::Svg),
                ("GIF", Format::Gif),
            ] {
                if ui.add(Button::new(label).selected(format == Format::Pdf)).clicked()
                    && desk.maker.can_save(format)
                {
                    desk.system.ask_where_to_save(format, &desk.maker.file_name(format));
                }
            }
        });
    });
    let had_link_box = desk.drafts.link.is_some();
    ui.horizontal(|ui| {
        let has_link = desk.maker.is_reproducible;
        if ui.button("Copy picture").clicked() {
            let copied = desk.maker.picture().and_then(|pixels| desk.system.copy_picture(pixels));
            confirm(desk, copied, "The picture is copied.");
        }
        if has_link && ui.button("Copy link").clicked() {
            let copied = desk.maker.link().and_then(|link| desk.system.copy_text(&link));
            confirm(desk, copied, "The link is copied.");
        }
        if has_link && ui.add(Button::new("Open link").selected(desk.drafts.link.is_some())).clicked() {
            desk.drafts.link = desk.drafts.link.is_none().then(String::new);
        }
    });
    link_box(ui, desk, !had_link_box);
}

fn link_box(ui: &mut Ui, desk: &mut Desk, is_new: bool) {
    let Some(link) = &mut desk.drafts.link else { return };
    let opens = ui.horizontal(|ui| {
        let field = TextEdit::singleline(link).id(egui::Id::new("link")).hint_text("Paste the link here");
        let field = ui.add(field.desired_width(210.0));
        if is_new {
            field.request_focus();
        }
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        ui.button("Open").clicked() || is_entered
    });
    if opens.inner && desk.maker.open_link(link) {
        desk.drafts.link = None;
    }
}

fn confirm(desk: &mut Desk, result: Result<()>, message: &str) {
    desk.maker.notice = Some(Notice::new(message, Tone::Good));
    desk.maker.complain(result);
}
