//! Gives the page of a comparison or a race its words, in the language of the paper.

use super::phrases::Phrases;
use super::ruler::Ruler;
use crate::base::words::Word;
use crate::picture::{Phrase, Wording};
use crate::render::Fonts;
use crate::settings::Settings;

pub struct PaperWording {
    phrases: Phrases,
    ruler: Ruler,
}

impl PaperWording {
    pub fn new(settings: &Settings, fonts: &Fonts) -> PaperWording {
        PaperWording { phrases: Phrases::new(settings), ruler: Ruler::new(fonts, 0.0) }
    }
}

impl Wording for PaperWording {
    fn text(&self, phrase: Phrase) -> String {
        let phrases = self.phrases;
        match phrase {
            Phrase::Builder(builder) => phrases.builder(builder),
            Phrase::Solver(solver) => phrases.solver(solver),
            Phrase::CellsVisited(cells) => phrases.with_amount("result-cells-visited", "count", cells),
            Phrase::PathSteps(steps) => phrases.with_amount("result-path-steps", "count", steps),
            Phrase::PathCost(cost) => phrases.with_amount("result-path-cost", "cost", cost),
            Phrase::DeadEnds(dead_ends) => phrases.with_amount("result-dead-ends", "count", dead_ends),
            Phrase::WrongTurns(turns) => phrases.with_amount("result-wrong-turns", "count", turns),
            Phrase::GaveUp => phrases.get("result-gave-up"),
            Phrase::NoPath => phrases.get("there-is-no-way"),
            Phrase::Ground(ground) => {
                phrases.with_amount(&format!("ground-{}", ground.word()), "cost", ground as usize)
            }
            Phrase::StepsFromStart(steps) => phrases.with_amount("key-to-distances", "count", steps),
            Phrase::Floor(numbers) => phrases.floor(&numbers),
            Phrase::Start => phrases.get("start"),
            Phrase::Goal => phrases.get("end"),
        }
    }

    fn width(&self, text: &str) -> f64 {
        self.ruler.width(text)
    }

    fn font_size(&self, texts: &[String], usual_size: f64, room: f64) -> f64 {
        let mut size = usual_size;
        for text in texts {
            size = size.min(room / self.width(text));
        }
        size
    }
}
