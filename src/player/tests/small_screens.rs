//! A screen gets the pictures that are made for small sizes, and a file does not.

use super::*;

#[test]
fn a_small_screen_keeps_the_row_and_column_numbers_that_a_small_file_leaves_out() {
    let player = player(&seed42());
    let has_numbers = |room| player.scene(look(), room, &[]).texts().any(|text| text == "10");
    assert!(has_numbers(CanvasSize { width: 300.0, height: Some(200.0), zoom: 1.0 }));
    assert!(!has_numbers(CanvasSize::from_width(300)));
}
