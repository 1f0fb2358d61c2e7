//! The colors and fonts: one light theme, with text that can be read from the back of a classroom.

use nannou_egui::egui::{
    self, Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle,
};

use crate::picture::palette;
use crate::player::Tone;
use crate::render::Fonts;
use crate::turtle::Color;

pub const PANEL: Color32 = Color32::from_rgb(243, 245, 250);
pub const HIGHLIGHT: Color32 = Color32::from_rgb(255, 226, 128);
pub const INK: Color32 = color(palette::INK);
pub const GRAY: Color32 = color(palette::GRAY);
pub const NAVY: Color32 = color(palette::NAVY);
const GREEN: Color32 = color(palette::TURTLE);
const DARK_RED: Color32 = Color32::from_rgb(150, 10, 40);
const PALE_BLUE: Color32 = Color32::from_rgb(226, 238, 255);
const PALE_GREEN: Color32 = Color32::from_rgb(224, 246, 228);
const PALE_RED: Color32 = Color32::from_rgb(255, 232, 232);
const BODY_SIZE: f32 = 15.0;

pub const fn color(Color([red, green, blue]): Color) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// How a message looks. The icon says the same as the colors, for readers who cannot tell them apart.
pub struct ToneStyle {
    pub text: Color32,
    pub background: Color32,
    pub icon: &'static str,
}

pub fn tone_style(tone: Tone) -> ToneStyle {
    match tone {
        Tone::Plain => ToneStyle { text: INK, background: Color32::WHITE, icon: "" },
        Tone::Question => ToneStyle { text: NAVY, background: PALE_BLUE, icon: "" },
        Tone::Good => ToneStyle { text: GREEN, background: PALE_GREEN, icon: "✓ " },
        Tone::Bad => ToneStyle { text: DARK_RED, background: PALE_RED, icon: "✗ " },
    }
}

pub fn context(fonts: &Fonts) -> Context {
    let context = Context::default();
    context.set_fonts(font_definitions(fonts));
    let mut style = egui::Style { visuals: visuals(), animation_time: 0.0, ..Default::default() };
    for (kind, size) in [
        (TextStyle::Body, BODY_SIZE),
        (TextStyle::Button, BODY_SIZE),
        (TextStyle::Small, 13.0),
        (TextStyle::Heading, 18.0),
    ] {
        style.text_styles.insert(kind, FontId::proportional(size));
    }
    style.spacing.item_spacing = egui::vec2(5.0, 5.0);
    style.spacing.button_padding = egui::vec2(7.0, 3.0);
    style.spacing.interact_size.y = 24.0;
    style.spacing.icon_width = 17.0;
    style.spacing.combo_height = 400.0;
    context.set_style(style);
    context
}

/// The library's font comes first. The user's font supplies the letters that the library's font lacks.
fn font_definitions(fonts: &Fonts) -> FontDefinitions {
    let mut definitions = FontDefinitions::default();
    for (number, file) in fonts.0.iter().enumerate() {
        let name = format!("font {number}");
        definitions.font_data.insert(name.clone(), FontData::from_owned((**file).as_ref().to_vec()));
        definitions.families.entry(FontFamily::Proportional).or_default().insert(0, name);
    }
    definitions
}

fn visuals() -> egui::Visuals {
    let mut visuals = egui::Visuals::light();
    visuals.selection =
        egui::style::Selection { bg_fill: Color32::from_rgb(190, 212, 255), stroke: Stroke::new(1.5, NAVY) };
    visuals.window_fill = PANEL;
    visuals.window_shadow = egui::epaint::Shadow::small_light();
    let widgets = &mut visuals.widgets;
    widgets.inactive.weak_bg_fill = Color32::WHITE;
    widgets.inactive.bg_fill = Color32::from_rgb(214, 220, 234);
    widgets.inactive.bg_stroke = Stroke::new(1.0, Color32::from_rgb(176, 184, 204));
    for widget in [
        &mut widgets.noninteractive,
        &mut widgets.inactive,
        &mut widgets.hovered,
        &mut widgets.active,
        &mut widgets.open,
    ] {
        widget.fg_stroke.color = INK;
        widget.rounding = 4.0.into();
        widget.expansion = 0.0;
    }
    visuals
}
