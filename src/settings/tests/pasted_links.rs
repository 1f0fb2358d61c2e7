//! A link is found inside a mail or a chat message.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::settings::Settings;

fn encoded(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

/// The link as different mail and chat programs change it.
fn as_pasted(link: &str) -> Vec<String> {
    let safe_link =
        |link: &str| format!("https://safelinks.example/?url={}&data=05%7C02&reserved=0", encoded(link));
    let wrapped: Vec<String> =
        link.as_bytes().chunks(30).map(|line| format!("> {}", str::from_utf8(line).unwrap())).collect();
    vec![
        format!("{link} Thanks, Ann"),
        format!("Hi #4b,\r\n{link}\r\n\r\n-- \r\nAnn Lee & class = {}", "Long signature. ".repeat(600)),
        format!("{link}\n2 more tomorrow"),
        format!("{}\n> Thanks", wrapped.join("\n")),
        format!("[{link}]({link})"),
        format!("[{}…]({link})", &link[..50]),
        format!("{link}<{link}>"),
        format!("{link}{link}"),
        format!("<a href=\"{}\">the maze</a>", link.replace('&', "&amp;")),
        format!("_{link}_"),
        format!("__{link}__, she said"),
        link.replace('&', "\\&").replace('#', "\\#"),
        safe_link(link),
        format!("{link} <{}>", safe_link(&safe_link(link))),
        format!(
            "https://search.example/url?q={}&sa=D",
            link.replace('%', "%25").replace('#', "%23").replace('=', "%3D").replace('&', "%26")
        ),
        format!("https://urldefense.example/v2/url?u={}&d=DwMF", encoded(link).replace('%', "-")),
        format!("https://urldefense.example/v3/__{}__;Iw!!K-Hz$", link.replace(['#', '%'], "*")),
    ]
}

#[test]
fn a_whole_link_opens_whatever_stands_around_it() {
    let site = ("site", "https://school.example/maze/");
    for changes in [
        &[("seed", "friday-7")][..],
        &[("seed", "café & 100%"), ("title", "Room 12."), site],
        &[("seed", "7"), ("shape", "hex"), ("mode", "predict"), ("step", "12"), site],
    ] {
        let link = Settings::new().with(changes).unwrap().link().unwrap();
        for pasted in as_pasted(&link) {
            assert_eq!(Settings::from_link(&pasted), Settings::from_link(&link), "{pasted}");
        }
    }
}

#[test]
fn a_line_may_break_anywhere_but_inside_the_steps_number() {
    let link = Settings::new().with(&[("mode", "predict"), ("step", "7")]).unwrap().link().unwrap();
    for index in 0..link.len() {
        let pasted = format!("{}\n{} Thanks", &link[..index], &link[index..]);
        assert_eq!(Settings::from_link(&pasted), Settings::from_link(&link), "{pasted}");
    }
}

#[test]
fn a_changed_or_cut_link_is_still_refused_and_so_are_two() {
    let link = Settings::new().with(&[("seed", "42")]).unwrap().link().unwrap();
    let other = Settings::new().with(&[("seed", "43")]).unwrap().link().unwrap();
    for added in ["7", "-2", "%20b", ".5", "&loops=20", "\n&loops=20", "&lo\nops=20"] {
        assert!(Settings::from_link(&format!("{link}{added} Thanks")).is_err(), "{added}");
    }
    let cut_links = as_pasted(&link[..link.len() - 1]);
    assert!(cut_links.iter().skip(3).all(|cut| Settings::from_link(cut).is_err()));
    let error = Settings::from_link(&format!("{link} or {other}")).unwrap_err();
    assert!(error.to_string().contains("2 different"));
}
