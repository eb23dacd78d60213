//! A terminal that shows sixels and kitty images, written from the two specifications.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::inflate::decompress_to_vec_zlib;

pub type Rgb = [u8; 3];

struct Image {
    corner: (usize, usize),
    size: (usize, usize),
    rgb: Vec<u8>,
}

pub struct Screen {
    pub text: vt100::Parser,
    cell: (usize, usize),
    /// By row and column.
    sixels: Vec<Vec<Option<Rgb>>>,
    images: BTreeMap<usize, Image>,
    /// The keys and the data of an image whose last chunk has not come.
    upload: Option<(String, String)>,
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(';').filter_map(|it| it.parse().ok()).collect()
}

impl Screen {
    pub fn new((columns, rows): (usize, usize), cell: (usize, usize)) -> Self {
        let mut text = vt100::Parser::default();
        text.screen_mut()
            .set_size((rows as u16).try_into().unwrap(), (columns as u16).try_into().unwrap());
        let sixels = vec![vec![None; columns * cell.0]; rows * cell.1];
        Self { text, cell, sixels, images: BTreeMap::new(), upload: None }
    }

    pub fn images(&self) -> usize {
        self.images.len()
    }

    /// By row and column; `None` where the text shows.
    pub fn pixels(&self) -> Vec<Vec<Option<Rgb>>> {
        let mut pixels = self.sixels.clone();
        for Image { corner, size, rgb } in self.images.values() {
            for (index, &colour) in rgb.as_chunks().0.iter().enumerate() {
                pixels[corner.1 + index / size.0][corner.0 + index % size.0] = Some(colour);
            }
        }
        pixels
    }

    pub fn process(&mut self, bytes: &[u8]) {
        for piece in str::from_utf8(bytes).unwrap().split('\x1b').skip(1) {
            match piece.split_at(1) {
                ("P", sixel) => self.sixel(sixel.strip_prefix("0;1q\"1;1;").unwrap()),
                ("_", command) => self.kitty(&command[1..]),
                ("\\", "") => {}
                _ => self.write(piece),
            }
        }
    }

    fn cursor(&self) -> (usize, usize) {
        let (row, column) = self.text.screen().cursor_position();
        (usize::from(column) * self.cell.0, usize::from(row) * self.cell.1)
    }

    /// A control sequence, and the text after it, which wipes the sixels in its cells.
    fn write(&mut self, piece: &str) {
        let end = piece.find(|it: char| it.is_ascii_alphabetic()).unwrap() + 1;
        self.text.process(format!("\x1b{}", &piece[..end]).as_bytes());
        for letter in piece[end..].chars() {
            let (x, y) = self.cursor();
            self.sixels[y..][..self.cell.1]
                .iter_mut()
                .for_each(|it| it[x..][..self.cell.0].fill(None));
            self.text.process(letter.to_string().as_bytes());
        }
    }

    fn sixel(&mut self, mut rest: &str) {
        let take_numbers = |rest: &mut &str| {
            let end = rest.find(|it: char| !it.is_ascii_digit() && it != ';').unwrap_or(rest.len());
            let taken;
            (taken, *rest) = rest.split_at(end);
            numbers(taken)
        };
        let (size, (left, top)) = (take_numbers(&mut rest), self.cursor());
        assert!(size.iter().all(|&side| side <= 1000));
        let (mut registers, mut pen, mut x, mut y, mut count) = ([None; 16], None, 0, 0, 1);
        while let Some(symbol) = rest.bytes().next() {
            rest = &rest[1..];
            match symbol {
                b'#' => match take_numbers(&mut rest)[..] {
                    [register] => pen = registers[register],
                    [register, 2, red, green, blue] => {
                        registers[register] =
                            Some([red, green, blue].map(|it| (it * 255 / 100) as u8));
                    }
                    _ => panic!("not a colour"),
                },
                b'!' => count = take_numbers(&mut rest)[0],
                b'$' => x = 0,
                b'-' => (x, y) = (0, y + 6),
                _ => {
                    for bit in (0..6).filter(|bit| (symbol - b'?') >> bit & 1 == 1) {
                        assert!(x + count <= size[0] && y + bit < size[1]);
                        self.sixels[top + y + bit][left + x..][..count].fill(pen);
                    }
                    (x, count) = (x + count, 1);
                }
            }
        }
    }

    fn kitty(&mut self, command: &str) {
        let (keys, data) = command.split_once(';').unwrap_or((command, ""));
        assert!(keys.contains("q=2") && data.len() <= 4096);
        let number = |keys: &str, key: &str| -> usize {
            keys.split(',').find_map(|it| it.strip_prefix(key)).unwrap().parse().unwrap()
        };
        if keys.starts_with("a=d,d=A") {
            return self.images.clear();
        } else if keys.starts_with("a=d,d=I") {
            return assert!(self.images.remove(&number(keys, "i=")).is_some());
        }
        self.upload.get_or_insert((keys.into(), String::new())).1 += data;
        if let Some((keys, data)) = self.upload.take_if(|_| number(keys, "m=") == 0) {
            let rgb = decompress_to_vec_zlib(&BASE64_STANDARD.decode(data).unwrap()).unwrap();
            let size = (number(&keys, "s="), number(&keys, "v="));
            assert_eq!(rgb.len(), 3 * size.0 * size.1);
            self.images.insert(number(&keys, "i="), Image { corner: self.cursor(), size, rgb });
        }
    }
}
