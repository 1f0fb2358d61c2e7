//! Makes a booklet's mazes: all of them for a file, or those of one page for the preview.

use std::ops::Range;

use super::Booklet;
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::maze::Found;
use crate::settings::Series;

impl Booklet {
    /// Makes the first so many mazes. They all differ.
    pub fn fill(&mut self, mazes: usize, progress: &Progress) -> Result<()> {
        self.fill_with(0..mazes.min(self.settings.paper.mazes), Vec::new(), progress).map(drop)
    }

    /// Makes only the mazes of this page. Takes a [`Series::bookmark`], and gives a newer one.
    pub fn fill_page(&mut self, page: usize, bookmark: Vec<u64>, progress: &Progress) -> Result<Vec<u64>> {
        self.fill_with(self.mazes_on(page), bookmark, progress)
    }

    fn fill_with(
        &mut self,
        places: Range<usize>,
        bookmark: Vec<u64>,
        progress: &Progress,
    ) -> Result<Vec<u64>> {
        let mut series = Series::new(&self.settings)?;
        series.go_on_from(bookmark);
        (self.mazes, self.first_made) = (Vec::new(), places.start);
        for place in places {
            self.mazes.push(series.find(place, progress)?);
            progress.advance()?;
        }
        Ok(series.bookmark())
    }

    /// Mazes count from 0.
    pub(super) fn maze(&self, place: usize) -> &Found {
        &self.mazes[place - self.first_made]
    }
}
