//! Puts an error into the words of the settings panel, for people who have no command line.

use super::Key;
use crate::base::error::Error;
use crate::base::words::Word;

/// The error's message, in which each setting has the label that it has in the window and in the page.
pub fn message_with_labels(error: &Error) -> String {
    error.message(|name, value| {
        let label = Key::read(name).expect("a message names only real settings").label();
        match value {
            Some(value) => format!("{value} for “{label}”"),
            None => format!("“{label}”"),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Settings;

    #[test]
    fn a_setting_is_a_flag_in_the_terminal_and_a_label_in_the_panel() {
        let error =
            Error::input("Use ").setting_to("mazes", 1).text(", or turn off ").setting("even").text(".");
        let error = error.prefixed("Too many. ");
        assert_eq!(error.to_string(), "Too many. Use --mazes 1, or turn off --even.");
        assert_eq!(
            message_with_labels(&error),
            "Too many. Use 1 for “How many mazes”, or turn off “About equally hard”."
        );
    }

    #[test]
    fn every_setting_has_a_label_and_a_help_text_that_names_no_flag() {
        for key in Key::all() {
            assert!(!key.label().is_empty(), "{key:?}");
            assert!(!key.about().help.contains("--"), "{key:?}");
        }
    }

    #[test]
    fn each_message_that_names_a_setting_can_do_so_in_both_ways() {
        for (changes, in_terminal, in_panel) in [
            ("mazes=2", "use --mazes 1, or save", "use 1 for “How many mazes”, or save"),
            ("mazes=2 race-with=dfs", ", or --race-with none.", ", or none for “Race with”."),
            ("mazes=2 compare-with=prim", ", or --compare-with none.", ", or none for “Compare with”."),
            (
                "race-with=dfs compare-with=prim",
                "use --compare-with none, or",
                "use none for “Compare with”, or",
            ),
            (
                "shape=square rings=4",
                "give --cols and --rows, or else --rings with the shape round.",
                "give “Columns” and “Rows”, or else “Rings” with the shape round.",
            ),
            ("sheet=distances race-with=dfs", "and --race-with none, or", "and none for “Race with”, or"),
            (
                "sheet=carving mud=5",
                "use --loops 0 and --mud 0, or",
                "use 0 for “Loops, %” and 0 for “Mud, %”, or",
            ),
            (
                "sheet=trace to-level=easy",
                "use --to-level none and",
                "use none for “Level of the last maze” and",
            ),
            (
                "outline=egg outline-text=Jo",
                "give --outline or --outline-text,",
                "give “Outline: heart, star…” or “Spell a name”,",
            ),
            ("shape=hex,round take-turns=egg", "to say --take-turns:", "to say “Mix in other shapes”:"),
        ] {
            let changes: Vec<(&str, &str)> =
                changes.split(' ').map(|pair| pair.split_once('=').unwrap()).collect();
            let settings = Settings::new().with(&changes);
            let error = settings.and_then(|settings| settings.check_is_one_maze("A picture")).unwrap_err();
            assert!(error.to_string().contains(in_terminal), "{error}");
            let message = message_with_labels(&error);
            assert!(message.contains(in_panel) && !message.contains("--"), "{message}");
        }
    }

    #[test]
    fn an_error_inside_a_link_keeps_its_settings() {
        let link = "#v=1&check=0&shape=square&rings=4&builder=prim&doors=closed&seed=1";
        let message = message_with_labels(&Settings::from_link(link).unwrap_err());
        assert!(message.starts_with("The link is cut off") && message.contains("“Rings”"), "{message}");
    }
}
