//! JSON for the JavaScript side.

use std::io::{self, Write};

use serde::Serialize;

use crate::base::text::decimal;

/// Leaves numbers to the browser's own formatting.
struct Numbers;

impl serde_json::ser::Formatter for Numbers {
    fn write_f32<W: ?Sized + Write>(&mut self, writer: &mut W, value: f32) -> io::Result<()> {
        self.write_f64(writer, value.into())
    }

    fn write_f64<W: ?Sized + Write>(&mut self, writer: &mut W, value: f64) -> io::Result<()> {
        // A call to the browser is slow, and the many numbers of a list of edits all have a few decimals.
        let whole = (value * 1e4).round_ties_even() as i32;
        if f64::from(whole) / 1e4 == value {
            return self.write_i64(writer, whole.into()).and_then(|()| writer.write_all(b"e-4"));
        }
        writer.write_all(decimal(value).as_bytes())
    }
}

pub fn json(value: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut bytes, Numbers)).expect("plain data serialises");
    String::from_utf8(bytes).expect("JSON is UTF-8")
}
