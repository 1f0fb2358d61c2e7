//! Puts a whole page together.

use super::contents::{PageKind, Section};
use super::page_layout::{MARGIN, PageLayout, Slot, paper_frame};
use super::page_part::PagePart;
use super::phrases::Phrases;
use super::ruler::Ruler;
use super::{book, distances, problem, puzzle};
use crate::base::geometry::{Area, Placement, point};
use crate::maze::BuiltMaze;
use crate::picture::{Painter, Scene, palette};
use crate::settings::{PaperSize, Settings, Sheet};
use crate::turtle::Color;

/// The preview shows this many points of background around the paper.
const PREVIEW_BORDER: f64 = 12.0;
const STAMP_FONT_SIZE: f64 = 24.0;

/// `page` counts from 0, and `mazes` are the mazes that are on it.
pub fn draw(
    settings: &Settings,
    layout: &PageLayout,
    page: usize,
    mazes: &[BuiltMaze],
    ruler: &Ruler,
) -> Scene {
    let phrases = Phrases::new(settings);
    let content = match layout.contents.kind(page) {
        PageKind::Title => book::title_page(settings, layout.inside_margins(page), ruler),
        PageKind::Closing => book::closing_page(layout.inside_margins(page), phrases),
        PageKind::Mazes(section) => {
            let mut content = around_the_slots(settings, layout, section, page, ruler);
            for (index, found) in layout.contents.mazes_on(page).zip(mazes) {
                content.append(draw_slot(settings, layout.slot(section, index), found, ruler));
            }
            content
        }
    };
    let mut scene = content.into_page(layout.frame);
    if settings.paper.book {
        book::widen_thin_lines(&mut scene);
    }
    scene
}

/// Draws the title and the cut marks of a loose page, or the heading and the number of a book's page.
fn around_the_slots(
    settings: &Settings,
    layout: &PageLayout,
    section: Section,
    page: usize,
    ruler: &Ruler,
) -> PagePart {
    let room = layout.inside_margins(page);
    let mut painter = Painter::default();
    if let Some(title) = &layout.title {
        title.draw_centered(&mut painter, room);
    }
    if settings.paper.book {
        if page == layout.contents.page_of(Section::Answers, 0) {
            book::draw_answers_heading(&mut painter, room, Phrases::new(settings));
        }
        book::draw_page_number(&mut painter, page, room, ruler);
    } else if section == Section::Puzzles {
        layout.draw_cut_marks(&mut painter, page);
    }
    PagePart::from_text(painter.finish())
}

fn draw_slot(settings: &Settings, slot: Slot, found: &BuiltMaze, ruler: &Ruler) -> PagePart {
    let phrases = Phrases::new(settings);
    match settings.paper.sheet {
        Sheet::Puzzle => puzzle::draw(settings, slot, found, ruler),
        Sheet::Distances => distances::draw(settings, slot, found, ruler),
        Sheet::Trace => {
            problem::search(&found.maze, settings.solver, phrases).draw(settings, slot, found, ruler)
        }
        Sheet::Carving => problem::carving(found, phrases).draw(settings, slot, found, ruler),
    }
}

/// Makes a page with any picture on it, as large as fits.
pub fn alone_on_a_page(picture: Scene, size: PaperSize) -> Scene {
    let mut page = Scene::new(Color::WHITE, paper_frame(size));
    let placement = Placement::fitting(picture.frame, page.frame.grown(-MARGIN));
    insert_with_background(&mut page, picture, placement);
    page
}

/// Shows a page on a colored background, so that the edges of the paper can be seen.
/// A `stamp` is written into the top margin.
pub fn on_a_background(page: Scene, stamp: Option<&str>) -> Scene {
    let top_margin = point(page.frame.center().x, page.frame.max.y - MARGIN / 2.0);
    let mut preview = Scene::new(palette::FINISHED, page.frame.grown(PREVIEW_BORDER));
    insert_with_background(&mut preview, page, Placement::IDENTITY);
    if let Some(stamp) = stamp {
        let mut painter = Painter::default();
        painter.label(top_margin, stamp, STAMP_FONT_SIZE, palette::RED);
        preview.add(painter.finish(), Placement::IDENTITY);
    }
    preview
}

fn insert_with_background(scene: &mut Scene, picture: Scene, placement: Placement) {
    let mut background = Painter::default();
    background.patch(Area::Box(picture.frame), picture.background);
    scene.add(background.finish(), placement);
    scene.insert(picture, placement);
}
