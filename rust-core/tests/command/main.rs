//! The `warpline` command, run as people and scripts run it.

mod authoring;
mod demo;
mod explain;
mod generate;
mod guardians;
mod jobs;
mod manners;
#[cfg(unix)]
mod manual;
mod pack;
#[cfg(unix)]
mod play;
mod render;
mod replay;
mod shapes;
mod solve;
mod strokes;
mod verify;

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::NamedTempFile;

/// The command with these words, in a plain environment.
fn warpline(words: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_warpline"));
    command.args(words).current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases"));
    command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let (mut child, input) = (command.spawn().unwrap(), input.as_ref());
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // The command may refuse before it has read everything.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

/// What a run that must succeed prints.
#[track_caller]
fn printed(words: &[&str], input: impl AsRef<[u8]>) -> String {
    let output = finish(&mut warpline(words), input);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// What a run with `--json` answers.
#[track_caller]
fn answers(words: &[&str], input: impl AsRef<[u8]>) -> Vec<Value> {
    json_lines(&printed(&[words, &["--json"]].concat(), input))
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Checks that a run prints nothing, ends with status 2, and gives this `cause`.
#[track_caller]
fn assert_refused(words: &[&str], input: impl AsRef<[u8]>, cause: &str) {
    let output = finish(&mut warpline(words), input);
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(complaint.contains(cause), "expected {cause:?}, and got {complaint:?}");
    assert_eq!((output.status.code(), output.stdout), (Some(2), Vec::new()));
}

/// A file as Windows, editors and people would save it.
fn as_saved(clean: &str) -> [String; 5] {
    [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace('\n', " \t\n"),
        clean.trim_end().to_owned(),
        format!("\n// a title\n\n{clean}\n\n// the end"),
        clean.replace('\n', "\n  // a remark\n"),
    ]
}

struct Scratch(NamedTempFile);

impl Scratch {
    fn holding(text: &str) -> Self {
        let mut file = NamedTempFile::new().unwrap();
        file.write_all(text.as_bytes()).unwrap();
        Self(file)
    }

    fn path(&self) -> &str {
        self.0.path().to_str().unwrap()
    }
}
