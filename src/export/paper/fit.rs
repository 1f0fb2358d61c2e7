//! Finds the settings that cannot be printed, and says what would work instead.

use super::contents::{Contents, Section};
use super::maze_layout::SizeEstimate;
use super::page_layout::{PageLayout, paper_frame};
use super::ruler::Ruler;
use super::units::{MILLIMETER, MIN_LINE_WIDTH};
use super::wall_style::{WallStyle, passage_width};
use crate::base::error::{Error, Result};
use crate::base::geometry::rounded;
use crate::base::words::{Word, commas, list};
use crate::maze::Grid;
use crate::settings::{AnswersPerPage, Paper, PaperSize, PerPage, Plan, Settings, Sheet, limits};

const MIN_CELL_MILLIMETERS: f64 = 1.0;
const MIN_CELL_MILLIMETERS_FOR_A_NUMBER: f64 = 6.0;
/// In a book, a passage must hold a wall and the answer, with some white on each side of the answer.
const MIN_PASSAGE_WIDTH_IN_A_BOOK: f64 = 2.8 * MIN_LINE_WIDTH;
const MIN_PAPER_WIDTH_FOR_A_TABLE: f64 = 200.0 * MILLIMETER;

pub fn check(settings: &Settings, ruler: &Ruler) -> Result<()> {
    let paper = &settings.paper;
    if paper.mazes > limits::MAX_MAZES_IN_PDF {
        let asked = commas(paper.mazes);
        let limit = commas(limits::MAX_MAZES_IN_PDF);
        return Err(Error::input(format!("A PDF cannot hold {asked} mazes: the limit is {limit}.")));
    }
    settings.check_sheet()?;
    if paper.sheet.has_a_table() {
        check_room_for_table(paper)?;
    }
    // The last grid of a growing set is its largest, so the advice for that grid suits them all.
    for grid in Plan::new(settings)?.grids()?.iter().rev() {
        check_cell_size(settings, Section::Puzzles, grid, ruler)?;
        if paper.answers {
            check_cell_size(settings, Section::Answers, grid, ruler)?;
        }
    }
    Ok(())
}

fn check_room_for_table(paper: &Paper) -> Result<()> {
    let error = |cause: String, advice: &str| {
        let sheet = paper.sheet.word();
        Err(Error::input(format!(
            "{cause}, a {sheet} sheet has no room to write in its table: use {advice}."
        )))
    };
    if paper.per_page.0 > 1 {
        return error(format!("With {} to a page", paper.per_page.0), "1 to a page");
    }
    if paper.answers && paper.answers_on_a_page() > 1 {
        return error(format!("With {} answers to a page", paper.answers_on_a_page()), "1 answer to a page");
    }
    let is_wide = |size: &PaperSize| paper_frame(*size).width() >= MIN_PAPER_WIDTH_FOR_A_TABLE;
    if !is_wide(&paper.size) {
        let wide_sizes: Vec<&str> = PaperSize::all().filter(is_wide).map(PaperSize::word).collect();
        return error(format!("On the paper {}", paper.size.word()), &list(&wide_sizes, "or"));
    }
    Ok(())
}

fn check_cell_size(settings: &Settings, section: Section, grid: &Grid, ruler: &Ruler) -> Result<()> {
    let (min_millimeters, purpose) = match settings.paper.sheet {
        Sheet::Puzzle if settings.paper.book => {
            let for_a_book = rounded(MIN_PASSAGE_WIDTH_IN_A_BOOK / MILLIMETER / passage_width(grid), 1);
            (MIN_CELL_MILLIMETERS.max(for_a_book), "a cell")
        }
        Sheet::Puzzle => (MIN_CELL_MILLIMETERS, "a cell"),
        Sheet::Distances => (MIN_CELL_MILLIMETERS_FOR_A_NUMBER, "for a cell to write a number in"),
        Sheet::Trace | Sheet::Carving => return Ok(()),
    };
    let min_cell_size = min_millimeters * MILLIMETER;
    let fits = |settings: &Settings| estimate(settings, section, grid, ruler).cell_size >= min_cell_size;
    if fits(settings) {
        return Ok(());
    }

    let mut advice = ways_to_get_room(settings, section, fits);
    let per_page = Contents::new(&settings.paper).per_page(section);
    let to_a_page = to_a_page(section);
    advice.push(match largest_grid(settings, section, grid, min_cell_size, ruler) {
        Some(largest) => {
            format!("a smaller maze. With {per_page} {to_a_page}, the largest that fits is {largest}")
        }
        None if grid.has_stairs() => "a smaller maze with fewer floors".into(),
        None => "shorter texts around the maze".into(),
    });
    Err(Error::input(format!(
        "A maze of {grid} would be finer than the limit of {min_millimeters} mm {purpose}: choose {}.",
        list(&advice, "or")
    )))
}

/// All the slots of a section have the same size, so this uses the first.
pub fn estimate(settings: &Settings, section: Section, grid: &Grid, ruler: &Ruler) -> SizeEstimate {
    let slot = PageLayout::new(settings, ruler).slot(section, 0);
    SizeEstimate::new(settings, slot, grid, ruler)
}

/// The largest grid with the shape of `grid` whose cells get at least `min_cell_size` points.
fn largest_grid(
    settings: &Settings,
    section: Section,
    grid: &Grid,
    min_cell_size: f64,
    ruler: &Ruler,
) -> Option<Grid> {
    if grid.has_stairs() {
        return None;
    }
    let shape = grid.shape()?.about();
    let room = estimate(settings, section, grid, ruler).room_for_walls;
    let walls = WallStyle::new(settings);
    let mut longest = Vec::new();
    for axis in 0..shape.size_settings.len() {
        // The other axis stays as short as it can be, so that only this one sets the limit.
        let fits = |&length: &usize| {
            let mut lengths = vec![2; shape.size_settings.len()];
            lengths[axis] = length;
            (shape.make_grid)(&lengths).is_ok_and(|grid| walls.scale_to_fill(&grid, room) >= min_cell_size)
        };
        longest.push((2..).take_while(fits).last()?);
    }
    (shape.make_grid)(&longest).ok()
}

/// Advises fewer mazes to a page, or larger paper, if that is enough. If neither is, it tries both together.
pub fn ways_to_get_room(
    settings: &Settings,
    section: Section,
    is_enough: impl Fn(&Settings) -> bool,
) -> Vec<String> {
    let per_page = Contents::new(&settings.paper).per_page(section);
    let works = |count: usize, size: PaperSize| is_enough(&with_pages(settings, section, count, size));
    let fewer_on = |size| [6, 4, 2, 1].into_iter().find(|&count| count < per_page && works(count, size));
    let say_fewer = |count: usize| format!("fewer {} ({count})", to_a_page(section));
    let say_larger = |size: PaperSize| format!("larger paper ({})", size.word());
    let larger_sizes = larger_sizes(settings.paper.size);

    let mut advice = Vec::new();
    if let Some(count) = fewer_on(settings.paper.size) {
        advice.push(say_fewer(count));
    }
    if let Some(&size) = larger_sizes.iter().find(|&&size| works(per_page, size)) {
        advice.push(say_larger(size));
    }
    if advice.is_empty() {
        for size in larger_sizes {
            if let Some(count) = fewer_on(size) {
                return vec![format!("{} on {}", say_fewer(count), say_larger(size))];
            }
        }
    }
    advice
}

fn with_pages(settings: &Settings, section: Section, per_page: usize, size: PaperSize) -> Settings {
    let mut changed = settings.clone();
    changed.paper.size = size;
    match section {
        Section::Puzzles => changed.paper.per_page = PerPage(per_page),
        Section::Answers => changed.paper.answers_per_page = Some(AnswersPerPage(per_page)),
    }
    changed
}

/// A4 does not count as larger than Letter. They are nearly the same, and a school has only one of them.
fn larger_sizes(size: PaperSize) -> Vec<PaperSize> {
    let area = |size| paper_frame(size).width() * paper_frame(size).height();
    PaperSize::all().filter(|&other| area(other) > area(size) * 1.04).collect()
}

fn to_a_page(section: Section) -> &'static str {
    match section {
        Section::Puzzles => "to a page",
        Section::Answers => "answers to a page",
    }
}
