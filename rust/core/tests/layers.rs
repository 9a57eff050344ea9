//! A module imports only from the rows below its own.

use std::{fs, path::Path};

/// From the bottom up.
const ROWS: &[&[&str]] = &[
    &["error", "threads"],
    &["ids"],
    &["action"],
    &["rules"],
    &["state"],
    &["queries"],
    &["play"],
    &["game", "position"],
    &["bots", "observation", "turns"],
    &["expert", "playout", "search"],
    &["batch"],
];

/// The first name of each path that starts at `crate::`, outside comments.
fn imports(source: &str) -> Vec<String> {
    let code: String = source.lines().flat_map(|line| line.split("//").next()).collect();
    let mut names = Vec::new();
    for path in code.split("crate::").skip(1) {
        let (mut depth, mut outermost) = (0, String::new());
        for letter in path.chars() {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            match depth {
                0 if !letter.is_alphanumeric() && letter != '_' => break,
                0 | 1 if !"{} ".contains(letter) => outermost.push(letter),
                _ => {}
            }
        }
        let paths = outermost.split_terminator(',');
        names.extend(paths.flat_map(|path| path.split("::").next()).map(String::from));
    }
    names
}

#[test]
fn imports_are_found_in_groups_and_in_code() {
    let source = "use crate::{a::{B, C}, D,\n e::F};\n// crate::g\nfn h() { crate::i::j() }";
    assert_eq!(imports(source), ["a", "D", "e", "i"]);
}

#[test]
fn each_module_imports_only_from_lower_rows() {
    let row = |module: &str| ROWS.iter().position(|row| row.contains(&module));
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut paths = vec![root.clone()];
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|end| end == "rs") && !path.ends_with("lib.rs") {
            let file = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
            let module = file.split(['/', '.']).next().unwrap();
            let own = row(module).unwrap_or_else(|| panic!("{module} is in no row"));
            for used in imports(&fs::read_to_string(&path).unwrap()) {
                let below = row(&used).is_some_and(|row| row < own);
                assert!(
                    used == module || below,
                    "{file} imports {used}, which is no module below it"
                );
            }
        }
    }
}
