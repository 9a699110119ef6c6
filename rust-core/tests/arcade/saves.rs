//! Saves that are new, damaged, cut short or interrupted.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use warpline::app::{Arcade, Request};
use warpline::board::Spot;
use warpline::game::{Command as GameCommand, Game, Level};

use super::{Files, Player, START, launch};

/// Two levels solved, one half played, and two strokes made in another.
fn some_progress() -> Files {
    let mut player = Player::new();
    player.open("tutorial", 1).win().open("tutorial", 2).win().open("tutorial", 3).begin(1);
    player.open("tutorial", 4).send(Request::Dismiss).begin(2).files()
}

fn cut(files: &mut Files, name: &str, bytes: usize) {
    let file = files.get_mut(name).unwrap();
    file.truncate(file.len() - bytes);
}

fn solved(player: &mut Player) -> String {
    player.home().detail("Levels").split(' ').next().unwrap().into()
}

#[test]
fn any_one_file_cut_short_anywhere_loses_at_most_a_stroke_and_is_kept() {
    let whole = some_progress();
    for name in ["save.json", "game.json"] {
        let length = whole[name].len();
        for bytes in (1..length).step_by(7).chain([length]) {
            let mut files = whole.clone();
            cut(&mut files, name, bytes);
            let mut player = Player::with_files(&files);
            assert!(
                player.notice().contains("the last good one was loaded"),
                "{name} less {bytes}"
            );
            assert_eq!(player.files()["save.damaged-1.json"], files[name]);
            assert!(player.strokes() >= if name == "game.json" { 1 } else { 2 });
            assert_eq!(player.tap("OK").open("tutorial", 3).strokes(), 1);
            assert_eq!(solved(player.relaunch()), "2");
            assert_eq!(player.notice(), "");
        }
    }
}

#[test]
fn progress_is_whole_when_every_file_is_cut_short() {
    let mut files = some_progress();
    for name in ["save.json", "save.previous.json", "game.json", "game.previous.json"] {
        cut(&mut files, name, 20);
        let mut player = Player::with_files(&files);
        assert!(player.notice().contains("damaged"));
        assert_eq!(solved(player.tap("OK").relaunch()), "2");
        assert_eq!((player.notice().as_str(), player.open("tutorial", 3).strokes()), ("", 1));
    }
}

#[test]
fn a_rescued_game_is_not_dealt_again() {
    for way in [
        &["Daily Warps"][..],
        &["More ways to play", "Endless", "6 × 6"],
        &["More ways to play", "Time trial", "1 minute"],
    ] {
        for bytes in [20, 2_000_000] {
            let mut player = Player::new();
            for label in way {
                player.tap(label);
            }
            let mut files = player.begin(2).files();
            let length = files["save.json"].len();
            cut(&mut files, "save.json", bytes.min(length));
            let mut player = Player::with_files(&files);
            assert!(player.page.busy.is_none());
            assert_eq!(player.tap("OK").home().tap("Continue").strokes(), 2, "{way:?}");
        }
    }
}

#[test]
fn a_waiting_game_that_cannot_be_restored_is_no_dead_end() {
    // In a version with no checksums, that shows only when the game is opened.
    let save = include_str!("../saves/version-2/everything/save.json");
    let (before, waiting) = save.split_once(r#""waiting":"#).unwrap();
    let waiting = waiting.replace(r#""solution":[[["#, r#""solution":[[[9"#);
    let mut player = Player::with_save(format!(r#"{before}"waiting":{waiting}"#).as_bytes());
    player.more("Unfinished games").tap("Golf, level 3");
    assert!(player.notice().starts_with("That game was damaged"));
    assert_eq!(player.tap("OK").detail("Golf, level 3"), "");
    assert_eq!(player.open("golf", 3).strokes(), 0);
}

#[test]
fn a_kill_just_after_a_rescue_loses_neither_the_progress_nor_the_notice() {
    let mut files = some_progress();
    files.retain(|name, _| name == "save.json");
    cut(&mut files, "save.json", 400);
    let mut player = Player::new();
    fs::write(player.folder.path().join("save.json"), &files["save.json"]).unwrap();
    drop(Arcade::open(player.folder.path(), START));
    assert!(player.relaunch().relaunch().notice().contains("rescued"));
    assert_eq!(solved(player.tap("OK")), "2");
}

#[cfg(unix)]
#[test]
fn a_backup_loads_from_a_read_only_folder() {
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::CommandExt;

    const FOLDER: &str = "WARPLINE_TEST_READ_ONLY_FOLDER";
    const NOBODY: u32 = 65_534;
    if let Some(folder) = env::var_os(FOLDER) {
        let (mut arcade, page) = launch(folder.as_ref(), START);
        assert!(page.notice.unwrap().text.contains("the last good one was loaded"));
        assert_eq!(arcade.play(|game| game.status().strokes), 2);
        assert!(arcade.send(Request::Dismiss, START).notice.unwrap().text.contains("not be saved"));
        let home = arcade.send(Request::Show { screen: warpline::app::Screen::Home }, START);
        return assert!(format!("{:?}", home.content).contains("\"2 of "));
    }
    // Root may write anywhere, so a copy of this program does the work, as another user.
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("tests");
    fs::copy(env::current_exe().unwrap(), &program).unwrap();
    for (name, bytes) in some_progress() {
        fs::write(folder.path().join(&name), if name == "save.json" { b"{" } else { &bytes[..] })
            .unwrap();
    }
    fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o555)).unwrap();
    let mut command = Command::new(program);
    command.arg("a_backup_loads_from_a_read_only_folder").env(FOLDER, folder.path());
    if fs::write(folder.path().join("probe"), "").is_ok() {
        command.uid(NOBODY);
    }
    let output = String::from_utf8(command.output().unwrap().stdout).unwrap();
    fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o755)).unwrap();
    assert!(output.contains("ok. 1 passed"), "{output}");
}

#[test]
fn a_save_that_an_editor_has_touched_reads_like_a_clean_one() {
    let mut files = some_progress();
    for bytes in files.values_mut() {
        let json: serde_json::Value = serde_json::from_slice(bytes).unwrap();
        *bytes = format!("\u{feff}{json:#}\n").replace('\n', "\r\n").into();
    }
    let mut player = Player::with_files(&files);
    assert_eq!(
        (player.notice(), player.strokes(), solved(&mut player)),
        ("".into(), 2, "2".into())
    );
}

#[test]
fn a_stroke_writes_no_more_for_all_that_has_been_played() {
    let written = |player: &mut Player| {
        let before = player.open("golf", 9).files();
        let after = player.begin(1).files();
        assert_eq!(after["save.json"], before["save.json"]);
        after["game.json"].len()
    };
    let mut veteran = Player::new();
    for number in 1..=20 {
        veteran.open("torus", number).win().open("walls", number).begin(1);
    }
    assert!(
        written(&mut veteran) <= written(&mut Player::new()) + 12,
        "but for the serial and the checksum"
    );
}

#[test]
fn a_win_is_saved_however_much_waits() {
    // One long game, waiting in a slot for each of many days.
    let mut game = Game::new(Level::built_in("tall", 50).unwrap());
    let strokes = game.search().run().strokes().unwrap();
    for _ in 0..5 {
        game.frame(&game.samples_for(&strokes[..strokes.len() - 1], 0), 0).unwrap();
        game.command(GameCommand::Restart);
    }
    let state = String::from_utf8(game.state()).unwrap();
    let waiting = (0..(17 << 20) / state.len()).map(|day| {
        let origin = format!(r#"{{"daily":{{"puzzle":"warps","day":{day}}}}}"#);
        format!(r#"{{"origin":{origin},"code":"","strokes":1,"begun":true,"state":{state}}}"#)
    });
    let waiting = Vec::from_iter(waiting).join(",");
    let save = format!(r#"{{"version":2,"serial":1,"progress":{{}},"waiting":[{waiting}]}}"#);
    let mut player = Player::with_save(save.as_bytes());
    assert_eq!(player.open("tutorial", 1).win().notice(), "");
    assert!(player.files()["save.json"].len() > 16 << 20);
    assert_eq!(solved(player.relaunch()), "1");
}

#[test]
fn no_damaged_file_is_overwritten() {
    let mut player = Player::with_save(b"first");
    assert!(player.notice().contains("no earlier one"));
    player.tap("OK").tap("Settings");
    fs::write(player.folder.path().join("save.json"), b"second").unwrap();
    player.relaunch().tap("OK");
    let aside = [1, 2].map(|number| {
        fs::read_to_string(player.folder.path().join(format!("save.damaged-{number}.json")))
            .unwrap()
    });
    assert_eq!(aside, ["first", "second"]);
}

#[test]
fn a_newer_save_is_left_alone() {
    let newer = br#"{"version": 4, "anything": []}"#;
    let mut player = Player::with_save(newer);
    assert!(player.notice().contains("newer version"));
    assert!(player.tap("OK").tap("Start playing").win().outcome().star);
    assert_eq!(fs::read(player.folder.path().join("save.json")).unwrap(), newer);
    assert_eq!(fs::read_dir(player.folder.path()).unwrap().count(), 1);
}

#[test]
fn a_failing_disk_is_reported_once_and_caught_up_with() {
    let mut player = Player::new();
    let obstacle = player.folder.path().join("save.new");
    fs::create_dir(&obstacle).unwrap();
    assert!(player.tap("Start playing").notice().starts_with("Your game could not be saved"));
    assert_eq!(player.tap("OK").win().notice(), "");
    fs::remove_dir(obstacle).unwrap();
    assert_eq!(solved(player.send(Request::Pause).relaunch()), "1");
}

const VICTIMS_FOLDER: &str = "WARPLINE_TEST_VICTIMS_FOLDER";

/// Makes a costly stroke over and over, and prints the count after each.
fn play_until_killed(folder: &Path) -> ! {
    let mut arcade = Arcade::open(folder, START);
    arcade.send(Request::Import { text: "A....A".into() }, START);
    let made = arcade.take_work().unwrap().run();
    arcade.deliver(made);
    for [from, to] in [[1, 2], [6, 5]].into_iter().cycle() {
        let stroke = [vec![Spot::new(1, from), Spot::new(1, to)]];
        let frame = arcade.play(|game| game.frame(&game.samples_for(&stroke, 0), 0)).unwrap();
        println!("\nmade {}", frame.status.unwrap().strokes);
    }
    unreachable!()
}

#[test]
fn a_process_killed_while_saving_loses_at_most_the_last_stroke() {
    if let Some(folder) = env::var_os(VICTIMS_FOLDER) {
        play_until_killed(folder.as_ref());
    }
    for patience in 1..=25 {
        let folder = tempfile::tempdir().unwrap();
        let mut victim = Command::new(env::current_exe().unwrap())
            .args(["--nocapture", "a_process_killed_while_saving"])
            .env(VICTIMS_FOLDER, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines();
        let mut counts =
            lines.filter_map(|line| line.unwrap().strip_prefix("made ")?.parse::<u32>().ok());
        let seen = counts.nth(patience).unwrap();
        std::thread::sleep(std::time::Duration::from_micros(130 * patience as u64));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let finished = counts.last().unwrap_or(seen);

        let (mut arcade, page) = launch(folder.path(), START);
        assert!((finished..=finished + 1).contains(&arcade.play(|game| game.status().strokes)));
        assert_eq!(page.notice, None);
    }
}
