//! What is on which page. Pages and mazes count from 0 here, and from 1 on paper.

use std::ops::Range;

use crate::settings::Paper;

#[derive(Debug, Clone, PartialEq)]
pub enum Page {
    Puzzles(Range<usize>),
    Answers(Range<usize>),
}

pub struct Contents {
    mazes: usize,
    per_page: usize,
    /// The pages that hold each.
    puzzles: Range<usize>,
    answers: Range<usize>,
}

impl Contents {
    pub fn of(paper: &Paper) -> Contents {
        let (mazes, per_page) = (paper.mazes, paper.per_page.0);
        let puzzles = 0..mazes.div_ceil(per_page);
        let answers = puzzles.end..puzzles.end + if paper.answers { puzzles.len() } else { 0 };
        Contents { mazes, per_page, puzzles, answers }
    }

    pub fn page_count(&self) -> usize {
        self.answers.end
    }

    pub fn page(&self, page: usize) -> Page {
        let mazes = |before: usize| before * self.per_page..self.mazes.min((before + 1) * self.per_page);
        match self.puzzles.contains(&page) {
            true => Page::Puzzles(mazes(page - self.puzzles.start)),
            false => Page::Answers(mazes(page - self.answers.start)),
        }
    }
}
