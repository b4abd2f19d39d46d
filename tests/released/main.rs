//! Programs written against commit 09df63f, one for the crate and one for the command. They must go on working as they are.
#![allow(deprecated, reason = "a deprecated name must still work")]

mod command;
mod library;
