//! The one error type.

/// Input that was refused. The message names the cause and what is accepted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// Why input was refused, for a program to act on. The wording of a message may change; its kind does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A value is of the wrong form, or outside its range.
    BadValue,
    /// No setting, option or key has that name.
    UnknownName,
    /// A link or a file needs a newer release.
    NewerVersion,
    /// A file is damaged, or in a format that is not read.
    UnreadableFile,
    /// A file or a map passes a limit on size.
    TooLarge,
}

impl Error {
    /// Why the input was refused.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }

    pub(crate) fn bad_value(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::BadValue, message)
    }

    #[cfg(feature = "files")]
    pub(crate) fn unreadable(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::UnreadableFile, message)
    }
}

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
