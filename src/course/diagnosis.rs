//! Finds the cause of a fault from the steps that a student's program took.
//!
//! The list of those steps is the *trace*. A judge works in two stages:
//!
//! 1. [`first_violation`] follows the trace with the rules of the right algorithm. The first step that breaks a
//!    rule is the symptom, such as "this cell is visited too soon".
//! 2. [`Evidence::find_cause`] follows the trace again, with rules that have known mistakes built into them. If
//!    the rules of "the queue works as a stack" allow every step, then that mistake is the cause.
//!
//! If no known mistake explains the trace, the judge reports only the symptom.

/// The steps that an algorithm allows. A value of such a type remembers the steps that it has followed.
pub trait Rules {
    type Step;
    /// Why a step is not allowed.
    type Violation;

    /// Takes the next step, if the rules allow it.
    fn follow(&mut self, step: &Self::Step) -> Result<(), Self::Violation>;
}

/// The violation of rules that allow only one step at a time: the trace has a different step.
pub struct Mismatch;

/// Returns the index of the first step that breaks the rules, and how it breaks them.
pub fn first_violation<R: Rules>(rules: &mut R, trace: &[R::Step]) -> Option<(usize, R::Violation)> {
    for (index, step) in trace.iter().enumerate() {
        if let Err(violation) = rules.follow(step) {
            return Some((index, violation));
        }
    }
    None
}

/// The mistakes that students make in one algorithm.
pub struct KnownMistakes<Mistake: 'static> {
    /// Each group holds the ways to get one part of the algorithm wrong, so a program has at most one mistake
    /// from each. If two mistakes explain a trace equally well, the one that is listed first wins.
    pub groups: &'static [&'static [Mistake]],
    /// An exercise that is half done has several mistakes at once.
    pub max_at_once: usize,
}

impl<Mistake: Copy> KnownMistakes<Mistake> {
    /// Lists every possible set of mistakes, the smallest first. The first set is empty.
    fn sets(&self) -> Vec<Vec<Mistake>> {
        let mut sets = vec![Vec::new()];
        for group in self.groups {
            for smaller in sets.clone() {
                if smaller.len() < self.max_at_once {
                    sets.extend(group.iter().map(|&mistake| [&smaller[..], &[mistake]].concat()));
                }
            }
        }
        sets.sort_by_key(Vec::len);
        sets
    }
}

/// A trace, and how much of it a cause must explain.
pub struct Evidence<'a, Step> {
    pub trace: &'a [Step],
    /// Mistakes that explain fewer steps than this may fit only by chance.
    pub min_steps: usize,
}

impl<'a, Step> Evidence<'a, Step> {
    pub fn whole(trace: &'a [Step]) -> Self {
        Evidence { trace, min_steps: trace.len() }
    }

    /// Finds the smallest set of mistakes that explains the most steps, and returns the mistake that shows
    /// first.
    ///
    /// `rules_with` gives the rules of a program that has a set of mistakes. It gives a list, with one entry
    /// for each *style*, because right programs differ too: a robot may use either hand. The styles must
    /// always be in the same order. The list is empty if the set makes no sense here.
    pub fn find_cause<Mistake: Copy + PartialEq, R: Rules<Step = Step>>(
        &self,
        known: &KnownMistakes<Mistake>,
        rules_with: impl Fn(&[Mistake]) -> Vec<R>,
    ) -> Option<Mistake> {
        let best = self.best_explanation(known, &rules_with);
        if best.steps < self.min_steps {
            return None;
        }
        // The mistake that shows first is the one without which the explanation fails soonest.
        best.mistakes.iter().copied().min_by_key(|&mistake| {
            let mut others = best.mistakes.clone();
            others.retain(|&other| other != mistake);
            rules_with(&others).into_iter().nth(best.style).map(|rules| self.steps_allowed(rules))
        })
    }

    fn best_explanation<Mistake: Copy, R: Rules<Step = Step>>(
        &self,
        known: &KnownMistakes<Mistake>,
        rules_with: impl Fn(&[Mistake]) -> Vec<R>,
    ) -> Explanation<Mistake> {
        let mut best = Explanation { mistakes: Vec::new(), style: 0, steps: 0 };
        for mistakes in known.sets() {
            for (style, rules) in rules_with(&mistakes).into_iter().enumerate() {
                let steps = self.steps_allowed(rules);
                if steps > best.steps {
                    best = Explanation { mistakes: mistakes.clone(), style, steps };
                }
                if best.steps == self.trace.len() {
                    return best;
                }
            }
        }
        best
    }

    fn steps_allowed(&self, mut rules: impl Rules<Step = Step>) -> usize {
        match first_violation(&mut rules, self.trace) {
            Some((index, _)) => index,
            None => self.trace.len(),
        }
    }
}

/// A program in this style and with these mistakes takes the first `steps` steps of the trace.
struct Explanation<Mistake> {
    mistakes: Vec<Mistake>,
    style: usize,
    steps: usize,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Clone, Copy, PartialEq)]
    enum Mistake {
        Adds(u32),
        StartsAtZero,
    }

    const KNOWN: KnownMistakes<Mistake> = KnownMistakes {
        groups: &[&[Mistake::Adds(2), Mistake::Adds(3)], &[Mistake::StartsAtZero]],
        max_at_once: 2,
    };

    /// The right algorithm counts 1, 2, 3 and so on.
    struct Counting {
        next: u32,
        increment: u32,
    }

    impl Counting {
        fn new(mistakes: &[Mistake]) -> Counting {
            let mut counting = Counting { next: 1, increment: 1 };
            for mistake in mistakes {
                match *mistake {
                    Mistake::Adds(increment) => counting.increment = increment,
                    Mistake::StartsAtZero => counting.next = 0,
                }
            }
            counting
        }
    }

    impl Rules for Counting {
        type Step = u32;
        type Violation = Mismatch;

        fn follow(&mut self, &number: &u32) -> Result<(), Mismatch> {
            if number != self.next {
                return Err(Mismatch);
            }
            self.next += self.increment;
            Ok(())
        }
    }

    fn cause(trace: &[u32], min_steps: usize) -> Option<Mistake> {
        Evidence { trace, min_steps }.find_cause(&KNOWN, |mistakes| vec![Counting::new(mistakes)])
    }

    #[test]
    fn the_first_wrong_step_is_the_violation() {
        assert!(matches!(first_violation(&mut Counting::new(&[]), &[1, 2, 4, 9]), Some((2, Mismatch))));
    }

    #[test]
    fn a_right_trace_has_no_cause() {
        assert_eq!(cause(&[1, 2, 3], 3), None);
    }

    #[test]
    fn of_two_mistakes_the_one_that_shows_first_is_the_cause() {
        assert_eq!(cause(&[1, 4, 7], 3), Some(Mistake::Adds(3)));
        assert_eq!(cause(&[0, 3, 6], 3), Some(Mistake::StartsAtZero));
    }

    #[test]
    fn a_mistake_that_explains_too_little_is_no_cause() {
        assert_eq!(cause(&[1, 3, 5, 6], 3), Some(Mistake::Adds(2)));
        assert_eq!(cause(&[1, 3, 5, 6], 4), None);
    }
}
