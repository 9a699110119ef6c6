//! The manual's examples, and its links.

use std::path::{Path, PathBuf};
use std::process::Command;

use warpline::board::{Board, Wrap};
use warpline::formats::parse_all;
use warpline::game::Pack;

use crate::{Scratch, answers};

fn in_docs(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs").join(name)
}

fn page(name: &str) -> String {
    std::fs::read_to_string(in_docs(name)).unwrap()
}

fn files_under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| match path.is_dir() {
        true => files_under(&path, extension),
        false => vec![path],
    });
    files.filter(|file| file.extension().is_some_and(|it| it == extension)).collect()
}

/// The fenced blocks of one kind.
fn examples<'a>(page: &'a str, kind: &str) -> Vec<&'a str> {
    let blocks = page.split("```").filter_map(|block| block.strip_prefix(kind)?.strip_prefix('\n'));
    let blocks: Vec<_> = blocks.collect();
    assert!(!blocks.is_empty(), "there is no {kind} example");
    blocks
}

#[test]
fn the_example_files_are_read_as_described() {
    let page = page("files.md");
    let boards =
        examples(&page, "board").into_iter().map(|text| parse_all(text, "", Wrap::Neither));
    let [drawn, twisted, hexes, letters, separated, sized, address, json] =
        Vec::from_iter(boards.map(Result::unwrap)).try_into().unwrap();
    assert_eq!((letters.len(), sized.len()), (1, 2));
    assert_eq!((&drawn, separated), (&json, address));
    let connects =
        |board: &Board, one: [i32; 2], other: [i32; 2]| board.connects(one.into(), other.into());
    assert!(connects(&twisted[0], [1, 1], [3, 4]) && connects(&twisted[1], [1, 1], [3, 3]));
    assert!(!connects(&hexes[0], [1, 1], [1, 4]) && !connects(&hexes[0], [2, 1], [2, 2]));
    let message = page.split("````").nth(1).unwrap().strip_prefix("text").unwrap();
    assert_eq!(message.parse::<Board>().unwrap().grid().rows(), 4);
    assert!(page.contains(&Board::code(&drawn[0])));

    assert_eq!(Pack::read(examples(&page, "pack")[0].as_bytes()).unwrap().levels.len(), 2);
    assert_eq!(answers(&["strokes", "-"], examples(&page, "strokes")[0]).len(), 3);
    let (board, trace) = (Scratch::holding("A..A"), examples(&page, "trace")[0]);
    assert_eq!(answers(&["replay", board.path(), "-"], trace)[0]["solved"], true);
}

#[test]
fn the_example_commands_print_what_is_shown() {
    let (page, folder) = (page("command.md") + &page("making.md"), tempfile::tempdir().unwrap());
    for example in examples(&page, "console") {
        let (typed, shown): (Vec<_>, Vec<_>) =
            example.lines().partition(|line| line.starts_with("$ "));
        let script: Vec<_> = typed.iter().map(|line| &line[2..]).collect();
        let script = format!("warpline() {{ \"$0\" \"$@\"; }}\n{}", script.join("\n"));
        let mut shell = Command::new("sh");
        shell.args(["-ec", &script, env!("CARGO_BIN_EXE_warpline")]).env("NO_COLOR", "1");
        let output = shell.current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{example}");
        assert_eq!(Vec::from_iter(String::from_utf8_lossy(&output.stdout).lines()), shown);
    }
}

/// The example apps are compiled and played, so code that is quoted from them works.
#[test]
fn the_guide_and_the_readme_quote_the_example_apps() {
    let unindented = |text: &str| Vec::from_iter(text.lines().map(str::trim)).join("\n");
    let apps =
        [("kotlin", "../android/example/src", "kt"), ("swift", "../ios/Example/Sources", "swift")];
    for (language, folder, extension) in apps {
        let read = |file| unindented(&std::fs::read_to_string(file).unwrap());
        let sources =
            Vec::from_iter(files_under(&in_docs(folder), extension).into_iter().map(read));
        for name in ["embedding.md", "../README.md"] {
            for quoted in examples(&page(name), language) {
                let is_there = sources.iter().any(|source| source.contains(&unindented(quoted)));
                assert!(is_there, "{name} has code that no example has:\n{quoted}");
            }
        }
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let heading = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        heading.replace(|mark: char| !mark.is_alphanumeric() && mark != '-', "")
    };
    let top = ["../README.md", "../CONTRIBUTING.md", "../CHANGELOG.md"].map(in_docs);
    for file in files_under(&in_docs(""), "md").into_iter().chain(top) {
        let text = std::fs::read_to_string(&file).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (path, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if path.is_empty() { file.clone() } else { file.with_file_name(path) };
            assert!(target.exists(), "{file:?} links to {link}");
            if !heading.is_empty() {
                let target = std::fs::read_to_string(target).unwrap();
                let mut headings = target.lines().filter(|line| line.starts_with('#'));
                assert!(headings.any(|it| anchor(it) == heading), "{file:?} links to {link}");
            }
        }
    }
}
