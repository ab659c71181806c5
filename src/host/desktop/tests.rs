//! What is kept between runs.

use super::{Autosave, Folders};
use crate::diagram::{Overlay, Theme};
use crate::editor::tests::{UPRIGHT, User};
use crate::editor::{Command, Dialog, Effect};
use crate::formats::Convention;
use crate::scene::{Expect, YAxis};
use crate::wording::Language;
use glam::dvec2;
use std::fs;
use std::path::Path;

fn start(home: &Path) -> (Autosave, User) {
    start_on(home, None)
}

fn start_on(home: &Path, file: Option<&str>) -> (Autosave, User) {
    let folders = Folders { settings: home.join("config"), work: home.join("state") };
    let (editor, autosave) = super::start(Some(folders), Language::En, file.map(|name| home.join(name)));
    (autosave, User { editor, ..User::new() })
}

fn home_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::create_dir_all(home.path().join(name).parent().unwrap()).unwrap();
        fs::write(home.path().join(name), text).unwrap();
    }
    home
}

#[test]
fn version_1_files_open_whole() {
    let home = home_with(&[
        ("config/settings.json", include_str!("../../../tests/fixtures/version-1/settings.json")),
        ("state/work-1.json", include_str!("../../../tests/fixtures/version-1/work.json")),
    ]);
    let (_, mut user) = start(home.path());
    let settings = &user.editor.settings;
    assert_eq!(
        (settings.theme, settings.language, settings.convention),
        (Theme::Light, Some(Language::Zh), Some(Convention::ALL[1]))
    );
    assert!(
        settings.overlays.has(Overlay::Minkowski)
            && settings.solved_lessons.contains("projection")
            && settings.types_paths
    );
    assert_eq!(
        (user.editor.page(), user.b().center.x, user.editor.workspace().viewport().camera.scale),
        ((1, 2), 7.5, 40.0)
    );

    user.paste(include_str!("../../../tests/fixtures/version-1/scene.json"));
    let (scene, a) = (user.scene(), user.scene().a.as_rectangle().unwrap());
    assert_eq!(
        (a.center.x, a.size.y, a.angle, scene.b.given_points().len()),
        ((-70.0_f64).next_down(), 0.1 + 0.2, 15.0, 4)
    );
    assert_eq!(
        (scene.motion, scene.y_axis, scene.view.map(|view| view.scale)),
        (Some(dvec2(-300.0, 0.0)), YAxis::Down, Some(1.5))
    );
    assert_eq!(
        (scene.name.as_deref(), scene.expect),
        (Some("every field of version 1"), Some(Expect::Relation(crate::Relation::Overlapping)))
    );
    assert!(scene.unknown[0].1.contains("18446744073709551617"));
}

#[test]
fn the_scene_the_view_and_the_settings_come_back_after_a_restart() {
    let home = home_with(&[]);
    let (mut autosave, mut user) = start(home.path());
    for command in [Command::Turn(0.1), Command::Zoom(2.0), Command::SwitchTheme, Command::Toggle(Overlay::Push)] {
        user.run(command);
    }
    assert!(autosave.finish(&mut user.editor));
    let (_, again) = start(home.path());
    assert_eq!(
        (again.scene(), again.editor.work().view, &again.editor.settings),
        (user.scene(), user.editor.work().view, &user.editor.settings)
    );
}

#[test]
fn unsaved_edits_to_a_log_come_back_and_the_log_is_untouched() {
    let log = [UPRIGHT; 3].join("\n");
    let home = home_with(&[("log.jsonl", &log)]);
    let (mut autosave, mut user) = start(home.path());
    user.open(&home.path().join("log.jsonl"));
    for command in [Command::Turn(5.0), Command::Next, Command::Next, Command::Turn(7.0), Command::Previous] {
        user.run(command);
    }
    assert!(autosave.finish(&mut user.editor));
    let (_, again) = start(home.path());
    let draft = again.editor.workspace().draft();
    assert_eq!([0, 1, 2].map(|index| draft.pair(index).b.as_rectangle().unwrap().angle), [5.0, 0.0, 7.0]);
    assert_eq!((draft.index(), fs::read_to_string(&again.editor.file().unwrap().path).unwrap()), (1, log));
}

#[test]
fn corrupt_or_newer_files_are_passed_over_and_kept() {
    let home = home_with(&[("state/work-1.json", "{")]);
    assert!(start(home.path()).1.notice().ends_with("work-1.json can no longer be read."));
    for settings in ["{\"version\": 1, \"theme\": \"li", "{\"version\": 2}", "\u{0}\u{0}"] {
        let home = home_with(&[("config/settings.json", settings), ("state/work-1.json", "{")]);
        let (mut autosave, mut user) = start(home.path());
        assert!(user.notice().contains("the defaults apply"));
        user.run(Command::SwitchTheme);
        assert!(autosave.finish(&mut user.editor));
        assert_eq!(fs::read_to_string(home.path().join("config/settings.unreadable-1.json")).unwrap(), settings);
        assert_eq!(start(home.path()).1.editor.settings.theme, Theme::Light);
    }
}

#[test]
fn folders_that_cannot_be_written_give_a_warning_and_hold_up_quitting() {
    let home = home_with(&[("config", "a file in the way"), ("state", "a file in the way")]);
    let (mut autosave, mut user) = start(home.path());
    user.run(Command::Turn(1.0));
    autosave.tick(&mut user.editor, 2.0);
    while !user.notice().contains("Use Save") {
        autosave.tick(&mut user.editor, 2.0);
    }
    assert!(!autosave.finish(&mut user.editor) && !user.editor.is_work_kept);
    assert!(matches!(user.editor.dialog, Some(Dialog::Confirm { effect: Effect::QuitAnyway, .. })));
    assert_eq!(fs::read_to_string(home.path().join("state")).unwrap(), "a file in the way");
    fs::remove_file(home.path().join("state")).unwrap();
    assert!(autosave.finish(&mut user.editor) && user.editor.is_work_kept);
}

#[test]
fn two_windows_and_a_replaced_scene_each_leave_their_work() {
    let home = home_with(&[]);
    let mut windows = [start(home.path()), start(home.path())];
    for ((autosave, user), (angle, lesson)) in windows.iter_mut().zip([(1.0, "corners"), (2.0, "push")]) {
        user.run(Command::Turn(angle));
        autosave.tick(&mut user.editor, 0.1);
        user.paste(UPRIGHT);
        user.editor.settings.solved_lessons.insert(lesson.to_owned());
        autosave.tick(&mut user.editor, 0.2);
        assert!(autosave.finish(&mut user.editor));
    }
    let (_, mut user) = start(home.path());
    assert_eq!(user.editor.settings.solved_lessons.len(), 2);
    let mut angles = Vec::new();
    for index in 0..user.editor.earlier_work.len() {
        user.run(Command::OpenEarlierWork(index));
        let Some(Effect::Restore(path)) = user.requests.pop() else { panic!("nothing was asked for") };
        angles.push(super::work_file::read(&path).unwrap().draft.scene().b.as_rectangle().unwrap().angle);
    }
    angles.sort_by(f64::total_cmp);
    assert_eq!(angles, [0.0, 0.0, 36.0, 37.0]);
}

#[test]
fn a_pasted_pair_outlives_its_replacement_and_a_built_in_case_does_not() {
    let home = home_with(&[]);
    let (mut autosave, mut user) = start(home.path());
    user.paste(&UPRIGHT.replacen('{', "{\"name\": \"pasted\", ", 1));
    for (second, command) in [Command::OpenCase(1), Command::OpenCase(2), Command::Fit].into_iter().enumerate() {
        autosave.tick(&mut user.editor, second as f64);
        user.run(command);
    }
    let names: Vec<_> = user.editor.earlier_work.iter().map(|earlier| earlier.name.as_deref()).collect();
    assert_eq!(names, [Some("pasted")]);
    assert!(autosave.finish(&mut user.editor));
    assert_eq!(start(home.path()).1.editor.earlier_work.len(), 2);
}

#[test]
fn unsaved_edits_are_pointed_to_and_never_laid_over_a_log_that_has_changed() {
    let home = home_with(&[("log.jsonl", &[UPRIGHT; 3].join("\n"))]);
    let (mut autosave, mut user) = start_on(home.path(), Some("log.jsonl"));
    user.run(Command::Turn(5.0));
    assert!(autosave.finish(&mut user.editor));
    assert!(start_on(home.path(), Some("log.jsonl")).1.notice().contains("Earlier work"));

    fs::write(home.path().join("log.jsonl"), [UPRIGHT; 4].join("\n")).unwrap();
    let (_, again) = start(home.path());
    assert_eq!((again.editor.file(), again.editor.page(), again.b().angle), (None, (0, 1), 5.0));
}
