//! What a sketch can do with dice, walls and files.

use crate::base::geometry::point;
use crate::base::progress::Progress;
use crate::disk::saving::{Target, save};
use crate::export::Subject;
use crate::player::{Animation, Control, Player};
use crate::{Dice, Doors, Grid, Recipe, Settings, Turtle, runner};

#[test]
fn dice_take_any_seed_and_never_change_their_numbers() {
    let rolls = |mut dice: Dice| [(); 4].map(|()| dice.below(1000));
    assert_eq!(rolls(Dice::new(42)), [795, 602, 117, 455]);
    assert_eq!(rolls(Dice::new(" 42 ")), rolls(Dice::new(42)));
    assert_ne!(rolls(Dice::new("room 12")), rolls(Dice::new("room 13")));
    let failure = runner::draw(None, |_| drop(Dice::new(""))).failure.unwrap();
    assert!(failure.to_string().starts_with(file!()), "{failure}");
}

#[test]
fn each_standing_wall_is_listed_once_and_none_crosses_the_way() {
    let grids =
        [(Grid::square(5, 4), 18), (Grid::hex(1, 2), 10), (Grid::triangle(2, 1), 4), (Grid::round(2), 6)];
    for (grid, outer_walls) in grids {
        let grid = grid.unwrap();
        let inner_walls = grid.inner_walls().len();
        let recipe = Recipe::new(grid, "42".parse().unwrap()).with_doors(Doors::Closed);
        let maze = recipe.build_with(10.0, 0).unwrap();
        let walls = maze.walls();
        assert_eq!(walls.len(), outer_walls + inner_walls - maze.passages().len(), "{}", maze.grid);
        for (a, b) in maze.passages() {
            let gap = maze.grid.inner_wall(a, b).unwrap();
            let ends = [gap.at(0.0) * 10.0, gap.at(1.0) * 10.0];
            let has_end = |(x, y): (f64, f64)| ends.iter().any(|end| end.distance(point(x, y)) < 1e-9);
            assert!(!walls.iter().any(|wall| has_end(wall[0]) && has_end(wall[wall.len() - 1])));
        }
    }
    let square = Recipe::new(Grid::square(5, 4).unwrap(), "42".parse().unwrap()).build().unwrap();
    assert_eq!(square.walls().len(), 18 + 31 - 19 - 2);
    assert!(square.walls().contains(&vec![square.corner(0, 0), square.corner(1, 0)]));
}

#[test]
fn a_saved_maze_opens_as_the_same_maze() {
    let folder = tempfile::tempdir().unwrap();
    let maze =
        Recipe::new(Grid::square(4, 3).unwrap(), "42".parse().unwrap()).with_loops(30).build().unwrap();
    for ending in ["svg", "png", "gif", "pdf", "json", "txt", "csv"] {
        maze.save(folder.path().join("maze").with_extension(ending)).unwrap();
    }
    let opened = Settings::open(folder.path().join("maze.json")).unwrap();
    assert_eq!(opened.recipe().unwrap().build().unwrap(), maze);
    assert!(maze.save(folder.path().join("maze.doc")).unwrap_err().to_string().contains(".svg"));
}

#[test]
fn the_svg_of_a_sketch_has_its_turtle_only_if_that_has_a_shape() {
    let folder = tempfile::tempdir().unwrap();
    let svg = |finish: fn(&mut Turtle)| {
        let recording = runner::record(move |monty| {
            monty.circle(50);
            finish(monty);
        });
        let mut player = Player::new(Animation::from_sketch(recording, None), None);
        player.control(Control::ToEnd);
        let target = Target::new(folder.path().join("circle.svg")).unwrap();
        let subject = Subject::Animation(Box::new(player));
        std::fs::read_to_string(save(&subject, &Settings::new(), &target, &Progress::default()).unwrap())
            .unwrap()
    };
    assert_eq!(svg(|_| {}), svg(|monty| monty.hideturtle()));
    assert_eq!(svg(|_| {}).matches("<path").count(), 1);
    assert!(svg(|monty| monty.shape("turtle")).matches("<path").count() > 1);
}
