//! Piao, a platformer about a ghost that is solid in light and weightless in the dark.
//!
//! The library is the `piao` command and nothing more: programs drive the game through its
//! command line and JSON output. `docs/architecture.md` is the map of the modules.

// A module imports only those above it.
mod level;

mod import;

mod pack;

mod sim;

mod replay;

mod solver;

mod profile;

mod session;

mod editor;

mod scene;

mod audio;

mod input;

mod render;

mod ui;

mod screens;

mod app;

mod cli;

pub use cli::run;
