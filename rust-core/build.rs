//! Gathers the files in `languages/`, and declares each English message with its arguments, so that the
//! compiler refuses a message or an argument that does not exist, and warns of one that is not used.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=languages");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut list = String::new();
    for folder in entries(Path::new("languages"))?.iter().filter(|entry| entry.is_dir()) {
        let tag = folder.file_name().unwrap_or_default().to_string_lossy();
        write!(list, "({tag:?}, {:?}),", source(folder)?)?;
    }
    fs::write(out.join("languages.rs"), format!("&[{list}]"))?;
    fs::write(out.join("messages.rs"), declarations(&source(Path::new("languages/en"))?)?)?;
    Ok(())
}

fn entries(folder: &Path) -> io::Result<BTreeSet<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

/// A language's files, one after another.
fn source(folder: &Path) -> io::Result<String> {
    let files =
        entries(folder)?.into_iter().filter(|file| file.extension() == Some("ftl".as_ref()));
    files.map(|file| Ok(fs::read_to_string(file)? + "\n")).collect()
}

fn declarations(source: &str) -> Result<String, Box<dyn Error>> {
    let mut messages = BTreeMap::<&str, BTreeSet<&str>>::new();
    let mut id = "";
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(|first: char| first.is_ascii_lowercase()) {
            id = first_name(line);
        }
        if !id.is_empty() {
            messages.entry(id).or_default().extend(line.split('$').skip(1).map(first_name));
        }
    }
    let mut code = String::new();
    for (id, arguments) in messages {
        writeln!(code, "declare_message!({id}: {});", Vec::from_iter(arguments).join(" "))?;
    }
    Ok(code)
}

fn first_name(text: &str) -> &str {
    text.split(|char: char| !char.is_ascii_alphanumeric() && char != '_').next().unwrap_or_default()
}
