//! Capitals as strokes of a pen. Printed mazes depend on every digit here.
//!
//! A stroke is a run of points, each an x and a y as one hex digit. The baseline is 0 and the top is a, so `0a0060`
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

/// Accents, each with the height of its own baseline. They are drawn for a letter that is 6 wide.
const MARKS: [(char, i32, &str); 16] = [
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
const ABOVE: i32 = HEIGHT + 4;

/// The ends of a straight line.
pub type Line = [[i32; 2]; 2];

#[derive(Default)]
pub struct Letter {
    pub lines: Vec<Line>,
    pub width: i32,
}

impl Letter {
    pub fn of(capital: char) -> Option<Letter> {
        let mut known = LETTERS.lines().filter_map(|line| line.split_once(' '));
        let lines = lines_of(known.find(|(alike, _)| alike.contains(capital))?.1, [0, 0]);
        Some(Letter { width: lines.iter().flatten().fold(0, |width, &[x, _]| width.max(x)), lines })
    }

    /// There is none for an accent that we lack.
    pub fn add(&mut self, accent: char) -> Option<()> {
        // The comma of Ș is drawn as the cedilla of Ş.
        let accent = if accent == '\u{326}' { '\u{327}' } else { accent };
        let &(_, height, strokes) = MARKS.iter().find(|&&(known, ..)| known == accent)?;
        let top = self.lines.iter().flatten().fold(0, |top, &[_, y]| top.max(y));
        let height = if height == ABOVE && top >= ABOVE { top + 4 } else { height };
        if self.width < 6 {
            self.lines.iter_mut().flatten().for_each(|[x, _]| *x += (6 - self.width) / 2);
            self.width = 6;
        }
        self.lines.extend(lines_of(strokes, [(self.width - 6) / 2, height]));
        self.width = self.lines.iter().flatten().fold(self.width, |width, &[x, _]| width.max(x));
        Some(())
    }
}

fn lines_of(strokes: &str, [x, y]: [i32; 2]) -> Vec<Line> {
    let digit = |digit: u8| char::from(digit).to_digit(16).expect("a stroke is hex digits") as i32;
    let mut lines = Vec::new();
    for stroke in strokes.split(' ') {
        let mut pen = None;
        for pair in stroke.as_bytes().chunks(2) {
            let to = [x + digit(pair[0]), y + digit(pair[1])];
            lines.push([pen.replace(to).unwrap_or(to), to]);
        }
    }
    lines
}

#[cfg(any(test, feature = "inside"))]
pub fn every_letter() -> impl Iterator<Item = String> {
    let capitals = LETTERS.lines().filter_map(|line| line.chars().next()).map(String::from);
    capitals.chain(MARKS.iter().map(|(accent, ..)| format!("O{accent}")))
}
