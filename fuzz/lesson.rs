//! Any text, as a lesson, gives diagnostics or a page on which nothing can run.

#![no_main]

#[path = "../src/lesson/tests/safety.rs"]
mod safety;

libfuzzer_sys::fuzz_target!(|text: &str| {
    pilseung::specimen::build(text).pages.iter().for_each(|page| safety::assert_inert(page));
});
