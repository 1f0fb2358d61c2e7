//! The table of settings. A setting's flag, its key in a link and its field in the panel all follow from its row.
//!
//! In every closure here, `s` is the [`Settings`](super::Settings), and `text` is the value as somebody typed it.

use super::field::{Field::*, Group, Setting, choices, optional_choices};
use super::paper::SAME_AS_THE_MAZES;
use super::series::turns;
use super::values::{
    read_count, read_optional, read_percent, read_short_text, read_site, read_speed, read_switch,
    read_whole_number,
};
use super::{
    Choice, Language, Level, Settings, Sizing, background, builders, limits, outline, paper, search,
    side_by_side,
};
use crate::base::error::Result;
use crate::base::table::table;
use crate::base::words::Word;

// A row ends with one of these constants, which fills in whatever the row leaves out.
const MAZE: Setting = Setting::new(Group::Maze);
/// The sizes, the outlines and the user's own maze depend on each other, so they have no `read` of their own.
/// [`Settings::changed`] reads them together.
const SIZE: Setting = Setting { field: Number, ..MAZE };
const SEARCH: Setting = Setting::new(Group::Search);
const PICTURE: Setting = Setting::new(Group::Picture);
const PAPER: Setting = Setting::new(Group::Paper);
const WINDOW: Setting = Setting { in_panel: false, ..Setting::new(Group::Window) };

table! {
    /// A link has its keys in this order.
    pub enum Key: Setting, called "setting" {
        Level => Setting {
            word: "level", label: "Level (size)", help: "A size",
            field: Buttons(|s| choices(Level::from_grid(&s.recipe.grid))), ..SIZE
        },
        Shape => Setting {
            word: "shape", label: "Shape", help: "The shape",
            field: Buttons(|s| choices(s.recipe.grid.shape())),
            write: |s| some_string(s.builder_recipe()?.grid.shape()?.word()), ..SIZE
        },
        Outline => Setting {
            word: "outline", label: "Outline: heart, star…", help: "Keep only the cells inside a figure",
            field: List(outline::choices),
            write: |s| outline::write(s, Key::Outline), ..MAZE
        },
        OutlineText => Setting {
            word: "outline-text", label: "Spell a name", help: "Keep only the cells inside the letters of a name",
            write: |s| outline::write(s, Key::OutlineText), ..MAZE
        },
        Lines => Setting {
            word: "lines", label: "Lines of the name",
            help: "How many lines a name has, or any [default: the fewest on which a pencil fits]",
            write: |s| some_string(s.builder_recipe()?.grid.text_lines()?), ..SIZE
        },
        OutlineFile => Setting {
            word: "outline-file", label: "A picture",
            help: "Keep only the cells inside the figure of a PNG or JPEG",
            field: File, in_panel: false, ..MAZE
        },
        OutlineCells => Setting {
            word: "outline-cells", label: "Cells of the picture",
            help: "A picture's outline, as its link holds it",
            in_panel: false,
            write: |s| outline::write(s, Key::OutlineCells), ..MAZE
        },
        Cols => Setting {
            word: "cols", label: "Columns", help: "Columns, unless it is round",
            write: |s| some_string(s.builder_recipe()?.grid.length_for_setting("cols")?), ..SIZE
        },
        Rows => Setting {
            word: "rows", label: "Rows", help: "Rows, unless it is round",
            write: |s| some_string(s.builder_recipe()?.grid.length_for_setting("rows")?), ..SIZE
        },
        Rings => Setting {
            word: "rings", label: "Rings", help: "Rings of a round maze, the middle cell included",
            write: |s| some_string(s.builder_recipe()?.grid.length_for_setting("rings")?), ..SIZE
        },
        Floors => Setting {
            word: "floors", label: "Floors", help: "Floors of a square maze, joined by stairs [default: 1]",
            write: |s| some_string(s.builder_recipe()?.grid.floors()?), ..SIZE
        },
        Stairs => Setting {
            word: "stairs", label: "Stairs, at most",
            help: "The most stairs from one floor to the next, or any [default: a few, by the level]",
            write: |s| some_string(s.builder_recipe()?.grid.stair_limit()?), ..SIZE
        },
        Builder => Setting {
            word: "builder", label: "Built by", help: "The algorithm that builds the maze",
            field: List(builders::builder_choices),
            read: |s, text| set(&mut s.recipe.builder, builders::read_builder(text)?),
            write: |s| some_string(s.builder_recipe()?.builder.word()), ..MAZE
        },
        CompareWith => Setting {
            word: "compare-with", label: "Compare with",
            help: "One to three more builders, with commas, to show beside it",
            field: List(builders::comparison_choices),
            read: |s, text| set(&mut s.compared, side_by_side::read(text, builders::read_builder)?),
            write: |s| some_string(side_by_side::write(&s.compared)), ..MAZE
        },
        Doors => Setting {
            word: "doors", label: "Entrance and exit",
            help: "Entrance and exit (if round, centre is the default)",
            field: List(door_choices),
            read: |s, text| set(&mut s.recipe.doors, Word::read(text)?),
            write: |s| some_string(s.builder_recipe()?.doors.word()), ..MAZE
        },
        Seed => Setting {
            word: "seed", label: "Seed", help: "A number or a word. One seed always gives one maze",
            field: Text,
            read: read_seed,
            write: |s| some_string(&s.builder_recipe()?.seed), ..MAZE
        },
        Dice => Setting {
            word: "dice", label: "Dice", help: "The random number generator",
            field: List(|s| choices(Some(s.recipe.dice))), in_panel: false,
            read: |s, text| set(&mut s.recipe.dice, Word::read(text)?),
            write: |s| some_string(s.recipe.dice.word()), ..MAZE
        },
        Rating => Setting {
            word: "rating", label: "Only of this rating", help: "Only mazes of this rating",
            field: List(|s| optional_choices(s.rating, "any", "Any")),
            read: |s, text| set(&mut s.rating, read_optional("any", text)?),
            write: |s| some_string(s.rating?.word()), ..MAZE
        },
        OwnMaze => Setting {
            word: "own-maze", label: "Your own maze",
            help: "A maze that was drawn or opened, as its link holds it",
            in_panel: false,
            write: |s| Some(s.recipe.own_maze.as_ref()?.code()), ..MAZE
        },
        Solver => Setting {
            word: "solver", label: "Solved by", help: "The algorithm that searches for the goal",
            field: List(search::solver_choices),
            read: |s, text| set(&mut s.solver, search::read_solver(text)?),
            write: |s| some_string(s.solver.word()), ..SEARCH
        },
        RaceWith => Setting {
            word: "race-with", label: "Race with",
            help: "One to three more solvers, with commas, to show beside it",
            field: List(search::racer_choices),
            read: |s, text| set(&mut s.racers, side_by_side::read(text, search::read_solver)?),
            write: |s| some_string(side_by_side::write(&s.racers)), ..SEARCH
        },
        Loops => Setting {
            word: "loops", label: "Loops, %",
            help: "Open this percentage of the walls that the builder leaves [default: 0; 50 to trace costs]",
            field: Percent,
            read: |s, text| set(&mut s.recipe.loops, read_percent(Key::Loops, text)?),
            write: |s| some_string(s.builder_recipe()?.loops), ..SEARCH
        },
        Mud => Setting {
            word: "mud", label: "Mud, %",
            help: "Lay mud and water on this percentage of the cells [default: 0; 40 to trace costs]",
            field: Percent,
            read: |s, text| set(&mut s.recipe.mud, read_percent(Key::Mud, text)?),
            write: |s| some_string(s.builder_recipe()?.mud), ..SEARCH
        },
        Start => Setting {
            word: "start", label: "Start at", help: "Start in this cell, and not at the entrance",
            field: Address,
            read: |s, text| set(&mut s.recipe.ends.start, search::read_address(Key::Start, text)?),
            write: |s| some_string(search::write_address(&s.builder_recipe()?.ends.start)), ..SEARCH
        },
        Goal => Setting {
            word: "goal", label: "Goal at", help: "End in this cell, and not at the exit",
            field: Address,
            read: |s, text| set(&mut s.recipe.ends.goal, search::read_address(Key::Goal, text)?),
            write: |s| some_string(search::write_address(&s.builder_recipe()?.ends.goal)), ..SEARCH
        },
        Solution => Setting {
            word: "solution", label: "Show the solution", help: "Show the solution",
            field: Switch,
            read: |s, text| set(&mut s.look.solution, read_switch(Key::Solution, text)?),
            write: |s| some_string(s.look.solution), ..PICTURE
        },
        View => Setting {
            word: "view", label: "View", help: "What to draw",
            field: Buttons(|s| choices(Some(s.look.view))), in_panel: false,
            read: |s, text| set(&mut s.look.view, Word::read(text)?),
            write: |s| some_string(s.look.view.word()), ..PICTURE
        },
        Thickness => Setting {
            word: "thickness", label: "Walls", help: "The walls",
            field: Buttons(|s| choices(Some(s.look.thickness))),
            read: |s, text| set(&mut s.look.thickness, Word::read(text)?),
            write: |s| some_string(s.look.thickness.word()), ..PICTURE
        },
        WallColor => Setting {
            word: "wall-color", label: "Wall color", help: "A CSS name or hex digits [default: navy]",
            field: Color,
            read: |s, text| set(&mut s.look.wall_color, text.parse()?),
            write: |s| some_string(s.look.wall_color), ..PICTURE
        },
        Background => Setting {
            word: "background", label: "Background",
            help: "A CSS name or hex digits, or none for a transparent PNG or SVG [default: white]",
            field: Color,
            read: |s, text| background::read(&mut s.look, text),
            write: |s| some_string(background::write(s.look)), ..PICTURE
        },
        Width => Setting {
            word: "width", label: "Picture width", help: "The width of a picture, in pixels [default: 1200]",
            field: Number, in_panel: false,
            read: |s, text| set(&mut s.width, read_count(Key::Width, limits::MAX_PIXELS_PER_SIDE, text)?),
            write: |s| some_string(s.width), ..PICTURE
        },
        Sheet => Setting {
            word: "sheet", label: "Kind of sheet", help: "What a page asks a student to do",
            field: List(|s| choices(Some(s.paper.sheet))),
            read: |s, text| set(&mut s.paper.sheet, Word::read(text)?),
            write: |s| some_string(s.paper.sheet.word()), ..PAPER
        },
        Language => Setting {
            word: "language", label: "Language on paper", help: "The language of the words on a page",
            field: List(|s| choices(Some(s.paper.language))),
            read: |s, text| set(&mut s.paper.language, Language::read(text)?),
            write: |s| some_string(s.paper.language.word()), ..PAPER
        },
        Title => Setting {
            word: "title", label: "Title", help: "A title for each page",
            field: Text,
            read: |s, text| set(&mut s.paper.title, read_short_text(Key::Title, text)?),
            write: |s| some_string(&s.paper.title), ..PAPER
        },
        Instruction => Setting {
            word: "instruction", label: "Instruction",
            help: "A line above each maze, or none [default: ours, on easy mazes]",
            field: Text,
            read: |s, text| set(&mut s.paper.instruction, paper::read_instruction(text)?),
            write: |s| some_string(&s.paper.instruction), ..PAPER
        },
        Mazes => Setting {
            word: "mazes", label: "How many mazes",
            help: "How many mazes, in a PDF or for stats [default: 1]",
            field: Number,
            read: |s, text| set(&mut s.paper.mazes, read_count(Key::Mazes, limits::MAX_MAZES, text)?),
            write: |s| some_string(s.paper.mazes), ..PAPER
        },
        Even => Setting {
            word: "even", label: "About equally hard",
            help: "Only mazes whose solution and wrong turns are both near the median: a fair class set",
            field: Switch,
            read: |s, text| set(&mut s.even, read_switch(Key::Even, text)?),
            write: |s| some_string(s.even), ..PAPER
        },
        ToLevel => Setting {
            word: "to-level", label: "Level of the last maze",
            help: "The mazes grow evenly from the first one's size to this level's",
            field: List(|s| optional_choices(s.paper.to_level, "none", "Same as the first")),
            read: |s, text| set(&mut s.paper.to_level, read_optional("none", text)?),
            write: |s| some_string(s.paper.to_level?.word()), ..PAPER
        },
        TakeTurns => Setting {
            word: "take-turns", label: "Mix in other shapes",
            help: "Shapes and outlines for the next mazes, with commas, such as round,heart,hex-star",
            field: List(turns::choices),
            read: |s, text| set(&mut s.paper.turns, turns::read(text)?),
            write: |s| some_string(turns::write(&s.paper.turns)), ..PAPER
        },
        FitPencil => Setting {
            word: "fit-pencil", label: "Shrink mazes until a pencil fits",
            help: "Make a set's mazes smaller where a pencil would not fit [default: unless a size is given]",
            field: Switch,
            read: |s, text| set(&mut s.sizing, Sizing::read(text)?),
            write: |s| some_string(s.is_shrunk()), ..PAPER
        },
        Paper => Setting {
            word: "paper", label: "Paper size", help: "The paper",
            field: List(|s| choices(Some(s.paper.size))),
            read: |s, text| set(&mut s.paper.size, paper::read_size(text)?),
            write: |s| some_string(s.paper.size.word()), ..PAPER
        },
        PerPage => Setting {
            word: "per-page", label: "Mazes per page", help: "Mazes per page",
            field: Buttons(|s| choices(Some(s.paper.per_page))),
            read: |s, text| set(&mut s.paper.per_page, Word::read(text)?),
            write: |s| some_string(s.paper.per_page.word()), ..PAPER
        },
        NameLine => Setting {
            word: "name-line", label: "A line for the name", help: "A line for the name on each page",
            field: Switch,
            read: |s, text| set(&mut s.paper.name_line, read_switch(Key::NameLine, text)?),
            write: |s| some_string(s.paper.name_line), ..PAPER
        },
        Answers => Setting {
            word: "answers", label: "Answer pages at the end", help: "Answer pages at the end",
            field: Switch,
            read: |s, text| set(&mut s.paper.answers, read_switch(Key::Answers, text)?),
            write: |s| some_string(s.paper.answers), ..PAPER
        },
        AnswersPerPage => Setting {
            word: "answers-per-page", label: "Answers per page",
            help: "Answers per page (same: as many as the mazes)",
            field: List(|s| optional_choices(s.paper.answers_per_page, SAME_AS_THE_MAZES, "Same as the mazes")),
            read: |s, text| set(&mut s.paper.answers_per_page, read_optional(SAME_AS_THE_MAZES, text)?),
            write: |s| some_string(s.paper.custom_answers_per_page()?.word()), ..PAPER
        },
        Book => Setting {
            word: "book", label: "A book for a print shop",
            help: "A book for a print shop: a title page, page numbers and a margin for the spine",
            field: Switch,
            read: |s, text| set(&mut s.paper.book, read_switch(Key::Book, text)?),
            write: |s| some_string(s.paper.book), ..PAPER
        },
        Font => Setting {
            word: "font", label: "Font", help: "A .ttf or .otf font, for scripts that the built-in one lacks",
            field: File, in_panel: false,
            read: |s, text| set(&mut s.paper.font, paper::read_font(text)),
            write: |s| some_string(s.paper.font.as_ref()?.display()), ..PAPER
        },
        Paused => Setting {
            word: "paused", label: "Paused", help: "Start at the first step, paused",
            field: Switch,
            read: |s, text| set(&mut s.paused, read_switch(Key::Paused, text)?),
            write: |s| some_string(s.paused), ..WINDOW
        },
        Speed => Setting {
            word: "speed", label: "Speed",
            help: "Play this many steps a second [default: about 20 seconds in all]",
            field: Number,
            read: |s, text| set(&mut s.speed, Some(read_speed(text)?)),
            write: |s| some_string(s.speed?), ..WINDOW
        },
        Mode => Setting {
            word: "mode", label: "Mode", help: "Start in this mode",
            field: Buttons(|s| choices(s.mode)),
            read: |s, text| set(&mut s.mode, Some(Word::read(text)?)),
            write: |s| some_string(s.mode?.word()), ..WINDOW
        },
        Step => Setting {
            word: "step", label: "Step", help: "Start at this step",
            field: Number,
            read: |s, text| set(&mut s.step, Some(read_whole_number(Key::Step, text)?)),
            write: |s| some_string(s.step?), ..WINDOW
        },
        Focus => Setting {
            word: "focus", label: "Chosen maze", help: "Which of the mazes side by side is chosen [default: 1]",
            field: Number,
            read: |s, text| set(&mut s.focus, side_by_side::read_focus(text)?),
            write: |s| some_string(s.focus.filter(|&index| index > 0)? + 1), ..WINDOW
        },
        Site => Setting {
            word: "site", label: "Site",
            help: "The page's address, so that a link opens on a click [or: TURTLE_MAZE_SITE]",
            read: |s, text| set(&mut s.site, read_site(text)?),
            write: |s| s.site.clone(), ..WINDOW
        },
    }
}

impl Key {
    /// Whether this setting decides which mazes a set holds.
    pub fn describes_a_set(self) -> bool {
        matches!(self, Key::Mazes | Key::Even | Key::ToLevel | Key::TakeTurns)
    }
}

/// This lets a `read` closure be one short expression.
fn set<T>(field: &mut T, value: T) -> Result<()> {
    *field = value;
    Ok(())
}

fn some_string(value: impl ToString) -> Option<String> {
    Some(value.to_string())
}

fn read_seed(settings: &mut Settings, text: &str) -> Result<()> {
    settings.recipe.seed = text.parse()?;
    settings.seed_source = None;
    Ok(())
}

fn door_choices(settings: &Settings) -> Vec<Choice> {
    let recipe = &settings.recipe;
    Choice::all(Some(recipe.doors), |doors| recipe.grid.about().doors.contains(&doors))
}
