//! miniquad's keys as egui's, on any keyboard layout.
//!
//! miniquad names a key by its place on a US keyboard, except on X11. So letters, digits and punctuation go
//! by what they type, and only the other keys by their names.

use egui::{Key, Modifiers};
use macroquad::miniquad::KeyCode;

/// A key that types nothing, or with Ctrl down a digit's: that one types nothing on Windows, and no digit in France.
pub fn of_place(place: KeyCode, with_command: bool) -> Option<Key> {
    // Most keys have the same name in both.
    let name = format!("{place:?}");
    match (place, name.strip_prefix("Key")) {
        (KeyCode::KpEnter, _) => Some(Key::Enter),
        (_, Some(digit)) => Key::from_name(digit).filter(|_| with_command),
        _ => Key::from_name(&name).filter(|_| !types_a_character(place)),
    }
}

/// The letter that a key has typed. A letter of another alphabet goes by the Latin one in its place.
pub fn letter(typed: char, place: KeyCode, held: Modifiers) -> Option<Key> {
    let name = match typed {
        // AltGr arrives as Ctrl and Alt together.
        _ if held.ctrl && held.alt => return None,
        'a'..='z' | 'A'..='Z' => typed.to_string(),
        // Windows types Ctrl+A to Ctrl+Z as these, and so do Enter, Tab and Backspace.
        '\u{1}'..='\u{1a}' if held.command && types_a_character(place) => char::from(b'@' + typed as u8).to_string(),
        _ if typed.is_ascii() => return None,
        _ => format!("{place:?}"),
    };
    Key::from_name(&name).filter(|_| name.len() == 1)
}

/// A digit or a punctuation mark that has a command.
pub fn mark(typed: char, with_command: bool) -> Option<Key> {
    match typed {
        '+' | '=' => Some(Key::Plus),
        '-' | '_' => Some(Key::Minus),
        '?' => Some(Key::Questionmark),
        '0'..='9' if with_command => None,
        ',' | '.' | '0'..='9' => Key::from_name(typed.encode_utf8(&mut [0; 4])),
        _ => None,
    }
}

/// Whether some layout has a letter there.
fn types_a_character(place: KeyCode) -> bool {
    use KeyCode::{Apostrophe, Backslash, Comma, Equal, LeftBracket, Minus, Period, RightBracket, Semicolon, Slash};
    let marks = [Apostrophe, Backslash, Comma, Equal, LeftBracket, Minus, Period, RightBracket, Semicolon, Slash];
    marks.contains(&place) || format!("{place:?}").len() == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    const CTRL: Modifiers = Modifiers::CTRL.plus(Modifiers::COMMAND);

    fn keys(place: KeyCode, typed: Option<char>, held: Modifiers) -> Vec<Key> {
        let by_character = typed.into_iter().flat_map(|typed| [letter(typed, place, held), mark(typed, held.command)]);
        by_character.chain([of_place(place, held.command)]).flatten().collect()
    }

    #[test]
    fn a_key_reaches_egui_once_and_as_what_it_types() {
        let none = Modifiers::NONE;
        for (what, place, typed, held, want) in [
            ("an arrow", KeyCode::Left, None, none, Some(Key::ArrowLeft)),
            ("an arrow on macOS", KeyCode::Left, Some('\u{f702}'), none, Some(Key::ArrowLeft)),
            ("a function key", KeyCode::F5, None, none, Some(Key::F5)),
            ("space", KeyCode::Space, Some(' '), none, Some(Key::Space)),
            ("a full stop", KeyCode::Period, Some('.'), none, Some(Key::Period)),
            ("a digit", KeyCode::Key1, Some('1'), none, Some(Key::Num1)),
            ("Ctrl and a digit", KeyCode::Key1, Some('1'), CTRL, Some(Key::Num1)),
            ("Shift and a letter", KeyCode::Q, Some('Q'), Modifiers::SHIFT, Some(Key::Q)),
            ("German Cmd+Z", KeyCode::Y, Some('z'), CTRL, Some(Key::Z)),
            ("German Ctrl+Z on Windows", KeyCode::Y, Some('\u{1a}'), CTRL, Some(Key::Z)),
            ("French Ctrl+A on Windows", KeyCode::Q, Some('\u{1}'), CTRL, Some(Key::A)),
            ("French Ctrl+M on Windows", KeyCode::Semicolon, Some('\r'), CTRL, Some(Key::M)),
            ("Ctrl+Enter on Windows", KeyCode::Enter, Some('\n'), CTRL, Some(Key::Enter)),
            ("French Ctrl+2", KeyCode::Key2, Some('é'), CTRL, Some(Key::Num2)),
            ("French é", KeyCode::Key2, Some('é'), none, None),
            ("a French comma", KeyCode::M, Some(','), none, Some(Key::Comma)),
            ("Russian Ctrl+Z", KeyCode::Z, Some('я'), CTRL, Some(Key::Z)),
            ("Polish AltGr+C", KeyCode::C, Some('ć'), CTRL | Modifiers::ALT, None),
            ("a dead key", KeyCode::Q, None, none, None),
        ] {
            assert_eq!(keys(place, typed, held), Vec::from_iter(want), "{what}");
        }
    }
}
