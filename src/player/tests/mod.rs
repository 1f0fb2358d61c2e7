//! Tests of the player, and the helpers that they share.

mod asking_a_class;
mod framing;
mod predicting;
mod running;
mod seeking;
mod small_screens;
mod student_code;
mod walking;
mod wording;

use super::*;
use crate::base::words::Word;
use crate::maze::tests::{recipe, recipes};
use crate::maze::{Builder, Doors, Grid, Step};
use crate::picture::{Look, Scene};

const ROOM: CanvasSize = CanvasSize { width: 800.0, height: Some(600.0), zoom: 1.0 };

fn look() -> Look {
    Look { solution: true, ..Look::default() }
}

fn player_of(animation: Animation, recipe: Option<&Recipe>) -> Player {
    let mut player = Player::new(animation, recipe.cloned());
    player.control(Control::Restart);
    player
}

fn player(recipe: &Recipe) -> Player {
    let mazes = Mazes::from_recipe(recipe, &crate::Settings::new(), 25.0, 0).unwrap();
    player_of(Animation::from_mazes(mazes), Some(recipe))
}

fn seed42() -> Recipe {
    recipe(Grid::square(12, 10), 42).with_doors(Doors::Closed)
}

fn corridor(cells: usize) -> Player {
    player(&recipe(Grid::square(1, cells), 42).with_doors(Doors::Closed))
}

fn timeline(player: &Player) -> &Timeline {
    player.mazes().unwrap().focused()
}

fn scene(player: &Player) -> Scene {
    player.scene(look(), ROOM, &[])
}

fn next_step(player: &Player) -> Step {
    let mut ahead = timeline(player).clone();
    ahead.seek(ahead.now.steps_taken + 1);
    ahead.now.last_step.unwrap()
}
