//! Ways in which work could be lost, and is not.

use super::files::file_with;
use super::restarts::home_with;
use super::*;
use crate::diagram::{Overlay, Theme};
use crate::host::desktop::write_after;
use std::fs::{self, File};
use std::io::Write as _;
use std::path::Path;

fn log_of(pairs: usize) -> String {
    format!("{UPRIGHT}\n").repeat(pairs)
}

fn edited(path: &Path) -> User {
    let mut user = User::new();
    user.open(path);
    user.run(EditCommand::Turn(5.0));
    user
}

fn append(path: &Path) -> File {
    let mut file = File::options().append(true).open(path).unwrap();
    file.write_all(log_of(1).as_bytes()).unwrap();
    file
}

#[test]
fn a_line_that_is_appended_during_a_save_stays() {
    let (folder, path) = file_with(&log_of(3));
    let mut user = edited(&path);
    user.editor.run(FileCommand::Save);
    let Some(Effect::File { job, request: FileRequest::Write(write) }) = user.editor.feedback.take_effects().pop()
    else {
        panic!("nothing is being saved")
    };
    let outcome = write_after(*write, || {
        append(&path);
    });
    user.editor.receive(Reply::File { job, outcome });
    assert!(user.question()[0].contains("now holds 4 pairs") && !user.notice().contains("Saved"));
    assert_eq!((fs::read_to_string(&path).unwrap(), fs::read_dir(folder.path()).unwrap().count()), (log_of(4), 1));

    // Nor does a yes cover what is written after the question.
    append(&path);
    user.run(AppCommand::Choose(1));
    assert!(user.question()[0].contains("now holds 5 pairs"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_log_that_is_held_open_is_saved_only_as_a_copy() {
    let home = home_with(&[("log.jsonl", &log_of(2)), ("log-2.jsonl", "taken")]);
    let path = home.path().join("log.jsonl");
    let mut logger = append(&path);
    let mut user = edited(&path);
    user.run(FileCommand::Save);
    assert_eq!(user.question()[1..], ["Save as log-3.jsonl"]);
    user.run(AppCommand::Choose(0));
    logger.write_all(log_of(1).as_bytes()).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), log_of(4));
    user.open(&home.path().join("log-3.jsonl"));
    assert_eq!((user.b().angle, user.page().1), (5.0, 3));

    // A program that only reads it, as `tail` does, is no obstacle.
    let _reader = File::open(home.path().join("log-3.jsonl")).unwrap();
    user.run(FileCommand::Save);
    assert!(user.notice().starts_with("Saved"));
}

#[test]
fn replacing_a_log_says_what_it_holds_whoever_asked_for_the_path() {
    let (_folder, path) = file_with(&log_of(100));
    for overwrite in [Overwrite::Nothing, Overwrite::SystemAsked] {
        let mut user = User::new();
        user.run(FileCommand::SaveAs);
        let Some(Effect::AskPath { purpose, .. }) = user.requests.pop() else { panic!("no path was asked for") };
        user.editor.receive(Reply::Path { purpose, path: path.clone(), overwrite });
        user.settle();
        assert!(user.question()[0].contains("holds 100 pairs"));
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), log_of(100));
}

#[test]
fn two_quick_saves_keep_their_order_and_quitting_waits_for_both() {
    let home = home_with(&[("scene.json", UPRIGHT)]);
    let mut user = User::at_home(home.path(), Some("scene.json"));
    for _ in 0..2 {
        user.editor.run(EditCommand::Turn(1.0));
        user.editor.run(FileCommand::Save);
    }
    let [slow] = user.editor.feedback.take_effects().try_into().unwrap();
    assert!(!user.quit());
    user.carry_out(slow);
    user.wait(0.1);
    assert!(user.editor.autosaver.has_quit());
    assert_eq!(User::at_home(home.path(), Some("scene.json")).b().angle, 2.0);
}

#[test]
fn opening_files_or_looking_around_does_not_push_out_unsaved_work() {
    let home = home_with(&[]);
    for angle in [1.0, 2.0] {
        let mut user = User::at_home(home.path(), None);
        user.run(EditCommand::Turn(angle));
        assert!(user.quit());
    }
    for run in 0..120 {
        let name = format!("{}.json", run % 60);
        fs::write(home.path().join(&name), UPRIGHT).unwrap();
        let mut user = User::at_home(home.path(), (run >= 60).then_some(&name));
        user.run(ViewCommand::Zoom(0.1));
        assert!(user.quit());
    }
    assert_eq!(User::at_home(home.path(), None).earlier_angles(), [&[0.0; 10][..], &[36.0, 38.0]].concat());
}

#[cfg(unix)]
#[test]
fn a_pipe_is_read_once_and_never_at_the_next_start() {
    let home = home_with(&[]);
    let pipe = home.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let feeder = std::thread::spawn({
        let pipe = pipe.clone();
        move || fs::write(pipe, "0 0 4 4 10\n1 1 4 4 20")
    });
    let mut user = User::at_home(home.path(), Some("pipe"));
    feeder.join().unwrap().unwrap();
    user.run(FileCommand::ChooseConvention(crate::formats::Convention::ALL[0]));
    assert!(user.quit());
    assert_eq!(User::at_home(home.path(), None).b().angle, 20.0);

    // Version 1 tied work to whatever path it was given.
    for path in [pipe.to_str().unwrap(), "/dev/stdin"] {
        let link = serde_json::json!({"path": path, "convention": null, "hull": false, "stamp": null, "unsaved": []});
        let work = serde_json::json!({"version": 1, "pairs": {"0": UPRIGHT}, "index": 0, "view": null, "file": link});
        let home = home_with(&[("state/work-1.json", &work.to_string())]);
        let user = User::at_home(home.path(), None);
        assert_eq!((user.b().center.x, user.editor.file()), (150.0, None));
    }
}

#[test]
fn two_windows_keep_each_others_settings_and_those_that_they_do_not_know() {
    let home = home_with(&[("config/settings.json", r#"{"version": 1, "grid": {"step": 5}}"#)]);
    let [mut one, mut other] = [(); 2].map(|()| User::at_home(home.path(), None));
    one.run(AppCommand::SwitchTheme);
    one.run(ViewCommand::Toggle(Overlay::Push));
    other.run(FileCommand::TypePaths);
    other.run(ViewCommand::Toggle(Overlay::Axes));
    assert!(one.quit() && other.quit());
    let settings = User::at_home(home.path(), None).editor.settings;
    assert_eq!((settings.theme, settings.types_paths), (Theme::Light, true));
    assert_eq!([Overlay::Push, Overlay::Axes].map(|overlay| settings.overlays.has(overlay)), [true, false]);
    let stored: serde_json::Value =
        serde_json::from_slice(&fs::read(home.path().join("config/settings.json")).unwrap()).unwrap();
    assert_eq!(stored["grid"]["step"], 5);
}

#[test]
fn a_setting_with_an_unknown_value_costs_no_other() {
    let settings = r#"{"version": 1, "theme": "light", "language": "fr", "overlays": ["push", "aura"]}"#;
    let home = home_with(&[("config/settings.json", settings)]);
    let mut user = User::at_home(home.path(), None);
    assert!(user.notice().contains("language, overlays"), "{}", user.notice());
    assert!(user.editor.settings.theme == Theme::Light && user.editor.overlays().has(Overlay::Push));
    user.run(ViewCommand::Toggle(Overlay::Axes));
    assert!(user.quit());
    let stored = fs::read_to_string(home.path().join("config/settings.json")).unwrap();
    assert!(["fr", "aura", "axes"].iter().all(|word| stored.contains(word)), "{stored}");
}

#[test]
fn a_save_keeps_the_encoding_and_the_line_ends() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let (_folder, path) = file_with("");
    fs::write(&path, utf16(&format!("\u{feff}{}", log_of(2).replace('\n', "\r\n")))).unwrap();
    edited(&path).run(FileCommand::Save);
    let saved = fs::read(&path).unwrap();
    assert!(saved.starts_with(&utf16("\u{feff}{\"version")) && saved.ends_with(&utf16("}\r\n")));
}

#[test]
fn a_scene_at_the_limit_can_be_edited_saved_and_opened() {
    let padding = "x".repeat((1 << 20) - UPRIGHT.len() - 16);
    let (_folder, path) = file_with(&UPRIGHT.replacen('{', &format!("{{\"note\": \"{padding}\", "), 1));
    let mut user = edited(&path);
    user.run(EditCommand::Reshape(Form::Regular(256)));
    user.run(FileCommand::Save);
    let mut again = User::new();
    again.open(&path);
    assert_eq!((again.scene().b.corners().len(), &again.scene().unknown), (256, &user.scene().unknown));
}

#[test]
fn replaced_work_that_could_not_be_kept_holds_up_quitting_and_is_tried_again() {
    let home = home_with(&[("state", "a file in the way")]);
    let mut user = User::at_home(home.path(), None);
    user.run(EditCommand::Turn(1.0));
    user.wait(0.1);
    user.run(FileCommand::OpenCase(1));
    assert!(!user.quit());
    fs::remove_file(home.path().join("state")).unwrap();
    assert!(user.quit());
    assert_eq!(User::at_home(home.path(), None).earlier_angles(), [36.0]);
}

#[test]
fn a_stuck_write_holds_up_no_save_and_a_failed_one_waits_its_turn_to_be_told() {
    let (folder, path) = file_with(UPRIGHT);
    let mut user = edited(&path);
    user.run(FileCommand::SaveAs);
    let Some(Effect::AskPath { purpose, .. }) = user.requests.pop() else { panic!("no path was asked for") };
    user.editor.receive(Reply::Path {
        purpose,
        path: folder.path().join("gone/scene.json"),
        overwrite: Overwrite::Nothing,
    });
    let [stuck] = user.editor.feedback.take_effects().try_into().unwrap();
    user.run(FileCommand::Save);
    assert!(user.notice().starts_with("Saved"));
    user.run(AppCommand::Help);
    user.carry_out(stuck);
    user.tap(Key::Escape);
    user.wait(0.1);
    assert!(matches!(user.editor.feedback.dialog, Some(Dialog::Problem { .. })));
}
