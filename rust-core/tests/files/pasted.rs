//! Boards as people paste them: separated cells, addresses, codes and messages.

use serde::Deserialize;
use warpline::Cancel;
use warpline::board::{Board, Cell, Wrap};
use warpline::formats::{AnyBoard, Fault, decode, parse_all};
use warpline::game::{Level, WarplineError};
use warpline::guardians::GuardiansBoard;

use crate::forms::{DRAWN, assert_refused, board, boards};
use crate::written::Saved;

const GRID: &str = "A...B\n.CA.C\n.B...\n.....";
const ADDRESS: &str = "https://puzz.link/p?numlin/5/4/1i2g-111g-11g2n";
const UNCLEAR: &str = "it is unclear whether this line is a row";

/// A board without its labels.
pub fn layout(board: &Board) -> impl PartialEq + std::fmt::Debug + use<> {
    let mut dots: Vec<_> = board.pairs().iter().map(|pair| pair.dots).collect();
    dots.sort();
    (board.grid(), Vec::from_iter(board.cells()), dots)
}

#[track_caller]
pub fn assert_reads_as(text: &str, clean: &str) {
    let found = boards(text);
    assert_eq!(Vec::from_iter(found.iter().map(layout)), [layout(&board(clean))], "{text}");
    let only = AnyBoard::parse(text, "f", Wrap::Neither);
    assert_eq!(only, Ok(AnyBoard::Warps(found[0].clone())), "{text}");
}

fn labels(text: &str) -> String {
    board(text).pairs().iter().map(|pair| pair.label).collect()
}

/// One board in each form that has rows.
fn forms() -> Vec<String> {
    let parted = |separator: &str, empty| {
        let cells = |row: &str| Vec::from_iter(row.chars().map(String::from)).join(separator);
        Vec::from_iter(GRID.lines().map(cells)).join("\n").replace('.', empty)
    };
    vec![
        GRID.into(),
        GRID.to_lowercase(),
        GRID.replace('.', "-"),
        GRID.replace('.', "0"),
        format!("5 4\n{GRID}"),
        format!("4 5\n{}", GRID.replace('.', "_")),
        parted(" ", "."),
        parted(", ", "0"),
        parted(";", ""),
        parted("\t", ""),
        format!("4 5\n{}", parted("\t", "")),
        format!("5,4\n{}", parted(",", "")),
        board(GRID).to_string().trim_end().into(),
        serde_json::to_string(&board(GRID)).unwrap(),
        serde_json::to_string_pretty(&board(GRID)).unwrap(),
        board(GRID).code(),
        ADDRESS.into(),
    ]
}

#[test]
fn the_collected_pastes_are_read() {
    #[derive(Deserialize)]
    struct Paste {
        text: String,
        same_as: String,
        encoding: Option<String>,
        #[serde(default)]
        may_refuse: bool,
    }
    let cases = [include_str!("../cases/pasted.jsonl"), include_str!("../cases/misread.jsonl")];
    for line in cases.into_iter().flat_map(str::lines) {
        let Paste { text, same_as, encoding, may_refuse } = serde_json::from_str(line).unwrap();
        let text = decode(&match encoding.as_deref() {
            Some("utf-16") => Saved::Utf16.bytes(&text),
            Some(_) => Saved::Windows1252.bytes(&text),
            None => text.into_bytes(),
        });
        let expected = boards(&same_as);
        match parse_all(&text, "f", Wrap::Neither) {
            Ok(found) => {
                assert!(found.iter().map(layout).eq(expected.iter().map(layout)), "{text}")
            }
            Err(error) => assert!(may_refuse && error.fault == Fault::Unclear, "{error}: {text}"),
        }
        if expected.len() == 1 && !may_refuse {
            let level = Level::parse(&text, &Cancel::default()).unwrap();
            assert_eq!(level.code(), board(&text).code());
        }
    }
}

#[test]
fn every_form_is_found_in_every_message() {
    let messages = [
        "@",
        "```@```",
        "```\n@```",
        "```@\n```",
        "```text\n@\n```",
        "```c++\n@\n```.",
        "~~~\n@\n~~~",
        "Try this: ```@``` and tell me",
        "Level 12, the hard one\n@\nIt took me ages.",
        "Can you do this?\n\n@\n\nCheers\nAndrew",
        "Puzzle\n@\nThanks!",
        "Tough\n```\n@\n```\nEnjoy",
        "Daily level\n----------\n\n@\n\n--\nSent from my phone",
        "# Puzzle 7\n@\n:)",
        "[10:32] Bob wrote:\n@\nfrom https://example.com/puzzles/001.a.htm",
        "2026-12-26\n@\n\n+1 if you can solve it",
        "これを解けますか？\n@\nСпасибо",
        "// was WL1-23KMWBC89M60KRAYEGWZ\n@",
        "# was WL1-23KMWBC89M60KRAYEGWZ\n@",
    ];
    for form in forms() {
        for message in messages {
            assert_reads_as(&message.replace('@', &form), GRID);
            assert_reads_as(&message.replace('@', &form).replace('\n', "\r\n"), GRID);
        }
    }
    assert_eq!(boards(&forms().join("\n\nAnd another one:\n")).len(), forms().len());
}

#[test]
fn a_row_that_could_be_lost_unnoticed_is_kept_or_questioned() {
    // Each first row leaves a good board behind.
    for rows in [".....\nA...A", "BCCB.\nA...A", "abba\nC..C", ". . . .\nA . . A", ",,,\nA,,,A"] {
        let flipped = Vec::from_iter(rows.lines().rev()).join("\n");
        for text in [rows, &flipped] {
            assert_reads_as(&format!("```{text}```"), text);
        }
        assert_refused(&format!("Here: {rows}"), "f:1:1: ");
        assert_refused(&format!("```text {rows}"), "f:1:4: ");
        assert_refused(&format!("{flipped} thanks a lot"), "f:2:");
    }
    assert_reads_as("A\t\tA\r\t\t\r", "A.A\n...");
    assert_reads_as("A.A\r \t\n...", "A.A\n...");
    assert_reads_as("```abc\nabc```", "abc\nabc");
    assert_reads_as("```3 2\nabc\nabc```", "abc\nabc");
    assert_reads_as("3 2\n```abc\nabc```", "abc\nabc");
    for (text, start) in [
        ("Here: .....\nA...A", format!("f:1:1: {UNCLEAR}")),
        ("Hard\n```text .....\nA...A\nB...B```", format!("f:2:4: {UNCLEAR}")),
        ("Hard\n```text A...B\n.CA.C\n.B...```", format!("f:2:4: {UNCLEAR}")),
        ("Tough\nA...A", format!("f:1:1: {UNCLEAR}")),
        ("A...A\nEnjoy", format!("f:2:1: {UNCLEAR}")),
        ("```BCCD\nA..A```", format!("f:1:4: {UNCLEAR}")),
        ("abc\nabc\nDD", format!("f:1:1: {UNCLEAR}")),
        ("Try ```{\"rows\": x}```", "f:1:17: this is not JSON".into()),
        ("My puzzle,,\n,,\nA,,A", format!("f:2:1: {UNCLEAR}")),
        ("aab\nc..c", format!("f:1:1: {UNCLEAR}")),
        ("Title\n-----\nA...A", format!("f:2:1: {UNCLEAR}")),
        ("A . . A\n. xy . .", "f:2:3: 'xy' is not a cell".into()),
        ("AA\n\nBCD\nBCE", "f:3:3: colour D has 1 dot".into()),
        ("2 2\n1 1\n3 3", format!("f:1:1: {UNCLEAR}")),
        ("5x5\nA...A\n.....", "f:1:1: this size does not fit the board, which is 5 wide".into()),
        ("3 3\nA . A\n. . .", "f:1:1: this size does not fit the board".into()),
        ("3 1\nA.A\n... and more", format!("f:3:1: {UNCLEAR}")),
        ("Look: +-+-+\n|A A|\n+-+-+", "f:1:1: a board starts or ends within this line".into()),
        ("+-+-+\n|A A|\n+ + +\n|. .| see here\n+-+-+", format!("f:4:1: {UNCLEAR}")),
        ("Look: ```A.A\nB.B``` ok ```C*C", "f:2:15: '*' cannot stand".into()),
    ] {
        assert_refused(text, &start);
    }
}

#[test]
fn separated_cells_may_be_spelt_in_many_ways() {
    assert_eq!(labels("0 . 0\n1 . 1"), "01");
    assert_eq!(labels("0 0 0\n1 0 01"), "1");
    assert_eq!(labels("100 A 100\n11 A 11"), "ABC");
    assert_eq!(board("100 A 100\n11 A 11").dot_at(Cell::new(2, 1)), Some(1));
    for (text, clean) in [
        ("A,.,A,\n#,.,.,", "A.A\n#.."),
        ("\tA\t.\tA\n\t-\t-\t-", "A.A\n..."),
        (",A,A,\n,,,", ".AA.\n...."),
        ("\t\t\nA\t\tA\n\t\t\n\t12\t\n\t12\t", "...\nA.A\n...\n.B.\n.B."),
        ("\t1\t2\n1\t2\t", ".12\n12."),
        ("\"17\",\"\",\"17\"\n\"\",\"\",\"\"", "A.A\n..."),
        ("1\t\t\n\t\t\n\t\t1", "A..\n...\n..A"),
        ("A\t\n\tA", "A.\n.A"),
        ("My puzzle,,,\nA,,,A", "A..A"),
        ("1 2\n1 2", "12\n12"),
        ("2 2\nA A\nB B\nC C", "22\nAA\nBB\nCC"),
        ("3 2\n1 1\n4 4\n5 5", "11\n44\n55"),
        ("3 x 2\n\nA . A\n. . .", "A.A\n..."),
        ("3 2\n\nA . A\n. . .", "A.A\n..."),
    ] {
        assert_reads_as(text, clean);
    }
    assert_eq!(boards("1 3\n1 - 1\n3 1\n12 - 12\n0 0").len(), 2);
    assert_eq!(parse_all("A . A", "f", Wrap::Rows).unwrap()[0].grid().wrap(), Wrap::Rows);
    assert_refused("17 - 17\n- 17 -", "f:2:3: colour 17 has 3 dots");
    assert_refused("A,,A\n,", "f:2:2: row 2 has 2 cells, but the board is 3 wide");
    assert_refused("A . A\n. . . .", "f:2:7: row 2 has 4 cells, but the board is 3 wide");
    assert_refused(
        "A\t\tA\nB\tB",
        "f:2:4: row 2 has 2 of 3 cells, so the sheet seems to have lost",
    );
}

#[test]
fn addresses_hold_the_whole_board() {
    for (path, clean) in [
        ("p?numberlink/3/2/1g1", "A.A\n..."),
        ("p.html?arukone/e/3/2/0g0i/", "A.A\n..."),
        ("p?numlin/3/2/+100-ffg+100-ffg.", "AB.\nAB."),
        ("p?numlin/11/2/aza)", "A..........\n..........A"),
    ] {
        assert_reads_as(&format!("(see http://pzv.jp/{path}"), clean);
    }
    assert_eq!(boards(&format!("{ADDRESS} or {ADDRESS}\n{ADDRESS}")).len(), 3);
    assert_reads_as(&format!("#daily {ADDRESS}"), GRID);
    for (path, start) in [
        ("numlin/3/2/1.1", "f:1:33: the address has a clue with no number"),
        ("numlin/3/2/1g1i2", "f:1:36: the address has more cells than its size allows"),
        ("numlin/3/2/1G1", "f:1:33: 'G' cannot stand in a Numberlink address"),
        ("numlin/3/2/1g1-1", "f:1:35: '-1' cannot stand in a Numberlink address"),
        ("numlin/3/2/-11g1", "f:1:36: colour 1 has 1 dot"),
        ("numlin/3/2/1g1-11", "f:1:35: colour 17 has 1 dot"),
        ("numlin/3", "f:1:28: the address lacks the width and the height"),
        ("numlin/0/3/", "f:1:28: a board needs a width and a height of at least 1"),
        ("numlin/3/3/", "f:1:1: the board has no dots"),
        ("numlin/3/257/11", "f:1:30: the board has 257 rows, and the limit is 256x256"),
        ("nurikabe/3/2/1g1", "f:1:1: this address holds no Numberlink puzzle"),
    ] {
        assert_refused(&format!("https://puzz.link/p?{path}"), start);
    }
}

#[test]
fn a_code_is_found_within_a_message() {
    let code = board(DRAWN).code();
    let (start, end) = code.split_at(9);
    for message in [
        format!("Play my level: {code}"),
        format!("wow, `{code}` took me 3 strokes"),
        format!("試して{start}\r\n{end} and say"),
        format!("Not WL1-TYP0 nor WG1-22, but {}.", code.to_lowercase()),
        format!("// only {code}"),
        format!("```{code}\n```"),
        code.replace('-', "–"),
    ] {
        assert_eq!(boards(&message), [board(DRAWN)], "{message}");
        assert_eq!(board(&message), board(DRAWN), "{message}");
    }
    assert_eq!(boards(&format!("{code}\n{code} {code}")).len(), 3);
    assert_eq!(board(&format!("{code}\n{DRAWN}")), board(DRAWN));
    assert_refused(&format!("{code}\nTry {start}!"), "f:2:5: this level code is mistyped");
    assert_refused("Try WL5-ABC", "f:1:5: this level code was made by a newer version");
}

#[test]
fn text_with_no_board_names_the_forms() {
    for text in ["hello", "Hello, how are you?", "owl1-2", "🙂", "Hi\n\nThanks\nBob", "12", "```"]
    {
        assert_refused(text, "f:1:1: there is no board here: expected a level code, a puzz.link");
        assert_eq!(AnyBoard::parse(text, "f", Wrap::Neither).unwrap_err().fault, Fault::NoBoard);
    }
}

#[test]
fn guardians_are_read_the_same_way_everywhere() {
    let classic = GuardiansBoard::classic();
    let (text, code) = (classic.to_string(), classic.code());
    let spaced = " xx xx\n xgmgx\n xxxxx\n  xpx\n  xxx\n   s";
    for pasted in [
        format!("```{}```", text.trim_end()),
        format!("```{spaced}```"),
        format!("```xml\n{spaced}\n```"),
        format!("Can you do this?\n\n{text}\nIt took me ages."),
        format!("Level 28\n{spaced}\nThanks!"),
        format!("// was {}\n{text}", Level::built_in("guardians", 1).unwrap().code()),
        text.replacen('x', "X", 1),
        spaced.replace(' ', "\u{a0}"),
        format!("Try {}", code.replace('-', "—")),
        format!("// {code}"),
    ] {
        assert_eq!(pasted.parse().as_ref(), Ok(&classic), "{pasted}");
        assert_eq!(Level::parse(&pasted, &Cancel::default()).unwrap().code(), code);
        let cause = parse_all(&pasted, "f", Wrap::Neither).unwrap_err().cause;
        assert!(cause.starts_with("this is a Guardians board"), "{cause} in {pasted}");
    }
    for (pasted, start) in [
        (text.replace("gmg", "gqg"), "Line 2, column 3: 'q' is not a Guardians mark"),
        (text.replace("gmg", "gpg"), "Line 4, column 3: the board has more than one player"),
        (format!("Here: {text}"), "Line 1, column 1: 'H' is not a Guardians mark"),
        (format!("For you\n{text}\nxx"), "Line 9, column 1: it is unclear"),
        (code[..9].into(), "Line 1, column 1: this level code is mistyped"),
    ] {
        let reason = Level::parse(&pasted, &Cancel::default()).unwrap_err().to_string();
        assert!(reason.starts_with(start), "{reason}");
    }
}

#[test]
fn a_written_guardians_board_has_no_space_to_trim() {
    for level in &warpline::game::Pack::built_in("guardians").unwrap().levels {
        let text = level.text();
        assert!(!text.contains(' '), "{text}");
        assert_eq!(text.trim().parse().ok().as_ref(), level.guardians_board());
    }
}

#[test]
fn the_limits_hold_in_the_pasted_forms() {
    let numbered = |colours: usize| {
        let mut cells: Vec<_> =
            (1..=colours).flat_map(|it| [it; 2]).map(|it| it.to_string()).collect();
        cells.resize(2100, "-".into());
        cells.chunks(100).map(|row| row.join(" ") + "\n").collect::<String>()
    };
    let most = board(&numbered(1000));
    assert_eq!((most.pairs().len(), board(&most.to_string())), (1000, most));
    assert_refused(&numbered(1001), "f:21:1: 1001 colours are over the limit of 1000");
    assert_refused(&format!("1,1{}", ",".repeat(255)), "f:1:1: the board has 257 columns");
    assert_refused(&"- - -\n".repeat(9999), "f:257:1: the board has more than 256 rows");
    let vast = "p?numlin/256/256/11\n".repeat(100_000);
    assert_refused(&vast, "f:257:1: the file's boards are over the limit of 16777216 cells");
}

#[test]
fn a_board_that_cannot_be_filled_opens_without_that_rule_or_else_says_so() {
    let text = include_str!("../cases/no-fill.txt");
    assert!(!Level::parse(text, &Cancel::default()).unwrap().must_fill());
    let error = Level::of_board(text.parse::<Board>().unwrap(), &Cancel::default()).unwrap_err();
    assert!(matches!(error, WarplineError::Unsolvable { .. }));
    assert!(
        error.to_string().starts_with("The pairs can be joined, but the board cannot be filled")
    );
    let crossed = Level::parse("AB\nBA", &Cancel::default()).unwrap_err();
    assert_eq!(crossed.to_string(), "That board has no solution.");
}
