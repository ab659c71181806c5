//! Files of one pair or many are read in any encoding, and saved without loss.

#![cfg(feature = "app")]

use satscope::formats::{Content, CopyFormat, Document, ReadOptions, read_bytes, read_file, read_text};
use satscope::scene::View;
use satscope::wording::Language;
use satscope::{Shape, glam::DVec2};
use std::f64::consts::TAU;
use std::fs;

const SCENE: &str = include_str!("fixtures/formats/scene.json");
const VERSION_2: &str = include_str!("fixtures/version-2/scene.json");
const LOG: &str = include_str!("fixtures/formats/log.jsonl");
const TABLE: &str = include_str!("fixtures/formats/table.csv");

fn document(bytes: impl AsRef<[u8]>) -> Document {
    let Content::Pairs(document) = read_bytes(bytes.as_ref(), ReadOptions::default()).unwrap().content else {
        panic!("a pair was given")
    };
    document
}

fn problems(document: &Document) -> Vec<String> {
    document.problems.iter().map(|problem| Language::En.say(&problem.message())).collect()
}

fn array_of(lines: &str) -> String {
    format!("[\n  {}\n]\n", lines.lines().collect::<Vec<_>>().join(",\n  "))
}

#[test]
fn every_layout_is_saved_as_it_was_read() {
    for text in [SCENE, VERSION_2, LOG, &array_of(LOG), &SCENE.repeat(2)] {
        assert_eq!(document(text).to_json(), text);
        assert!(document(text).is_scene_json());
    }
}

#[test]
fn a_scene_is_saved_as_the_lowest_version_that_keeps_its_meaning() {
    let (point, circle) = (r#"{"points": [[0, 0]]}"#, r#"{"center": [0, 0], "radius": 1}"#);
    let scene = |version, b, rest| format!("{{\"version\": {version}, \"a\": {point}, \"b\": {b}{rest}}}\n");
    let cases = [
        (2, point, "", 1),
        (1, circle, r#", "note": 1"#, 2),
        (1, circle, r#", "others": []"#, 1),
        (1, circle, r#", "Slide": 4"#, 1),
        (2, point, r#", "others": [{"points": [[1, 1]]}]"#, 2),
    ];
    for (read_as, b, rest, saved_as) in cases {
        assert_eq!(document(scene(read_as, b, rest)).to_json(), scene(saved_as, b, rest));
    }
}

#[test]
fn bad_lines_are_reported_and_survive_a_save() {
    let text = format!("{{\"a\": {{\"cen\n{LOG}[INFO] restarted\n{LOG}{{\"version\": 2}}\n");
    let log = document(&text);
    let places: Vec<_> = problems(&log).iter().map(|problem| problem.split(',').next().unwrap().to_owned()).collect();
    assert_eq!(places, ["Line 1", "Line 5", "Line 9"]);
    assert_eq!((log.pairs.len(), log.is_scene_json(), log.to_json()), (6, true, text));
}

#[test]
fn a_bad_scene_in_an_array_spares_the_others() {
    let text = array_of(&format!("null\n{LOG}{{\"a\": 1}}\n"));
    let array = document(&text);
    assert_eq!((array.pairs.len(), array.problems.len(), array.to_json()), (3, 2, text));
}

#[test]
fn a_file_that_a_save_would_damage_may_not_be_overwritten() {
    let long_line = document(format!("{0}\n{LOG}{0}\n{LOG}", "{".repeat(3 << 20)));
    assert_eq!(long_line.pairs.len(), 6);
    assert!(problems(&long_line)[0].contains("1 MiB"));
    let unclosed = document(array_of(LOG).replace("\n]", ""));
    let not_unicode = document([LOG.as_bytes(), b"caf\xE9\n"].concat());
    for document in [long_line, unclosed, not_unicode, document(TABLE), document("POINT (0 0) POINT (1 1)")] {
        assert!(!document.is_scene_json());
    }
}

#[test]
fn broken_text_between_scenes_does_not_spoil_their_save() {
    let scenes = document(format!("{{\"version\": 2}} {SCENE}"));
    assert!(!scenes.is_scene_json());
    assert_eq!(scenes.to_json(), SCENE);
}

#[test]
fn a_file_of_more_than_a_million_pairs_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, LOG.to_owned() + &"a line that is no scene\n".repeat(999_998)).unwrap();
    let error = read_file(file.path(), ReadOptions::default()).unwrap_err();
    assert!(Language::En.say(&error.message()).contains("1,000,000"));
}

#[test]
fn one_cause_is_listed_once_with_its_count() {
    let misspelt = |name| format!("{{\"a\": {{\"{name}\": 1}}, \"b\": {{}}}}\n");
    let chatter: String = (0..1500).map(|frame| format!("frame {frame} done\n")).collect();
    let log = document(LOG.to_owned() + &chatter + &misspelt("angel").repeat(2) + &misspelt("radios"));
    let [chatter, angel, radius] = &problems(&log)[..] else { panic!("{:?}", problems(&log)) };
    assert!(chatter.starts_with("Line 4,") && chatter.ends_with("499 more times."), "{chatter}");
    assert!(angel.contains("angel") && angel.ends_with("1 more time.") && radius.contains("radios"));
    assert_eq!(log.problem_count(), 1503);
}

#[test]
fn a_save_keeps_the_encoding_the_mark_and_the_line_ends() {
    let encodings: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| text.chars().map(u32::from).flat_map(u32::to_le_bytes).collect(),
        |text| text.chars().map(u32::from).flat_map(u32::to_be_bytes).collect(),
    ];
    for text in [SCENE, &format!("{LOG}碰撞 🙂\n")] {
        for (mark, line_end) in [("", "\n"), ("", "\r\n"), ("\u{feff}", "\r\n"), ("\u{feff}", "\r")] {
            for bytes in encodings.map(|encode| encode(&(mark.to_owned() + &text.replace('\n', line_end)))) {
                assert_eq!(document(&bytes).to_bytes().unwrap(), bytes);
            }
        }
    }
    assert_eq!(document(encodings[1](TABLE)).to_bytes().unwrap(), document(TABLE).to_json().as_bytes());
}

#[test]
fn a_scene_at_the_limit_is_read_back_after_any_edit() {
    let start = r#"{"a":{"points":[[0,0]]},"b":{"points":[[0,0]]}"#;
    let room = (1 << 20) - start.len() - 1;
    let corner = |index: u16| DVec2::from_angle(f64::from(index) * TAU / 256.0) * 1.234e-50 - 3e-50;
    let polygon = Shape::polygon(&Vec::from_iter((0..256).map(corner))).unwrap();
    // The shortest fields grow the most when they are laid out.
    for filling in [format!(r#","name":"{}""#, "x".repeat(room - 10)), r#","":0"#.repeat(room / 5)] {
        let mut file = document(format!("{start}{filling}}}"));
        let scene = &mut file.pairs[0];
        (scene.a, scene.b) = (polygon.clone().into(), polygon.clone().into());
        (scene.motion, scene.view) = (Some(corner(1)), Some(View { center: corner(2), scale: 1e50 / 3.0 }));
        let copied = read_text(&CopyFormat::Scene.write(scene).unwrap(), ReadOptions::default()).unwrap();
        assert!(matches!(copied.content, Content::Pairs(again) if again.pairs == file.pairs));
        assert!(document(file.to_bytes().unwrap()).pairs == file.pairs);
    }
}

#[test]
fn what_could_not_be_read_back_is_not_saved() {
    let mut log = document(LOG);
    log.pairs[1].name = Some("x".repeat(1 << 20));
    assert!(Language::En.say(&log.to_bytes().unwrap_err()).contains("1 MiB"));
}

#[test]
fn files_from_windows_read_like_clean_ones() {
    for text in [SCENE, LOG, TABLE] {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(document(windows).pairs, document(text).pairs);
        assert_eq!(document(utf16).pairs, document(text).pairs);
    }
}

#[test]
fn tables_from_spreadsheets_read_like_clean_ones() {
    let (header, rows) = TABLE.split_once('\n').unwrap();
    let european = TABLE.replace(',', ";").replace('.', ",");
    let variants = [
        format!("sep=;\nRun of 3 March 2024;;;\n\n{european};;;;;;\n"),
        european.replace(';', "\t").replace("1200,5", "1.200,5"),
        format!("{}\n{rows}", header.to_uppercase()),
        format!("```csv\n{TABLE}Total,1,1,1,1,1,1,1,1,1,1,\n```\n"),
        TABLE.lines().map(|line| format!("\"{}\",,\n", line.replace(',', "\", \""))).collect(),
        TABLE.replacen("flush", &format!("# a comment\n{header}\nflush"), 1),
    ];
    for text in variants {
        assert_eq!((document(&text).pairs, problems(&document(&text))), (document(TABLE).pairs, vec![]), "{text}");
    }
}

#[test]
fn scenes_may_stand_in_a_fence_below_a_comment() {
    for text in [SCENE, LOG, &array_of(LOG)] {
        let fenced = document(format!("```json\n// exported on 3 March\n{text}```\n"));
        assert_eq!((fenced.problem_count(), fenced.is_scene_json(), fenced.pairs), (0, false, document(text).pairs));
    }
}

#[test]
fn a_spreadsheet_error_is_no_comment() {
    let table = document("ax,ay,aw,ah,aangle,bx,by,bw,bh,bangle\n#DIV/0!,0,1,1,0,0,0,1,1,0\n0,0,1,1,0,0,0,1,1,0\n");
    assert!(problems(&table)[0].contains("#DIV/0!"));
}

#[test]
fn an_open_quote_takes_no_other_row_with_it() {
    let table = document(TABLE.replace("café", "\"café"));
    assert_eq!(table.pairs, document(TABLE).pairs[1..]);
    assert!(problems(&table)[0].starts_with("Line 2, column 1: The quote"));
}

#[test]
fn a_table_is_saved_as_json_lines() {
    let saved = document(TABLE).to_json();
    assert_eq!((saved.lines().count(), document(&saved).pairs), (3, document(TABLE).pairs));
}

#[test]
fn what_is_no_text_file_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let said =
        |name| Language::En.say(&read_file(&folder.path().join(name), ReadOptions::default()).unwrap_err().message());
    fs::write(folder.path().join("book.xlsx"), b"PK\x03\x04\x14\0\0\0\x08\0").unwrap();
    assert!(said("book.xlsx").contains("not text"));
    assert!(said("absent.json").contains("no such file"));
}
