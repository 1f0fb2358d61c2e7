//! The user walks through a maze with keys and with clicks.

use super::*;
use crate::settings::Settings;

#[test]
fn every_maze_can_be_walked_by_keys_and_by_clicks() {
    for recipe in recipes(1).filter(|recipe| recipe.builder.is_usual()) {
        let maze = recipe.build().unwrap();
        let path = maze.solve().unwrap();
        let mut walk = Walk::new(&maze);
        let mut clicker = player(&recipe);
        clicker.control(Control::Walk);
        for &next in &path[1..] {
            let (key, _) = walk.ways(&maze).into_iter().find(|&(_, cell)| cell == next).unwrap();
            let is_explained = clicker.sentence(look()).text.contains(&format!(" {} to ", key.symbol()));
            assert_eq!(is_explained, matches!(key, Direction::Other(_)));
            walk.go(&maze, key);
            clicker.control(Control::Click(next));
        }
        assert_eq!(walk.here(), maze.goal());
        assert!(clicker.sentence(look()).text.ends_with("there is no shorter way."));
    }
}

#[test]
fn a_stair_is_named_and_lies_over_the_turtle_and_the_start() {
    let mut player = player(&recipe(Grid::lattice(&[1, 1, 2]), 1));
    player.control(Control::Walk);
    assert!(
        player
            .sentence(look())
            .text
            .ends_with("You are at (0, 0, 0). Press 1 to take the stair ▲ to (1, 0, 0).")
    );
    let scene = scene(&player);
    let maze = player.maze().unwrap();
    let pixels = crate::export::paint_pixels(&scene, 2000, &Default::default(), false).unwrap();
    for (from, to) in [(maze.start(), maze.goal()), (maze.goal(), maze.start())] {
        let (stair, _) = crate::picture::stair_position(&maze.grid, from, to);
        let at = scene.view(pixels.width, pixels.height).point(stair * 25.0);
        let row = pixels.height - at.y as usize;
        let navy = [0, 0, 128, 255];
        assert_eq!(pixels.data[row * pixels.width + at.x as usize], navy);
    }
}

#[test]
fn a_wall_stops_a_walk_and_a_detour_counts() {
    let mut player = corridor(3);
    player.control(Control::Walk);
    for key in [Direction::Left, Direction::Up, Direction::Down, Direction::Up, Direction::Up] {
        player.control(Control::Go(key));
    }
    assert_eq!(player.sentence(look()).text, "You made it! You took 4 steps. The shortest way takes 2.");
}

fn sentence_after_walk(text: &str, keys: &[Direction]) -> String {
    let mut player = player(&Settings::from_text(text).unwrap().recipe);
    player.control(Control::Walk);
    for &key in keys {
        player.control(Control::Go(key));
    }
    player.sentence(look()).text
}

#[test]
fn with_mud_a_walk_is_compared_with_the_cheapest() {
    use Direction::{Down, Right, Up};
    let pond = "+-+-+-+\n|     |\n+ +-+ +\n|S ~ G|\n+-+-+-+";
    assert_eq!(
        sentence_after_walk(pond, &[Right, Right]),
        "You made it! Your walk cost 10. The cheapest way costs 4."
    );
    assert_eq!(
        sentence_after_walk(pond, &[Up, Right, Right, Down]),
        "You made it! Your walk cost 4, and there is no cheaper way."
    );
}

#[test]
fn a_walk_with_no_way_says_so() {
    assert!(sentence_after_walk("S.#G", &[Direction::Right]).starts_with("This maze has no way to the goal"));
}
