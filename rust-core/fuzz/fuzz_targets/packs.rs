#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| warpline_fuzz::packs(input));
