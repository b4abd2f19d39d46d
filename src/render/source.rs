//! Shader files, built in without their comments, and the spaces and zeros that mean nothing.

/// Copies GLSL into `into`, as far as it fits, and returns the whole length.
pub const fn strip(source: &[u8], into: &mut [u8]) -> usize {
    let (mut at, mut length, mut last, mut is_directive) = (0, 0, b'\n', false);
    while at < source.len() {
        if source[at] == b'/' && source[at + 1] == b'/' {
            while source[at] != b'\n' {
                at += 1;
            }
        }
        let (byte, next) = (source[at], if at + 1 < source.len() { source[at + 1] } else { b'#' });
        let needed = match byte {
            b' ' => is_word(last) && is_word(next) || matches!((last, next), (b'+' | b'-', b'+' | b'-')),
            // A directive needs a line of its own, and so may the next file's first.
            b'\n' => last != b'\n' && (is_directive || next == b'#' || !matches!(last, b';' | b'{' | b'}')),
            // 1.0 is written "1.", and 0.5 ".5".
            b'0' if last == b'.' => next.is_ascii_digit(),
            b'0' if next == b'.' => is_word(last) || source[at + 2] == b'0' && !source[at + 3].is_ascii_digit(),
            _ => true,
        };
        is_directive = byte == b'#' || is_directive && byte != b'\n';
        if needed {
            if length < into.len() {
                into[length] = byte;
            }
            (length, last) = (length + 1, byte);
        }
        at += 1;
    }
    length
}

const fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// Declares a static text for each file of `shaders/`.
macro_rules! shaders {
    ($($name:ident = $file:literal,)+) => {$(
        static $name: &str = {
            use $crate::render::source::strip;
            const FILE: &[u8] = include_bytes!(concat!("../../shaders/", $file));
            const STRIPPED: &[u8] = &{
                let mut bytes = [0; strip(FILE, &mut [])];
                strip(FILE, &mut bytes);
                bytes
            };
            match str::from_utf8(STRIPPED) {
                Ok(text) => text,
                Err(_) => panic!("a shader is not UTF-8"),
            }
        };
    )+};
}
pub(super) use shaders;
