//! Finds a harder or an easier maze of the same size. A maze is harder if it has more wrong turns.

use super::App;
use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::base::words::Word;
use crate::maze::Builder;
use crate::settings::{Key, Settings};

/// The screen waits for the search, so it gives up on a builder after this many cells in all.
const MAX_CELLS_TO_BUILD: usize = 200_000;
const MIN_TRIES: usize = 2;
/// The search ends early at a maze whose wrong turns differ by this percentage.
const NOTICEABLE_PERCENTAGE: usize = 30;

#[derive(Clone, Copy, PartialEq)]
pub enum Wish {
    Harder,
    Easier,
}

impl Wish {
    /// At any size, Kruskal's mazes have about twice as many wrong turns as the backtracker's.
    fn builder(self) -> Builder {
        if self == Wish::Harder { Builder::Kruskal } else { Builder::Backtracker }
    }

    fn prefers(self, wrong_turns: usize, other: usize) -> bool {
        if self == Wish::Harder { wrong_turns > other } else { wrong_turns < other }
    }

    /// These settings with the builder for this wish, if that is another builder and suits them.
    fn with_its_builder(self, settings: &Settings) -> Option<Settings> {
        if settings.recipe.builder == self.builder() {
            return None;
        }
        settings
            .with_changes(&[(Key::Builder, self.builder().word().into()), (Key::Rating, "any".into())])
            .ok()
    }

    fn not_found(self) -> Error {
        let (adjective, level) =
            if self == Wish::Harder { ("harder", "higher") } else { ("easier", "lower") };
        Error::input(format!("No {adjective} maze of this size was found. Choose a {level} level."))
    }
}

impl App {
    /// A seed decides only the first maze of a set. So a whole set can change only by its builder.
    pub(super) fn can_grant(&self, wish: Wish) -> bool {
        let settings = self.chosen_settings();
        settings.paper.mazes == 1 || settings.recipe.builder != wish.builder()
    }

    pub(super) fn grant(&mut self, wish: Wish) -> Result<()> {
        let old = self.chosen_settings().clone();
        let with_its_builder = wish.with_its_builder(&old);
        if old.paper.mazes > 1 {
            return self.set_settings(with_its_builder.ok_or_else(|| wish.not_found())?);
        }
        let current = self.wrong_turns().ok_or_else(|| wish.not_found())?;
        let is_noticeable =
            |wrong_turns: usize| 100 * wrong_turns.abs_diff(current) > NOTICEABLE_PERCENTAGE * current;

        // Another builder is the second choice, because its mazes look different: Kruskal's have short solutions.
        let mut templates = vec![old];
        templates.extend(with_its_builder);
        let mut best = None;
        let mut best_wrong_turns = current;
        for template in templates {
            let template =
                template.with_changes(&[(Key::Rating, "any".into()), (Key::Even, "false".into())])?;
            for _ in 0..(MAX_CELLS_TO_BUILD / template.recipe.cost_in_cells()).max(MIN_TRIES) {
                if is_noticeable(best_wrong_turns) {
                    break;
                }
                let candidate = template.clone().with_random_seed(self.random_number());
                let Some(report) = candidate.recipe.build_and_rate(&Progress::default())?.report else {
                    break;
                };
                if wish.prefers(report.wrong_turns(), best_wrong_turns) {
                    best = Some(candidate);
                    best_wrong_turns = report.wrong_turns();
                }
            }
        }
        self.set_settings(best.ok_or_else(|| wish.not_found())?)
    }

    /// The wrong turns of the player's maze, if it has just one maze and that is perfect.
    pub(super) fn wrong_turns(&self) -> Option<usize> {
        let [only_maze] = &self.player.mazes()?.timelines[..] else { return None };
        Some(only_maze.report.as_ref()?.wrong_turns())
    }
}
