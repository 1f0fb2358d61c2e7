//! Puts the findings of lesson 15 into words.

use super::findings::{Cause, Fault, Praise, Stage};
use super::model::Mistake;
use crate::base::words::{count, list};
use crate::maze::RelativeDirection;
use crate::player::{CodeLanguage, Finding};

/// The pieces of code that differ from one language to another.
struct Snippets {
    not: &'static str,
    true_value: &'static str,
    false_value: &'static str,
    missing_else: &'static str,
}

fn snippets(language: CodeLanguage) -> Snippets {
    match language {
        CodeLanguage::Rust => Snippets {
            not: "!",
            true_value: "true",
            false_value: "false",
            missing_else: "is an else missing",
        },
        CodeLanguage::Python => Snippets {
            not: "`not`",
            true_value: "True",
            false_value: "False",
            missing_else: "is there an if where an elif belongs",
        },
    }
}

/// Python accepts `robot.forward` without its brackets, and then does nothing.
const CHECK_THE_BRACKETS: &str = "A call needs its brackets, as in robot.forward().";

impl Stage {
    /// The title of the stage's maze in the window.
    pub fn label(self) -> &'static str {
        match self {
            Stage::NoIslands => "No islands",
            Stage::Islands => "Islands",
        }
    }
}

impl Finding for Stage {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            Stage::NoIslands => "Step 1 of 2:".into(),
            Stage::Islands => "Step 2 of 2:".into(),
        }
    }
}

impl Finding for Praise {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        let Praise::GetsOut { steps_without_islands, steps_with_islands } = *self;
        format!(
            "The robot is out: after {} with no islands, and {} with them.",
            count(steps_without_islands, "step"),
            count(steps_with_islands, "step")
        )
    }
}

impl Finding for Fault {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            Fault::WalksIntoWall { side, cell } => {
                format!("The robot walks into the {} wall of {cell}.", side.word())
            }
            Fault::EndsInside { steps, cell } => {
                format!(
                    "The function ends after {}, with the robot still inside, at {cell}.",
                    count(*steps, "step")
                )
            }
            Fault::NeverStops => "The robot gets out, but never stops.".into(),
            Fault::StandsStill { cell, walls } => {
                format!("The robot stands at {cell} forever, with {}.", describe_walls(walls))
            }
            Fault::TurnsOnTheSpot { cell, .. } => format!("The robot turns on the spot at {cell}, forever."),
            Fault::RepeatsLap { cell, steps, .. } => {
                format!(
                    "The robot is back at {cell} after {}, and repeats that lap forever.",
                    count(*steps, "step")
                )
            }
            Fault::Wanders { steps } => {
                format!("The robot is still inside after {}, so it has been stopped.", count(*steps, "step"))
            }
        }
    }

    fn hint(&self, language: CodeLanguage) -> Option<String> {
        let hint = match self {
            Fault::TurnsOnTheSpot { turns_both_ways: true, .. } => {
                "It turns one way, and then back. After a turn toward an opening, it must step through."
            }
            Fault::TurnsOnTheSpot { turns_both_ways: false, .. } => match language {
                CodeLanguage::Rust => {
                    "It faces an open way in between, but does not take it. When does it call forward?"
                }
                CodeLanguage::Python => &format!(
                    "It faces an open way in between, but does not take it. When does it call forward? \
                     {CHECK_THE_BRACKETS}"
                ),
            },
            Fault::RepeatsLap { stage: Stage::NoIslands, .. } => {
                "Its hand leaves the wall somewhere. Step through the lap, and find the opening that it \
                 misses."
            }
            Fault::RepeatsLap { stage: Stage::Islands, .. } => {
                "It must keep its hand on the wall until the count is 0, and then let go. Step through the \
                 lap: does every quarter turn change the count, the first one too, and does nothing else?"
            }
            Fault::Wanders { .. } => "It needs a rule that is sure to lead out.",
            _ => return None,
        };
        Some(hint.into())
    }
}

fn describe_walls(walls: &[RelativeDirection]) -> String {
    if walls.is_empty() {
        return "no wall beside it".into();
    }
    let mut sides = Vec::new();
    for toward in walls {
        sides.push(match toward {
            RelativeDirection::Ahead => "ahead",
            RelativeDirection::Left => "on its left",
            RelativeDirection::Right => "on its right",
        });
    }
    format!("a wall {}", list(&sides, "and"))
}

impl Finding for Cause {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, language: CodeLanguage) -> String {
        let Snippets { not, true_value, false_value, .. } = snippets(language);
        match self {
            Cause::StepsWithoutTurning { opening } => {
                format!(
                    "It has found its {} open, but forward goes where it faces. Turn first.",
                    opening.word()
                )
            }
            Cause::TurnsAwayFromOpening { opening } => {
                format!(
                    "It has found its {} open, and then turned {}.",
                    opening.word(),
                    opening.mirrored().word()
                )
            }
            Cause::TurnsPastOpening => {
                "It has found an open way, but then turned to face another. Count its turns.".into()
            }
            Cause::StepsWithoutLooking => match language {
                CodeLanguage::Rust => {
                    "It has not looked before this step. Each forward needs a fresh look, inside the \
                     loop."
                        .into()
                }
                CodeLanguage::Python => {
                    "It has not looked before this step. Each forward needs a fresh look, inside the \
                     loop. Without its brackets, robot.wall_ahead does not look."
                        .into()
                }
            },
            Cause::MissingNot => format!(
                "It has just seen that very wall. A condition such as wall_ahead() is {true_value} when \
                 the way is blocked, so is a {not} missing, or an else?"
            ),
            Cause::IgnoresWallAhead => "It has looked to the side, but does not check wall_ahead().".into(),
            Cause::NoLookAfterTurn => {
                "It has turned away from one wall, but has not looked again. At a dead end, there is \
                 another."
                    .into()
            }
            Cause::NeverAsksIfOut => match language {
                CodeLanguage::Rust => {
                    "It never asks robot.is_out(). Its loop must go on until that is true, and end then."
                        .into()
                }
                CodeLanguage::Python => {
                    "It never asks robot.is_out(). Its loop must go on until that is True, and end then. \
                     Without its brackets, robot.is_out asks nothing, and always counts as True."
                        .into()
                }
            },
            Cause::LoopNeverMoves => format!(
                "Does its loop have a move in it, and does it run while the robot is not out? Check the \
                 {not}."
            ),
            Cause::OnlyOneIteration => {
                "It has gone through its rule only once. Is that in a loop, and does something end it \
                 early?"
                    .into()
            }
            Cause::LoopEndsEarly => format!(
                "Something ends its loop while robot.is_out() is still {false_value}. Is there a break, a \
                 return or a second condition?"
            ),
            Cause::IgnoresBeingOut => {
                format!("It asks robot.is_out(), but does not leave its loop when that is {true_value}.")
            }
            Cause::InnerLoopNeverAsks => {
                "Out there no wall stops it, so an inner loop must ask robot.is_out() too.".into()
            }
            Cause::NoBranchMoves => match language {
                CodeLanguage::Rust => {
                    "It looks again and again, but no branch moves it. What should it do here?".into()
                }
                CodeLanguage::Python => format!(
                    "It looks again and again, but no branch moves it. What should it do here? \
                     {CHECK_THE_BRACKETS}"
                ),
            },
            Cause::StopsLooking => {
                "It no longer looks at the walls. Does it ask again in each iteration, inside the loop?"
                    .into()
            }
            Cause::CountBelowZero => match language {
                CodeLanguage::Rust => {
                    "If that is the count of turns, it goes below 0 here. Does the first turn add 1, or \
                     take 1 away? To allow both, make the count an i32."
                        .into()
                }
                CodeLanguage::Python => {
                    "If that is the count of turns, it goes below 0 here. Does the first turn add 1, or \
                     take 1 away?"
                        .into()
                }
            },
            Cause::CirclesIsland => {
                "Its hand is on an island, and it does not let go there. It must let go when its count of \
                 turns is 0. Is every turn counted, and does the count come back to 0?"
                    .into()
            }
            Cause::SideRuleNeverHolds => format!("Is that rule missing, or the {not} in its condition?"),
            Cause::CountStaysZero => {
                "Look at the condition on its count. Does the count ever leave 0, and is it made before the \
                 loop? Does something set it back to 0?"
                    .into()
            }
        }
    }
}

impl Finding for Mistake {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, language: CodeLanguage) -> String {
        let Snippets { missing_else, .. } = snippets(language);
        match *self {
            Mistake::NeverTakesHold => {
                "It turns only where a wall stops it, and passes every opening at its side. To keep its \
                 hand on the wall, it must turn into those."
                    .into()
            }
            Mistake::AheadFirst => {
                "It goes ahead whenever it can, so its hand leaves the wall at each opening. Ask about the \
                 side first."
                    .into()
            }
            Mistake::OtherSideBeforeAhead => {
                "It turns into an opening on the other side, even where the way ahead is open, so its hand \
                 leaves the wall. The order must be: the side of its hand, then ahead, then the other side."
                    .into()
            }
            Mistake::RunsToTheWall => {
                "Once it goes ahead, it keeps going until a wall stops it, and passes the openings at its \
                 side. It must look to the side again after every single step."
                    .into()
            }
            Mistake::NoStepAfterTurn => {
                "It turns toward an opening, but looks again before it has stepped through. Then it sees \
                 the way that it came by, and turns once more. That turn needs a forward after it."
                    .into()
            }
            Mistake::NoElseAfterCorner => format!(
                "After stepping around a corner it moves on, with no new look to the side. Only one rule \
                 may act in an iteration: {missing_else}?"
            ),
            Mistake::TurnsBackAtWall => {
                "At a wall it goes back the way that it came, even where the other side is open. It must \
                 make one quarter turn away from its hand, and then look again."
                    .into()
            }
            Mistake::TurnsTowardHand(_) => {
                "At a wall it turns toward the side of its hand, so it misses the opening on the other \
                 side. It must turn away from its hand."
                    .into()
            }
            Mistake::NoElseAfterStep => format!(
                "When a step brings it to a wall, it turns away at once, with no new look to the side. \
                 Only one rule may act in an iteration: {missing_else}?"
            ),
            Mistake::NeverLetsGo => {
                "Its hand is on an island: a wall that is not joined to the outer one. It never lets go. \
                 Count its turns from 0, and while the count is 0, skip the rule for the side and go \
                 straight on."
                    .into()
            }
            Mistake::Compass => {
                "It lets go of the wall whenever it faces up, and so walks back into the same trap. A count \
                 of 4 is not 0: that is a whole turn, which must be undone first."
                    .into()
            }
            Mistake::HoldsOnAtZero => {
                "It follows the wall only while its count is 0. That is the wrong way around: 0 is when it \
                 lets go."
                    .into()
            }
            Mistake::TakesCornerAtZero => {
                "When it meets a wall at a count of 0, it turns into an opening on the side of its hand, so \
                 that hand never touches the wall. While the count is 0, it must skip that rule, and turn \
                 away from its hand."
                    .into()
            }
            Mistake::NeverLetsGoAgain => {
                "Once it has met a wall, it never lets go again. Does the count come back to 0? One kind of \
                 turn must add 1, the other must take 1 away, and nothing else may change it."
                    .into()
            }
            Mistake::LetsGoAtFirstCorner => {
                "It lets go after one turn toward its hand, however often it has turned the other way. \
                 Every quarter turn must add 1 to the count or take 1 away. Is one left out, or is the \
                 count set to a fixed value?"
                    .into()
            }

            Mistake::UTurnCountsAs(0) => {
                "In a dead end it makes two turns, but its count does not change. Count every quarter turn."
                    .into()
            }
            Mistake::UTurnCountsAs(..0) => {
                "In a dead end it turns around, and its count changes in the wrong direction. That must \
                 count as two turns away from its hand."
                    .into()
            }
            Mistake::UTurnCountsAs(change) => format!(
                "In a dead end it makes two turns, but its count changes by {change}. So the count is 0 at \
                 the wrong time. Count every quarter turn once."
            ),
            Mistake::CountStopsAt(max) => format!(
                "Its count never gets further than {max} from 0, so it comes back to 0 too early. In a \
                 spiral the turns add up to more than that, and every one must be counted."
            ),
            Mistake::TurnCountsTwice { toward_hand } => format!(
                "A turn {} its hand changes the count twice as much as a turn the other way. Both kinds of \
                 turn must count the same.",
                if toward_hand { "toward" } else { "away from" }
            ),
            Mistake::CountStartsOffByOne => {
                "Its count is off by one from the very start. It must be 0 before the first turn.".into()
            }
            Mistake::WrongFirstTurn(_) => {
                "When it meets a wall at a count of 0, it turns toward the side of its hand, so the wall is \
                 at its other hand. It must turn away from its hand there too."
                    .into()
            }
        }
    }
}
