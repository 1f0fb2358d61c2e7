//! A line for each setting. Its flag, its key in a link and its field in the panel all follow from that line.

use super::field::{Choice, Field::*, Group, Setting, choices};
use super::reading::{short_text, site, speed, switch, up_to, whole_number};
use super::series::turns;
use super::{Level, background, builders, limits, outline, paper, search, several};
use crate::base::table::table;
use crate::base::words::{Word, plain_word};

/// These are read together, in `reading.rs`. So is a maze of one's own.
const SIZE: Setting = Setting { field: Number, ..MAZE };
const MAZE: Setting = Setting::of(Group::Maze);
const SEARCH: Setting = Setting::of(Group::Search);
const PICTURE: Setting = Setting::of(Group::Picture);
const PAPER: Setting = Setting::of(Group::Paper);
const WINDOW: Setting = Setting { in_panel: false, ..Setting::of(Group::Window) };

table! {
    /// A link has its keys in this order.
    pub enum Key: Setting, called "setting" {
        Level => Setting {
            word: "level", label: "Level", help: "A size",
            field: Buttons(|s| choices(Level::of(&s.recipe.grid))), ..SIZE
        },
        Shape => Setting {
            word: "shape", label: "Shape", help: "The shape",
            field: Buttons(|s| Choice::all(s.recipe.grid.shape(), |shape| shape != crate::maze::Shape::Round || !s.recipe.grid.has_outline())),
            write: |s| Some(s.built()?.grid.shape()?.word().into()), ..SIZE
        },
        Outline => Setting {
            word: "outline", label: "Outline", help: "Keep only the cells inside a figure", field: List(outline::choices),
            write: |s| outline::write(s, Key::Outline), ..MAZE
        },
        OutlineText => Setting {
            word: "outline-text", label: "Text", help: "Keep only the cells inside the letters of a name",
            write: |s| outline::write(s, Key::OutlineText), ..MAZE
        },
        OutlineFile => Setting {
            word: "outline-file", label: "A picture", help: "Keep only the cells inside the figure of a PNG or JPEG",
            field: File, in_panel: false, ..MAZE
        },
        OutlineCells => Setting {
            word: "outline-cells", label: "Cells of the picture", help: "A picture's outline, as its link holds it", in_panel: false,
            write: |s| outline::write(s, Key::OutlineCells), ..MAZE
        },
        Cols => Setting {
            word: "cols", label: "Columns", help: "Columns, unless it is round",
            write: |s| text(s.built()?.grid.size("cols")?), ..SIZE
        },
        Rows => Setting {
            word: "rows", label: "Rows", help: "Rows, unless it is round",
            write: |s| text(s.built()?.grid.size("rows")?), ..SIZE
        },
        Rings => Setting {
            word: "rings", label: "Rings", help: "Rings of a round maze, the middle cell included",
            write: |s| text(s.built()?.grid.size("rings")?), ..SIZE
        },
        Floors => Setting {
            word: "floors", label: "Floors", help: "Floors of a square maze, joined by stairs [default: 1]",
            write: |s| text(s.built()?.grid.floors()?), ..SIZE
        },
        Builder => Setting {
            word: "builder", label: "Built by", help: "The algorithm that builds the maze", field: List(builders::choices_of_one),
            read: |s, typed| set(&mut s.recipe.builder, builders::read_one(typed)?),
            write: |s| text(s.built()?.builder.word()), ..MAZE
        },
        CompareWith => Setting {
            word: "compare-with", label: "Compare with", field: List(builders::choices_of_several),
            help: "One to three more builders, with commas, to show beside it",
            read: |s, typed| set(&mut s.compared, several::read(typed, builders::read_one)?),
            write: |s| text(several::write(&s.compared)), ..MAZE
        },
        Doors => Setting {
            word: "doors", label: "Entrance and exit", help: "Entrance and exit (if round, centre is the default)",
            field: List(|s| Choice::all(Some(s.recipe.doors), |doors| s.recipe.grid.about().doors.contains(&doors))),
            read: |s, typed| set(&mut s.recipe.doors, Word::read(typed)?),
            write: |s| text(s.built()?.doors.word()), ..MAZE
        },
        Seed => Setting {
            word: "seed", label: "Seed", help: "A number or a word. One seed always gives one maze", field: Text,
            read: |s, typed| set(&mut s.recipe.seed, typed.parse()?).map(|()| s.drawn_from = None),
            write: |s| text(&s.built()?.seed), ..MAZE
        },
        Dice => Setting {
            word: "dice", label: "Dice", help: "The random number generator", field: List(|s| choices(Some(s.recipe.dice))), in_panel: false,
            read: |s, typed| set(&mut s.recipe.dice, Word::read(typed)?),
            write: |s| text(s.recipe.dice.word()), ..MAZE
        },
        Rating => Setting {
            word: "rating", label: "Only of this rating", help: "Only mazes of this rating",
            field: List(|s| [vec![Choice::new("any", "Any", s.rating.is_none())], choices(s.rating)].concat()),
            read: |s, typed| set(&mut s.rating, if plain_word(typed) == "any" { None } else { Some(Word::read(typed)?) }),
            write: |s| text(s.rating?.word()), ..MAZE
        },
        OwnMaze => Setting {
            word: "own-maze", label: "Your own maze", help: "A maze that was drawn or opened, as its link holds it", in_panel: false,
            write: |s| Some(s.recipe.own.as_ref()?.code()), ..MAZE
        },
        Solver => Setting {
            word: "solver", label: "Solved by", help: "The algorithm that searches for the goal", field: List(search::solver_choices),
            read: |s, typed| set(&mut s.solver, search::read_solver(typed)?),
            write: |s| text(s.solver.word()), ..SEARCH
        },
        RaceWith => Setting {
            word: "race-with", label: "Race with", field: List(search::racer_choices),
            help: "One to three more solvers, with commas, to show beside it",
            read: |s, typed| set(&mut s.racers, several::read(typed, search::read_solver)?),
            write: |s| text(several::write(&s.racers)), ..SEARCH
        },
        Loops => Setting {
            word: "loops", label: "Loops, %", help: "Open this percentage of the walls that the builder leaves [default: 0; 50 to trace costs]", field: Percent,
            read: |s, typed| set(&mut s.recipe.loops, search::percent(Key::Loops, typed)?),
            write: |s| text(s.built()?.loops), ..SEARCH
        },
        Mud => Setting {
            word: "mud", label: "Mud, %", help: "Lay mud and water on this percentage of the cells [default: 0; 40 to trace costs]", field: Percent,
            read: |s, typed| set(&mut s.recipe.mud, search::percent(Key::Mud, typed)?),
            write: |s| text(s.built()?.mud), ..SEARCH
        },
        Start => Setting {
            word: "start", label: "Start at", help: "Start in this cell, and not at the entrance", field: Address,
            read: |s, typed| set(&mut s.recipe.ends.start, search::read_address(Key::Start, typed)?),
            write: |s| text(search::write_address(&s.built()?.ends.start)), ..SEARCH
        },
        Goal => Setting {
            word: "goal", label: "Goal at", help: "End in this cell, and not at the exit", field: Address,
            read: |s, typed| set(&mut s.recipe.ends.goal, search::read_address(Key::Goal, typed)?),
            write: |s| text(search::write_address(&s.built()?.ends.goal)), ..SEARCH
        },
        Solution => Setting {
            word: "solution", label: "Show the solution", help: "Show the solution", field: Switch,
            read: |s, typed| set(&mut s.look.solution, switch(Key::Solution, typed)?),
            write: |s| text(s.look.solution), ..PICTURE
        },
        View => Setting {
            word: "view", label: "View", help: "What to draw", field: Buttons(|s| choices(Some(s.look.view))), in_panel: false,
            read: |s, typed| set(&mut s.look.view, Word::read(typed)?),
            write: |s| text(s.look.view.word()), ..PICTURE
        },
        Thickness => Setting {
            word: "thickness", label: "Walls", help: "The walls", field: Buttons(|s| choices(Some(s.look.thickness))),
            read: |s, typed| set(&mut s.look.thickness, Word::read(typed)?),
            write: |s| text(s.look.thickness.word()), ..PICTURE
        },
        WallColor => Setting {
            word: "wall-color", label: "Wall color", help: "A CSS name or hex digits [default: navy]", field: Color,
            read: |s, typed| set(&mut s.look.wall_color, typed.parse()?),
            write: |s| text(s.look.wall_color), ..PICTURE
        },
        Background => Setting {
            word: "background", label: "Background", help: "A CSS name or hex digits, or none for a transparent PNG or SVG [default: white]", field: Color,
            read: |s, typed| background::read(&mut s.look, typed),
            write: |s| text(background::write(s.look)), ..PICTURE
        },
        Width => Setting {
            word: "width", label: "Picture width", help: "The width of a picture, in pixels [default: 1200]", field: Number, in_panel: false,
            read: |s, typed| set(&mut s.width, up_to(limits::PIXELS_A_SIDE, Key::Width, typed)?),
            write: |s| text(s.width), ..PICTURE
        },
        Sheet => Setting {
            word: "sheet", label: "Sheet", help: "What a page asks a student to do", field: List(|s| choices(Some(s.paper.sheet))),
            read: |s, typed| set(&mut s.paper.sheet, Word::read(typed)?),
            write: |s| text(s.paper.sheet.word()), ..PAPER
        },
        Title => Setting {
            word: "title", label: "Title", help: "A title for each page", field: Text,
            read: |s, typed| set(&mut s.paper.title, short_text("title", typed)?),
            write: |s| text(&s.paper.title), ..PAPER
        },
        Instruction => Setting {
            word: "instruction", label: "Instruction", help: "A line above each maze, or none [default: ours, on easy mazes]", field: Text,
            read: |s, typed| set(&mut s.paper.instruction, paper::read_instruction(typed)?),
            write: |s| text(&s.paper.instruction), ..PAPER
        },
        Mazes => Setting {
            word: "mazes", label: "How many mazes", help: "How many mazes, in a PDF or for stats [default: 1]", field: Number,
            read: |s, typed| set(&mut s.paper.mazes, up_to(limits::MAZES_IN_STATS, Key::Mazes, typed)?),
            write: |s| text(s.paper.mazes), ..PAPER
        },
        Even => Setting {
            word: "even", label: "About equally hard", field: Switch,
            help: "Only mazes whose solution and wrong turns are both near the median: a fair class set",
            read: |s, typed| set(&mut s.even, switch(Key::Even, typed)?),
            write: |s| text(s.even), ..PAPER
        },
        ToLevel => Setting {
            word: "to-level", label: "Growing to", help: "The mazes grow evenly from the first one's size to this level's",
            field: List(|s| [vec![Choice::new("none", "All of one size", s.paper.to_level.is_none())], choices(s.paper.to_level)].concat()),
            read: |s, typed| set(&mut s.paper.to_level, if plain_word(typed) == "none" { None } else { Some(Word::read(typed)?) }),
            write: |s| text(s.paper.to_level?.word()), ..PAPER
        },
        TakeTurns => Setting {
            word: "take-turns", label: "Take turns with", field: List(turns::choices),
            help: "Shapes and outlines for the next mazes, with commas, such as round,heart,hex-star",
            read: |s, typed| set(&mut s.paper.turns, turns::read(typed)?),
            write: |s| text(turns::write(&s.paper.turns)), ..PAPER
        },
        Paper => Setting {
            word: "paper", label: "Paper size", help: "The paper", field: Buttons(|s| choices(Some(s.paper.size))),
            read: |s, typed| set(&mut s.paper.size, paper::read_size(typed)?),
            write: |s| text(s.paper.size.word()), ..PAPER
        },
        PerPage => Setting {
            word: "per-page", label: "Mazes per page", help: "Mazes per page", field: Buttons(|s| choices(Some(s.paper.per_page))),
            read: |s, typed| set(&mut s.paper.per_page, Word::read(typed)?),
            write: |s| text(s.paper.per_page.word()), ..PAPER
        },
        NameLine => Setting {
            word: "name-line", label: "A line for the name", help: "A line for the name on each page", field: Switch,
            read: |s, typed| set(&mut s.paper.name_line, switch(Key::NameLine, typed)?),
            write: |s| text(s.paper.name_line), ..PAPER
        },
        Answers => Setting {
            word: "answers", label: "Answer pages at the end", help: "Answer pages at the end", field: Switch,
            read: |s, typed| set(&mut s.paper.answers, switch(Key::Answers, typed)?),
            write: |s| text(s.paper.answers), ..PAPER
        },
        AnswersPerPage => Setting {
            word: "answers-per-page", label: "Answers per page", help: "Answers per page (same: as many as the mazes)",
            field: List(|s| s.paper.choices_of_answers_per_page()),
            read: |s, typed| set(&mut s.paper.answers_per_page, paper::read_answers_per_page(typed)?),
            write: |s| text(s.paper.own_answers_per_page()?.word()), ..PAPER
        },
        Book => Setting {
            word: "book", label: "A book for a print shop", help: "A book for a print shop: a title page, page numbers and a margin for the spine", field: Switch,
            read: |s, typed| set(&mut s.paper.book, switch(Key::Book, typed)?),
            write: |s| text(s.paper.book), ..PAPER
        },
        Font => Setting {
            word: "font", label: "Font", help: "A .ttf or .otf font, for scripts that the built-in one lacks", field: File, in_panel: false,
            read: |s, typed| set(&mut s.paper.font, Some(typed.into()).filter(|_| !typed.is_empty())),
            write: |s| text(s.paper.font.as_ref()?.display()), ..PAPER
        },
        Paused => Setting {
            word: "paused", label: "Paused", help: "Start at the first step, paused", field: Switch,
            read: |s, typed| set(&mut s.paused, switch(Key::Paused, typed)?),
            write: |s| text(s.paused), ..WINDOW
        },
        Speed => Setting {
            word: "speed", label: "Speed", help: "Play this many steps a second [default: about 20 seconds in all]", field: Number,
            read: |s, typed| set(&mut s.speed, Some(speed(typed)?)),
            write: |s| text(s.speed?), ..WINDOW
        },
        Mode => Setting {
            word: "mode", label: "Mode", help: "Start in this mode", field: Buttons(|s| choices(s.mode)),
            read: |s, typed| set(&mut s.mode, Some(Word::read(typed)?)),
            write: |s| text(s.mode?.word()), ..WINDOW
        },
        Step => Setting {
            word: "step", label: "Step", help: "Start at this step", field: Number,
            read: |s, typed| set(&mut s.step, Some(whole_number(Key::Step, typed)?)),
            write: |s| text(s.step?), ..WINDOW
        },
        Site => Setting {
            word: "site", label: "Site", help: "The page's address, so that a link opens on a click [or: TURTLE_MAZE_SITE]",
            read: |s, typed| set(&mut s.site, site(typed)?),
            write: |s| s.site.clone(), ..WINDOW
        },
    }
}

fn set<T>(place: &mut T, value: T) -> crate::base::error::Result<()> {
    *place = value;
    Ok(())
}

fn text(value: impl ToString) -> Option<String> {
    Some(value.to_string())
}
