//! miniquad's keys as egui's.

use egui::Key;
use macroquad::miniquad::KeyCode;

/// Digits and punctuation go by the character that they type, so that every layout has them.
pub fn of_character(character: char) -> Option<Key> {
    match character {
        '+' | '=' => Some(Key::Plus),
        '-' | '_' => Some(Key::Minus),
        '?' => Some(Key::Questionmark),
        ',' | '.' | '0'..='9' => Key::from_name(character.encode_utf8(&mut [0; 4])),
        _ => None,
    }
}

/// With Ctrl down, some systems send no character, so the digits count here too.
pub fn of_code(code: KeyCode, with_command: bool) -> Option<Key> {
    // Most keys have the same name in both.
    let name = format!("{code:?}");
    match (code, name.strip_prefix("Key")) {
        (KeyCode::KpEnter, _) => Some(Key::Enter),
        (KeyCode::Comma | KeyCode::Period | KeyCode::Minus | KeyCode::Equal, _) => None,
        (_, Some(digit)) => Key::from_name(digit).filter(|_| with_command),
        (_, None) => Key::from_name(&name),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_reach_egui_once_and_under_their_own_names() {
        let codes = [
            KeyCode::Q,
            KeyCode::Left,
            KeyCode::PageDown,
            KeyCode::F5,
            KeyCode::Escape,
            KeyCode::Insert,
            KeyCode::Space,
        ];
        let keys = [Key::Q, Key::ArrowLeft, Key::PageDown, Key::F5, Key::Escape, Key::Insert, Key::Space];
        assert_eq!(codes.map(|code| of_code(code, false)), keys.map(Some));
        assert_eq!(
            [of_code(KeyCode::Key1, false), of_code(KeyCode::Key1, true), of_character('1')],
            [None, Some(Key::Num1), Some(Key::Num1)]
        );
        assert_eq!([of_code(KeyCode::Period, false), of_character('.')], [None, Some(Key::Period)]);
    }
}
