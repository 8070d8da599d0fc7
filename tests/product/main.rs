//! Runs the real binary on courses, as its users do.

mod cases;
mod commands;
mod course;
mod docs;
mod falsify;
mod limits;
mod output;
mod released;
#[cfg(feature = "serve")]
mod serve;
mod site;
mod support;
