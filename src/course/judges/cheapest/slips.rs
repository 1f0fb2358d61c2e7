//! The mistakes in a search for the cheapest path, and what to say of each.

/// How a neighbor's cost is worked out.
#[derive(Clone, Copy, PartialEq, Default)]
pub enum Sum {
    #[default]
    Right,
    CountsSteps,
    GroundAhead,
    GroundBehind,
    BothGrounds,
    OneStep,
    NoStep,
    TellsTheTotal,
    AddsTheEstimate,
}

/// What happens when a second way to a cell is found.
#[derive(Clone, Copy, PartialEq, Default)]
pub enum Keep {
    #[default]
    Right,
    TheFirst,
    TheLast,
    OutOfTheQueue,
}

/// Which cell leaves the queue.
#[derive(Clone, Copy, PartialEq, Default)]
pub enum Order {
    #[default]
    Right,
    CostAlone,
    EstimateAlone,
    Dearest,
    Oldest,
    Newest,
    LowestCell,
    HighestCell,
    OwnEstimate,
    LastStep,
    CostBefore,
}

const ONE_GROUND: &str = "It adds the ground of one cell. A step lies half in each of two cells, and \
                          scout.cost(cell, next) gives the mean of both.";
const SUMS: [(Sum, &str); 9] = [
    (Sum::Right, ""),
    (Sum::CountsSteps, "It counts 1 for every step, whatever the ground. Ask the scout what the step costs."),
    (Sum::GroundAhead, ONE_GROUND),
    (Sum::GroundBehind, ONE_GROUND),
    (Sum::BothGrounds, "It adds the grounds of both cells, and a step costs only half of that."),
    (Sum::OneStep, "That is the cost of the last step alone. Add what the way had cost before it."),
    (
        Sum::NoStep,
        "The step is not added. Look at the sum, and at which number goes into the queue with the cell.",
    ),
    (Sum::TellsTheTotal, "That is the cost and the estimate together. Hand visit the cost alone."),
    (
        Sum::AddsTheEstimate,
        "The estimate has got into the cost, so the estimates pile up along the way. Keep the two apart: \
         their total only decides who leaves the queue next.",
    ),
];

const KEEPS: [(Keep, &str); 4] = [
    (Keep::Right, ""),
    (
        Keep::TheFirst,
        "Each cell keeps the first cost that it gets. When a cheaper way turns up, it must get the lower cost, \
         and join the queue again.",
    ),
    (
        Keep::TheLast,
        "Each new way to a cell replaces the old one, even if it is dearer. Compare the two first.",
    ),
    (
        Keep::OutOfTheQueue,
        "A cell whose cost is lowered does not move up in the queue. Push it again, with its new cost.",
    ),
];

const BY_CELL: &str = "The queue goes by the cells' numbers. A heap compares the first part of each entry, so \
                       the cell must come last.";
const ORDERS: [(Order, &str); 11] = [
    (Order::Right, ""),
    (
        Order::CostAlone,
        "The queue goes by the cost alone, as in Dijkstra's algorithm. The first part of each entry must be \
         the cost plus the estimate.",
    ),
    (
        Order::EstimateAlone,
        "The queue goes by the estimate alone, which is greedy search. Add what the way has cost so far.",
    ),
    (
        Order::Dearest,
        "It always takes the dearest cell. A BinaryHeap gives its greatest entry first, unless each is wrapped \
         in Reverse. From a list, take the least.",
    ),
    (
        Order::Oldest,
        "Cells leave the queue in the order in which they joined, as in breadth-first search. Here the \
         cheapest must leave first, and a BinaryHeap can see to that.",
    ),
    (Order::Newest, "It always takes the cell that joined last, as from a stack. It must take the cheapest."),
    (Order::LowestCell, BY_CELL),
    (Order::HighestCell, BY_CELL),
    (
        Order::OwnEstimate,
        "A neighbor joins the queue with the estimate of the present cell. It needs its own.",
    ),
    (Order::LastStep, "A cell's place in the queue counts only its last step. It must count the whole way."),
    (
        Order::CostBefore,
        "A neighbor's place in the queue goes by the cost of the present cell, without the step to it. Use the \
         sum.",
    ),
];

/// The default has no mistake.
#[derive(Clone, Copy, Default)]
pub struct Rules {
    pub sum: Sum,
    pub keep: Keep,
    pub order: Order,
}

impl Rules {
    /// With no estimate such rules are the right ones, or else let every cell tie, and so explain any order.
    pub fn needs_an_estimate(self) -> bool {
        matches!(self.sum, Sum::TellsTheTotal | Sum::AddsTheEstimate)
            || matches!(self.order, Order::CostAlone | Order::EstimateAlone | Order::OwnEstimate)
    }

    /// Each with what there is to say of its sum, of what it keeps and of its order. An exercise that is half
    /// done has several mistakes at once.
    pub fn all() -> impl Iterator<Item = (Rules, [&'static str; 3])> {
        SUMS.into_iter().flat_map(|(sum, of_sum)| {
            KEEPS.into_iter().flat_map(move |(keep, of_keep)| {
                ORDERS.map(|(order, of_order)| (Rules { sum, keep, order }, [of_sum, of_keep, of_order]))
            })
        })
    }
}
