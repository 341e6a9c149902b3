//! Real play must never do what a proof rules out.

mod cases;
mod levels;
mod oracle;
mod properties;
