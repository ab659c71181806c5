//! No message and no glyph is missing, in either language.

use super::typeface::Weight;
use super::{Language, Message};
use crate::editor::HELP;
use crate::lessons::{CASES, Lesson, lessons};
use crate::methods::METHODS;
use crate::referee::{Mistake, all_mistakes};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Each id, with the variables that its text uses.
fn entries(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut entries = BTreeMap::<_, BTreeSet<_>>::new();
    let mut id = "";
    for line in language.source().lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if !line.starts_with(' ') {
            id = line.split(' ').next().unwrap();
        }
        let names =
            line.split('$').skip(1).filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next());
        entries.entry(id).or_default().extend(names);
    }
    entries
}

fn sources(folder: &Path) -> String {
    let read = |path: &Path| if path.is_dir() { sources(path) } else { std::fs::read_to_string(path).unwrap() };
    folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

fn code() -> String {
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

/// The ids that are made at run time, from the lists that they are made from.
fn put_together() -> BTreeSet<String> {
    let of_cases = CASES.iter().map(|case| case.title());
    let of_methods = METHODS.iter().flat_map(|method| [method.name(), method.summary()]);
    let of_mistakes = all_mistakes().flat_map(Mistake::all_words);
    let of_lessons = lessons().iter().flat_map(Lesson::all_words);
    let of_gestures = HELP.iter().flat_map(|(_, rows)| *rows).filter_map(|row| row.keys().err());
    let all = of_cases.chain(of_methods).chain(of_mistakes).chain(of_lessons).chain(of_gestures);
    all.map(|message| message.id().to_owned()).collect()
}

#[test]
fn both_languages_have_the_same_messages_and_variables() {
    let (english, chinese) = (entries(Language::En), entries(Language::Zh));
    assert!(english.keys().eq(chinese.keys()));
    for (id, variables) in english {
        assert_eq!(variables, chinese[id], "{id}");
    }
}

#[test]
fn the_code_and_the_catalogue_name_the_same_messages() {
    let (entries, code) = (entries(Language::En), code());
    let prefixes: BTreeSet<_> = entries.keys().filter_map(|id| Some(id.split_once('-')?.0)).collect();
    let looks_like_id = |text: &&str| {
        text.split_once('-').is_some_and(|(prefix, _)| prefixes.contains(prefix))
            && text.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c))
    };
    let named: BTreeSet<_> = code.split('"').filter(looks_like_id).filter(|id| !id.ends_with('-')).collect();
    assert_eq!(
        named.iter().filter(|id| !entries.contains_key(*id)).collect::<Vec<_>>(),
        [&""; 0],
        "not in the catalogue"
    );
    let put_together = put_together();
    assert_eq!(put_together.iter().find(|id| !entries.contains_key(id.as_str())), None, "not in the catalogue");
    let unused: Vec<_> = entries.keys().filter(|id| !named.contains(*id) && !put_together.contains(**id)).collect();
    assert_eq!(unused, [&""; 0], "not in the code");
}

#[test]
fn the_fonts_have_every_character_of_the_catalogue_and_the_panels() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let drawn = ["analysis", "diagram", "methods", "panels"].map(|folder| sources(&root.join(folder))).concat();
    let characters: BTreeSet<_> =
        [Language::En.source(), Language::Zh.source(), &drawn].concat().chars().filter(|c| !c.is_control()).collect();
    for weight in Weight::BOTH {
        assert_eq!(characters.iter().filter(|&&character| weight.glyph(character).is_none()).collect::<String>(), "");
    }
}

#[test]
fn the_fonts_have_the_signs_that_a_caption_on_geometry_needs() {
    for weight in Weight::BOTH {
        assert_eq!("√∠⊥∥∈≠≤≥≈±×·°²πθ".chars().filter(|&sign| weight.glyph(sign).is_none()).collect::<String>(), "");
    }
}

/// A phone has no keys, and the page has no command line.
#[test]
fn no_lesson_names_a_key_or_on_the_page_a_flag() {
    for language in [Language::En, Language::Zh] {
        let is_of_learn = |id: &&str| ["lesson-", "quiz-", "rocking-"].iter().any(|prefix| id.starts_with(prefix));
        for (id, variables) in entries(language).into_iter().filter(|(id, _)| is_of_learn(id)) {
            let filled = variables.into_iter().fold(Message::new(id), |message, name| message.with(name, "page"));
            let text = language.say(&filled);
            let banned = ["key", "Key", "Ctrl", "Shift", "F5", "--", "terminal", "终端", "鼠标", "按 ", "按住 "];
            assert_eq!(banned.into_iter().find(|word| text.contains(word)), None, "{id}");
            assert!(text.split([' ', '.', ',']).all(|word| word != "Q" && word != "E"), "{id}");
        }
    }
}

#[test]
fn figures_are_all_of_one_width() {
    assert_eq!(Weight::Regular.width("111"), Weight::Regular.width("808"));
}

#[test]
fn the_language_follows_the_locale() {
    assert_eq!(
        ["zh-CN", "zh_Hans", "en-GB", "de", ""].map(Language::of_locale),
        [Language::Zh, Language::Zh, Language::En, Language::En, Language::En]
    );
}
