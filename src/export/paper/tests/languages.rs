//! Checks the files in languages/ against each other, and against the pages that are printed from them.

use std::cell::RefCell;
use std::collections::BTreeSet;

use fluent_bundle::FluentArgs;

use super::overflow::printed_texts;
use super::*;
use crate::export::paper::page_layout::MARGIN;
use crate::export::paper::phrases::{catalog, parse, source};
use crate::export::paper::units::MIN_READABLE_FONT_SIZE;
use crate::export::{pdf, side_by_side_page};
use crate::picture::Scene;

thread_local! {
    static USED_IDS: RefCell<BTreeSet<String>> = const { RefCell::new(BTreeSet::new()) };
}

pub fn note_use_of_message(id: &str) {
    USED_IDS.with_borrow_mut(|ids| ids.insert(id.into()));
}

/// In a Fluent file, only a message begins a line with a letter.
fn ids(language: Language) -> BTreeSet<String> {
    let lines = source(language).lines().filter(|line| line.starts_with(char::is_alphabetic));
    lines.map(|line| line.split('=').next().unwrap().trim().into()).collect()
}

/// Together with the comparisons and the races below, these print every message.
pub fn pages_of_every_kind(language: Language) -> Vec<Settings> {
    let mut all = Vec::new();
    for flags in [
        "level=kids name-line=on answers=on",
        "level=medium doors=closed loops=30 answers=on",
        "level=kids floors=2",
        "level=hard floors=3",
        "level=kids mud=40 answers=on",
        "level=kids mud=40 loops=30",
        "cols=7 rows=7 loops=100 doors=closed start=4,4 solver=wall-follower answers=on",
        "level=kids to-level=expert mazes=5 book=on name-line=on answers=on",
        "level=kids to-level=easy mazes=2 book=on",
        "sheet=distances level=kids book=on answers=on",
        "sheet=carving floors=2 answers=on",
        "sheet=trace floors=2",
        "sheet=trace solver=wall-follower mazes=3 answers=on",
    ] {
        all.push(read(flags).unwrap());
    }
    for solver in Solver::all() {
        all.push(read(&format!("sheet=trace solver={} doors=closed", solver.word())).unwrap());
    }
    let with_no_way = Settings::from_text("S.#.\n..#G").unwrap();
    for (sheet, solver) in
        [("puzzle", "bfs"), ("distances", "bfs"), ("trace", "bfs"), ("trace", "wall-follower")]
    {
        all.push(with_no_way.with(&[("sheet", sheet), ("solver", solver), ("answers", "on")]).unwrap());
    }
    for settings in &mut all {
        settings.paper.language = language;
    }
    all
}

/// Two, three and four mazes side by side, with every name, result and key.
fn comparisons_and_races(language: Language) -> Vec<Settings> {
    let mut all = Vec::new();
    for flags in [
        "compare-with=prim",
        "compare-with=hunt-and-kill,binary-tree,division mud=20 loops=20",
        "compare-with=division,prim view=distance",
        "compare-with=hunt-and-kill cols=4 rows=4 floors=2",
        "compare-with=prim cols=2 rows=4 floors=3",
        "compare-with=prim cols=4 rows=3 view=network",
        "race-with=dfs mud=20 loops=20",
        "race-with=dfs,wall-follower cols=6 rows=12 mud=20",
        "race-with=dijkstra,astar,greedy",
        "race-with=dfs,greedy,wall-follower cols=7 rows=7 loops=100 doors=closed start=4,4",
    ] {
        all.push(read(flags).unwrap());
    }
    all.push(Settings::from_text("S.#.\n..#G").unwrap().with(&[("race-with", "dfs")]).unwrap());
    for settings in &mut all {
        settings.paper.language = language;
    }
    all
}

fn only_page(settings: &Settings) -> Scene {
    side_by_side_page(settings, &Fonts::default(), &Progress::default()).unwrap()
}

fn texts_of_every_kind_of_page(language: Language) -> Vec<String> {
    let mut texts = Vec::new();
    for settings in pages_of_every_kind(language) {
        texts.extend(texts_of_pages(&settings).concat());
    }
    for settings in comparisons_and_races(language) {
        texts.extend(only_page(&settings).texts().map(String::from));
    }
    texts
}

/// Returns the file, and the warnings about it.
fn save(settings: &Settings, format: Format) -> (Vec<u8>, Vec<String>) {
    let progress = &Progress::default();
    let export = Export { settings, fonts: Ok(Fonts::default()), format, progress };
    let mut bytes = Vec::new();
    export.prepare(&Subject::Settings).unwrap()(&mut bytes).unwrap();
    (bytes, progress.warnings().clone())
}

/// The message for each count that has a form of its own in some language. Each other variable is shown by its name.
fn forms(language: Language, id: &str) -> Vec<String> {
    let catalog = catalog(language);
    let pattern = catalog.get_message(id).unwrap().value().unwrap();
    let mut forms = Vec::new();
    for count in [0, 1, 2, 3, 5, 11, 22, 100] {
        let mut arguments = FluentArgs::new();
        for variable in source(Language::English).split("{ $").skip(1) {
            let name = variable.split(' ').next().unwrap();
            arguments.set(name, format!("<{name}>"));
        }
        arguments.set("count", count);
        let mut errors = Vec::new();
        let text = catalog.format_pattern(pattern, Some(&arguments), &mut errors);
        assert_eq!(errors, [], "{id} in {language:?}");
        forms.push(text.replace('\n', " "));
    }
    forms
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphabetic()).filter(|word| word.chars().count() > 1)
}

#[test]
fn each_language_has_exactly_the_messages_that_pages_use() {
    texts_of_every_kind_of_page(Language::English);
    let used = USED_IDS.take();
    for language in Language::all() {
        let defined = ids(language);
        let missing: Vec<&String> = used.difference(&defined).collect();
        let unused: Vec<&String> = defined.difference(&used).collect();
        assert!(
            missing.is_empty() && unused.is_empty(),
            "{language:?}: missing {missing:?}, unused {unused:?}"
        );
    }
}

#[test]
fn each_file_in_the_folder_is_a_language() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/languages")).unwrap();
    let files: BTreeSet<String> =
        folder.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    assert_eq!(files, Language::words().iter().map(|code| format!("{code}.ftl")).collect());
}

#[test]
fn each_translation_has_the_variables_and_the_numbers_of_the_english() {
    let variables = |text: &str| -> BTreeSet<String> {
        text.split('<').skip(1).map(|rest| rest.split('>').next().unwrap().into()).collect()
    };
    for id in ids(Language::English) {
        let english = forms(Language::English, &id);
        for language in Language::all() {
            for (form, original) in forms(language, &id).iter().zip(&english) {
                assert_eq!(variables(form), variables(original), "{id} in {language:?}");
                let has_every_digit = original.matches(char::is_numeric).all(|digit| form.contains(digit));
                assert!(has_every_digit, "{id} in {language:?}: {form}");
            }
        }
    }
}

#[test]
fn the_built_in_font_has_every_character() {
    for language in Language::all() {
        for id in ids(language) {
            assert_eq!(
                Fonts::default().check(&forms(language, &id).concat()),
                Ok(()),
                "{id} in {language:?}"
            );
        }
    }
    assert_eq!(Fonts::default().check("★☆\u{a0}"), Ok(()));
}

#[test]
fn no_translation_is_a_copy_of_the_english() {
    let same_in_english = ["Name", "no", "Start", "Expert", "water <cost>"];
    for id in ids(Language::English) {
        let english = forms(Language::English, &id).remove(0);
        let has_words = english.split(' ').any(|word| word.starts_with(char::is_alphabetic));
        for language in Language::all().skip(1) {
            let is_a_copy = has_words && forms(language, &id)[0] == english;
            assert!(!is_a_copy || same_in_english.contains(&english.as_str()), "{id} in {language:?}");
        }
    }
}

#[test]
fn every_word_but_the_footer_comes_from_the_file_of_the_language() {
    // All the languages run the same code, and these two have the fewest words in common with English.
    for language in [Language::Spanish, Language::Italian] {
        let mut known = BTreeSet::new();
        for id in ids(language) {
            let text = forms(language, &id).join(" ");
            // The names of the variables are English, so they are left out.
            for between_variables in text.split(['<', '>']).step_by(2) {
                known.extend(words(between_variables).map(String::from));
            }
        }
        known.insert("Prim".into());
        for text in texts_of_every_kind_of_page(language) {
            let is_footer = text.contains(" cols × ");
            assert!(is_footer || words(&text).all(|word| known.contains(word)), "{language:?}: {text}");
        }
    }
}

#[test]
fn the_words_of_a_comparison_or_a_race_fit_and_do_not_touch() {
    let ruler = Ruler::new(&Fonts::default(), 0.0);
    for language in Language::all() {
        for mut settings in comparisons_and_races(language) {
            let page = only_page(&settings);
            settings.paper.language = Language::English;
            let english_page = only_page(&settings);
            let english_texts = printed_texts(&english_page, &ruler);
            let inside_margins = page.frame.grown(-MARGIN);
            let texts = printed_texts(&page, &ruler);
            for (index, text) in texts.iter().enumerate() {
                if !text.text.contains(char::is_lowercase) {
                    continue;
                }
                assert_eq!(inside_margins.union(text.bounds), inside_margins, "{text:?} is in the margin");
                // A key is as small as its maze's margin in any language, so a translation may shrink it only a little.
                let min_font_size = MIN_READABLE_FONT_SIZE.min(0.75 * english_texts[index].font_size);
                assert!(text.font_size >= min_font_size, "{text:?} is too small");
                let with_gap = text.bounds.grown(0.2 * text.font_size);
                for other in texts[..index].iter().chain(&texts[index + 1..]) {
                    assert!(!other.bounds.overlaps(with_gap), "{text:?} touches {other:?}");
                }
            }
        }
    }
}

#[test]
fn the_pdf_of_a_race_is_the_page_of_its_preview_and_its_svg_stays_english() {
    let settings = read("race-with=dfs language=es").unwrap();
    let page = only_page(&settings);
    assert!(page.texts().any(|text| text == "Búsqueda en profundidad"));
    let expected = pdf::document([Ok(page)].into_iter(), "", Language::Spanish, &Fonts::default()).unwrap();
    assert!(save(&settings, Format::Pdf) == (expected, Vec::new()));
    assert!(save(&settings, Format::Svg) == save(&read("race-with=dfs").unwrap(), Format::Svg));
}

#[test]
fn the_footer_is_the_same_in_every_language() {
    for language in Language::all() {
        let texts = texts_of_pages(&read(&format!("level=easy language={}", language.word())).unwrap());
        assert_eq!(
            texts[0].last().unwrap(),
            "Easy · 12 cols × 12 rows · backtracker · top-bottom · seed friday"
        );
    }
}

#[test]
fn amounts_have_the_plurals_and_the_separators_of_their_language() {
    for (language, id, count, expected) in [
        (Language::English, "path-length", 0, "this path has 0 steps"),
        (Language::English, "maze-count", 1, "1 maze"),
        (Language::English, "maze-count", 1234, "1,234 mazes"),
        (Language::French, "side-branches", 0, "le chemin a 0 bifurcation"),
        (Language::French, "maze-count", 2, "2 labyrinthes"),
        (Language::French, "maze-count", 1234, "1\u{202f}234 labyrinthes"),
        (Language::German, "maze-count", 1_234_567, "1.234.567 Labyrinthe"),
        (Language::Portuguese, "side-branches", 0, "o caminho tem 0 desvios"),
    ] {
        assert_eq!(Phrases { language }.with_amount(id, "count", count), expected);
    }
}

#[test]
fn a_language_with_more_plurals_needs_only_its_file() {
    let catalog = parse("pl", "steps = { $count ->\n [one] krok\n [few] kroki\n *[many] kroków\n }");
    let pattern = catalog.get_message("steps").unwrap().value().unwrap();
    for (count, expected) in [(1, "krok"), (2, "kroki"), (5, "kroków"), (12, "kroków"), (22, "kroki")] {
        let arguments: FluentArgs = [("count", count)].into_iter().collect();
        assert_eq!(catalog.format_pattern(pattern, Some(&arguments), &mut Vec::new()), expected);
    }
}

#[test]
fn french_has_a_no_break_space_before_its_high_punctuation() {
    for id in ids(Language::French) {
        let text = forms(Language::French, &id).remove(0);
        for (index, _) in text.match_indices([':', ';', '!', '?']) {
            assert!(text[..index].ends_with(['\u{a0}', '\u{202f}']), "{id}");
        }
    }
}
