//! Turns a picture's file into its silhouette.
//!
//! The settings never call this code, so a program for the web only contains the decoders if it reads a picture itself.

mod brightness;
mod canvas;
pub mod decoding;
mod figure;
mod ink;
mod thumbnail;

use std::sync::Arc;

use super::raster::Raster;
use super::silhouette::Silhouette;
use crate::base::error::{Error, Result};
use crate::maze::Shape;
use canvas::PixelGrid;
use thumbnail::Thumbnail;

pub fn read(file: &[u8]) -> Result<Silhouette> {
    let blank = || Error::input("The picture is blank: it needs a figure on a plain or transparent ground.");
    let thumbnail = Thumbnail::from_file(file)?;
    let canvas = PixelGrid::new(thumbnail.width, thumbnail.height).ok_or_else(blank)?;
    let ink = ink::find_ink(&canvas, &thumbnail.pixels).ok_or_else(blank)?;
    let mut silhouette = find_silhouette(&canvas, &ink).ok_or_else(blank)?;
    if let Some(other_ink) = brightness::find_ink(&canvas, &thumbnail.pixels)
        && other_ink != ink
    {
        silhouette.by_brightness = find_silhouette(&canvas, &other_ink).map(Arc::new);
    }
    Ok(silhouette)
}

fn find_silhouette(canvas: &PixelGrid, ink: &[bool]) -> Option<Silhouette> {
    let pieces = figure::find_pieces(canvas, ink);
    let (largest, others) = pieces.split_first()?;
    let raster = Raster { shape: Shape::Square, cols: canvas.width, rows: canvas.height };
    Silhouette::new(raster, canvas.mask(largest), others.len())
}
