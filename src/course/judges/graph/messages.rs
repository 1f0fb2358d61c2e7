//! Puts the findings of lesson 11 into words.

use super::findings::{EdgeCause, End, Fault, NodeCause, Praise, Remark};
use crate::base::words::count;
use crate::player::{CodeLanguage, Finding};

struct Snippets {
    range_to_n: &'static str,
}

fn snippets(language: CodeLanguage) -> Snippets {
    match language {
        CodeLanguage::Rust => Snippets { range_to_n: "0..n" },
        CodeLanguage::Python => Snippets { range_to_n: "range(n)" },
    }
}

fn name_and_color(end: End) -> (&'static str, &'static str) {
    match end {
        End::Start => ("start", "green"),
        End::Goal => ("goal", "red"),
    }
}

impl Finding for Fault {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            Fault::FalseEdge { cells } => format!("There is a line {cells}, which is no passage."),
            Fault::EdgesMissing { first, missing: 1, .. } => format!("The passage {first} has no line."),
            Fault::EdgesMissing { first, missing, passages } => {
                format!("Of {}, {missing} have no line, such as that {first}.", count(*passages, "passage"))
            }
            Fault::NodesMissing { first, missing: 1 } => format!("There is no node on {first}."),
            Fault::NodesMissing { first, missing } => {
                format!("There is no node on {first}, nor on {}.", count(missing - 1, "other cell"))
            }
            Fault::EndPaintedOver { end, paint } => {
                let (end, color) = name_and_color(*end);
                format!("The {color} node on the {end} is painted over in {}.", paint.name())
            }
            Fault::ColorOnWrongCell { end, found, expected } => {
                let (end, color) = name_and_color(*end);
                format!("The {color} node is on {found}, and belongs on the {end}, {expected}.")
            }
        }
    }

    fn hint(&self, _language: CodeLanguage) -> Option<String> {
        let hint = match self {
            Fault::FalseEdge { .. } => {
                "Look at where its two ends come from: they must be the two cells of one passage."
            }
            Fault::EdgesMissing { .. } => {
                "Does the loop reach every passage, or does a condition or an early exit keep some out?"
            }
            Fault::NodesMissing { .. } => {
                "Does the loop reach every cell, or does a condition or an early exit keep some out?"
            }
            Fault::EndPaintedOver { .. } => "What is drawn later covers what was drawn before.",
            Fault::ColorOnWrongCell { .. } => return None,
        };
        Some(hint.into())
    }
}

impl Finding for EdgeCause {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, language: CodeLanguage) -> String {
        let Snippets { range_to_n } = snippets(language);
        match self {
            EdgeCause::AllNeighborsJoined => {
                "Lines join neighbors even where a wall stands between them. Only a passage is an edge: ask \
                 which ones are open."
                    .into()
            }
            EdgeCause::AllFromOneCell { cell } => {
                format!("All such lines have one end in {cell}. An edge joins the two cells of its own passage.")
            }
            EdgeCause::EdgesChained => {
                "Each line begins where the one before has ended. An edge must begin at the first cell of its \
                 own passage, and the way there must draw nothing."
                    .into()
            }
            EdgeCause::EndsNotAtCenters { line } => format!(
                "There are lines such as that {line} instead. Each end must be the center of a cell, with x \
                 first."
            ),
            EdgeCause::SameCellTwice => {
                "The turtle goes from a cell to that very cell. An edge needs both cells of its passage.".into()
            }
            EdgeCause::NoEdges => "Nothing draws an edge.".into(),
            EdgeCause::EdgesOnlyAtStart => match language {
                CodeLanguage::Rust => {
                    "Only those at the start are drawn. Does the loop get to every passage and use what \
                     it is given, or does a return or a break end it early?"
                        .into()
                }
                CodeLanguage::Python => {
                    "Only those at the start are drawn. Does the loop get to every passage and use what \
                     it is given? Is draw_edge indented inside it, and does a return or a break end it \
                     early?"
                        .into()
                }
            },
            EdgeCause::LoopOneShort => format!(
                "That one is at an end of the list, so the loop is one short. A list counts from 0, and \
                 {range_to_n} leaves out the n already."
            ),
            EdgeCause::EdgesOnlyOnSolution => "Only the solution is drawn. The dead ends have edges too.".into(),
            EdgeCause::OnlyOnSquareMazes => {
                "It works on a square maze, so a condition depends on rows and columns. Here a passage may \
                 run any way, and a cell may have many."
                    .into()
            }
            EdgeCause::OneEdgePerCell => {
                "Each cell draws only one of its passages, and some have more. Is one overwritten by the \
                 next, or is a loop left early?"
                    .into()
            }
            EdgeCause::OneDirectionMissing => {
                "They all run the same way: look at what decides whether a passage is drawn.".into()
            }
        }
    }
}

impl Finding for NodeCause {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            NodeCause::NodesInvisible { color } => {
                format!("The nodes are {}, which does not show on this paper.", color.name())
            }
            NodeCause::CircleBesideCell => {
                "Its circle lies beside it: the turtle stands on the rim of a circle, not at its center.".into()
            }
            NodeCause::NodeElsewhere { at } => {
                format!("There is one at {at} instead. Does the turtle go to the center first, with x before y?")
            }
            NodeCause::NodesOnOneCell => "Many dots lie on one cell: does the loop use the cell that it is given?".into(),
            NodeCause::NodesOnlyAtEnds => "Only the start or the goal has one. Every cell is a node.".into(),
            NodeCause::OneNodePerPassage => {
                "Only one cell of each passage gets a node, and some cells are never that one. Go through the \
                 cells themselves."
                    .into()
            }
            NodeCause::NodesOnlyOnSolution => "Only the cells of the solution have one.".into(),
            NodeCause::NumberOfPassages { passages: 1 } => "They are just the dead ends, which are nodes too.".into(),
            NodeCause::NumberOfPassages { passages } => {
                format!("That happens to just the cells with {passages} passages: is there a case for those?")
            }
        }
    }
}

impl Finding for Praise {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        let Praise::SpanningTree { nodes, edges } = self;
        format!("{nodes} nodes and {edges} edges: a spanning tree. The same code draws rings and floors.")
    }
}

impl Finding for Remark {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match *self {
            Remark::EndNotColored { end } => {
                let (end, color) = name_and_color(end);
                format!("But the {end} has no {color} node, as the page asks.")
            }
            Remark::ColorTooCommon { end } => {
                let (end, color) = name_and_color(end);
                format!("But most nodes are {color}, so the {end} does not stand out.")
            }
            Remark::EdgesOverNodes => {
                "But the edges lie over the nodes: draw the green and the red one last.".into()
            }
        }
    }
}
