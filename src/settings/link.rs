//! Settings as one line of text that survives chat and mail.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::{Key, Settings, footer, limits, outline, pasted};
use crate::base::error::{Error, Result};
use crate::base::words::{Word, commas, list, plain_word, without_invisibles};
use crate::maze::{Recipe, fnv1a};

/// What a front end says of a link that [`Settings::from_changed_link`] can open, and the label of its button.
pub const CHANGED_LINK: &str = "The link was changed or cut off, so it may not be the maze that was shared.";
pub const OPEN_AS_IT_STANDS: &str = "Open it as it stands";

const NEWEST_VERSION: u32 = 3;
/// The values that version 2 does not have. A link with any of them is of version 3.
const NEW_IN_VERSION_3: [&str; 1] = ["background=none"];
/// The keys of version 1, each with its values if they are few. A link with any other is of a later version.
const VERSION_1: &str = "shape=square,round cols rows rings builder=backtracker,prim,kruskal seed dice=chacha,python \
    doors=top-bottom,left-right,corners,farthest,random,closed,centre,across rating=very-easy,easy,medium,hard,very-hard \
    solution view=walls,network,both,distance thickness=thin,normal,thick wall-color background width \
    title mazes paper=a4,letter per-page=1,2,4,6 name-line answers paused speed";
/// Stricter than the web's rule: a full stop or a `*` at the end of a link would get lost.
pub(super) const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');
/// A link has these even at their defaults.
const ALWAYS: [Key; 7] = [Key::Shape, Key::Cols, Key::Rows, Key::Rings, Key::Builder, Key::Doors, Key::Seed];
/// These say where to begin, and not which maze, so they lie outside the check.
const PLACE: [Key; 2] = [Key::Mode, Key::Step];
/// These belong to one computer or one school.
const NEVER: [Key; 3] = [Key::Font, Key::Site, Key::OutlineFile];

#[derive(Clone, Copy, PartialEq)]
enum Check {
    MustMatch,
    Ignored,
}

impl Settings {
    /// The link that opens these settings again: with a `site`, an address on that site. It never holds a file's path.
    /// See [`Settings`] for an example.
    pub fn link(&self) -> Result<String> {
        let link = format!("{}#{}", self.site.as_deref().unwrap_or("turtle-maze:"), self.fragment()?);
        if link.len() > limits::LINK_BYTES && (self.recipe.own.is_some() || self.recipe.grid.has_outline()) {
            return Err(Error::input(format!(
                "This maze would need a link of {} bytes, and the limit is 8 KiB: save it as .json, and share that.",
                commas(link.len())
            )));
        }
        Ok(link)
    }

    /// Reads a link, with whatever it picked up on its way: quotes, line breaks, a signature or a mail filter's address.
    /// The footer of a printed maze counts as a link.
    pub fn from_link(text: &str) -> Result<Settings> {
        Settings::from_link_with(text, None)
    }

    /// With the code of a picture, which the footer of a picture's maze needs.
    pub(crate) fn from_link_with(text: &str, picture: Option<&str>) -> Result<Settings> {
        check_length(text)?;
        Settings::from_link_or_example(text, picture, no_example)
    }

    /// `example` gives the settings of the example that a link names.
    pub(crate) fn from_link_or_example(
        text: &str,
        picture: Option<&str>,
        example: impl Fn(&str) -> Result<Settings>,
    ) -> Result<Settings> {
        let read = |text: &str| Settings::from_plain_link(text, picture, &example, Check::MustMatch);
        let settings = read(text).or_else(|error| match &pasted::whole_links_in(text)[..] {
            [] => Err(error),
            [link] => read(link),
            links => {
                Err(Error::input(format!("That text has {} different links: copy one of them.", links.len())))
            }
        })?;
        Ok(settings.with_whole_picture(picture))
    }

    /// Reads a link whose only fault may be that its check does not match, as after someone has typed another seed.
    pub(crate) fn from_changed_link(text: &str) -> Result<Settings> {
        Settings::from_changed_link_or_example(text, no_example)
    }

    pub(crate) fn from_changed_link_or_example(
        text: &str,
        example: impl Fn(&str) -> Result<Settings>,
    ) -> Result<Settings> {
        Settings::from_plain_link(text, None, &example, Check::Ignored)
    }

    /// What the user should know about how this link or footer was read.
    pub(crate) fn remark_on_link(text: &str) -> Option<String> {
        if Settings::is_a_footer(text) { footer::remark_on(text) } else { None }
    }

    /// For a text that opens: whether it is a printed footer, and not a link.
    pub(crate) fn is_a_footer(text: &str) -> bool {
        !is_a_link(text) && pasted::whole_links_in(text).is_empty()
    }

    fn from_plain_link(
        text: &str,
        picture: Option<&str>,
        example: &impl Fn(&str) -> Result<Settings>,
        checking: Check,
    ) -> Result<Settings> {
        // The page's own address holds a drawn maze of any size, so that to reload loses nothing.
        if !text.contains("&own-maze=") && !text.contains("&outline-cells=") {
            check_length(text)?;
        }
        if !is_a_link(text)
            && let Some(settings) = footer::read(text, picture)
        {
            return settings;
        }
        let mut pairs = pairs_in(text)?;
        let mut take =
            |name: &str| pairs.iter().position(|(key, _)| key == name).map(|place| pairs.remove(place).1);
        let (version, check, name) = (take("v"), take("check"), take("example"));
        let name = name.map(|name| plain_word(&name));
        match version.map(|version| version.trim().parse::<u32>()) {
            None | Some(Ok(1..=NEWEST_VERSION)) => {}
            Some(Ok(newer)) if newer > NEWEST_VERSION => {
                return Err(Error::input(format!(
                    "The link is of version {newer}, made by a newer turtle-maze: update this one to open it."
                )));
            }
            Some(_) => return Err(damaged("its version is not 1, 2 or 3")),
        }
        let changes = changes_in(&pairs)?;
        let before = match name.as_deref().map(example).transpose()? {
            Some(own) if check.is_none() => Settings { example: name, ..own },
            Some(own) => Settings { example: name, ..own.defaults() },
            None => check_whole(&changes).map(|()| Settings::drawn(0))?,
        };
        let settings = before.changed(&changes).map_err(|error| match check {
            Some(_) => error.prefixed("The link is cut off or damaged, so copy all of it again. "),
            None => error,
        })?;
        if let Some(check) = check
            && checking == Check::MustMatch
            && plain_word(&check) != settings.check()
        {
            return Err(Error::input(format!(
                "{CHANGED_LINK} Copy all of it again. To open it as it stands, delete its part {:?}.",
                format!("&check={check}")
            )));
        }
        Ok(settings)
    }

    /// What follows the `#`.
    pub(crate) fn fragment(&self) -> Result<String> {
        if self.built().is_some_and(|recipe| recipe.grid.shape().is_none()) && self.example.is_none() {
            return Err(Error::input(
                "A lattice has a link only if it has three lengths, and 2 floors or more.",
            ));
        }
        let query = self.query(self.keys_in_link());
        let version = query.split('&').map(version_of).max().unwrap_or(1);
        Ok(format!("v={version}&check={}&{query}", self.check()))
    }

    /// For a file, which is the same wherever it was saved from.
    pub(crate) fn without_place(self) -> Settings {
        Settings { mode: None, step: None, site: None, example: None, ..self }
    }

    fn defaults(&self) -> Settings {
        Settings::of(Recipe::new(self.recipe.grid.clone(), self.recipe.seed.clone()))
    }

    pub(crate) fn keys_in_link(&self) -> impl Iterator<Item = Key> {
        let mut defaults = self.defaults();
        [defaults.recipe.loops, defaults.recipe.mud] = self.default_loops_and_mud();
        let is_needed = move |&key: &Key| match key {
            _ if outline::KEYS.contains(&key) => self.value(key).is_some(),
            Key::Floors => self.recipe.grid.is_a_lattice(),
            _ => ALWAYS.contains(&key) || self.value(key) != defaults.value(key),
        };
        Key::all().filter(|key| !NEVER.contains(key)).filter(is_needed)
    }

    fn query(&self, keys: impl Iterator<Item = Key>) -> String {
        let example = self.example.clone().map(|name| ("example", name));
        let pairs = example.into_iter().chain(keys.filter_map(|key| Some((key.word(), self.value(key)?))));
        Vec::from_iter(pairs.map(|(key, value)| format!("{key}={}", utf8_percent_encode(&value, ENCODED))))
            .join("&")
    }

    /// Eight hex digits that stand for all the settings. Stored links hold it, so it can never change.
    fn check(&self) -> String {
        format!("{:08x}", folded(fnv1a(&self.query(self.keys_in_link().filter(|key| !PLACE.contains(key))))))
    }
}

pub(super) fn folded(hash: u64) -> u32 {
    (hash ^ hash >> 32) as u32
}

/// And no footer. Only a seed can put a # into a footer.
fn is_a_link(text: &str) -> bool {
    text.to_lowercase().split("seed ").next().is_some_and(|head| head.contains('#')) || text.contains("#v=")
}

/// What stands around a whole link does not count.
fn check_length(link: &str) -> Result<()> {
    let is_short = |text: &str| text.len() <= limits::LINK_BYTES;
    if is_short(link) || pasted::whole_links_in(link).first().is_some_and(|link| is_short(link)) {
        return Ok(());
    }
    let bytes = commas(link.len());
    Err(Error::input(format!("The link has {bytes} bytes, and the limit is 8 KiB: copy the link alone.")))
}

fn no_example(name: &str) -> Result<Settings> {
    Err(Error::input(format!("The link is to the page's example {name:?}: open it in a browser.")))
}

/// The first version that has this key with this value.
fn version_of(pair: &str) -> u32 {
    match pair {
        _ if NEW_IN_VERSION_3.contains(&pair) => 3,
        _ if is_of_version_1(pair) => 1,
        _ => 2,
    }
}

fn is_of_version_1(pair: &str) -> bool {
    let (key, value) = pair.split_once('=').unwrap_or_default();
    VERSION_1.split(' ').any(|known| match known.split_once('=') {
        Some((known, values)) => known == key && values.split(',').any(|known| known == value),
        None => known == key,
    })
}

fn pairs_in(text: &str) -> Result<Vec<(String, String)>> {
    let text = without_invisibles(text);
    let Some((_, query)) = text.split_once("turtle-maze:#").or(text.split_once('#')) else {
        return Err(Error::input(
            "That is not a link: a link begins with turtle-maze:# and is made by Copy link. The whole footer of a printed maze opens too.",
        ));
    };
    let query = query.trim_end_matches(|c: char| c.is_whitespace() || ".,;:!?)]}>\"'`*»«”“’‘。".contains(c));
    // Mail puts > before each line of a quoted link.
    let mut query: String =
        query.lines().map(|line| line.trim_start_matches(['>', ' ', '\t']).trim_end()).collect();
    while query.contains("&amp;") {
        query = query.replace("&amp;", "&");
    }
    let unspaced = query.replace(char::is_whitespace, "");
    let pairs: Vec<_> = form_urlencoded::parse(unspaced.as_bytes())
        .map(|(key, value)| (plain_word(&key), value.into_owned()))
        .collect();
    // With no check to confirm it, there is no telling whether a space was typed or slipped in.
    let spaced = query
        .split('&')
        .filter_map(|pair| pair.split_once('='))
        .find(|(_, value)| value.trim().contains(char::is_whitespace));
    match spaced {
        Some((key, _)) if !pairs.iter().any(|(key, _)| key == "check") => Err(Error::input(format!(
            "The link has a space in its {}: take it out, or write it as %20.",
            key.trim()
        ))),
        _ => Ok(pairs),
    }
}

fn changes_in(pairs: &[(String, String)]) -> Result<Vec<(Key, String)>> {
    let mut changes: Vec<(Key, String)> = Vec::new();
    for (name, value) in pairs {
        let key = Key::read(name).ok().filter(|key| !NEVER.contains(key));
        match key {
            None if !["v", "check", "example"].contains(&name.as_str()) => {
                return Err(damaged(&format!("it has the unknown key {name:?}")));
            }
            Some(key) if changes.iter().all(|(earlier, _)| *earlier != key) => {
                changes.push((key, value.clone()))
            }
            _ => return Err(damaged(&format!("it has the key {name:?} twice"))),
        }
    }
    Ok(changes)
}

/// A link with no example has to say all that makes its maze.
fn check_whole(changes: &[(Key, String)]) -> Result<()> {
    let has = |wanted: Key| changes.iter().any(|(key, _)| *key == wanted);
    let has_size = has(Key::Level) || has(Key::Rings) || has(Key::Cols) && has(Key::Rows);
    let needed = [
        ("shape", has(Key::Shape)),
        ("size", has_size),
        ("builder", has(Key::Builder)),
        ("doors", has(Key::Doors)),
        ("seed", has(Key::Seed)),
    ];
    let missing: Vec<&str> = needed.iter().filter(|(_, there)| !there).map(|(name, _)| *name).collect();
    if missing.is_empty() || has(Key::OwnMaze) {
        Ok(())
    } else {
        Err(damaged(&format!("it has no {}", list(&missing, "or"))))
    }
}

fn damaged(cause: &str) -> Error {
    Error::input(format!("The link is cut off or damaged, as {cause}: copy all of it again."))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(changes: &[(&str, &str)]) -> Settings {
        Settings::drawn(0).with(changes).unwrap()
    }

    #[test]
    fn only_a_transparent_background_makes_a_link_of_version_3() {
        for typed in ["none", " Transparent"] {
            let settings = with(&[("background", typed)]);
            let link = settings.link().unwrap();
            assert!(link.contains("#v=3&") && link.ends_with("&background=none"), "{link}");
            assert_eq!(Settings::from_link(&link).as_ref(), Ok(&settings));
            assert!(settings.with(&[("background", "tan")]).unwrap().link().unwrap().contains("#v=1&"));
        }
    }

    #[test]
    fn a_changed_link_opens_as_it_stands_only_when_that_is_asked_for() {
        let changed = with(&[("seed", "42")]).link().unwrap().replace("seed=42", "seed=7");
        let why = Settings::from_link(&changed).unwrap_err().to_string();
        assert!(why.contains("changed or cut"), "{why}");
        let advised = changed.replace(why.split('"').nth(1).unwrap(), "");
        assert_eq!(Settings::from_link(&advised), Ok(with(&[("seed", "7")])));
        assert_eq!(Settings::from_changed_link(&changed), Ok(with(&[("seed", "7")])));
        assert!(Settings::from_changed_link(&changed.replace("&seed=7", "")).is_err());
    }
}
