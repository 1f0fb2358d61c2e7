//! The warnings about printing that need no page to be laid out. Each belongs to one setting.

use super::contents::Contents;
use crate::base::words::{Word, commas};
use crate::settings::{Key, PaperSize, Settings, Sheet};
use crate::turtle::Color;

/// Amazon KDP, whose margins a book has, takes no thinner paperback.
const MIN_BOOK_PAGES: usize = 24;

pub fn setting_warnings(settings: &Settings) -> Vec<(Key, String)> {
    let paper = &settings.paper;
    let mut warnings = Vec::new();
    if paper.sheet == Sheet::Puzzle
        && let Some(warning) = no_way_warning(settings)
    {
        warnings.push((Key::OwnMaze, warning));
    }
    if !settings.look.wall_color.shows_on(Color::WHITE) {
        let warning = "The wall color will hardly show on white paper: choose a darker one.";
        warnings.push((Key::WallColor, warning.into()));
    }
    if settings.look.solution && !paper.answers {
        let warning = "A solution is printed only on answer pages: turn on the answers to get them.";
        warnings.push((Key::Solution, warning.into()));
    }
    if paper.answers_per_page.is_some() && !paper.answers {
        let warning = "With no answer pages, the number of answers per page does nothing: turn on the answers to \
                       get them.";
        warnings.push((Key::AnswersPerPage, warning.into()));
    }
    if let Some(warning) = page_count_warning(settings) {
        warnings.push((Key::Book, warning));
    }
    warnings
}

/// A builder's maze always has a way through. One that was drawn or opened may have none.
pub fn no_way_warning(settings: &Settings) -> Option<String> {
    let maze = settings.recipe.own_maze.as_ref()?;
    if maze.solve().is_some() {
        return None;
    }
    Some("This maze has no way through, so nobody can solve it: open a wall in Edit.".into())
}

fn page_count_warning(settings: &Settings) -> Option<String> {
    let paper = &settings.paper;
    let pages = Contents::new(paper).page_count;
    let max_pages = max_book_pages(paper.size);
    if !paper.book || (MIN_BOOK_PAGES..=max_pages).contains(&pages) {
        return None;
    }
    let advice = if pages < MIN_BOOK_PAGES { "add mazes" } else { "use fewer mazes, or more to a page" };
    Some(format!(
        "This book has {} pages, and Amazon KDP prints {MIN_BOOK_PAGES} to {max_pages} on {} paper: {advice}.",
        commas(pages),
        paper.size.label()
    ))
}

/// These are the limits for black ink on white paper.
fn max_book_pages(size: PaperSize) -> usize {
    match size {
        PaperSize::Letter => 590,
        PaperSize::A4 => 780,
        PaperSize::A5 | PaperSize::SixByNine | PaperSize::EightByTen => 828,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_book_is_warned_of_only_outside_the_page_counts_of_its_paper() {
        // With its title page, and a closing page where the count would be odd, 23 mazes make 24 pages.
        for (paper, mazes, expected) in [
            ("6x9", "21", Some("has 22 pages, and Amazon KDP prints 24 to 828 on 6×9 paper: add")),
            ("6x9", "23", None),
            ("6x9", "827", None),
            ("6x9", "828", Some("has 830 pages")),
            ("letter", "589", None),
            ("letter", "590", Some("24 to 590 on US Letter paper: use fewer")),
            ("a4", "779", None),
            ("a4", "780", Some("24 to 780")),
        ] {
            let loose = Settings::new().with(&[("paper", paper), ("mazes", mazes)]).unwrap();
            assert_eq!(setting_warnings(&loose), []);
            let warning = page_count_warning(&loose.with(&[("book", "true")]).unwrap());
            assert_eq!(warning.is_some(), expected.is_some(), "{paper} {mazes}");
            assert!(warning.unwrap_or_default().contains(expected.unwrap_or_default()), "{paper} {mazes}");
        }
    }
}
