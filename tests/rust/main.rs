//! The Rust tests, in one binary so that they link once.

mod climate;
mod golden;
mod grid;
mod plates;
mod relief;
mod scene;
mod settings;
mod support;
mod water;
