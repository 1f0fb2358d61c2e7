//! Predict asks fair questions, and keeps the score.

use super::*;
use crate::maze::explain::Answer;

#[test]
fn predicting_stops_asks_and_keeps_a_score() {
    let mut player = player(&seed42().with_builder(Builder::Kruskal));
    player.control(Control::Predict);
    for (is_right, tone) in [(true, Tone::Good), (false, Tone::Bad), (true, Tone::Good)] {
        player.tick(100.0, None);
        assert_eq!(player.sentence(look()).tone, Tone::Question);
        let is_kept = matches!(next_step(&player), Step::Keep { .. });
        player.control(Control::Choose(usize::from(is_kept == is_right)));
        assert_eq!(player.sentence(look()).tone, tone);
        player.control(Control::Confirm);
    }
    assert_eq!(player.heading(look()), "Predict · seed 42 · 2 of 3 right");
}

#[test]
fn neither_the_last_step_nor_the_last_answer_gives_an_answer_away() {
    for builder in Builder::usual() {
        for side in [4, 12] {
            let mut tally = Tally::default();
            for seed in 0..40 {
                tally.add_quiz(&recipe(Grid::square(side, side), seed).with_builder(builder));
            }
            assert!(tally.asked > 80, "{builder:?} {side}: {tally:?}");
            for count in [tally.like_last_step, tally.like_last_answer] {
                let percent = 100 * count / tally.asked;
                assert!((30..=70).contains(&percent), "{builder:?} {side}: {tally:?}");
            }
        }
    }
}

/// Counts the questions with options, and how often a simple trick would have answered them.
#[derive(Debug, Default)]
struct Tally {
    asked: usize,
    like_last_step: usize,
    like_last_answer: usize,
}

impl Tally {
    fn add_quiz(&mut self, recipe: &Recipe) {
        let mut player = player(recipe);
        let mut last_answer = 0;
        player.control(Control::Predict);
        loop {
            player.tick(1e9, None);
            let Some((_, question)) = player.question() else { return };
            if let Answer::Choice { right, .. } = question.answer
                && let Some(last_step) = timeline(&player).now.last_step
            {
                self.asked += 1;
                self.like_last_step += usize::from(last_step.word() == next_step(&player).word());
                self.like_last_answer += usize::from(last_answer == right);
                last_answer = right;
            }
            // The first press shows the answer, and the second goes on.
            player.control(Control::Confirm);
            player.control(Control::Confirm);
        }
    }
}
