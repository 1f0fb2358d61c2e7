//! The lines above and below one maze. The maze gets all the room that they leave.

use super::layout::{cut_bottom, cut_top};
use super::wrapping::Block;
use super::{Booklet, SMALLEST_TYPE, distances, stairs};
use crate::base::geometry::{Rect, point};
use crate::maze::Recipe;
use crate::picture::{Painter, ground, palette};
use crate::settings::{NO_INSTRUCTION, Sheet, footer};

const FOR_A_CHILD: &str = "Help the turtle find the strawberry!";
/// Two lines. A longer footer shrinks, unless it is in a book.
const MOST_FOOTER_HEIGHT: f64 = 18.0;
const LONGEST_NAME_LINE: f64 = 300.0;

enum Line {
    Blank,
    Name,
    Text(Block),
    GroundKey,
    /// It depends on whether the stairs turn out to have room for numbers.
    StairKey {
        plain: Block,
        numbered: Block,
    },
}

/// Each line has its height.
pub struct Captions {
    above: Vec<(Line, f64)>,
    below: Vec<(Line, f64)>,
    size: f64,
}

impl Booklet {
    pub(super) fn type_size(&self, is_answer: bool) -> f64 {
        if self.contents.section(is_answer).per_page <= 2 { 11.0 } else { 8.0 }
    }

    /// A brief answer has only its label. Any other lies just as its puzzle does, so that one can be laid on the other.
    pub(super) fn is_brief(&self, is_answer: bool) -> bool {
        let paper = &self.settings.paper;
        is_answer && (paper.book || paper.answers_to_a_page() != paper.per_page.0)
    }

    /// `maze` is its place in the booklet. A sheet with a table writes its own label.
    pub(super) fn captions(&self, recipe: &Recipe, maze: usize, label: &str, is_answer: bool) -> Captions {
        let (paper, size) = (&self.settings.paper, self.type_size(is_answer));
        let (width, is_alone) =
            (self.slot(maze, is_answer).width(), self.contents.section(is_answer).per_page == 1);
        let block = |text: &str, size: f64, lines: f64| {
            Block::fitting(&[text], "", size, [width, size * 1.3 * lines], &self.ruler)
        };
        let line = |text: &str, size: f64, lines: f64| {
            let block = block(text, size, lines);
            let height = block.height().max(size * 1.25) + size * 0.25;
            (Line::Text(block), height)
        };
        let mut captions = Captions { above: Vec::new(), below: Vec::new(), size };
        let Captions { above, below, .. } = &mut captions;
        if paper.name_line && !paper.book && !self.is_brief(is_answer) {
            above.push((
                if is_answer { Line::Blank } else { Line::Name },
                size * if is_alone { 3.0 } else { 2.0 },
            ));
        }
        if !paper.sheet.has_a_table() {
            let is_a_heading = paper.book && is_alone && !is_answer;
            above.push(line(label, size * if is_a_heading { 1.9 } else { 1.1 }, 1.0));
        }
        if self.is_brief(is_answer) {
            return captions;
        }
        let is_large = is_alone && self.is_for_a_child(recipe, is_answer);
        let instruction = self.instruction(recipe, is_answer);
        above.extend(instruction.map(|text| line(text, size * if is_large { 1.6 } else { 1.15 }, 2.0)));
        above.extend(is_large.then_some((Line::Blank, size * 0.6)));
        if paper.sheet == Sheet::Distances {
            above.push(line(&distances::task(recipe), size, 2.0));
        } else if paper.sheet == Sheet::Puzzle && has_mud(recipe) {
            let task = if self.settings.solver.weighs_costs() { "Find the cheapest path. " } else { "" };
            above.push(line(&format!("{task}A step costs the mean of its two cells."), size, 1.0));
            above.push((Line::GroundKey, size * 1.8));
        }
        if recipe.grid.has_stairs() && !paper.sheet.has_a_table() {
            let [plain, numbered] =
                [false, true].map(|has_numbers| block(stairs::key(has_numbers), size, 1.0));
            let height = plain.height().max(numbered.height()) + size * 0.4;
            above.push((Line::StairKey { plain, numbered }, height));
        }
        if paper.book && paper.answers {
            let page = self.contents.answers.page_of(maze) + 1;
            below.push(line(&format!("Answer on page {page}"), size * 0.9, 1.0));
        }
        let footer = self.footer(recipe, width);
        let height = footer.height();
        below.push((Line::Text(footer), height));
        captions
    }

    fn instruction(&self, recipe: &Recipe, is_answer: bool) -> Option<&str> {
        match self.settings.paper.instruction.as_str() {
            NO_INSTRUCTION => None,
            "" => self.is_for_a_child(recipe, is_answer).then_some(FOR_A_CHILD),
            given => Some(given),
        }
    }

    fn footer(&self, recipe: &Recipe, width: f64) -> Block {
        let [choices, seed] = footer::write(recipe, &self.settings);
        let together = format!("{choices} · {seed}");
        let fits_a_line = self.ruler.width(&together) * SMALLEST_TYPE <= width;
        let parts: &[&str] = if fits_a_line { &[&together] } else { &[&choices, &seed] };
        Block::fitting(parts, footer::JOINER, SMALLEST_TYPE, [width, MOST_FOOTER_HEIGHT], &self.ruler)
    }
}

pub fn has_mud(recipe: &Recipe) -> bool {
    recipe.mud > 0 || recipe.own.as_ref().is_some_and(|maze| maze.has_mud())
}

impl Captions {
    /// What is left of a slot for the maze and its signs.
    pub fn room(&self, mut slot: Rect) -> Rect {
        let height = |lines: &[(Line, f64)]| lines.iter().map(|(_, height)| height).sum::<f64>();
        cut_top(&mut slot, height(&self.above) + self.size * 0.2);
        cut_bottom(&mut slot, height(&self.below) + self.size * 0.2);
        slot
    }

    /// From the top of the slot down, and at its bottom.
    pub fn write(&self, words: &mut Painter, slot: Rect, stairs_have_numbers: bool) {
        let under_maze = Rect { max: point(slot.max.x, self.room(slot).min.y - self.size * 0.2), ..slot };
        for (lines, mut room) in [(&self.above, slot), (&self.below, under_maze)] {
            for (line, height) in lines {
                let strip = cut_top(&mut room, *height);
                match line {
                    Line::Blank => {}
                    Line::Name => name_line(words, strip, self.size),
                    Line::Text(block) => block.write(words, strip),
                    Line::GroundKey => ground::key(words, strip, palette::INK),
                    Line::StairKey { numbered, .. } if stairs_have_numbers => numbered.write(words, strip),
                    Line::StairKey { plain, .. } => plain.write(words, strip),
                }
            }
        }
    }
}

fn name_line(words: &mut Painter, strip: Rect, size: f64) {
    let start = strip.min + point(0.0, strip.height() * 0.35);
    let end = start + point(strip.width().min(LONGEST_NAME_LINE), -1.0);
    words.text(start, "Name", size * 1.1, palette::INK);
    words.line(start + point(size * 3.7, -1.0), end, 0.6, palette::INK);
}
