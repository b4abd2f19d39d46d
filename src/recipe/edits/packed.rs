//! Edits as one short text, for links and attributes.
//!
//! Each edit is a run of whole numbers: its tool, its fields, and the steps from each place of its path to the next. They
//! are written in the Exp-Golomb code, in which a small number takes few bits, and every six bits make a letter. The last
//! four letters are a checksum, so a link that was cut short is never taken for a shorter list. `docs/formats.md` has the layout.

use xxhash_rust::xxh64::xxh64;

use super::edit::{BIOMES, EARLIEST_MYR, HUNDREDTHS, LONGEST_NOTE, LONGEST_PATH};
use super::{Edit, Edits, Tool};
use crate::base::{Error, ErrorKind, Result};

const LETTERS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// The first letter, which leaves room for other layouts.
const LAYOUT: &str = "A";
const CHECK_LETTERS: usize = 4;
/// A number under two to this power takes the fewest bits.
const ORDER: u32 = 4;

/// It has none of the marks that a chat program would take for the sentence's.
fn checksum(text: &str) -> String {
    let hash = xxh64(text.as_bytes(), 0);
    (0..CHECK_LETTERS).map(|index| char::from(LETTERS[(hash >> (5 * index)) as usize % 32])).collect()
}

#[derive(Default)]
struct Writer(Vec<bool>);

impl Writer {
    fn whole(&mut self, number: usize) {
        let shifted = number + (1 << ORDER);
        self.0.extend((ORDER..shifted.ilog2()).map(|_| false));
        self.0.extend((0..=shifted.ilog2()).rev().map(|bit| shifted >> bit & 1 == 1));
    }

    /// 0, -1, 1, -2 and 2 become 0, 1, 2, 3 and 4.
    fn signed(&mut self, number: f64) {
        self.whole(if number < 0.0 { -2.0 * number - 1.0 } else { 2.0 * number } as usize);
    }

    fn hundredths(&mut self, number: f64) {
        self.whole((number * HUNDREDTHS).round() as usize);
    }

    fn text(&mut self, text: &str) {
        self.whole(text.chars().count());
        text.chars().for_each(|letter| self.whole(letter as usize));
    }

    fn edit(&mut self, edit: &Edit) {
        let tool = edit.tool;
        self.whole(tool as usize);
        self.0.push(edit.time != 0.0);
        if edit.time != 0.0 {
            self.hundredths(edit.time - EARLIEST_MYR);
        }
        if tool.takes("size") {
            self.hundredths(edit.size);
        }
        if tool.takes("strength") {
            self.hundredths(edit.strength);
        }
        if let Some(biome) = BIOMES.iter().position(|&name| name == edit.biome) {
            self.whole(biome);
        }
        for (field, text) in [("place", &edit.place), ("name", &edit.name), ("note", &edit.note)] {
            if tool.takes(field) {
                self.text(text);
            }
        }
        self.whole(edit.path.len());
        let mut last = [0.0; 2];
        for place in &edit.path {
            let steps = place.map(|degrees| (degrees * edit.steps_a_degree()).round());
            self.signed(steps[0] - last[0]);
            self.signed(steps[1] - last[1]);
            last = steps;
        }
    }
}

/// Takes edits that have been rounded.
pub fn write(edits: &[Edit]) -> String {
    if edits.is_empty() {
        return String::new();
    }
    let mut writer = Writer::default();
    writer.whole(edits.len());
    edits.iter().for_each(|edit| writer.edit(edit));
    let letter = |bits: &[bool]| (0..6).fold(0, |code, bit| 2 * code + usize::from(bits.get(bit) == Some(&true)));
    let mut text = String::from(LAYOUT);
    text.extend(writer.0.chunks(6).map(|bits| char::from(LETTERS[letter(bits)])));
    let check = checksum(&text);
    text + &check
}

/// Each of its methods gives nothing if the text holds no such value.
struct Reader {
    codes: Vec<u8>,
    bits_read: usize,
}

impl Reader {
    fn bit(&mut self) -> Option<bool> {
        let (code, bit) = (self.codes.get(self.bits_read / 6)?, 5 - self.bits_read % 6);
        self.bits_read += 1;
        Some(code >> bit & 1 == 1)
    }

    fn whole(&mut self, most: usize) -> Option<usize> {
        let mut length = ORDER;
        while !self.bit()? {
            length = Some(length + 1).filter(|&length| length < 30)?;
        }
        let shifted = (0..length).try_fold(1, |number, _| Some(2 * number + usize::from(self.bit()?)))?;
        Some(shifted - (1 << ORDER)).filter(|&number| number <= most)
    }

    fn signed(&mut self) -> Option<f64> {
        self.whole(usize::MAX).map(|code| if code % 2 == 0 { code as f64 / 2.0 } else { (code + 1) as f64 / -2.0 })
    }

    fn hundredths(&mut self, from: f64) -> Option<f64> {
        self.whole(usize::MAX).map(|number| (number as f64 + from * HUNDREDTHS) / HUNDREDTHS)
    }

    fn text(&mut self) -> Option<String> {
        (0..self.whole(LONGEST_NOTE)?).map(|_| char::from_u32(self.whole(usize::MAX)? as u32)).collect()
    }

    fn edit(&mut self) -> Option<Edit> {
        let tool = *Tool::ALL.get(self.whole(usize::MAX)?)?;
        let mut edit = Edit::stroke(tool, [], 0.0);
        if self.bit()? {
            edit.time = self.hundredths(EARLIEST_MYR)?;
        }
        if tool.takes("size") {
            edit.size = self.hundredths(0.0)?;
        }
        if tool.takes("strength") {
            edit.strength = self.hundredths(0.0)?;
        }
        if tool.takes("biome") {
            edit.biome = BIOMES[self.whole(BIOMES.len() - 1)?].into();
        }
        for (field, text) in [("place", &mut edit.place), ("name", &mut edit.name), ("note", &mut edit.note)] {
            if tool.takes(field) {
                *text = self.text()?;
            }
        }
        let (mut steps, steps_a_degree) = ([0.0; 2], edit.steps_a_degree());
        for _ in 0..self.whole(LONGEST_PATH)? {
            steps = [steps[0] + self.signed()?, steps[1] + self.signed()?];
            edit.path.push(steps.map(|steps| steps / steps_a_degree));
        }
        Some(edit)
    }
}

/// Their ranges are not checked yet.
pub fn read(text: &str) -> Result<Vec<Edit>> {
    if text.is_empty() {
        return Ok(Vec::new());
    }
    let parts = text.split_at_checked(text.len().saturating_sub(CHECK_LETTERS));
    let Some((body, _)) = parts.filter(|(body, check)| checksum(body) == *check) else {
        return Err(Error::bad_value(
            "edits were cut short or changed on the way: get the whole link, or the world file",
        ));
    };
    // The text is as it was written, so what cannot be read was written by a later release.
    edits_in(body).ok_or_else(|| Error::new(ErrorKind::NewerVersion, "these edits need a newer hexplanet"))
}

fn edits_in(body: &str) -> Option<Vec<Edit>> {
    let code = |byte: u8| LETTERS.iter().position(|&letter| letter == byte).map(|code| code as u8);
    let codes = body.strip_prefix(LAYOUT)?.bytes().map(code).collect::<Option<_>>()?;
    let mut reader = Reader { codes, bits_read: 0 };
    (0..reader.whole(Edits::MOST)?).map(|_| reader.edit()).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        /// The checksum stops nearly all random texts, so this one gives them a good one.
        #[test]
        fn any_text_with_its_checksum_is_refused_or_reads_back_the_same(bits in "[Q-Zg-z0-9_-][A-Za-z0-9_-]{0,60}") {
            let body = format!("{LAYOUT}{bits}");
            if let Ok(edits) = Edits::from_text(&(body.clone() + &checksum(&body))) {
                prop_assert_eq!(Edits::new(edits.list()), Ok(edits));
            }
        }
    }
}
