//! The colors and fonts: one light theme, with text that can be read from the back of a classroom.

use nannou_egui::egui::{
    self, Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle,
};

use crate::picture::palette;
use crate::player::Tone;
use crate::render::Fonts;
use crate::turtle::Color;

/// Each frame begins with this color everywhere.
pub const PANEL: Color32 = Color32::from_rgb(243, 245, 250);
pub const HAIRLINE: Color32 = Color32::from_rgb(211, 217, 232);
pub const BORDER: Color32 = Color32::from_rgb(176, 184, 204);
pub const HOVER: Color32 = Color32::from_rgb(234, 240, 255);
/// The print preview has this color around its page.
pub const AROUND_PAGE: Color32 = color(palette::FINISHED);
pub const CHOSEN: Color32 = Color32::from_rgb(210, 224, 255);
pub const DISABLED: Color32 = Color32::from_rgb(150, 156, 172);
pub const LIGHT_NAVY: Color32 = Color32::from_rgb(44, 48, 164);
pub const DISABLED_ON_NAVY: Color32 = Color32::from_rgb(115, 115, 185);
pub const FOCUS: Color32 = color(palette::POINTER);
pub const SHELL: Color32 = Color32::from_rgb(155, 187, 136);
pub const HIGHLIGHT: Color32 = Color32::from_rgb(255, 226, 128);
pub const PALE_HIGHLIGHT: Color32 = Color32::from_rgb(255, 240, 184);
pub const DARK_HIGHLIGHT: Color32 = Color32::from_rgb(176, 96, 0);
pub const INK: Color32 = color(palette::INK);
pub const GRAY: Color32 = Color32::from_rgb(86, 92, 107);
pub const NAVY: Color32 = color(palette::NAVY);
pub const GREEN: Color32 = color(palette::TURTLE);
const DARK_RED: Color32 = Color32::from_rgb(150, 10, 40);
const PALE_BLUE: Color32 = Color32::from_rgb(226, 238, 255);
const PALE_GREEN: Color32 = Color32::from_rgb(224, 246, 228);
const PALE_RED: Color32 = Color32::from_rgb(255, 232, 232);

pub const TITLE_SIZE: f32 = 17.0;
pub const TEXT_SIZE: f32 = 15.0;
pub const SMALL_SIZE: f32 = 13.0;
pub const ROUNDING: f32 = 8.0;
pub const CARD_ROUNDING: f32 = 12.0;

pub fn hairline() -> Stroke {
    Stroke::new(1.0, HAIRLINE)
}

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
    for kind in [TextStyle::Body, TextStyle::Button] {
        style.text_styles.insert(kind, FontId::proportional(TEXT_SIZE));
    }
    style.spacing.item_spacing = egui::vec2(5.0, 6.0);
    style.spacing.button_padding = egui::vec2(11.0, 3.0);
    style.spacing.scroll_bar_width = 6.0;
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
    visuals.selection = egui::style::Selection { bg_fill: CHOSEN, stroke: Stroke::new(2.0, NAVY) };
    visuals.window_fill = Color32::WHITE;
    visuals.window_stroke = Stroke::new(1.0, BORDER);
    visuals.popup_shadow = egui::epaint::Shadow::NONE;
    let widgets = &mut visuals.widgets;
    // This is the color of a scroll bar's handle.
    widgets.inactive.bg_fill = BORDER;
    for widget in [
        &mut widgets.noninteractive,
        &mut widgets.inactive,
        &mut widgets.hovered,
        &mut widgets.active,
        &mut widgets.open,
    ] {
        widget.fg_stroke.color = INK;
        widget.bg_stroke = Stroke::new(1.0, BORDER);
        widget.rounding = ROUNDING.into();
        widget.expansion = 0.0;
    }
    visuals
}
