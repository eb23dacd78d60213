//! The kitty graphics protocol. Each patch is an image, and a higher number lies on top.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;

use crate::cells::{Inlay, Region};

pub const DELETE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";
/// The protocol's limit for one command.
const CHUNK: usize = 4096;
const COMPRESSION: u8 = 6;

#[derive(Default)]
pub struct Kitty {
    last_image: u32,
    /// The image that is on top in each cell.
    owners: BTreeMap<(i32, i32), u32>,
    /// In how many cells each image shows. With none it is deleted.
    cells_left: BTreeMap<u32, i32>,
}

impl Kitty {
    pub fn clear(&mut self, text: &mut String) -> fmt::Result {
        text.write_str(if std::mem::take(self).owners.is_empty() { "" } else { DELETE_ALL })
    }

    pub fn draw(&mut self, text: &mut String, inlay: &Inlay, patch: Region) -> fmt::Result {
        self.last_image += 1;
        let (image, part) = (self.last_image, inlay.part(patch));
        let data = BASE64_STANDARD.encode(compress_to_vec_zlib(&part.rgb(), COMPRESSION));
        write!(text, "\x1b[{};{}H", patch.y + 1, patch.x + 1)?;
        let mut keys = format!("a=T,f=24,o=z,C=1,i={image},s={},v={},", part.width, part.height);
        for start in (0..data.len()).step_by(CHUNK) {
            let end = data.len().min(start + CHUNK);
            let (keys, more) = (std::mem::take(&mut keys), u8::from(end < data.len()));
            write!(text, "\x1b_G{keys}q=2,m={more};{}\x1b\\", &data[start..end])?;
        }
        self.cells_left.insert(image, patch.width * patch.height);
        for covered in patch.cells().filter_map(|cell| self.owners.insert(cell, image)) {
            let left = self.cells_left.entry(covered).or_default();
            *left -= 1;
            if *left == 0 {
                self.cells_left.remove(&covered);
                write!(text, "\x1b_Ga=d,d=I,i={covered},q=2\x1b\\")?;
            }
        }
        Ok(())
    }
}
