//! What is on which page. Pages and mazes count from 0 here, and from 1 on paper.

use std::ops::Range;

use crate::settings::Paper;

/// All the puzzles come first, and then all the answers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Puzzles,
    Answers,
}

pub enum PageKind {
    Title,
    Mazes(Section),
    /// A book has a closing page only if it would otherwise have an odd number of pages.
    Closing,
}

pub struct Contents {
    maze_count: usize,
    puzzles: SectionPages,
    answers: SectionPages,
    pub page_count: usize,
}

struct SectionPages {
    pages: Range<usize>,
    per_page: usize,
}

impl SectionPages {
    fn new(first_page: usize, maze_count: usize, per_page: usize) -> SectionPages {
        SectionPages { pages: first_page..first_page + maze_count.div_ceil(per_page), per_page }
    }
}

impl Contents {
    pub fn new(paper: &Paper) -> Contents {
        let title_pages = if paper.book { 1 } else { 0 };
        let puzzles = SectionPages::new(title_pages, paper.mazes, paper.per_page.0);
        let answer_count = if paper.answers { paper.mazes } else { 0 };
        let answers = SectionPages::new(puzzles.pages.end, answer_count, paper.answers_on_a_page());
        let page_count = if paper.book { answers.pages.end.next_multiple_of(2) } else { answers.pages.end };
        Contents { maze_count: paper.mazes, puzzles, answers, page_count }
    }

    pub fn kind(&self, page: usize) -> PageKind {
        if page < self.puzzles.pages.start {
            PageKind::Title
        } else if page < self.puzzles.pages.end {
            PageKind::Mazes(Section::Puzzles)
        } else if page < self.answers.pages.end {
            PageKind::Mazes(Section::Answers)
        } else {
            PageKind::Closing
        }
    }

    pub fn mazes_on(&self, page: usize) -> Range<usize> {
        let PageKind::Mazes(section) = self.kind(page) else { return 0..0 };
        let section = self.pages_of(section);
        let first = (page - section.pages.start) * section.per_page;
        first..self.maze_count.min(first + section.per_page)
    }

    pub fn page_of(&self, section: Section, maze: usize) -> usize {
        self.pages_of(section).pages.start + maze / self.per_page(section)
    }

    pub fn per_page(&self, section: Section) -> usize {
        self.pages_of(section).per_page
    }

    fn pages_of(&self, section: Section) -> &SectionPages {
        match section {
            Section::Puzzles => &self.puzzles,
            Section::Answers => &self.answers,
        }
    }
}
