//! One light look, with type that reads from the back of a classroom.

use nannou_egui::egui::{
    self, Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle,
};

use crate::picture::palette;
use crate::player::Tone;
use crate::render::Fonts;
use crate::turtle::Color;

pub const PANEL: Color32 = Color32::from_rgb(243, 245, 250);
pub const LIT: Color32 = Color32::from_rgb(255, 226, 128);
pub const INK: Color32 = color(palette::INK);
pub const QUIET: Color32 = color(palette::GRAY);
pub const NAVY: Color32 = color(palette::NAVY);
pub const BODY_SIZE: f32 = 15.0;

pub const fn color(Color([red, green, blue]): Color) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// The ink, the ground and the sign of a message. The sign says what the color says.
pub fn of_tone(tone: Tone) -> (Color32, Color32, &'static str) {
    match tone {
        Tone::Plain => (INK, Color32::WHITE, ""),
        Tone::Question => (NAVY, Color32::from_rgb(226, 238, 255), ""),
        Tone::Good => (color(palette::TURTLE), Color32::from_rgb(224, 246, 228), "✓ "),
        Tone::Bad => (Color32::from_rgb(150, 10, 40), Color32::from_rgb(255, 232, 232), "✗ "),
    }
}

pub fn context(fonts: &Fonts) -> Context {
    let context = Context::default();
    context.set_fonts(definitions(fonts));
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

/// Our own font comes first, and the user's fills in for scripts that it lacks.
fn definitions(fonts: &Fonts) -> FontDefinitions {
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
    (visuals.window_fill, visuals.window_shadow) = (PANEL, egui::epaint::Shadow::small_light());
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
        (widget.fg_stroke.color, widget.rounding, widget.expansion) = (INK, 4.0.into(), 0.0);
    }
    visuals
}
