//! Packs of an app's own.

use warpline::Cancel;
use warpline::game::{Level, Pack, built_in_packs};
use warpline::guardians::Rules;

const VERSION_1: &str = include_str!("../saves/pack-1.json");

fn level(text: &str) -> Level {
    Level::parse(text, &Cancel::default()).unwrap()
}

fn write(title: &str, levels: &[Level]) -> Result<String, String> {
    Pack::write(title, levels, false, &Cancel::default()).map_err(|error| error.to_string())
}

#[test]
fn levels_of_every_kind_come_back_as_they_were() {
    let mut levels = Vec::from_iter(
        built_in_packs().iter().map(|pack| pack.levels[pack.levels.len() / 3].clone()),
    );
    levels.push(
        Level::built_in("guardians", 9)
            .unwrap()
            .with_rules(Rules::Strict, &Cancel::default())
            .unwrap(),
    );
    let title = "\"Größe\" { $x } <b>日本";
    let pack = Pack::read(write(title, &levels).unwrap().as_bytes()).unwrap();
    assert_eq!((pack.title().as_str(), &pack.levels), (title, &levels));
    assert!(pack.levels.iter().map(Level::rated).eq(levels.iter().map(Level::rated)));
    assert!(pack.level(0).is_err() && pack.level(levels.len() as u32 + 1).is_err());
}

#[test]
fn a_file_of_version_1_opens_however_it_is_saved() {
    let pretty = format!("{:#}", serde_json::from_str::<serde_json::Value>(VERSION_1).unwrap());
    let windows = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    let utf_16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    for file in [VERSION_1.into(), pretty.into_bytes(), windows.into_bytes(), utf_16] {
        let pack = Pack::read(&file).unwrap();
        let ratings =
            Vec::from_iter(pack.levels.iter().map(|level| (level.par(), level.difficulty())));
        assert_eq!(
            (pack.title().as_str(), ratings),
            ("Three", vec![(2, Some(1)), (1, None), (3, None)])
        );
    }
}

#[test]
fn loading_takes_the_rating_from_the_file() {
    let pack =
        Pack::read(VERSION_1.replace("\"difficulty\":1", "\"difficulty\":77").as_bytes()).unwrap();
    assert_eq!(pack.levels[0].difficulty(), Some(77));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let first = VERSION_1.lines().nth(1).unwrap();
    for (from, to, cause) in [
        ("\"warpline_pack\":1", "\"warpline_pack\":2", "a newer version"),
        ("\"par\":2", "\"par\":1", "in level 1, par is given as 1, but the solution takes 2"),
        ("[1,2],[1,3]", "[1,3],[1,2]", "in level 1, the solution does not solve the board"),
        ("[1,2],[1,3]", "[1,2],[-9,99999]", "in level 1, the solution does not solve the board"),
        (
            "\"solution\":\"",
            "\"solution\":\"N",
            "in level 3, the solution does not solve the board",
        ),
        ("WG1-", "WG1-7", "in level 3, this level code is mistyped"),
        ("\"par_proven\":true,", "", "missing field `par_proven`"),
        ("\"Three\"", "\" \"", "a title must be one line of 1 to 60 characters"),
        (first, &first.repeat(2), "levels 1 and 2 are the same board"),
        ("\n]}", "", "at line 5"),
        (VERSION_1, "A..A\nB..B", "it is not a pack file"),
        (VERSION_1, "", "it is not a pack file"),
        (VERSION_1, &" ".repeat(17 << 20), "over the limit of 16 MiB"),
    ] {
        let error = Pack::read(VERSION_1.replace(from, to).as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_pack_that_could_not_be_loaded_or_is_not_tight_is_not_written() {
    let levels = [level("A..A\nB..B"), level("A..\nA..")];
    assert!(write("Ours", &levels).unwrap_err().starts_with("level 2 is not tight"));
    assert!(Pack::write("Ours", &levels, true, &Cancel::default()).is_ok());
    assert!(write("Ours", &[]).unwrap_err().contains("1 to 2000 levels"));
    assert!(write("Two\nlines", &levels[..1]).unwrap_err().contains("one line"));
}
