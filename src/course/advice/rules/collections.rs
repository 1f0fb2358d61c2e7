//! Lists, queues, maps and sets.

use super::Pattern::*;
use super::Rule;

const INSERT: &str = "In a HashMap, map[&key] can only read. To store a value, write map.insert(key, value); \
    To add to a count, write *map.entry(key).or_insert(0) += 1;";
const REVERSE: &str = "Each entry of this queue is wrapped in Reverse. Write push(Reverse((cost, cell))) to add one, \
    and `while let Some(Reverse((cost, cell))) = queue.pop()` to take one out.";
const QUEUE: &str = "A VecDeque has two ends. Add an entry with queue.push_back(x). Take the oldest entry with \
    queue.pop_front(), or the newest with queue.pop_back().";

#[rustfmt::skip]
pub const RULES: &[Rule] = &[
    // Maps and sets.
    (&[Code("E0594"), Says("in an index of"), Says("Map<")], INSERT),
    (&[Code("E0596"), Says("in an index of"), Says("Map<")], "In a HashMap, map[&key] can only read. To change the value, write map.get_mut(&key).unwrap(), or map.entry(key).or_default() if the key may be new."),
    (&[Code("E0308"), Says("expected `&"), Follows("["), Any(&[Precedes("] = "), Precedes("] += "), Precedes("] -= ")])], INSERT),
    (&[Code("E0308"), Says("expected `&"), Follows("["), Precedes("]")], "A HashMap only borrows the key that you look up. Put & before the key: map[&key]"),
    (&[Code("E0599"), Says("Map<"), AtOneOf(&["contains", "has_key", "has", "includes"])], "To ask whether a HashMap has a key, write map.contains_key(&key)."),
    (&[Code("E0599"), Says("Map<"), At("items")], "Python's map.items() is map.iter() in Rust: for (key, value) in map.iter() { … }"),
    (&[Code("E0599"), Says("Map<"), AtOneOf(&["add", "push", "put", "set", "append", "update"])], "To store a value in a HashMap, write map.insert(key, value);"),
    (&[Code("E0599"), Says("Map<"), At("pop")], "To take a key out of a HashMap, write map.remove(&key). It returns an Option of the value."),
    (&[Code("E0599"), Says("Set<"), AtOneOf(&["add", "push", "append"])], "To add an entry to a HashSet, write set.insert(x);"),
    (&[Code("E0599"), Any(&[Says("Set<"), Says("`Vec")]), AtOneOf(&["contains_key", "has", "includes"])], "To ask whether a list or a set has an entry, write list.contains(&x)."),
    (&[Code("E0608"), Says("Set<")], "A HashSet has no index. Add an entry with set.insert(x), and ask for one with set.contains(&x)."),
    (&[Code("E0061"), At("get"), Says("but 2 arguments")], "In Rust, get takes no default value. Write map.get(&key).copied().unwrap_or(0), with your default in place of 0."),
    (&[Code("E0061"), At("insert"), Says("takes 2 arguments")], "Here insert takes two separate arguments: map.insert(key, value) for a HashMap, or list.insert(index, value) for a list. To add an entry at the end of a list, write list.push(value)."),
    (&[Any(&[Says("for unit type `()`"), Says("value of type `()`"), Says("`()` is not an iterator")])], "This value is (), which means nothing. Methods such as push, sort, shuffle and reverse change their list and return nothing, so call them on a line of their own. For an empty map, write HashMap::new() and not {}."),

    // Queues.
    (&[Code("E0308"), Says("Reverse<")], REVERSE),
    (&[Code("E0023"), Has("Reverse(")], REVERSE),
    (&[Code("E0599"), Says("BinaryHeap"), Any(&[Has("_back("), Has("_front(")])], "A BinaryHeap has no front and no back. Write queue.push(…) and queue.pop()."),
    (&[Code("E0599"), Says("VecDeque<"), AtOneOf(&["push", "add", "pop", "popleft", "pop_left", "appendleft", "enqueue", "dequeue"])], QUEUE),
    (&[Code("E0308"), Says("expected `&mut VecDeque"), Has(".append(")], "To add one entry to a queue, write queue.push_back(x)."),

    // Lists.
    (&[Code("E0308"), Says("expected `&mut Vec"), Has(".append(")], "To add one entry to a list, write list.push(x). Rust's append takes a second list, as &mut other."),
    (&[Code("E0599"), Says("`Vec<"), AtOneOf(&["add", "push_back", "pop_back", "pop_front", "popleft"])], "A Vec has list.push(x) and list.pop(), which both work at its end. To take entries from the front, use a VecDeque or list.remove(0)."),
    (&[Code("E0061"), AtOneOf(&["Vec::new", "VecDeque::new", "HashSet::new", "HashMap::new", "BinaryHeap::new"])], "new() takes no argument, and makes an empty collection. To begin with entries, use from and square brackets: VecDeque::from([start]) or HashMap::from([(key, value)])."),
    (&[Code("E0599"), Any(&[Says("is not an iterator"), Helps("call `.into_iter()` first"), Helps("call `.iter()` first")]), Not(&Says("Option<"))], "This method belongs to an iterator. Put .iter() before it: list.iter().$name(…)"),
    (&[Code("E0599"), At("index"), Says("Vec")], "Python's list.index(x) is list.iter().position(|entry| *entry == x) in Rust. It returns an Option."),
    (&[Code("E0599"), AtOneOf(&["shuffle", "choose"]), Not(&Says("Dice`"))], "Random choices come from the random number generator, Dice. Write dice.shuffle(&mut list) to shuffle a list, or list[dice.below(list.len())] to choose an entry."),
    (&[Code("E0599"), At("copy")], "Python's copy() is clone() in Rust."),
    (&[Code("E0308"), Says("expected `Vec<"), Any(&[Says("Iter<"), Says("found `Range"), Says("found `Keys<"), Says("found `Values<")])], "A Vec is needed here, and this is an iterator. Add .collect() at its end. If the iterator borrows its entries, add .cloned().collect()."),
    (&[Code("E0277"), Says("cannot be built from an iterator over elements of type `&")], "This iterator only borrows its entries. Put .cloned() before .collect()."),
    (&[Code("E0599"), Says("for array"), AtOneOf(&["push", "pop", "append", "insert", "remove"])], "A list that can grow is written vec![1, 2], or Vec::new() while it is empty."),
    (&[Code("E0061"), At("pop")], "In Rust, pop takes no argument and removes the last entry. To remove the entry at an index, write list.remove(index)."),
    (&[Code("E0308"), Says("expected `usize`"), Follows(".remove(")], "A list's remove takes an index, and not a value. To remove every entry that equals x, write list.retain(|entry| *entry != x);"),
    (&[Code("E0369"), Any(&[Says("cannot multiply `Vec<"), Says("cannot multiply `[")])], "Python's [false] * n is vec![false; n] in Rust."),
    (&[Any(&[Code("E0368"), Code("E0369")]), Any(&[Says("cannot add"), Says("`+=`")]), Any(&[Says(" to `Vec<"), Says("type `Vec<")])], "Lists cannot be joined with + or +=. Write list.push(x) for one entry, or list.extend(other) for many."),
    (&[Code("E0277"), Says("cannot be indexed by"), Says("Cell`")], "An index of a list is a usize. For a cell, write list[cell.index()]."),
    (&[Code("E0277"), Says("cannot be indexed by `&")], "This index is a borrowed value. A list needs the number itself, so put * before the index, or take its & away."),
    (&[Code("E0277"), Says("type `str` cannot be indexed")], "A string has no index in Rust. Write text.chars().nth(index), which returns an Option."),
    (&[Code("E0277"), Says("cannot be indexed by `(")], "Each index needs its own square brackets: grid[row][col]"),
    (&[Code("E0277"), Says("cannot be indexed by")], "An index of a list is a usize. To convert another type of number, write list[index as usize]."),
    (&[Any(&[Code("E0608"), Code("E0609")]), Any(&[Says("type `("), Says("type `&(")])], "The parts of a pair are pair.0 and pair.1. To give them names, write let (a, b) = pair;"),
    (&[Code("E0618"), Any(&[Says("Vec<"), Says("Map<")])], "An index goes in square brackets, and not in parentheses: list[index] or map[&key]"),
    (&[Says("is not an iterator"), Any(&[Says("`usize`"), Says("`{integer}`"), Says("`i32`")])], "A for loop needs a range or a list, and not one number. Write for i in 0..n { … }"),
    (&[Says("type annotations needed"), Any(&[Helps("collect"), Has(".collect()")])], "Rust must know what kind of collection to make. Give the variable a type: let list: Vec<_> = ….collect();"),
    (&[Says("type annotations needed")], "Rust cannot work out this type yet. Write it after the variable's name, such as `let list: Vec<Cell> = …` or `let costs: HashMap<Cell, usize> = …`"),
];
