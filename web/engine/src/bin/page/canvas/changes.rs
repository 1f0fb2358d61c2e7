//! Which marks have come or gone between two drawings.

/// So far ahead the two lists are searched for a place where they agree again.
const FARTHEST: usize = 96;

/// Hands over each stretch that has gone, with the one that has come in its place.
///
/// What is left of the two lists is the same, and in the same order. It may be less than all that they share.
pub fn each<T: PartialEq>(mut old: &[T], mut new: &[T], mut changed: impl FnMut(&[T], &[T])) {
    loop {
        let same = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        (old, new) = (&old[same..], &new[same..]);
        let mut nearest_first =
            (1..=FARTHEST).flat_map(|both| (0..=both).map(move |gone| (gone, both - gone)));
        let agree =
            |&(gone, come): &(usize, usize)| old.get(gone).is_some_and(|mark| Some(mark) == new.get(come));
        let (gone, come) =
            nearest_first.find(agree).unwrap_or((FARTHEST.min(old.len()), FARTHEST.min(new.len())));
        if gone + come == 0 {
            return;
        }
        changed(&old[..gone], &new[..come]);
        (old, new) = (&old[gone..], &new[come..]);
    }
}
