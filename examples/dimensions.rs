//! A maze in four dimensions is built, checked and solved like any other: it is still a graph.

use turtle_maze::{Error, Lab};

fn main() -> Result<(), Error> {
    let lab = Lab::lattice(&[3, 3, 3, 3]).seed(2).read_flags();

    let maze = lab.recipe().build()?;
    println!("{} cells and {} passages", maze.cell_count(), maze.passages().len());
    println!("Perfect: {}", maze.is_perfect());
    if let Some(path) = maze.solve() {
        let names: Vec<String> = path.iter().map(|&cell| maze.name(cell)).collect();
        println!("From corner to corner in {} steps: {}", path.len() - 1, names.join(" "));
    }

    lab.show();
    Ok(())
}
