//! `check`, `generate --difficulty`, and `render` to other files and on sheets.

use std::fs;

use serde_json::{Value, json};
use warpline::board::Board;

use crate::{answers, assert_refused, printed};

const ONE_OF_EACH: &str =
    "A..A\nB..B\n\n\nA..\nA..\n\n\nA..\n...\n..A\n\n\n.A.B\nB...\nC.A.\nC...\n\n\nAB\nBA\n";

fn field<'a>(answers: &'a [Value], name: &str) -> Vec<&'a Value> {
    answers.iter().map(|answer| &answer[name]).collect()
}

#[test]
fn check_tells_each_kind_of_board_apart() {
    let checked = answers(&["check", "-"], ONE_OF_EACH);
    assert_eq!(field(&checked, "status"), ["tight", "loose", "multiple", "unfilled", "none"]);
    assert_eq!(json!(field(&checked, "par")), json!([2, 1, 1, null, null]));
    assert_eq!(
        (&checked[0]["difficulty"], &checked[1]["other"]),
        (&json!(1), &json!({"A": [[1, 1], [2, 1]]}))
    );
    assert_eq!(checked[2]["other"]["A"].as_array().unwrap().len(), 9);
    assert_ne!(checked[2]["other"], checked[2]["lines"]);
    assert_eq!(checked[0]["code"], "A..A\nB..B".parse::<Board>().unwrap().code());

    let published = answers(&["check", "-", "--no-fill"], ONE_OF_EACH);
    assert_eq!(field(&published, "status"), ["tight", "multiple", "multiple", "tight", "none"]);
    assert_eq!(
        answers(&["check", "sparse.txt", "--time-limit", "0"], "").last().unwrap()["status"],
        "timeout"
    );
}

#[test]
fn check_marks_where_the_other_way_differs() {
    let shown = printed(&["check", "-"], "A..\nA..");
    assert!(shown.contains("Another way") && shown.contains("Loose"), "{shown}");
    let shown = printed(&["check", "-"], "A..\n...\n..A");
    assert_eq!(
        shown
            .lines()
            .filter(|line| line.contains('║'))
            .map(|line| line.matches('◆').count())
            .sum::<usize>(),
        5,
        "{shown}"
    );
}

#[test]
fn an_address_reads_back_as_the_same_dots() {
    for options in [&["--size", "5x7"][..], &["--size", "20x19"]] {
        let made = printed(&[&["generate", "--wrap", "none", "--seed", "1"], options].concat(), "");
        let checked = answers(&["check", "-"], &made);
        let dots = |text: &str| {
            Vec::from_iter(text.parse::<Board>().unwrap().pairs().iter().map(|pair| pair.dots))
        };
        assert_eq!(dots(checked[0]["address"].as_str().unwrap()), dots(&made));
        assert!(checked[0]["status"] == "tight" && checked[0]["difficulty"].is_u64());
    }
    let address = "https://puzz.link/p?numlin/9/3/-11zk-11";
    assert_eq!(answers(&["check", "-", "--no-fill"], address)[0]["address"], address);
    assert_eq!(answers(&["check", "-", "--wrap", "rows"], "A..A\nB..B")[0]["address"], Value::Null);
}

#[test]
fn a_band_of_difficulty_passes_over_seeds_and_each_seed_keeps_its_level() {
    for shape in
        [&[][..], &["--wrap", "none"], &["--bridges"], &["--twist", "rows"], &["--shape", "hex"]]
    {
        let options = [&["generate", "--size", "7x7"], shape].concat();
        let made = answers(
            &[&options[..], &["--seed", "1", "--count", "3", "--difficulty", "20..30"]].concat(),
            "",
        );
        assert!(made.windows(2).all(|two| two[0]["seed"].as_u64() < two[1]["seed"].as_u64()));
        for level in &made {
            assert!((20..=30).contains(&level["difficulty"].as_u64().unwrap()));
            assert_eq!(
                answers(&[&options[..], &["--seed", &level["seed"].to_string()]].concat(), "")[0],
                *level
            );
            let checked = &answers(&["check", "-"], level.to_string())[0];
            assert!(["par", "difficulty", "code"].iter().all(|&name| checked[name] == level[name]));
        }
    }
    let words = ["generate", "--size", "5x5", "--seed", "1", "--difficulty"];
    assert_refused(
        &[&words[..], &["900..1000"]].concat(),
        "",
        "the 24 that were tried ran from 4 to",
    );
    assert_refused(&[&words[..], &["30..20"]].concat(), "", "the smaller first");
    assert_refused(
        &["generate", "--size", "15x15", "--wrap", "rows"],
        "",
        "with no warps to 20x20",
    );
}

#[test]
fn a_board_that_is_edited_in_json_is_not_taken_for_its_old_code() {
    let mut level = answers(&["generate", "--size", "5x5", "--seed", "1"], "").remove(0);
    level["dots"].as_object_mut().unwrap().remove("A");
    assert_eq!(level.to_string().parse::<Board>().unwrap().pairs().len(), 4);
    level["colour"] = json!(1);
    assert_refused(&["check", "-"], level.to_string(), "unknown field `colour`");
}

#[test]
fn the_ending_of_a_name_chooses_the_kind_of_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let rendered = |name: &str, options: &[&str]| {
        printed(&[&["render", "-", "-o", &path(name)], options].concat(), "A..A\nB..B");
        fs::read(path(name)).unwrap()
    };
    assert!(
        rendered("a.PNG", &[]).starts_with(b"\x89PNG")
            && rendered("a.pdf", &[]).starts_with(b"%PDF")
    );
    assert_ne!(
        rendered("a.png", &[]),
        rendered("b.png", &["--letters"]),
        "the letters were not drawn"
    );
    assert_refused(&["render", "-", "-o", &path("a.jpg")], "A.A", "must end in .svg, .png or .pdf");
    assert_refused(&["render", "-", "-o", &path("c.png"), "--animate"], "A.A", "only the SVG");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);
}

#[test]
fn a_sheet_has_numbers_and_no_colour_and_its_answers_are_apart() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("week.1.svg");
    let boards = printed(
        &["generate", "--size", "7x7", "--wrap", "none", "--seed", "1", "--count", "7"],
        "",
    );
    let pack = printed(&["pack", "-", "-o", "-", "--title", "R&D <1>"], &boards);
    for (input, title) in [(&boards, "Levels"), (&pack, "R&amp;D &lt;1&gt;")] {
        assert_eq!(
            printed(&["render", "-", "-o", out.to_str().unwrap()], input).lines().count(),
            3
        );
        let pages = ["week.1.svg", "week.1-2.svg", "week.1-answers.svg"]
            .map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
        assert_eq!(pages.each_ref().map(|page| page.matches(">Level ").count()), [6, 1, 7]);
        assert_eq!(pages.each_ref().map(|page| page.matches(">1</text>").count()), [12, 2, 14]);
        // A board has the four walls of its border, and its answer has lines too.
        assert_eq!(pages[1].matches("<polyline").count(), 4);
        assert!(pages[2].matches("<polyline").count() > 7 * 9 && pages[0].contains(title));
        let is_grey = |colour: &str| colour[..2] == colour[2..4] && colour[..2] == colour[4..6];
        assert!(pages.concat().split("=\"#").skip(1).all(is_grey));
    }
    let pdf = folder.path().join("week.pdf");
    printed(&["render", "-", "-o", pdf.to_str().unwrap()], &pack);
    assert!(String::from_utf8_lossy(&fs::read(&pdf).unwrap()).contains("/Count 3"));
    assert_refused(&["render", "-", "-o", pdf.to_str().unwrap()], ONE_OF_EACH, "board 5 of 5");
}
