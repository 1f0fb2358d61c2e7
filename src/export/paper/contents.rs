//! What is on which page. Pages and mazes count from 0 here, and from 1 on paper.

use std::ops::Range;

use crate::settings::Paper;

pub enum Page {
    Title,
    Puzzles(Range<usize>),
    Answers(Range<usize>),
    /// A book has one only if its last leaf would else lack a back.
    Closing,
}

pub struct Contents {
    mazes: usize,
    pub puzzles: Section,
    pub answers: Section,
    pub page_count: usize,
}

/// The pages that hold all the puzzles, or all the answers.
pub struct Section {
    pub pages: Range<usize>,
    pub per_page: usize,
}

impl Section {
    fn from(first_page: usize, mazes: usize, per_page: usize) -> Section {
        Section { pages: first_page..first_page + mazes.div_ceil(per_page), per_page }
    }

    pub fn page_of(&self, maze: usize) -> usize {
        self.pages.start + maze / self.per_page
    }
}

impl Contents {
    pub fn of(paper: &Paper) -> Contents {
        let puzzles = Section::from(usize::from(paper.book), paper.mazes, paper.per_page.0);
        let answered = if paper.answers { paper.mazes } else { 0 };
        let answers = Section::from(puzzles.pages.end, answered, paper.answers_to_a_page());
        let page_count = answers.pages.end.next_multiple_of(if paper.book { 2 } else { 1 });
        Contents { mazes: paper.mazes, puzzles, answers, page_count }
    }

    pub fn section(&self, is_answer: bool) -> &Section {
        if is_answer { &self.answers } else { &self.puzzles }
    }

    pub fn page(&self, page: usize) -> Page {
        let mazes = |Section { pages, per_page }: &Section| {
            let first = (page - pages.start) * per_page;
            first..self.mazes.min(first + per_page)
        };
        match page {
            _ if page < self.puzzles.pages.start => Page::Title,
            _ if page < self.puzzles.pages.end => Page::Puzzles(mazes(&self.puzzles)),
            _ if page < self.answers.pages.end => Page::Answers(mazes(&self.answers)),
            _ => Page::Closing,
        }
    }
}
