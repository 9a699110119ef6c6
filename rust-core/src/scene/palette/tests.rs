use super::measure::{COLOUR_BLIND, NORMAL, contrast, distance};
use super::own::{DARK, DARK_LINES, LIGHT, LIGHT_LINES};
use super::*;

#[test]
fn the_colours_of_any_level_stay_apart() {
    for lines in [DARK_LINES, LIGHT_LINES] {
        for (count, normal, colour_blind) in
            [(4, 80.0, 40.0), (9, 35.0, 20.0), (12, 35.0, 16.0), (16, 25.0, 14.0)]
        {
            for (one, other) in (0..count).flat_map(|one| (0..one).map(move |other| (one, other))) {
                let apart = |vision| distance(lines[one], lines[other], vision);
                assert!(apart(NORMAL) >= normal, "{one} and {other}");
                assert!(
                    COLOUR_BLIND.into_iter().all(|vision| apart(vision) >= colour_blind),
                    "{one} and {other}"
                );
            }
        }
    }
}

#[test]
fn lines_and_their_letters_stand_out() {
    for (lines, theme) in [(DARK_LINES, DARK), (LIGHT_LINES, LIGHT)] {
        for line in lines {
            assert!(
                COLOUR_BLIND
                    .into_iter()
                    .all(|vision| distance(line, theme.surface, vision) >= 20.0),
                "{line:06x}"
            );
            assert!(contrast(line, ink_on(line)) >= 4.0, "{line:06x}");
        }
    }
}

#[test]
fn text_is_readable_in_both_themes() {
    for theme in [DARK, LIGHT] {
        for text in [theme.ink, theme.muted, theme.accent] {
            assert!(
                contrast(text, theme.background).min(contrast(text, theme.surface)) >= 4.5,
                "{text:08x}"
            );
        }
        assert!(contrast(theme.accent, theme.on_accent) >= 4.5);
    }
}
