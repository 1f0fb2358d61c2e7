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
    for (builder, side) in Builder::usual().flat_map(|builder| [(builder, 4), (builder, 12)]) {
        let (mut asked, mut like_last_step, mut like_last_answer) = (0, 0, 0);
        for seed in 0..40 {
            let (mut player, mut last_answer) =
                (player(&recipe(Grid::square(side, side), seed).with_builder(builder)), 0);
            player.control(Control::Predict);
            while let Some((_, question)) = (player.tick(1e9, None), player.question()).1 {
                if let (Answer::Choice { right, .. }, Some(last)) =
                    (&question.answer, timeline(&player).now.last)
                {
                    asked += 1;
                    like_last_step += usize::from(last.word() == next_step(&player).word());
                    like_last_answer += usize::from(std::mem::replace(&mut last_answer, *right) == *right);
                }
                [Control::Confirm; 2].into_iter().for_each(|control| player.control(control));
            }
        }
        let percents = [like_last_step, like_last_answer].map(|count| 100 * count / asked);
        assert!(
            asked > 80 && percents.iter().all(|percent| (30..=70).contains(percent)),
            "{builder:?} {side}: {percents:?} of {asked}"
        );
    }
}
