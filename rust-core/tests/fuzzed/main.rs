//! The fuzz targets' checks, on their seeds and on every input that ever found a fault.

mod checks;

use std::fs;
use std::path::Path;

fn replay(target: &str, check: fn(&[u8])) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fuzzed/inputs").join(target);
    let inputs: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!inputs.is_empty());
    for input in inputs {
        println!("{}", input.display());
        check(&fs::read(input).unwrap());
    }
}

#[test]
fn boards() {
    replay("boards", checks::boards);
}

#[test]
fn codes() {
    replay("codes", checks::codes);
}

#[test]
fn samples() {
    replay("samples", checks::samples);
}

#[test]
fn saves() {
    replay("saves", checks::saves);
}

#[test]
fn packs() {
    replay("packs", checks::packs);
}

#[test]
fn transcripts() {
    replay("transcripts", checks::transcripts);
}
