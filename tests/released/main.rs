//! Programs written against each release, for the crate and for the command. They must go on working as they are.
#![allow(deprecated, reason = "a deprecated name must still work")]

mod command;
mod library;
mod library_0_2;
