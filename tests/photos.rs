//! Outlines from pictures as cameras and other programs save them. ImageMagick makes the pictures.

mod common;

use common::Folder;
use serde_json::Value;

/// An F, which looks different whichever way it is turned or mirrored. Its box is 400 × 600.
const FIGURE: &str =
    "-draw rectangle~300,100~449,699 -draw rectangle~300,100~699,249 -draw rectangle~300,350~599,449";
const SIZE: &str = "--cols 16 --rows 24 --seed 1";

/// A folder with `clean.png`, which shows the F, and `light.png`, which shows blank paper in uneven light.
fn folder() -> Folder {
    let folder = Folder::new();
    convert(&folder, &format!("-size 1200x900 xc:white +antialias -fill black {FIGURE} clean.png"));
    convert(&folder, "-size 900x1200 gradient:#dcd6c8-#74706a -rotate 90 light.png");
    folder
}

fn convert(folder: &Folder, arguments: &str) {
    folder.run("convert", arguments).ok();
}

/// The places of the whole grid that the outline of this picture keeps.
fn places(folder: &Folder, name: &str) -> Value {
    folder.json(&format!("--outline-file {name} {SIZE}"))["places"].take()
}

fn places_of_the_figure() -> Value {
    let mut places = Vec::new();
    for row in 0..24 {
        let width = match row {
            18.. => 16,
            10..14 => 12,
            _ => 6,
        };
        places.extend((0..width).map(|col| row * 16 + col));
    }
    Value::from(places)
}

#[test]
fn every_way_to_save_a_figure_gives_its_cells() {
    let folder = folder();
    for way in [
        "PNG8:a.png",
        "PNG48:a.png",
        "-blur 0x0.5 -define png:bit-depth=16 -define png:color-type=0 a.png",
        "-monochrome a.png",
        "-interlace PNG PNG32:a.png",
        "-transparent white PNG8:a.png",
        "-negate -alpha copy -fill white -colorize 100 PNG32:a.png",
        "-negate -alpha copy -define png:color-type=4 a.png",
        "-negate a.png",
        "-fill yellow -opaque black a.png",
        "-fill blue -opaque black -fill black -opaque white a.png",
        "-fill blue -opaque black -fill black -opaque white -type TrueColor JPEG:a.png",
        "-fill yellow -opaque white a.png",
        "-fill orange -opaque white JPEG:a.png",
        "-fill red -opaque white a.png",
        "-fill blue -opaque white a.png",
        "-negate -fill #66b2ff -opaque black a.png",
        "-fill red -opaque black -fill green -opaque white a.png",
        "-fill beige -opaque black a.png",
        "-fill yellow -opaque white light.png -compose multiply -composite JPEG:a.png",
        "-alpha on -compose copy -bordercolor none -border 90 PNG32:a.png",
        "-fill red -opaque white -alpha on -compose copy -bordercolor none -border 90 PNG32:a.png",
        "-bordercolor red -border 90 a.png",
        "-trim +repage a.png",
        "-trim +repage -scale 4% a.png",
        "JPEG:a.png",
        "-type TrueColor -interlace JPEG JPEG:a.png",
        "-colorspace CMYK JPEG:a.png",
        "-negate JPEG:a.png",
        "light.png -compose multiply -composite -blur 0x2 -seed 1 -attenuate 0.5 +noise Gaussian JPEG:a.png",
        "+level 20% light.png -compose multiply -composite -scale 4032x3024 JPEG:a.png",
        "light.png -compose multiply -composite -compose over -bordercolor #402a18 -border 90 JPEG:a.png",
    ] {
        convert(&folder, &format!("clean.png {way}"));
        assert_eq!(places(&folder, "a.png"), places_of_the_figure(), "{way}");
    }
}

#[test]
fn a_photo_is_turned_as_its_exif_tag_says() {
    let folder = folder();
    let ways =
        ["", "-flop", "-rotate 180", "-flip", "-transpose", "-rotate 270", "-transverse", "-rotate 90"];
    for (tag, way) in (1_u8..).zip(ways) {
        convert(&folder, &format!("clean.png {way} plain.jpg"));
        // ImageMagick writes no tag into a file that has none.
        let exif = b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
        let plain = folder.read("plain.jpg");
        std::fs::write(folder.path("photo.jpg"), [&plain[..2], exif, &[tag], &[0; 6], &plain[2..]].concat())
            .unwrap();
        convert(&folder, "photo.jpg -auto-orient upright.png");
        for name in ["upright.png", "photo.jpg"] {
            assert_eq!(places(&folder, name), places_of_the_figure(), "{name} {tag}");
        }
    }
}

#[test]
fn a_pencil_drawing_with_a_gap_is_filled_but_a_thick_ring_keeps_its_hole() {
    let folder = folder();
    let pencil = "-size 1200x900 xc:white -fill none -stroke gray50 -strokewidth 3";
    let box_with_gap = "-draw polyline~312,100~700,100~700,700~300,700~300,112";
    convert(&folder, &format!("{pencil} {box_with_gap} light.png -compose multiply -composite box.jpg"));
    assert!(places(&folder, "box.jpg").as_array().unwrap().len() >= 16 * 24 - 4);
    convert(
        &folder,
        "-size 400x600 xc:white -fill none -stroke black -strokewidth 80 -draw ellipse~200,300~150,250~0,360 ring.png",
    );
    let ring = places(&folder, "ring.png");
    let has = |place: usize| ring.as_array().unwrap().contains(&place.into());
    assert!(has(12 * 16 + 1) && !has(12 * 16 + 8));
}

#[test]
fn loose_pieces_and_a_coarse_grid_are_warned_of_in_every_kind_of_file() {
    let folder = folder();
    convert(
        &folder,
        "clean.png -draw circle~950,200~950,260 -draw circle~100,800~100,840 -draw point~20,20 loose.png",
    );
    assert_eq!(places(&folder, "loose.png"), places_of_the_figure());
    for ending in ["pdf", "png", "svg", "gif", "json", "txt"] {
        let ran =
            folder.maze(&format!("save m.{ending} --outline-file loose.png --cols 6 --rows 9 --width 300"));
        assert!(ran.err.contains("lost 2 loose pieces") && ran.err.contains("hard to recognise"), "{ran:?}");
        ran.ok();
    }
    assert!(!folder.maze("save m.png --outline-file clean.png").err.contains("Warning"));
}

#[test]
fn a_blank_picture_or_another_format_gets_an_error() {
    let folder = folder();
    for (picture, cause) in [
        ("-size 90x90 xc:white a.png", "blank"),
        ("-size 90x90 xc:black a.png", "blank"),
        ("-size 90x90 xc:none a.png", "blank"),
        ("-size 1x1 xc:black a.png", "blank"),
        ("light.png -seed 1 -attenuate 0.3 +noise Gaussian JPEG:a.png", "blank"),
        ("clean.png GIF:a.png", "is a GIF"),
        ("clean.png BMP:a.png", "is a BMP"),
    ] {
        convert(&folder, picture);
        let ran = folder.maze("save m.png --outline-file a.png");
        assert!(ran.status == Some(2) && ran.err.contains(cause), "{picture} {ran:?}");
    }
}

#[test]
fn a_pictures_maze_opens_again_from_its_json_and_from_its_printed_footer() {
    let folder = folder();
    let maze = folder.json("--outline-file clean.png --shape hex --seed 7");
    std::fs::rename(folder.path("maze.json"), folder.path("saved.json")).unwrap();
    assert_eq!(folder.json("--open saved.json"), maze);
    folder.maze("save m.pdf --open saved.json").ok();
    let page = folder.run("pdftotext", "m.pdf -").ok();
    let footer = page.lines().find(|line| line.contains("picture")).unwrap().replace(' ', "~");
    assert_eq!(folder.json(&format!("--link {footer} --outline-file clean.png")), maze);
}

/// This footer refers to the outline that brightness alone finds, which takes the yellow background for the figure.
#[test]
fn a_printed_footer_keeps_its_maze_although_its_picture_alone_gives_another() {
    let folder = folder();
    convert(&folder, "clean.png -fill yellow -opaque white a.png");
    let footer =
        "Easy · 16 cols × 24 rows · picture 190b · backtracker · farthest · seed 1".replace(' ', "~");
    let printed = folder.json(&format!("--link {footer} --outline-file a.png"));
    assert_eq!(printed["cells"], 198);
    assert_ne!(printed["places"], places(&folder, "a.png"));
}
