//! What the judges of lessons 8 and 9 can find. The mistakes that a model explains are in `model.rs`.

/// How the lesson wants the carver to be written.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Form {
    Recursion,
    Stack,
}

/// One fault has different words in the two lessons, because a recursion has calls where a stack has frames.
#[derive(Debug)]
pub struct InForm<T>(pub Form, pub T);

/// A single call that is itself the fault.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "depth-first/", serialize_all = "kebab-case")]
pub enum WrongCall {
    CarvesToSameCell { cell: String },
    CarvesFromEarlierCell { from: String, to: String },
    CarvesWithOtherList { from: String, to: String },
    StaysWithoutCarving { cell: String },
    GoesOnBeforeCarving { cell: String },
    SkipsNewCell { cell: String },
    ListsOldCellAgain { new_cell: String, old_cell: String },
    AsksAfterCarving { cell: String },
    NeverGoesOn { cell: String },
    GoesOnIntoVisited { cell: String },
}

/// A cause that shows in the carves and the calls as a whole.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "depth-first/", serialize_all = "kebab-case")]
pub enum Cause {
    NeverAsksIfVisited { cell: String },

    // These explain why cells are left out.
    StopsAtGoal,
    HasALimit,
    OpensAllWallsFirst,
    ComesBackLater,
    EndsAfterACarve,
    NeverBacktracks,
    EndsWithCellsWaiting,

    // These explain why one cell leaves out one neighbor.
    PicksWithRepeats(Skipped),
    IgnoresNewNeighbor(Skipped),
    OwnListLacksNeighbor(Skipped),
    SkipsOneNeighbor(Skipped),
    TriesNoNeighbor(Skipped),

    // These explain why the function panics or never ends.
    TooDeepForRecursion,
    NoBaseCase,
    IndexBeyondList,
    SilentLoop,
    FreshListEachTime,
    ListNeverShrinks,

    // These explain why the stack and the recursion give different mazes.
    PicksInsteadOfShuffling,
    TooFewShuffles,
    TooManyShuffles { shuffles: usize, recursions_shuffles: usize },
}

/// The names of a cell and of the unvisited neighbor that it never goes on to.
#[derive(Debug)]
pub struct Skipped {
    pub cell: String,
    pub neighbor: String,
}
