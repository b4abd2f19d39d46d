//! The Rust tests, in one binary so that they link once.

mod backbone;
mod climate;
mod command;
mod country;
mod exports;
mod extremes;
mod golden;
mod grid;
mod imports;
mod life;
mod local;
mod pictures;
mod plates;
mod quads;
mod readers;
mod region_files;
mod regions;
mod relief;
mod settings;
mod support;
mod tectonics;
mod terrains;
mod time;
mod travel;
mod water;
