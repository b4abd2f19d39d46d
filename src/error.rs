//! The one error type.

/// Input that was refused. The message names the cause and what is accepted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(crate) String);

/// A value, or the reason that the input was refused.
pub type Result<T> = std::result::Result<T, Error>;

/// A user's text in quotes, cut short so that a huge value cannot flood a message.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}
