//! The lines of text above and below one maze. The maze gets all the room that they leave.

use super::page_layout::Slot;
use super::phrases;
use super::ruler::Ruler;
use super::units::{MIN_FONT_SIZE, cut_bottom, cut_top};
use super::wrapped_text::{LINE_SPACING, TextLimits, WrappedText};
use crate::base::geometry::{Rect, point};
use crate::maze::Recipe;
use crate::maze::solvers::distances;
use crate::picture::{Painter, ground, palette};
use crate::settings::{NO_INSTRUCTION, Settings, Sheet, footer};

/// This is enough for two lines. A longer footer shrinks, unless it is in a book.
const MAX_FOOTER_HEIGHT: f64 = 18.0;
const MAX_NAME_LINE_LENGTH: f64 = 300.0;

pub struct Captions {
    above: Vec<Caption>,
    below: Vec<Caption>,
    font_size: f64,
}

struct Caption {
    kind: CaptionKind,
    height: f64,
}

enum CaptionKind {
    Blank,
    NameLine,
    Text(WrappedText),
    GroundKey,
    /// Which key is printed depends on whether the stairs turn out to have room for numbers.
    StairKey {
        plain: WrappedText,
        numbered: WrappedText,
    },
}

impl Captions {
    /// A sheet with a table draws its own heading, so it does not use `label`.
    pub fn new(
        settings: &Settings,
        slot: Slot,
        recipe: &Recipe,
        label: &str,
        is_for_a_child: bool,
        ruler: &Ruler,
    ) -> Captions {
        let paper = &settings.paper;
        let font_size = slot.font_size();
        let is_alone = slot.per_page == 1;
        let column = TextColumn { width: slot.area.width(), ruler };
        let mut above = Vec::new();
        let mut below = Vec::new();

        if paper.name_line && !paper.book && !slot.is_brief {
            let kind = if slot.is_answer { CaptionKind::Blank } else { CaptionKind::NameLine };
            above.push(Caption { kind, height: font_size * if is_alone { 3.0 } else { 2.0 } });
        }
        if !paper.sheet.has_a_table() {
            let is_heading = paper.book && is_alone && !slot.is_answer;
            above.push(column.caption(label, font_size * if is_heading { 1.9 } else { 1.1 }, 1.0));
        }
        if slot.is_brief {
            return Captions { above, below, font_size };
        }

        let is_large = is_alone && is_for_a_child;
        if let Some(text) = instruction(&paper.instruction, is_for_a_child) {
            above.push(column.caption(text, font_size * if is_large { 1.6 } else { 1.15 }, 2.0));
        }
        if is_large {
            above.push(Caption { kind: CaptionKind::Blank, height: font_size * 0.6 });
        }
        if paper.sheet == Sheet::Distances {
            above.push(column.caption(&distances_task(recipe), font_size, 2.0));
        } else if paper.sheet == Sheet::Puzzle && has_mud(recipe) {
            above.push(column.caption(&mud_task(settings), font_size, 1.0));
            above.push(Caption { kind: CaptionKind::GroundKey, height: font_size * 1.8 });
        }
        if recipe.grid.has_stairs() && !paper.sheet.has_a_table() {
            above.push(column.stair_key(font_size));
        }

        if paper.answers
            && let Some(page) = slot.other_page
        {
            below.push(column.caption(&phrases::answer_on_page(page), font_size * 0.9, 1.0));
        }
        below.push(column.footer(recipe, settings));
        Captions { above, below, font_size }
    }

    /// What is left of a slot's area for the maze and its markers.
    pub fn room_left(&self, mut area: Rect) -> Rect {
        cut_top(&mut area, total_height(&self.above) + self.gap());
        cut_bottom(&mut area, total_height(&self.below) + self.gap());
        area
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, stairs_have_numbers: bool) {
        let under_maze = Rect { max: point(area.max.x, self.room_left(area).min.y - self.gap()), ..area };
        for (captions, mut room) in [(&self.above, area), (&self.below, under_maze)] {
            for caption in captions {
                let strip = cut_top(&mut room, caption.height);
                match &caption.kind {
                    CaptionKind::Blank => {}
                    CaptionKind::NameLine => draw_name_line(painter, strip, self.font_size),
                    CaptionKind::Text(text) => text.draw_centered(painter, strip),
                    CaptionKind::GroundKey => ground::draw_key(painter, strip, palette::INK),
                    CaptionKind::StairKey { plain, numbered } => {
                        let key = if stairs_have_numbers { numbered } else { plain };
                        key.draw_centered(painter, strip);
                    }
                }
            }
        }
    }

    /// The space between the maze and the nearest caption.
    fn gap(&self) -> f64 {
        self.font_size * 0.2
    }
}

/// Makes captions of one width.
struct TextColumn<'a> {
    width: f64,
    ruler: &'a Ruler,
}

impl TextColumn<'_> {
    fn wrap(&self, text: &str, font_size: f64, max_lines: f64) -> WrappedText {
        let limits = TextLimits { font_size, width: self.width, height: font_size * 1.3 * max_lines };
        WrappedText::new(text, limits, self.ruler)
    }

    fn caption(&self, text: &str, font_size: f64, max_lines: f64) -> Caption {
        let text = self.wrap(text, font_size, max_lines);
        let height = text.height().max(font_size * LINE_SPACING) + font_size * 0.25;
        Caption { kind: CaptionKind::Text(text), height }
    }

    fn stair_key(&self, font_size: f64) -> Caption {
        let plain = self.wrap(phrases::KEY_TO_STAIRS, font_size, 1.0);
        let numbered = self.wrap(phrases::KEY_TO_NUMBERED_STAIRS, font_size, 1.0);
        let height = plain.height().max(numbered.height()) + font_size * 0.4;
        Caption { kind: CaptionKind::StairKey { plain, numbered }, height }
    }

    /// The seed gets a line of its own if the whole footer does not fit on one.
    fn footer(&self, recipe: &Recipe, settings: &Settings) -> Caption {
        let [choices, seed] = footer::write(recipe, settings);
        let together = format!("{choices} · {seed}");
        let fits_on_a_line = self.ruler.width(&together) * MIN_FONT_SIZE <= self.width;
        let paragraphs: &[&str] = if fits_on_a_line { &[&together] } else { &[&choices, &seed] };
        let limits = TextLimits { font_size: MIN_FONT_SIZE, width: self.width, height: MAX_FOOTER_HEIGHT };
        let text = WrappedText::from_paragraphs(paragraphs, footer::LINE_CONTINUATION, limits, self.ruler);
        Caption { height: text.height(), kind: CaptionKind::Text(text) }
    }
}

pub fn has_mud(recipe: &Recipe) -> bool {
    recipe.mud > 0 || recipe.own_maze.as_ref().is_some_and(|maze| maze.has_mud())
}

fn instruction(setting: &str, is_for_a_child: bool) -> Option<&str> {
    match setting {
        "" if is_for_a_child => Some(phrases::INSTRUCTION_FOR_A_CHILD),
        "" | NO_INSTRUCTION => None,
        given => Some(given),
    }
}

fn distances_task(recipe: &Recipe) -> String {
    // Only a maze that the user has drawn can have cells that nobody can reach.
    let is_in_pieces =
        recipe.own_maze.as_ref().is_some_and(|maze| distances(maze, maze.start()).contains(&None));
    if is_in_pieces {
        format!("{} {}", phrases::DISTANCES_TASK, phrases::MARK_UNREACHABLE_CELLS)
    } else {
        phrases::DISTANCES_TASK.into()
    }
}

fn mud_task(settings: &Settings) -> String {
    if settings.solver.weighs_costs() {
        format!("{} {}", phrases::FIND_THE_CHEAPEST_PATH, phrases::COST_OF_A_STEP)
    } else {
        phrases::COST_OF_A_STEP.into()
    }
}

fn total_height(captions: &[Caption]) -> f64 {
    captions.iter().map(|caption| caption.height).sum()
}

fn draw_name_line(painter: &mut Painter, strip: Rect, font_size: f64) {
    let start = strip.min + point(0.0, strip.height() * 0.35);
    let end = start + point(strip.width().min(MAX_NAME_LINE_LENGTH), -1.0);
    let room_for_word = font_size * 3.7;
    painter.text(start, phrases::NAME, font_size * 1.1, palette::INK);
    painter.line(start + point(room_for_word, -1.0), end, 0.6, palette::INK);
}
