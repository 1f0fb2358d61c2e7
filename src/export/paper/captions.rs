//! The lines of text above and below one maze. The maze gets all the room that they leave.

use super::ground_key::GroundKey;
use super::page_layout::Slot;
use super::phrases::Phrases;
use super::ruler::Ruler;
use super::units::{MIN_FONT_SIZE, cut_bottom, cut_top};
use super::wrapped_text::{LINE_SPACING, TextLimits, WrappedText};
use crate::base::geometry::{Rect, point};
use crate::maze::Recipe;
use crate::maze::solvers::distances;
use crate::picture::{Painter, palette};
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

impl Caption {
    /// `font_size` is the size that the text had before it shrank.
    fn from_text(text: WrappedText, font_size: f64) -> Caption {
        let height = text.height().max(font_size * LINE_SPACING) + font_size * 0.25;
        Caption { kind: CaptionKind::Text(text), height }
    }
}

enum CaptionKind {
    Blank,
    NameLine {
        word: String,
        /// The width of the word at a font size of 1.
        word_width: f64,
    },
    Text(WrappedText),
    GroundKey(GroundKey),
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
        let phrases = Phrases::new(settings);
        let font_size = slot.font_size();
        let is_alone = slot.per_page == 1;
        let column = TextColumn { width: slot.area.width(), ruler };
        let mut above = Vec::new();
        let mut below = Vec::new();

        if paper.name_line && !paper.book && !slot.is_brief {
            let kind = if slot.is_answer { CaptionKind::Blank } else { name_line(phrases, ruler) };
            above.push(Caption { kind, height: font_size * if is_alone { 3.0 } else { 2.0 } });
        }
        if !paper.sheet.has_a_table() {
            let is_heading = paper.book && is_alone && !slot.is_answer;
            above.push(column.caption(label, font_size * if is_heading { 1.6 } else { 1.1 }, 1.0));
        }
        if slot.is_brief {
            return Captions { above, below, font_size };
        }

        let is_large = is_alone && is_for_a_child;
        let instruction_size = font_size * if is_large { 1.6 } else { 1.15 };
        match paper.instruction.as_str() {
            "" if is_for_a_child => {
                above.push(column.caption(&phrases.get("help-the-turtle"), instruction_size, 1.0));
            }
            "" | NO_INSTRUCTION => {}
            given => above.push(column.given_instruction(given, instruction_size)),
        }
        if is_large {
            above.push(Caption { kind: CaptionKind::Blank, height: font_size * 0.6 });
        }
        if paper.sheet == Sheet::Distances {
            above.push(column.caption(&distances_task(recipe, phrases), font_size, 2.0));
        } else if paper.sheet == Sheet::Puzzle && recipe.has_mud() {
            let task_size = font_size * if is_alone { 1.3 } else { 1.0 };
            above.push(column.caption(&mud_task(recipe, phrases), task_size, 1.0));
            above.push(column.caption(&phrases.get("cost-of-a-step"), font_size, 1.0));
            let kind = CaptionKind::GroundKey(GroundKey::new(phrases, ruler));
            above.push(Caption { kind, height: font_size * 1.8 });
        }
        if recipe.grid.has_stairs() && !paper.sheet.has_a_table() {
            above.push(column.stair_key(phrases, font_size));
        }

        // The turtle or the strawberry may stand under the maze, and would crowd the small print.
        if is_for_a_child {
            below.push(Caption {
                kind: CaptionKind::Blank,
                height: font_size * if is_alone { 1.3 } else { 0.5 },
            });
        }
        if paper.answers
            && let Some(page) = slot.other_page
        {
            let text = phrases.with("answer-on-page", &[("page", &page.to_string())]);
            below.push(column.caption(&text, font_size * 0.9, 1.0));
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
                    CaptionKind::NameLine { word, word_width } => {
                        draw_name_line(painter, strip, word, *word_width, self.font_size * 1.1);
                    }
                    CaptionKind::Text(text) => text.draw_centered(painter, strip),
                    CaptionKind::GroundKey(key) => key.draw(painter, strip),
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
    fn limits(&self, font_size: f64, max_lines: f64) -> TextLimits {
        TextLimits { font_size, width: self.width, height: font_size * 1.3 * max_lines }
    }

    fn wrap(&self, text: &str, font_size: f64, max_lines: f64) -> WrappedText {
        WrappedText::readable(text, self.limits(font_size, max_lines), self.ruler)
    }

    fn caption(&self, text: &str, font_size: f64, max_lines: f64) -> Caption {
        Caption::from_text(self.wrap(text, font_size, max_lines), font_size)
    }

    /// The user's own instruction can be of any length. It shrinks further than our text, to leave room for the maze.
    fn given_instruction(&self, text: &str, font_size: f64) -> Caption {
        Caption::from_text(WrappedText::new(text, self.limits(font_size, 2.0), self.ruler), font_size)
    }

    fn stair_key(&self, phrases: Phrases, font_size: f64) -> Caption {
        let plain = self.wrap(&phrases.get("key-to-stairs"), font_size, 1.0);
        let numbered = self.wrap(&phrases.get("key-to-numbered-stairs"), font_size, 1.0);
        let height = plain.height().max(numbered.height()) + font_size * 0.4;
        Caption { kind: CaptionKind::StairKey { plain, numbered }, height }
    }

    /// The seed gets a line of its own if the whole footer does not fit on one.
    fn footer(&self, recipe: &Recipe, settings: &Settings) -> Caption {
        let [choices, seed] = if settings.paper.book {
            // The word "Custom" would mean nothing to the reader of a book.
            footer::write_with_level(recipe, settings, Some(self.ruler.nearest_level(&recipe.grid)))
        } else {
            footer::write(recipe, settings)
        };
        let together = format!("{choices} · {seed}");
        let fits_on_a_line = self.ruler.width(&together) * MIN_FONT_SIZE <= self.width;
        let paragraphs: &[&str] = if fits_on_a_line { &[&together] } else { &[&choices, &seed] };
        let limits = TextLimits { font_size: MIN_FONT_SIZE, width: self.width, height: MAX_FOOTER_HEIGHT };
        let text = WrappedText::from_paragraphs(paragraphs, footer::LINE_CONTINUATION, limits, self.ruler);
        Caption { height: text.height(), kind: CaptionKind::Text(text) }
    }
}

fn distances_task(recipe: &Recipe, phrases: Phrases) -> String {
    // Only a maze that the user has drawn can have cells that nobody can reach.
    let is_in_pieces =
        recipe.own_maze.as_ref().is_some_and(|maze| distances(maze, maze.start()).contains(&None));
    let task = phrases.get("distances-task");
    if is_in_pieces { format!("{task} {}", phrases.get("mark-unreachable-cells")) } else { task }
}

/// A perfect maze has only one path, so there is no cheapest one to look for.
fn mud_task(recipe: &Recipe, phrases: Phrases) -> String {
    let is_perfect = recipe.loops == 0 && recipe.own_maze.as_ref().is_none_or(|maze| maze.is_perfect());
    phrases.get(if is_perfect { "find-the-only-path" } else { "find-the-cheapest-path" })
}

fn total_height(captions: &[Caption]) -> f64 {
    captions.iter().map(|caption| caption.height).sum()
}

fn name_line(phrases: Phrases, ruler: &Ruler) -> CaptionKind {
    let word = phrases.get("name");
    CaptionKind::NameLine { word_width: ruler.width(&word), word }
}

fn draw_name_line(painter: &mut Painter, strip: Rect, word: &str, word_width: f64, font_size: f64) {
    let start = strip.min + point(0.0, strip.height() * 0.35);
    let end = start + point(strip.width().min(MAX_NAME_LINE_LENGTH), -1.0);
    let room_for_word = (word_width + 0.45) * font_size;
    painter.text(start, word, font_size, palette::INK);
    painter.line(start + point(room_for_word, -1.0), end, 0.6, palette::INK);
}
