//! The random number generator, which gives the same numbers for a seed on every computer and in every release.
//!
//! It takes only raw 32-bit numbers from its libraries. `rand` has a `shuffle` too, but its order has changed
//! between versions, and a printed seed must keep its maze.

use std::fmt::Display;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rand_mt::Mt;

use super::calls::{Call, record_call};
use super::seed::Seed;
use crate::base::guard;
use crate::base::words::Word;

/// Which generator stands behind the dice.
///
/// ```
/// use turtle_maze::{DiceKind, Grid, Recipe};
/// let as_in_python = Recipe::new(Grid::square(12, 10)?, "42".parse()?).with_dice(DiceKind::Python).build()?;
/// # Ok::<(), turtle_maze::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum DiceKind {
    /// ChaCha8, for any seed, shape and builder.
    #[default]
    ChaCha,
    /// Shuffles as Python's `random.seed(n)` and `random.shuffle` do. For the backtracker on a square grid.
    Python,
}

impl Word for DiceKind {
    const KIND: &str = "kind of dice";
    const WORDS: &[(Self, &str)] = &[(Self::ChaCha, "chacha"), (Self::Python, "python")];
}

impl DiceKind {
    /// Turns a random number into a seed that these dice can use.
    pub(crate) fn random_seed(self, random: u64) -> Seed {
        match self {
            DiceKind::ChaCha => Seed::from_random(random),
            DiceKind::Python => Seed::from_number(1 + random % 999_999),
        }
    }
}

/// The random number generator. The seed decides all its choices.
///
/// ```
/// # use turtle_maze::*;
/// let recipe = Recipe::new(Grid::square(12, 10)?, "42".parse()?);
/// assert_eq!(recipe.new_dice()?.below(1000), recipe.new_dice()?.below(1000));
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Dice(Generator);

#[derive(Debug, Clone)]
enum Generator {
    ChaCha(Box<ChaCha8Rng>),
    Python(Box<Mt>),
}

/// Each purpose has its own stream of random numbers, so that adding mud, for example, does not change the doors.
#[derive(Clone, Copy)]
pub enum Stream {
    Passages = 0,
    Doors = 1,
    ExtraPassages = 2,
    Ground = 3,
}

impl Dice {
    /// Random numbers for a sketch. The seed is a number or a text, and the same seed always gives the same numbers.
    ///
    /// ```
    /// let mut dice = turtle_maze::Dice::new(42);
    /// let mut monty = turtle_maze::Turtle::new();
    /// monty.forward(10 + dice.below(90));
    /// ```
    #[track_caller]
    pub fn new(seed: impl Display) -> Dice {
        let seed: Seed = guard::or_panic(seed.to_string().parse());
        // Students' pictures depend on this text, so it can never change.
        Dice::chacha(&format!("dice {seed}"), Stream::Passages)
    }

    /// A whole number from 0 up to, but not including, `limit`.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// # let mut dice = Recipe::new(Grid::square(12, 10)?, "42".parse()?).new_dice()?;
    /// let roll = dice.below(6) + 1;
    /// assert!((1..=6).contains(&roll));
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn below(&mut self, limit: usize) -> usize {
        guard::count_call();
        record_call(Call::Roll(limit));
        assert!(
            limit > 0,
            "dice.below(0) has nothing to choose from. Is the list empty, or is 1 taken from its length?"
        );
        assert!(u32::try_from(limit).is_ok(), "dice.below({limit}) is too large: the most is {}.", u32::MAX);
        self.roll(limit)
    }

    /// Puts a list in a random order.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// # let mut dice = Recipe::new(Grid::square(12, 10)?, "42".parse()?).new_dice()?;
    /// let mut sides = vec![Side::Top, Side::Bottom, Side::Left, Side::Right];
    /// dice.shuffle(&mut sides);
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        guard::count_call();
        record_call(Call::Shuffle);
        self.mix(items);
    }

    /// The Fisher–Yates shuffle: from the last item down, swap each item with one at or before it.
    /// Unlike `shuffle`, it is not recorded as a call of a student's program.
    pub(super) fn mix<T>(&mut self, items: &mut [T]) {
        match &mut self.0 {
            _ if items.is_empty() => {}
            Generator::ChaCha(rng) if items.len() <= 4 => mix_few(items, scaled_below(rng, 24) as usize),
            _ => {
                for last in (1..items.len()).rev() {
                    items.swap(last, self.roll(last + 1));
                }
            }
        }
    }

    pub(super) fn coin(&mut self) -> bool {
        self.roll(2) == 1
    }

    /// Chooses a random item. It rolls even if there is only one item.
    pub(super) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        if items.is_empty() { None } else { Some(items[self.roll(items.len())]) }
    }

    /// Takes a random item out of a list. The last item fills its place.
    pub(super) fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        if items.is_empty() { None } else { Some(items.swap_remove(self.roll(items.len()))) }
    }

    /// Dice for a choice that is not part of a maze.
    pub(crate) fn from_number(number: u64) -> Dice {
        Dice(Generator::ChaCha(Box::new(ChaCha8Rng::seed_from_u64(number))))
    }

    /// The key is four FNV-1a hashes of `text`, each with its own first character.
    pub(super) fn chacha(text: &str, stream: Stream) -> Dice {
        let words = [0, 1, 2, 3].map(|lane| fnv1a(&format!("{lane} {text}")).to_le_bytes());
        let mut rng = ChaCha8Rng::from_seed(words.as_flattened().try_into().expect("four times 8 bytes"));
        rng.set_stream(stream as u64);
        Dice(Generator::ChaCha(Box::new(rng)))
    }

    pub(super) fn python(seed: u64) -> Dice {
        let low = seed as u32;
        let high = (seed >> 32) as u32;
        let key = if high == 0 { vec![low] } else { vec![low, high] };
        Dice(Generator::Python(Box::new(Mt::new_with_key(key))))
    }

    /// Does what `below` does, but is not recorded as a call of a student's program.
    #[inline]
    pub(super) fn roll(&mut self, limit: usize) -> usize {
        match &mut self.0 {
            Generator::ChaCha(rng) => scaled_below(rng, limit as u32) as usize,
            Generator::Python(rng) => top_bits_below(rng, limit as u32) as usize,
        }
    }
}

/// One roll below 24 holds all three of a short list's rolls, since 24 is 4 × 3 × 2.
fn mix_few<T>(items: &mut [T], roll: usize) {
    for (last, other) in [(3, roll % 4), (2, roll / 4 % 3), (1, roll / 12)] {
        if last < items.len() {
            items.swap(last, other);
        }
    }
}

/// Lemire's method: scale a 32-bit number down to the limit, and roll again in the rare case that would be unfair.
// If this were inlined into `shuffle`, the whole generator would be compiled again at each press of Run in the classroom.
#[cfg_attr(not(target_family = "wasm"), inline)]
fn scaled_below(rng: &mut ChaCha8Rng, limit: u32) -> u32 {
    loop {
        let scaled = u64::from(rng.next_u32()) * u64::from(limit);
        let remainder = scaled as u32;
        if remainder >= limit || remainder >= limit.wrapping_neg() % limit {
            return (scaled >> 32) as u32;
        }
    }
}

/// Python's method: take as many bits as the limit has, until they give a number below it.
fn top_bits_below(rng: &mut Mt, limit: u32) -> u32 {
    loop {
        let number = rng.next_u32() >> limit.leading_zeros();
        if number < limit {
            return number;
        }
    }
}

/// The 64-bit FNV-1a hash. Unlike the standard library's hash, it never changes.
pub fn fnv1a(text: &str) -> u64 {
    fnv1a_after(0xcbf2_9ce4_8422_2325, text)
}

/// Continues a hash: given the hash of the beginning of a text, adds the rest.
pub fn fnv1a_after(hash: u64, text: &str) -> u64 {
    text.bytes().fold(hash, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
