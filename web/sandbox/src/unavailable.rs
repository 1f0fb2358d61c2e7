//! Tells a student about what works on a desktop but not here: other crates, sleeping, threads, the clock and input.

use crate::advice::Diagnostic;
use crate::compiler_message::CompilerMessage;
use crate::screening::tokens_of;

/// rustc's codes for a name, a path or a crate that it cannot find.
const NOT_FOUND: [&str; 4] = ["E0425", "E0432", "E0433", "E0463"];

const NO_RAND: &str = "The crate rand is not available in the classroom. Put `use turtle_maze::Dice;` at the top, and \
    write `let mut dice = Dice::new(42);` Then dice.below(6) is a random number from 0 to 5.";
const NO_SLEEP: &str = "Sleeping is not available in the classroom, so delete the call of sleep. To slow the drawing \
    down, write monty.speed(1); or lower the speed setting.";
const NO_THREADS: &str = "Threads are not available in the classroom, and neither is sleep. Call your functions one \
    after the other. To slow the drawing down, write monty.speed(1);";
const NO_CLOCK: &str = "The clock is not available in the classroom. To compare two algorithms, count their steps. For \
    random numbers, use Dice::new(42).";
const NO_INPUT: &str = "Keyboard input is not available in the classroom. Put the value in a variable, such as \
    `let size = 100;` and change it between runs.";
const NO_CRATES: &str = "This crate is not available in the classroom, which has only turtle_maze and std.";

/// This comes before the usual advice, which would tell the student how to import what cannot work here.
pub fn advice_on(diagnostic: &Diagnostic) -> Option<String> {
    let calls_sleep = diagnostic.quoted_line().is_some_and(|line| line.text.contains("sleep("));
    if calls_sleep && diagnostic.label().starts_with("expected `Duration`") {
        return Some(NO_SLEEP.into());
    }
    if !NOT_FOUND.contains(&diagnostic.code()) {
        return None;
    }
    let is_variable = diagnostic.message.starts_with("cannot find value");
    let advice = match diagnostic.first_name()?.split("::").next()? {
        "thread" | "time" | "Duration" | "sleep" | "sleep_ms" if calls_sleep => NO_SLEEP,
        // A student may well have a variable with one of the names below.
        _ if is_variable => return None,
        "rand" | "rand_chacha" | "rand_mt" | "fastrand" | "thread_rng" => NO_RAND,
        "thread" => NO_THREADS,
        "Instant" | "SystemTime" | "chrono" => NO_CLOCK,
        "stdin" => NO_INPUT,
        "nannou" | "itertools" | "serde" | "serde_json" => NO_CRATES,
        _ => return None,
    };
    Some(advice.into())
}

/// A warning at the first use of each thing that compiles here, but would then do nothing without saying so.
pub fn warnings(source: &str) -> Vec<CompilerMessage> {
    let tokens = tokens_of(source);
    let mut warnings = Vec::new();
    for (module, function, message, advice) in [
        ("thread", "sleep", "`sleep` does not wait here", NO_SLEEP),
        ("io", "stdin", "`stdin` reads nothing here", NO_INPUT),
    ] {
        // If the file never names the module, the function is the student's own.
        if !tokens.iter().any(|token| token.text == module) {
            continue;
        }
        if let Some(call) = tokens.windows(2).find(|pair| pair[0].text == function && pair[1].text == "(") {
            warnings.push(CompilerMessage::warning_at(source, call[0].start..call[0].end, message, advice));
        }
    }
    warnings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_real_call_of_sleep_or_stdin_gets_a_warning() {
        for (source, expected) in [
            (
                "fn main() {\n std::thread::sleep(a);\n std::thread::sleep(b); }",
                "line 2: `sleep` does not wait here",
            ),
            ("use std::thread::sleep;\nfn main() { sleep (a); }", "line 2: `sleep` does not wait here"),
            ("fn main() { std::io::stdin().read_line(a); }", "line 1: `stdin` reads nothing here"),
            ("fn main() { println!(\"thread::sleep(a)\"); } // thread::sleep(a)", ""),
            ("fn sleep() {} fn main() { sleep(); }", ""),
        ] {
            let warnings = warnings(source);
            let summaries: Vec<String> = warnings.iter().map(CompilerMessage::summary).collect();
            assert_eq!(summaries.join("\n"), expected);
            assert!(warnings.iter().all(|warning| !warning.is_error), "{source}");
        }
    }
}
