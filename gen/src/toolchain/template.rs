//! The command lines of the table of languages.
//!
//! A template is words with blanks between them. `{name}` stands for a list of words, or, inside
//! a word, for that list's first. `$NAME` stands for the words of an environment variable.

use std::env;
use std::ffi::OsString;

/// What judges define. It is left out of every command when `NO_ONLINE_JUDGE` is set.
const ONLINE_JUDGE: &str = "ONLINE_JUDGE";
pub const NO_ONLINE_JUDGE: &str = "NO_ONLINE_JUDGE";

pub type Values<'a> = [(&'a str, Vec<OsString>)];

/// An empty variable counts as not set.
pub fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

pub fn words_in(variable: &str) -> Vec<OsString> {
    env::var(variable).unwrap_or_default().split_whitespace().map(OsString::from).collect()
}

fn defines_online_judge() -> bool {
    variable(NO_ONLINE_JUDGE).is_none()
}

/// The variables that a judge adds, for languages that have no other way to be told.
pub fn judges_environment() -> Vec<(OsString, OsString)> {
    defines_online_judge().then(|| (ONLINE_JUDGE.into(), "1".into())).into_iter().collect()
}

pub fn fill(template: &str, values: &Values) -> Vec<OsString> {
    let is_wanted = |word: &&str| !word.contains(ONLINE_JUDGE) || defines_online_judge();
    template.split_whitespace().filter(is_wanted).flat_map(|word| fill_word(word, values)).collect()
}

fn fill_word(word: &str, values: &Values) -> Vec<OsString> {
    if let Some(variable) = word.strip_prefix('$') {
        return words_in(variable);
    }
    let [before, name, after] = word.split(['{', '}']).collect::<Vec<_>>()[..] else {
        return vec![word.into()];
    };
    let (_, words) = values.iter().find(|value| value.0 == name).expect("the table's names exist");
    if before.is_empty() && after.is_empty() {
        return words.clone();
    }
    vec![[before.as_ref(), words[0].as_os_str(), after.as_ref()].into_iter().collect()]
}
