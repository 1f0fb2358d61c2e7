//! Capitals as strokes of a pen. Printed mazes depend on every digit here.
//!
//! A stroke is a list of points, each written as two hex digits, x and y. The baseline is 0 and the top is a, so `0a0060`
//! goes down from (0, 10) to (0, 0), and on to (6, 0): an L.

pub const HEIGHT: i32 = 10;

/// On each line: the Latin, Greek and Cyrillic capitals that look alike, and then their strokes.
const LETTERS: &str = "\
AΑА 00062a4a6660 0363
BΒВ 000a4a595745 054563615000
CС 695a2a0802205061
D 000a3a67633000
EΕЕ 6a0a0060 0545
F 6a0a00 0545
G 796a2a080220707444
HΗН 000a 606a 0565
IΙІ 0040 0a4a 202a
JЈ 6a6240200203
KΚК 000a 7a2570 0525
L 0a0060
MΜМ 000a54aaa0
NΝ 000a808a
OΟО 2002082a5a78725020
PΡР 000a4a68664404
Q 2002082a6a88826020 5390
R 000a4a68664404 3460
SЅ 695a2a080725456362401001
TΤТ 0a8a 404a
U 0a022040626a
V 0a408a
W 0a306790ca
XΧХ 008a 0a80
YΥ 0a458a 4540
ZΖ 0a7a0070
Æ 00063aba 6a60b0 65a5 0363
Œ ba2a080220b0 6a60 65a5
Ø 2002082a8aa8a28020 00aa
ß 00082a5a68465573725040
Ł 2a2080 0357
ĐÐ 202a6a97936020 0545
Þ 000a 084866644202
Ħ 202a 808a 2484 08a8
Ə 092a5a78725020020575
0 2002082a4a68624020
1 083a30 0060
2 082a4a6867010060
3 091a4a686745 25456362401001
4 505a0383
5 6a0a06466462401001
6 5a2a0802204062644606
7 0a6a20
8 2507082a4a6867452503022040626345
9 104062684a2a08062464
- 0535
' 0a08
. 00
! 0a04 00
? 082a4a68673534 30
+ 0565 3238
& 8017193a58570302204074
♥ 6005081a3a679abac8c560
ΓГ 6a0a00
Δ 005aa000
Θ 2002082a8aa8a28020 4565
Λ 004a80
Ξ 0a6a 1555 0060
ΠП 000a6a60
Σ 7a0a450070
ΦФ 505a 2806042282a4a68828
Ψ 505a 0a062484a6aa
Ω 00303205083a7aa8a57270a0
Б 6a0a005061644606
Ґ 0008686a
Д 0002a2a0 223a8a82
Є 695a2a0802205061 0545
Ж 606a 0a4500 ca85c0 4585
З 091a4a686745 25456362401001
И 0a008a80
Л 00122a8a80
У 0a44 8a3010
Ц 0a0282 6a62 8280
Ч 0a062464 6a60
Ш 0a00a0aa 505a
Щ 0a02c2c0 525a a2aa
Ъ 0a2a206082846626
Ы 0a004062644606 a0aa
Ь 0a004062644606
Э 091a4a6862401001 2565
Ю 000a 0545 6042486a8aa8a28060
Я 606a2a08062464 3400";

/// Accents, each with the height of its own baseline. They are drawn for a letter that is `ACCENT_WIDTH` wide.
const ACCENTS: [(char, i32, &str); 16] = [
    ('\u{300}', ABOVE, "1340"),               // À
    ('\u{301}', ABOVE, "2053"),               // Á
    ('\u{302}', ABOVE, "003360"),             // Â
    ('\u{303}', ABOVE, "00224062"),           // Ã
    ('\u{304}', ABOVE, "0060"),               // Ā
    ('\u{306}', ABOVE, "02204062"),           // Ă
    ('\u{307}', ABOVE, "30"),                 // Ż
    ('\u{308}', ABOVE, "00 60"),              // Ä
    ('\u{309}', ABOVE, "23435230"),           // Ả
    ('\u{30a}', ABOVE, "200204264664624020"), // Å
    ('\u{30b}', ABOVE, "0023 5073"),          // Ő
    ('\u{30c}', ABOVE, "033063"),             // Č
    ('\u{31b}', HEIGHT, "508083"),            // Ơ
    ('\u{323}', -4, "30"),                    // Ạ
    ('\u{327}', -5, "3533524020"),            // Ç
    ('\u{328}', -4, "54323050"),              // Ą
];
/// The baseline of an accent that stands above its letter.
const ABOVE: i32 = HEIGHT + ACCENT_GAP;
const ACCENT_GAP: i32 = 4;
const ACCENT_WIDTH: i32 = 6;

/// The two ends of a straight line, each as `[x, y]`.
pub type LetterLine = [[i32; 2]; 2];

/// The default letter has no strokes, and serves as a space.
#[derive(Default)]
pub struct Letter {
    pub segments: Vec<LetterLine>,
    pub width: i32,
}

impl Letter {
    /// Returns `None` for a character that the alphabet does not have.
    pub fn new(capital: char) -> Option<Letter> {
        let mut entries = LETTERS.lines().filter_map(|line| line.split_once(' '));
        let (_, strokes) = entries.find(|(capitals, _)| capitals.contains(capital))?;
        let mut letter = Letter::default();
        letter.add_strokes(strokes, 0, 0);
        Some(letter)
    }

    /// Returns `None` for an accent that the alphabet does not have.
    pub fn with_accent(mut self, accent: char) -> Option<Letter> {
        // The comma of Ș is drawn as the cedilla of Ş.
        let accent = if accent == '\u{326}' { '\u{327}' } else { accent };
        let &(_, baseline, strokes) = ACCENTS.iter().find(|&&(known, ..)| known == accent)?;
        // A second accent goes above the first, as in Ễ.
        let top = self.heights().max().unwrap_or(0);
        let baseline = if baseline == ABOVE && top >= ABOVE { top + ACCENT_GAP } else { baseline };
        if self.width < ACCENT_WIDTH {
            for [x, _] in self.segments.iter_mut().flatten() {
                *x += (ACCENT_WIDTH - self.width) / 2;
            }
            self.width = ACCENT_WIDTH;
        }
        self.add_strokes(strokes, (self.width - ACCENT_WIDTH) / 2, baseline);
        Some(self)
    }

    /// The y of each end of each segment.
    pub fn heights(&self) -> impl Iterator<Item = i32> {
        self.segments.iter().flatten().map(|&[_, y]| y)
    }

    /// Each stroke begins with a segment of no length, so that a stroke with one point makes a dot.
    fn add_strokes(&mut self, strokes: &str, left: i32, baseline: i32) {
        for stroke in strokes.split(' ') {
            let mut previous = None;
            for digits in stroke.as_bytes().chunks(2) {
                let x = left + hex_digit(digits[0]);
                let y = baseline + hex_digit(digits[1]);
                self.segments.push([previous.unwrap_or([x, y]), [x, y]]);
                self.width = self.width.max(x);
                previous = Some([x, y]);
            }
        }
    }
}

fn hex_digit(digit: u8) -> i32 {
    char::from(digit).to_digit(16).expect("a stroke is made of hex digits") as i32
}

#[cfg(any(test, feature = "inside"))]
pub fn every_letter() -> impl Iterator<Item = String> {
    let capitals = LETTERS.lines().filter_map(|line| line.chars().next()).map(String::from);
    capitals.chain(ACCENTS.iter().map(|(accent, ..)| format!("O{accent}")))
}
