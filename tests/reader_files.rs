//! Files of one pair or many are read however they were saved, and saved without loss.

#![cfg(feature = "app")]

use satscope::files::read_file;
use satscope::formats::{Content, Convention, CopyFormat, PairFile, ReadOptions, read_bytes, read_text, write_scenes};
use satscope::scene::View;
use satscope::wording::Language;
use satscope::{Shape, glam::DVec2};
use std::f64::consts::TAU;
use std::fs;

const SCENE: &str = include_str!("fixtures/formats/scene.json");
const VERSION_2: &str = include_str!("fixtures/version-2/scene.json");
const LOG: &str = include_str!("fixtures/formats/log.jsonl");
const TABLE: &str = include_str!("fixtures/formats/table.csv");

fn document(bytes: impl AsRef<[u8]>) -> PairFile {
    let Content::Pairs(document) = read_bytes(bytes.as_ref(), ReadOptions::default()).unwrap().content else {
        panic!("a pair was given")
    };
    document
}

fn problems(document: &PairFile) -> Vec<String> {
    document.problems.iter().map(|problem| Language::En.say(&problem.message())).collect()
}

fn saved(file: &PairFile, name: &str) -> String {
    write_scenes(&file.pairs, name.as_ref()).unwrap()
}

#[test]
fn the_name_of_a_file_decides_its_layout() {
    assert_eq!(saved(&document(VERSION_2), "scene.json"), VERSION_2);
    let lines = saved(&document(LOG), "log.jsonl");
    assert_eq!((lines.lines().count(), saved(&document(LOG), "log.json")), (3, array_of(&lines)));
    assert_eq!(saved(&document(SCENE), "log.jsonl").lines().count(), 1);
    for text in [lines.clone(), array_of(&lines), SCENE.repeat(2)] {
        assert!(document(text).is_scene_json);
    }
}

#[test]
fn a_scene_of_version_1_is_saved_as_the_present_one_with_all_its_fields() {
    let point = r#"{"points": [[0, 0]]}"#;
    let scene = |version, rest| format!("{{\"version\": {version}, \"a\": {point}, \"b\": {point}{rest}}}\n");
    let cases = [
        (1, r#", "note": 1"#, r#", "note": 1"#),
        (1, r#", "others": []"#, r#", "others_v1": []"#),
        (1, r#", "Slide": 4, "Slide_v1": 5"#, r#", "Slide_v1_v1": 4, "Slide_v1": 5"#),
        (2, r#", "slide": null, "Slide": 4"#, r#", "slide": null, "Slide": 4"#),
    ];
    for (version, read, written) in cases {
        assert_eq!(saved(&document(scene(version, read)), "a.jsonl"), scene(2, written));
    }
}

fn array_of(lines: &str) -> String {
    format!("[\n  {}\n]\n", lines.lines().collect::<Vec<_>>().join(",\n  "))
}

#[test]
fn bad_lines_are_reported_and_their_file_is_not_saved_over() {
    let text = format!("{{\"a\": {{\"cen\n{LOG}[INFO] restarted\n{LOG}{{\"version\": 2}}\n");
    let log = document(&text);
    let places: Vec<_> = problems(&log).iter().map(|problem| problem.split(',').next().unwrap().to_owned()).collect();
    assert_eq!(places, ["Line 1", "Line 5", "Line 9"]);
    assert_eq!((log.pairs.len(), log.is_scene_json), (6, false));
}

#[test]
fn a_bad_scene_in_an_array_spares_the_others() {
    let text = array_of(&format!("null\n{LOG}{{\"a\": 1}}\n"));
    let array = document(&text);
    assert_eq!((array.pairs.len(), array.problems.len(), array.is_scene_json), (3, 2, false));
}

#[test]
fn a_file_that_a_save_would_damage_may_not_be_overwritten() {
    let long_line = document(format!("{0}\n{LOG}{0}\n{LOG}", "{".repeat(4 << 20)));
    assert_eq!(long_line.pairs.len(), 6);
    assert!(problems(&long_line)[0].contains("1 MiB"));
    let unclosed = document(array_of(LOG).replace("\n]", ""));
    let not_unicode = document([LOG.as_bytes(), b"caf\xE9\n"].concat());
    for document in [long_line, unclosed, not_unicode, document(TABLE), document("POINT (0 0) POINT (1 1)")] {
        assert!(!document.is_scene_json);
    }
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
    assert_eq!(log.problem_count, 1503);
}

#[test]
fn a_scene_at_the_limit_is_read_back_after_any_edit() {
    let start = r#"{"a":{"points":[[0,0]]},"b":{"points":[[0,0]]}"#;
    let room = (1 << 20) - start.len() - 1;
    let corner = |index: u16| DVec2::from_angle(f64::from(index) * TAU / 4096.0) * 1.234e-50 - 3e-50;
    let polygon = Shape::polygon(&Vec::from_iter((0..4096).map(corner))).unwrap();
    // The shortest fields grow the most when they are laid out.
    for filling in [format!(r#","name":"{}""#, "x".repeat(room - 10)), r#","":0"#.repeat(room / 5)] {
        let mut file = document(format!("{start}{filling}}}"));
        let scene = &mut file.pairs[0];
        (scene.a, scene.b) = (polygon.clone().into(), polygon.clone().into());
        (scene.motion, scene.view) = (Some(corner(1)), Some(View { center: corner(2), scale: 1e50 / 3.0 }));
        let copied = read_text(&CopyFormat::Scene.write(scene).unwrap(), ReadOptions::default()).unwrap();
        assert!(matches!(copied.content, Content::Pairs(again) if again.pairs == file.pairs));
        assert!(document(saved(&file, "a.json")).pairs == file.pairs);
    }
}

#[test]
fn what_could_not_be_read_back_is_not_saved() {
    let mut log = document(LOG);
    log.pairs[1].name = Some("x".repeat(1 << 20));
    assert!(Language::En.say(&write_scenes(&log.pairs, "a.jsonl".as_ref()).unwrap_err()).contains("1 MiB"));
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
fn a_name_in_another_encoding_changes_no_shape_and_gets_a_note() {
    let texts = [
        r#"{"name": "NAME", "a": {"points": [[0, 0]]}, "b": {"points": [[1, 2]]}}"#,
        r#"{"version": "5", "imagePath": "NAME\\a.png", "shapes": [{"label": "NAME", "points": [[0, 0], [4, 0], [4, 2]]}]}"#,
        r#"<?xml version="1.0" encoding="GBK"?><map><objectgroup name="NAME"><object x="1" y="2"/></objectgroup></map>"#,
        "name,ax,ay,aw,ah,aangle,bx,by,bw,bh,bangle\nNAME,0,0,2,2,0,2,0,2,2,30\n",
        &"0 0 4 0 4 2 0 2 NAME 0\n".repeat(3),
        "NAME = ((1, 1), (2, 2), 30)\nb = ((2, 1), (2, 2), 0) # NAME",
    ];
    // 船舶 in GBK, ソ表 in Shift-JIS, whose second bytes are backslashes, and café in Windows-1252.
    let names: [&[u8]; 3] = [b"\xB4\xAC\xB2\xB0", b"\x83\x5C\x95\x5C", b"caf\xE9"];
    for (text, name) in texts.into_iter().flat_map(|text| names.map(|name| (text, name))) {
        let read = |name: &[u8]| {
            let bytes = Vec::from_iter(text.split("NAME").map(str::as_bytes)).join(name);
            let reading = read_bytes(&bytes[..], ReadOptions::default()).unwrap();
            let has_note = reading.notes.iter().any(|note| Language::En.say(note).contains("save the file as UTF-8"));
            let objects = reading.content.into_objects().unwrap().objects;
            (Vec::from_iter(objects.into_iter().map(|object| object.body)), has_note)
        };
        assert_eq!(read(name), (read(b"ship").0, true), "{text}");
    }
    assert_eq!(
        document(b"name,ax,ay,aw,ah,aangle,bx,by,bw,bh,bangle\n\xB4\xAC,0,0,2,2,0,2,0,2,2,0").pairs[0].name,
        Some("\u{fffd}".repeat(2))
    );
}

#[test]
fn what_an_encoding_may_have_changed_is_refused_with_the_way_to_save_the_file() {
    let options = ReadOptions { convention: Some(Convention::MmRotate), ..ReadOptions::default() };
    // A degree sign in Windows-1252, and 弧度 in GBK.
    let table = b"ax,ay,aw,ah,aangle(\xBB\xA1\xB6\xC8),bx,by,bw,bh,bangle\n0,0,2,2,1,2,0,2,2,0";
    // The name is ポ1 in Shift-JIS, whose second byte is the delimiter.
    let shifted = b"name|ax|ay|aw|ah|aangle|bx|by|bw|bh|bangle|expect\n\x83|1|0|0|2|2|0|2|0|2|2|0|";
    for (line, bytes) in [(1, &b"[10, 10, 2, 2, 30\xB0]\n[10, 10, 2, 2, 0]"[..]), (1, table), (2, shifted)] {
        let said = Language::En.say(&read_bytes(bytes, options).unwrap_err().message());
        assert!(said.starts_with(&format!("Line {line},")) && said.contains("save the file as UTF-8"), "{said}");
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
        assert_eq!((fenced.problem_count, fenced.is_scene_json, fenced.pairs), (0, false, document(text).pairs));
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
    let saved = saved(&document(TABLE), "a.jsonl");
    assert_eq!((saved.lines().count(), document(&saved).pairs), (3, document(TABLE).pairs));
}

#[test]
fn what_is_no_text_file_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let said =
        |name| Language::En.say(&read_file(&folder.path().join(name), ReadOptions::default()).unwrap_err().message());
    fs::write(folder.path().join("book.xlsx"), b"PK\x03\x04\x14\0\0\0\x08\0").unwrap();
    assert!(said("book.xlsx").contains("not text in UTF-8"));
    assert!(said("absent.json").contains("no such file"));
}

#[test]
fn an_array_of_scenes_that_keep_the_fields_of_coco_is_still_scenes() {
    let scene = r#"{"a": {"points": [[0, 0]]}, "b": {"points": [[1, 0]]}, "image_id": 1, "category_id": 2, "bbox": [0, 0, 1, 1]}"#;
    let log = document(format!("{scene}\n").repeat(3));
    assert_eq!(document(saved(&log, "log.json")).pairs, log.pairs);
}
