//! Walk, by keys and by clicks.

use super::*;
use crate::settings::Settings;

#[test]
fn every_maze_can_be_walked_by_keys_and_by_clicks() {
    for recipe in recipes(1).filter(|recipe| recipe.builder.is_usual()) {
        let maze = recipe.build().unwrap();
        let (path, mut walk, mut clicker) = (maze.solve().unwrap(), Walk::new(&maze), player(&recipe));
        clicker.control(Control::Walk);
        for &next in &path[1..] {
            let (key, _) = walk.keys(&maze).into_iter().find(|&(_, cell)| cell == next).unwrap();
            let is_explained = walk.hint(&maze).contains(&format!("{} to ", key.symbol()));
            assert_eq!(is_explained, matches!(key, Direction::Other(_)));
            walk.press(&maze, key);
            clicker.control(Control::Click(next));
        }
        assert!(
            walk.here() == maze.goal() && clicker.sentence(look()).text.ends_with("There is no shorter way!")
        );
    }
}

#[test]
fn a_stair_is_named_and_lies_over_the_turtle_and_the_start() {
    let mut player = player(&recipe(Grid::lattice(&[1, 1, 2]), 1));
    player.control(Control::Walk);
    assert_eq!(player.sentence(look()).text, "Press 1 to take the stair ▲ to (1, 0, 0).");
    let (scene, maze) = (scene(&player), player.maze().unwrap());
    let pixels = crate::export::picture(&scene, 2000, &Default::default(), false).unwrap();
    for (from, to) in [(maze.start(), maze.goal()), (maze.goal(), maze.start())] {
        let at = scene
            .view(pixels.width, pixels.height)
            .point(crate::picture::stair(&maze.grid, from, to).0 * 25.0);
        assert_eq!(
            pixels.data[(pixels.height - at.y as usize) * pixels.width + at.x as usize],
            [0, 0, 128, 255]
        );
    }
}

#[test]
fn a_wall_stops_a_walk_and_a_detour_counts() {
    let mut player = corridor(3);
    player.control(Control::Walk);
    for key in [Direction::Left, Direction::Up, Direction::Down, Direction::Up, Direction::Up] {
        player.control(Control::Go(key));
    }
    assert_eq!(player.sentence(look()).text, "Out in 4 steps. The shortest way takes 2 steps.");
}

fn walked(text: &str, keys: &[Direction]) -> String {
    let mut player = player(&Settings::from_text(text).unwrap().recipe);
    player.control(Control::Walk);
    keys.iter().for_each(|&key| player.control(Control::Go(key)));
    player.sentence(look()).text
}

#[test]
fn with_mud_a_walk_is_set_against_the_cheapest() {
    use Direction::{Down, Right, Up};
    let pond = "+-+-+-+\n|     |\n+ +-+ +\n|S ~ G|\n+-+-+-+";
    assert_eq!(walked(pond, &[Right, Right]), "Out at a cost of 10. The cheapest way costs 4.");
    assert_eq!(walked(pond, &[Up, Right, Right, Down]), "Out at a cost of 4. There is no cheaper way!");
}

#[test]
fn a_walk_with_no_way_says_so() {
    assert!(walked("S.#G", &[Direction::Right]).starts_with("This maze has no way to the goal"));
}
